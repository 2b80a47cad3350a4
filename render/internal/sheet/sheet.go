// Package sheet puts finished cards on pages: as many as fit on the paper with
// their backs behind them, one to a page, or in the grid of a virtual table.
//
// Cards are in millimetres around the origin, pages from their top left corner.
package sheet

import (
	"errors"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// Duplex is the way in which backs get behind fronts.
type Duplex uint8

const (
	Long   Duplex = iota // the printer flips the sheet on its long edge
	Short                // or on its short edge
	Manual               // all fronts, then all backs, flipped on the long edge
	Fold                 // fronts on the left half of the page, backs on the right
)

// Options say how cards are put on pages.
type Options struct {
	Width, Height   draw.Length // of the paper
	PageMargin      draw.Length // the border that the printer cannot reach
	Spacing         draw.Length // between cards, unless their bleed needs more
	Bleed           draw.Length
	Outlines, Marks bool
	Duplex          Duplex
	BackOffset      draw.Point  // moves the backs right and down on their own page
	Background      draw.Colour // the zero Colour is white
	Title           string
	Fonts           *text.Fonts
}

// A Deck is what there is to print.
type Deck struct {
	Outline draw.Outline    // the same when turned half round or mirrored
	Faces   []*draw.Drawing // without a ground
	Back    *draw.Drawing   // reaches BackReach past the outline's bounds; nil for none
}

// A Page is one side of a sheet.
type Page struct {
	Page  draw.Page
	Cuts  []draw.Path // around each front
	Sheet int         // from 1; a back has the number of its front
	Back  bool
	DPI   float64 // where the layout fixes it, and otherwise 0
}

// BackReach is how far past the cut a back may be shown: the bleed, or as far
// as printers misplace the second side if that is more.
func BackReach(opts Options) draw.Length { return max(opts.Bleed, 4) }

var errNoCards = errors.New("there are no cards to print")

// Sheets fits as many cards as it can on each sheet of paper.
func Sheets(deck Deck, opts Options) ([]Page, error) {
	if len(deck.Faces) == 0 {
		return nil, errNoCards
	}
	if deck.Back == nil {
		opts.Duplex = Long // there is nothing to fold
	}
	l, err := layOut(deck, opts)
	if err != nil {
		return nil, err
	}
	batches := slices.Collect(slices.Chunk(deck.Faces, len(l.slots)))
	var pages, later []Page
	for i, faces := range batches {
		slots := l.slots[:len(faces)]
		spot := l.footer
		if spot == nil {
			spot = l.freeCorner(l.cards(slots))
		}
		front := Page{Page: l.blank(), Sheet: i + 1}
		front.Page.Items, front.Cuts = l.fronts(faces, slots)
		front.Page.Items = append(front.Page.Items, l.cutLines(l.cards(slots), spot.bounds())...)
		if spot != nil {
			footer, err := spot.draw(opts, i+1, len(batches))
			if err != nil {
				return nil, err
			}
			front.Page.Items = append(front.Page.Items, footer)
		}
		if l.Duplex == Fold {
			front.Page.Items = append(front.Page.Items, l.backs(deck.Back, slots), l.foldLine())
		}
		pages = append(pages, front)
		if deck.Back == nil || l.Duplex == Fold {
			continue
		}
		back := Page{Page: l.blank(), Sheet: i + 1, Back: true}
		back.Page.Items = []draw.Item{l.backs(deck.Back, slots)}
		if l.Duplex == Manual {
			later = append(later, back)
		} else {
			pages = append(pages, back)
		}
	}
	return append(pages, later...), nil
}

func (o Options) blank() draw.Page { return draw.Page{Width: o.Width, Height: o.Height} }

func (o Options) paper() draw.Rect { return draw.XYWH(0, 0, o.Width.MM(), o.Height.MM()) }

// ground paints the background, unless the paper is that already.
func (o Options) ground(area draw.Path) []draw.Item {
	if o.Background == draw.White || o.Background == (draw.Colour{}) {
		return nil
	}
	return []draw.Item{draw.Filled(area, o.Background)}
}

func (l layout) fronts(faces []*draw.Drawing, slots []draw.Matrix) (items []draw.Item, cuts []draw.Path) {
	// One path for all the grounds leaves no seam where two of them meet.
	var grounds draw.Path
	for i, card := range l.cards(slots) {
		grounds = append(grounds, card.Grow(l.Bleed).Path()...)
		items = append(items, draw.Use{Drawing: faces[i], Transform: slots[i]})
		cuts = append(cuts, card.Path())
	}
	return append(l.ground(grounds), items...), cuts
}
