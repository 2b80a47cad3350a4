package studio

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/render"
)

// A preview is a rendered job. It does not change once it is published.
type preview struct {
	id      string
	layout  string // shared by previews with the same cards, so that the browser need not load those again
	project project
	job     *job.Job
}

// previewsKept lets pictures of the last previews load while the next is made.
const previewsKept = 3

// A previewView is what the page shows of a preview.
type previewView struct {
	ID      string     `json:"id"`
	Layout  string     `json:"layout"`
	Summary []string   `json:"summary"`
	Remarks []string   `json:"remarks"` // warnings and notes
	Command string     `json:"command"`
	Cards   []string   `json:"cards"`  // their names
	Ready   int        `json:"ready"`  // how many of them are laid out
	Aspect  float64    `json:"aspect"` // a card's width to its height
	Pages   []pageView `json:"pages"`
	Own     int        `json:"own"`
	Icons   int        `json:"icons"`
	Numbers int        `json:"numbers"`
	Advice  string     `json:"advice"`
	Unused  []int      `json:"unused"` // indices of the project's symbols
	Filling []filler   `json:"filling"`
}

// A filler is a symbol of the deck that the user did not add.
type filler struct {
	Index int    `json:"index"`
	Name  string `json:"name"`
}

type pageView struct {
	Sheet  int     `json:"sheet"`
	Back   bool    `json:"back"`
	Aspect float64 `json:"aspect"`
}

