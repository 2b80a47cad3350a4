package studio

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press"
	"github.com/deckpress/deckpress/render/spec"
)

// A catalogue is what the page needs to build its controls.
type catalogue struct {
	Run     string                   `json:"run"`
	Fresh   press.Values             `json:"fresh"` // those of a new deck
	Options []press.Option           `json:"options"`
	Sizes   map[string][]design.Size `json:"sizes"`   // by design
	Presets map[string][]string      `json:"presets"` // the options that each would set
	Icons   []icon                   `json:"icons"`
}

type icon struct {
	Names    map[string]string `json:"names"` // by language
	Synonyms []string          `json:"synonyms"`
}

func (s *studio) start(r *http.Request) (c catalogue, err error) {
	c = catalogue{Fresh: press.Values{"mix": {"true"}}, Options: press.Options(), Sizes: make(map[string][]design.Size)}
	for _, name := range design.Names() {
		c.Sizes[name] = slices.DeleteFunc(design.Sizes(name), func(size design.Size) bool {
			return size.Padded || size.Cards < 5 || size.Symbols > len(assets.Icons())
		})
	}
	for _, each := range assets.Icons() {
		names := make(map[string]string)
		for _, lang := range assets.Languages() {
			names[lang] = each.In(lang)
		}
		c.Icons = append(c.Icons, icon{names, each.Synonyms("en")})
	}
	c.Presets = presetOptions()
	c.Run, err = s.run(r)
	return c, err
}

// presetOptions finds what each preset changes, so that choosing it can take the user's own values out of its way.
func presetOptions() map[string][]string {
	usual, _ := press.New(press.Env{}, press.Settings{}) // neither this nor a preset has a fault
	changed, before := make(map[string][]string), resolved(usual)
	for _, preset := range optionNamed("preset").Choices {
		j, _ := press.New(press.Env{}, press.Settings{Values: press.Values{"preset": {preset}}})
		for option, value := range resolved(j) {
			if value != before[option] && option != "preset" {
				changed[preset] = append(changed[preset], option)
			}
		}
		if slices.Contains(changed[preset], "size") {
			changed[preset] = append(changed[preset], "shape") // even if that is the usual one
		}
	}
	return changed
}

// sample is a card that stands for its design.
func (s *studio) sample(r *http.Request) (render.Page, error) {
	name := r.PathValue("design")
	if !slices.Contains(design.Names(), name) {
		return render.Page{}, errors.New("there is no such design")
	}
	// Three cards take far fewer icons than the deck, and every visit asks for these.
	j, err := s.newJob(press.Settings{Values: press.Values{"design": {name}, "cards": {"3"}, "effort": {"draft"}}}, nil)
	if err == nil {
		err = j.Choose(r.Context())
	}
	if err != nil {
		return render.Page{}, err
	}
	if err := j.Render(r.Context(), 1); err != nil {
		return render.Page{}, err
	}
	return j.Cards.Preview(0), nil
}

// oneFace reads the settings in the query, which hold one symbol of one face.
func (s *studio) oneFace(r *http.Request) (*press.Job, spec.Face, error) {
	settings, err := readSettings(strings.NewReader(r.FormValue("of")))
	if err != nil || len(settings.Symbols) != 1 || len(settings.Symbols[0].Faces) != 1 {
		return nil, spec.Face{}, errors.New("name one face")
	}
	j, err := s.newJob(settings, nil)
	return j, settings.Symbols[0].Faces[0], err
}

// face is one face of a symbol, as it will print.
func (s *studio) face(r *http.Request) (render.Page, error) {
	j, _, err := s.oneFace(r)
	if err != nil {
		return render.Page{}, err
	}
	symbols, err := j.Own(r.Context())
	if err != nil {
		return render.Page{}, err
	}
	return symbols[0].Preview(0), nil
}

// photo is the whole picture of a face, in which to choose its frame.
func (s *studio) photo(r *http.Request) (render.Page, error) {
	j, face, err := s.oneFace(r)
	if err != nil {
		return render.Page{}, err
	}
	return j.Photo(r.Context(), face.File)
}
