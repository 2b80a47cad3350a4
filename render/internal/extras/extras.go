// Package extras draws what comes with a deck besides its cards: rule cards,
// the legend, the answers and the box.
package extras

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A Deck is the finished deck that the extras describe.
type Deck decor.Deck

// inks are the colours that can be read on the ground of a deck's cards.
type inks struct{ body, title, accent draw.Colour }

func (d Deck) inks() inks {
	ground, p := d.Card.Ground(), d.Look.Palette()
	first := func(choices ...draw.Colour) draw.Colour {
		for _, c := range choices {
			if text.Contrast(c, ground) >= 4.5 && math.Abs(c.Luma()-ground.Luma()) >= 0.35 { // in grey too
				return c
			}
		}
		return text.BlackOrWhite(ground)
	}
	return inks{body: first(draw.RGB(0x1b1d2a), draw.White), title: first(p.Dark, p.Paper), accent: first(p.Accent, p.Trim, p.Dark)}
}

func moved(m draw.Matrix, items ...draw.Item) draw.Item {
	return draw.Group{Items: items, Transform: m}
}
