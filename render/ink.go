package render

import (
	"image/color"

	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/ink"
)

// An Ink is what the printer has to print with.
type Ink int

// The inks. Without colour, words and lines are black and photos grey, and the
// cards survive a photocopier that knows only black and white.
const (
	ColourInk  Ink = iota
	GreyInk        // black lines round light greys
	OutlineInk     // black lines on white, to colour in
)

func (i Ink) mode() ink.Mode {
	return [...]ink.Mode{ColourInk: ink.Colour, GreyInk: ink.Grey, OutlineInk: ink.Outline}[i]
}

// background is what a card of colour c is printed with.
func (i Ink) background(c color.Color) color.Color {
	return color.NRGBA(i.mode().Tint(opaque(c)))
}

// finished gives the cards their piles, if they have any, and their ink.
func (c *Cards) finished(with Ink, piles []int) *Cards {
	c.deck.Look.Ink, c.deck.Piles = with.mode(), piles
	printer := ink.NewPrinter(with.mode())
	if c.deck.Symbols == nil {
		for i, drawn := range c.deck.Faces {
			c.deck.Faces[i] = printer.Card(drawn)
		}
	}
	if piles != nil {
		border := draw.Use{Drawing: printer.Card(decor.PileBorder(c.deck.Card)), Transform: draw.Identity}
		for i, drawn := range c.deck.Faces {
			if piles[i] == 1 {
				drawn.Items = append(drawn.Items, border)
			}
		}
	}
	return c
}
