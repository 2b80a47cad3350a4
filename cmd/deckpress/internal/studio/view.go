package studio

import (
	"fmt"
	"slices"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press"
	"github.com/deckpress/deckpress/render/spec"
)

// A previewView is what the page shows of a preview.
type previewView struct {
	ID       string            `json:"id"`
	Layout   string            `json:"layout"`
	Summary  []string          `json:"summary"`
	Remarks  []remark          `json:"remarks"`
	Commands map[string]string `json:"commands"` // by the kind of download
	Usual    string            `json:"usual"`    // the kind of download that suits the paper
	Cards    []string          `json:"cards"`    // their names
	Ready    int               `json:"ready"`    // how many of them are laid out
	Aspect   float64           `json:"aspect"`   // a card's width to its height
	Pages    []pageView        `json:"pages"`
	Own      int               `json:"own"`
	Icons    int               `json:"icons"`
	Numbers  int               `json:"numbers"`
	Advice   string            `json:"advice"`
	Exact    press.Values      `json:"exact"`   // for a deck of just the user's symbols
	LeftOut  map[int]string    `json:"leftOut"` // why, by the index of the user's symbol
	Filling  []filler          `json:"filling"`
}

// A filler is a symbol of the deck that the user did not add.
type filler struct {
	Index int    `json:"index"`
	Name  string `json:"name"`
}

type pageView struct {
	Sheet   int     `json:"sheet"`
	Back    bool    `json:"back"`
	Aspect  float64 `json:"aspect"`
	Printed bool    `json:"printed"`
}

// resolved is what the controls show.
func resolved(j *press.Job) map[string]string {
	values := make(map[string]string)
	for _, option := range press.Options() {
		values[option.Name] = j.Value(option.Name)
	}
	return values
}

func (p *preview) view() *previewView {
	j := p.job
	width, height := j.Cards.Preview(0).Size()
	view := &previewView{
		ID: p.id, Summary: j.Summary(), Ready: j.Cards.Len(), Aspect: float64(width / height),
		Own: j.Supply.Own, Icons: j.Supply.Icons, Numbers: j.Supply.Numbers, Exact: j.Supply.Exact,
		// The counter tells of the filling.
		Remarks: remarksOf(slices.DeleteFunc(slices.Clone(j.Warnings), func(w message.Warning) bool { return w.Note && w.Option == "fill" }), p.settings.Symbols),
	}
	view.LeftOut, view.Filling = p.compareSymbols()
	if !p.whole() {
		view.Summary = append(view.Summary[:2], "Laying out the other cards…") // in place of the count of pages
	}
	for _, card := range j.Deck.Cards {
		view.Cards = append(view.Cards, card.Name)
	}
	for _, page := range j.Document.Pages {
		width, height := page.Size()
		view.Pages = append(view.Pages, pageView{page.Sheet, page.Back, float64(width / height), j.Prints(page)})
	}
	return view
}

// compareSymbols says why each of the user's symbols that is not in the deck is
// left out, and lists the deck's symbols that are not the user's.
func (p *preview) compareSymbols() (leftOut map[int]string, filling []filler) {
	leftOut = make(map[int]string)
	claimed := make([]bool, len(p.job.Symbols))
	for i, own := range p.settings.Symbols {
		found := false
		for k, symbol := range p.job.Symbols {
			if !claimed[k] && drawnFrom(symbol, own) {
				claimed[k], found = true, true
			}
		}
		switch {
		case found:
		case p.job.Symbols == nil:
			leftOut[i] = "these cards are drawn"
		case slices.ContainsFunc(p.job.Supply.Spare, func(spare render.Symbol) bool { return drawnFrom(spare, own) }):
			leftOut[i] = fmt.Sprintf("the deck takes only %d", len(p.job.Symbols))
		default:
			leftOut[i] = "it repeats another"
		}
	}
	for k, symbol := range p.job.Symbols {
		if !claimed[k] {
			filling = append(filling, filler{k, symbol.Name()})
		}
	}
	return leftOut, filling
}

func drawnFrom(symbol render.Symbol, own spec.Symbol) bool {
	return slices.Equal(symbol.Spec().Faces, own.Faces)
}
