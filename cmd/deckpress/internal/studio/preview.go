package studio

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press"
)

// A preview is a rendered job. It does not change once it is published.
type preview struct {
	id       string
	layout   string // shared by previews with the same cards, so that the browser need not load those again
	window   string // that asked for it
	settings press.Settings
	job      *press.Job
}

const (
	previewsKept = 3 // for each window, so that pictures of the last ones load while the next is made
	windowsKept  = 8
)

// makePreview sends the first cards as soon as it has them, and then the whole deck.
func (s *studio) makePreview(r *http.Request, settings press.Settings, out *stream) error {
	started, err := s.startJob(r.Context(), settings, out)
	if err == nil {
		if first := firstCards(started); first != 0 {
			err = s.publish(r, settings, *started, first, out)
		}
	}
	if err == nil {
		err = s.publish(r, settings, *started, 0, out)
	}
	if err != nil {
		out.send(event{Resolved: resolved(started)})
	}
	return err
}

// startJob chooses a job's deck, and gives it the cards of an earlier preview if they would be the same.
func (s *studio) startJob(ctx context.Context, settings press.Settings, out *stream) (*press.Job, error) {
	j, err := s.newJob(settings, out)
	if err == nil {
		err = j.Choose(ctx)
	}
	if err != nil {
		return j, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, earlier := range s.previews {
		if earlier.whole() && earlier.hasCardsOf(settings) {
			j.Cards = earlier.job.Cards
		}
	}
	return j, nil
}

// pageOptions change the pages but not the cards.
var pageOptions = press.Values{
	"output": nil, "cut-file": nil, "pages": nil, "title": nil, "paper": nil, "page-margin": nil, "bleed": nil, "cut-lines": nil,
	"back": nil, "duplex": nil, "back-offset": nil, "extras": nil, "card-thickness": nil, "theme": nil, "logo": nil, "back-title": nil, "profile": nil,
	"copies": nil, "only": nil,
}

func (p *preview) hasCardsOf(other press.Settings) bool {
	ignored := pageOptions
	if other.Chosen != nil { // which lapses with other pages
		ignored = noOutputs
	}
	return reflect.DeepEqual(p.settings.With(ignored), other.With(ignored))
}

func (p *preview) whole() bool { return p.job.Cards.Len() == len(p.job.Deck.Cards) }

// firstCards is how many cards are laid out in a moment, or 0 if all are.
func firstCards(j *press.Job) int {
	const placements, fewest, most = 64, 2, 12
	if j.Cards != nil || j.Symbols == nil {
		return 0
	}
	first := min(max(placements/len(j.Deck.Cards[0].Symbols), fewest), most)
	if first >= len(j.Deck.Cards) {
		return 0
	}
	return first
}

// publish renders a copy of the job and sends its view.
func (s *studio) publish(r *http.Request, settings press.Settings, j press.Job, first int, out *stream) error {
	if err := j.Render(r.Context(), first); err != nil {
		return err
	}
	made := &preview{id: rand.Text(), layout: rand.Text(), window: r.URL.Query().Get("window"), settings: settings, job: &j}
	s.remember(made)
	view := made.view(out.lang)
	view.Usual = "pdf"
	if usual, err := j.Files(r.Context(), "deck"); err == nil && len(usual) > 0 {
		view.Usual = strings.TrimPrefix(path.Ext(usual[0][0].Path), ".")
	}
	view.Command = s.command(settings, view.Usual, strings.Contains(r.UserAgent(), "Windows"))
	out.send(event{Resolved: resolved(&j), Preview: view})
	return nil
}

// remember keeps a preview in place of an older one of its own window.
func (s *studio) remember(made *preview) {
	s.mu.Lock()
	defer s.mu.Unlock()
	kept, counts := []*preview{made}, map[string]int{made.window: 1}
	for _, earlier := range slices.Backward(s.previews) {
		if earlier.hasCardsOf(made.settings) {
			made.layout = earlier.layout
		}
		if count := counts[earlier.window]; count < previewsKept && (count > 0 || len(counts) < windowsKept) {
			kept = append(kept, earlier)
			counts[earlier.window]++
		}
	}
	slices.Reverse(kept)
	s.previews = kept
}

// findPreview gives the one with the id in the path, or the fullest with that layout.
func (s *studio) findPreview(r *http.Request) (*press.Job, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found *press.Job
	for _, p := range s.previews {
		if id := r.PathValue("id"); (id == p.id || id == p.layout) && (found == nil || p.job.Cards.Len() >= found.Cards.Len()) {
			found = p.job
		}
	}
	if found == nil {
		return nil, errors.New("this preview is out of date")
	}
	return found, nil
}

// index reads the number of a card or page, of which there are count.
func index(r *http.Request, count int) (int, error) {
	n, err := strconv.Atoi(r.PathValue("n"))
	if err != nil || n < 0 || n >= count {
		return 0, fmt.Errorf("the numbers run from 0 to %d", count-1)
	}
	return n, nil
}

func (s *studio) findCard(r *http.Request) (*render.Cards, int, error) {
	j, err := s.findPreview(r)
	if err != nil {
		return nil, 0, err
	}
	n, err := index(r, j.Cards.Len())
	return j.Cards, n, err
}

func (s *studio) card(r *http.Request) (render.Page, error) {
	cards, n, err := s.findCard(r)
	if err != nil {
		return render.Page{}, err
	}
	return cards.Preview(n), nil
}

func (s *studio) page(r *http.Request) (render.Page, error) {
	j, err := s.findPreview(r)
	if err != nil {
		return render.Page{}, err
	}
	n, err := index(r, len(j.Document.Pages))
	if err != nil {
		return render.Page{}, err
	}
	return j.Document.Pages[n], nil
}
