package render

import (
	"image/color"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/message"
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

// redraw gives the symbols as they will print, before they are packed, so that
// added lines keep their distance too. It warns of those that only colour told apart.
func (i Ink) redraw(symbols []Symbol) ([]Symbol, []message.Warning) {
	if i == ColourInk {
		return symbols, nil
	}
	type look struct {
		symbol        int
		source        string
		before, after ink.Glance
	}
	var looks []look
	var warnings []message.Warning
	printer, redrawn := ink.NewPrinter(i.mode()), slices.Clone(symbols)
	for s, symbol := range symbols {
		redrawn[s].art.Faces = nil
		for _, original := range symbol.art.Faces {
			f := new(*original)
			f.Drawing = printer.Symbol(f.Drawing)
			redrawn[s].art.Faces = append(redrawn[s].art.Faces, f)
			if strings.ContainsFunc(f.Spec.Word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
				continue // it is told by reading, which a glance is too coarse for
			}
			this := look{s, f.Source, ink.GlanceAt(original.Drawing), ink.GlanceAt(f.Drawing).Copied()}
			if twin := slices.IndexFunc(looks, func(l look) bool {
				return l.symbol != s && l.after.Resembles(this.after) && !l.before.Resembles(this.before)
			}); twin >= 0 {
				warnings = append(warnings, message.Warning{
					Kind: message.Alike, Option: "ink", Symbols: message.About(looks[twin].source, f.Source),
					Text: message.Errorf("only colour tells these apart, which would break the game; keep one of each shape, or use {ink} colour"),
				})
			}
			looks = append(looks, this)
		}
	}
	return redrawn, warnings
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
