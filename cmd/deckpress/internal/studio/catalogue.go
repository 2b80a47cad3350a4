package studio

import (
	"errors"
	"net/http"
	"path/filepath"
	"slices"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// A catalogue is what the page needs to build its controls.
type catalogue struct {
	// Run tells this studio from an earlier one on the same port, whose pictures the browser may have kept.
	Run       string                   `json:"run"`
	Project   project                  `json:"project"`
	Sizes     map[string][]design.Size `json:"sizes"` // by design
	Languages []string                 `json:"languages"`
	Icons     []map[string]string      `json:"icons"` // names by language
}

func (s *Studio) start(w http.ResponseWriter, _ *http.Request) {
	c := catalogue{Run: filepath.Base(s.store.folder), Languages: assets.Languages(), Sizes: make(map[string][]design.Size)}
	for _, name := range design.Names() {
		c.Sizes[name] = slices.DeleteFunc(design.Sizes(name), func(size design.Size) bool {
			return size.Padded || size.Cards < 5 || size.Symbols > len(assets.Icons())
		})
	}
	for _, icon := range assets.Icons() {
		names := make(map[string]string)
		for _, lang := range assets.Languages() {
			names[lang] = icon.In(lang)
		}
		c.Icons = append(c.Icons, names)
	}
	s.mu.Lock()
	c.Project = s.project
	s.mu.Unlock()
	sendJSON(w, c)
}

func iconName(english, lang string) string { return assets.Icon{Name: english}.In(lang) }

// sample is a card that stands for its design.
func (s *Studio) sample(r *http.Request) (render.Page, error) {
	name := r.PathValue("design")
	if !slices.Contains(design.Names(), name) {
		return render.Page{}, errors.New("there is no such design")
	}
	settings, err := job.Parse(job.Values{job.DesignOption: {name}, "effort": {"draft"}})
	if err != nil {
		return render.Page{}, err
	}
	j, err := job.Start(r.Context(), settings, job.Env{Files: s.store.root.FS()})
	if err != nil {
		return render.Page{}, err
	}
	// The last card of a drawn deck is its prettiest, and costs nothing.
	first := 1
	if j.Symbols == nil {
		first = 0
	}
	if err := j.Render(r.Context(), first); err != nil {
		return render.Page{}, err
	}
	return j.Cards.Preview(j.Cards.Len() - 1), nil
}

// face is one face of a symbol, as it will print.
func (s *Studio) face(r *http.Request) (render.Page, error) {
	query := r.URL.Query()
	p := project{Values: job.Values(query).Only("photo", "font"), Symbols: []entry{{Faces: []string{query.Get("face")}}}}
	settings, err := job.Parse(p.Values)
	if err != nil {
		return render.Page{}, err
	}
	symbols, _, err := job.Load(r.Context(), settings, job.Env{Files: s.files(p), Cache: s.cache}, listName)
	if err != nil {
		return render.Page{}, err
	}
	return symbols[0].Preview(0), nil
}