// makePreview sends the first cards as soon as it has them, and then the whole
// deck. It stops the preview that was being made.
func (s *Studio) makePreview(w http.ResponseWriter, r *http.Request) {
	p, ok := readProject(w, r)
	if !ok {
		return
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	s.mu.Lock()
	s.stopPreview()
	s.stopPreview = cancel
	s.mu.Unlock()
	if !s.previewing.take(ctx) {
		return
	}
	defer s.previewing.give()

	out := newStream(w)
	started, err := s.startJob(ctx, p, out)
	if first := firstCards(started); err == nil && first != 0 {
		err = s.publish(ctx, p, *started, first, out)
	}
	if err == nil {
		err = s.publish(ctx, p, *started, 0, out)
	}
	if ctx.Err() == nil {
		out.fail(err)
	}
}

// startJob starts the project's job, with the cards of an earlier preview if they would be the same.
func (s *Studio) startJob(ctx context.Context, p project, out *stream) (*job.Job, error) {
	settings, err := job.Parse(p.values())
	if err != nil {
		return nil, err
	}
	started, err := job.Start(ctx, settings, job.Env{Files: s.files(p), Cache: s.cache, Progress: out.progress, MaxPlacements: maxPlacements})
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, earlier := range s.previews {
		if earlier.whole() && earlier.project.hasCardsOf(p) {
			started.Cards = earlier.job.Cards
		}
	}
	return started, nil
}

func (p project) hasCardsOf(other project) bool {
	return reflect.DeepEqual(p.Values.ForCards(), other.Values.ForCards()) && reflect.DeepEqual(p.Symbols, other.Symbols)
}

func (p *preview) whole() bool { return p.job.Cards.Len() == len(p.job.Deck.Cards) }

// firstCards is how many cards are laid out in a moment, or 0 if all are.
func firstCards(j *job.Job) int {
	const placements, fewest, most = 64, 2, 12
	if j == nil || j.Cards != nil || j.Symbols == nil {
		return 0
	}
	first := min(max(placements/len(j.Deck.Cards[0].Symbols), fewest), most)
	if first >= len(j.Deck.Cards) {
		return 0
	}
	return first
}

// publish renders a copy of the job and sends its view.
func (s *Studio) publish(ctx context.Context, p project, j job.Job, first int, out *stream) error {
	j.Warnings = slices.Clone(j.Warnings)
	if err := j.Render(ctx, first); err != nil {
		return err
	}
	made := &preview{id: rand.Text(), layout: rand.Text(), project: p, job: &j}
	s.mu.Lock()
	for _, earlier := range s.previews {
		if earlier.project.hasCardsOf(p) {
			made.layout = earlier.layout
		}
	}
	s.previews = append(slices.Clone(s.previews[max(0, len(s.previews)-previewsKept+1):]), made)
	s.mu.Unlock()
	out.send(event{Preview: made.view()})
	return nil
}

func (p *preview) view() *previewView {
	j := p.job
	width, height := j.Cards.Preview(0).Size()
	view := &previewView{
		ID: p.id, Layout: p.layout, Summary: j.Summary(), Command: p.project.command(),
		Ready: j.Cards.Len(), Aspect: float64(width / height),
		Own: j.Supply.Own, Icons: j.Supply.Icons, Numbers: j.Supply.Numbers, Advice: j.Supply.Advice,
	}
	view.Unused, view.Filling = p.compareSymbols()
	if !p.whole() {
		view.Summary[len(view.Summary)-1] = "Laying out the other cards…" // in place of the count of pages
	}
	for _, remark := range slices.Concat(j.Warnings, j.Notes) {
		view.Remarks = append(view.Remarks, forUser(remark))
	}
	for _, card := range j.Deck.Cards {
		view.Cards = append(view.Cards, card.Name)
	}
	for _, page := range j.Document.Pages {
		width, height := page.Size()
		view.Pages = append(view.Pages, pageView{page.Sheet, page.Back, float64(width / height)})
	}
	return view
}

// compareSymbols lists the project's symbols that are not in the deck (the
// surplus and the repeats), and the deck's that are not in the project.
func (p *preview) compareSymbols() (unused []int, filling []filler) {
	unclaimed := make(map[string]bool)
	key := func(faces []string) string { return strings.Join(faces, "\n") }
	for _, symbol := range p.job.Symbols {
		unclaimed[key(cellsOf(symbol))] = true
	}
	for i, e := range p.project.Symbols {
		if !unclaimed[key(e.Faces)] {
			unused = append(unused, i)
		}
		delete(unclaimed, key(e.Faces))
	}
	for i, symbol := range p.job.Symbols {
		if unclaimed[key(cellsOf(symbol))] {
			filling = append(filling, filler{i, symbol.Name()})
		}
	}
	return unused, filling
}

// findPreview gives the latest with the id or layout in the path.
func (s *Studio) findPreview(r *http.Request) (*job.Job, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range slices.Backward(s.previews) {
		if id := r.PathValue("id"); id == p.id || id == p.layout {
			return p.job, nil
		}
	}
	return nil, errors.New("this preview is out of date")
}

// index reads the number of a card, page or symbol, of which there are count.
func index(r *http.Request, count int) (int, error) {
	n, err := strconv.Atoi(r.PathValue("n"))
	if err != nil || n < 0 || n >= count {
		return 0, fmt.Errorf("the numbers run from 0 to %d", count-1)
	}
	return n, nil
}

func (s *Studio) findCard(r *http.Request) (*render.Cards, int, error) {
	j, err := s.findPreview(r)
	if err != nil {
		return nil, 0, err
	}
	n, err := index(r, j.Cards.Len())
	return j.Cards, n, err
}

func (s *Studio) card(r *http.Request) (render.Page, error) {
	cards, n, err := s.findCard(r)
	if err != nil {
		return render.Page{}, err
	}
	return cards.Preview(n), nil
}

func (s *Studio) page(r *http.Request) (render.Page, error) {
	j, err := s.findPreview(r)
	if err != nil {
		return render.Page{}, err
	}
	n, err := index(r, len(j.Document.Pages))
	return j.Document.Pages[n], err
}

func (s *Studio) symbol(r *http.Request) (render.Page, error) {
	j, err := s.findPreview(r)
	if err != nil {
		return render.Page{}, err
	}
	n, err := index(r, len(j.Symbols))
	if err != nil {
		return render.Page{}, err
	}
	return j.Symbols[n].Preview(0), nil
}
