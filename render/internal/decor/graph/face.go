// Package graph draws the card faces of the Hoffman-Singleton and Petersen decks.
package graph

import (
	"math"
	"slices"
	"sync"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// leastRoom is the narrowest space inside the margins that holds a face.
const leastRoom = 14 * draw.Millimetre

var allCards = sync.OnceValue(func() []design.Card {
	return slices.Concat(design.HoffmanSingletonWithAddOn().Cards, design.Petersen().Cards)
})

// CanDraw reports whether Face knows the card.
func CanDraw(cardName string) bool {
	return slices.ContainsFunc(allCards(), func(c design.Card) bool { return c.Name == cardName })
}

// Face draws a triad such as "136", a fano such as "F3" or "G3", or a Petersen
// pair such as "12". It paints nothing in the card's margin.
func Face(cardName string, card decor.Card) (*draw.Drawing, error) {
	if !CanDraw(cardName) {
		return nil, message.Errorf("card %q is no triad, fano or Petersen pair, so it has no drawn face; use {faces} icons", cardName)
	}
	if room := 2 * (card.Outline.Depth(draw.Point{}) - card.Margin); room < leastRoom {
		cure := message.Errorf("{size} %v or more", draw.Length(math.Ceil((leastRoom + 2*card.Margin).MM())))
		if margin := draw.Length(math.Floor((card.Margin - (leastRoom-room)/2).MM())); margin >= 0 {
			cure = message.Errorf("%v, or {margin} %v or less", cure, margin)
		}
		return nil, message.Errorf("a drawn face needs %v inside the margins and this card leaves %v; use %v", leastRoom, max(room, 0), cure)
	}
	b := blank{card.Outline, card.Ground()}.inset(card.Margin.MM())
	if isFano(cardName) {
		return &draw.Drawing{Items: b.fano(cardName)}, nil
	}
	return &draw.Drawing{Items: b.digitCard(digitsOf(cardName))}, nil
}

// A blank is the part of a card that may be printed on.
type blank struct {
	edge   draw.Outline
	ground draw.Colour
}

// inset moves the edge inwards by d, keeping its corners rounded.
func (b blank) inset(d float64) blank {
	b.edge = decor.Inset(b.edge, d, (b.width()-2*d)/30)
	return b
}

// width is the diameter of the largest circle on the blank.
func (b blank) width() float64 { return 2 * b.edge.Depth(draw.Point{}).MM() }

// unit is a millimetre on a 63 mm card with 3 mm margins; faces scale with it.
func (b blank) unit() float64 {
	if b.isDial() {
		return b.width() / 57
	}
	return min(b.box().W(), b.box().H()) / 56
}

// isDial reports whether the blank lacks four corners, so that its indices go round the rim.
func (b blank) isDial() bool { return len(b.edge.Core) == 1 || len(b.edge.Core) == 6 }

// box is the upright rectangle that reaches into the corners of a blank that is no dial.
func (b blank) box() draw.Rect {
	return b.edge.Bounds().Grow(-b.edge.Radius.MM() * (1 - math.Sqrt2/2))
}

// onRim sets items at a distance from the centre, upright for a player who sits on that side.
func onRim(items []draw.Item, distance, degrees float64) draw.Item {
	radians := degrees * math.Pi / 180
	return pen.Turned(items, radians-math.Pi/2, draw.Polar(distance, radians))
}

// bothWays shows items again for the player opposite.
func bothWays(items ...draw.Item) []draw.Item {
	return []draw.Item{draw.Group{Items: items}, pen.Turned(items, math.Pi, draw.Point{})}
}
