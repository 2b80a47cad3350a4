package face

import "github.com/deckpress/deckpress/render/internal/draw"

// The colours of everything in the box.
var (
	Night = draw.RGB(0x232a68)
	Dusk  = draw.RGB(0x3d4796)
	Cream = draw.RGB(0xfff8e7)
	Gold  = draw.RGB(0xffc53d)
	Coral = draw.RGB(0xf2594b)
	Teal  = draw.RGB(0x22b5ab)
	Berry = draw.RGB(0xcf2e3c)
	Slate = draw.RGB(0x5d6378)
	Mist  = draw.RGB(0xc9cdda)
	Haze  = draw.RGB(0xf1f2f7)
)

// Hairline is the thinnest line drawn, in millimetres: 0.28 pt.
const Hairline = 0.1

// Ground is the colour of the blank card.
func (c Card) Ground() draw.Colour {
	if c.Background == (draw.Colour{}) {
		return draw.White
	}
	return c.Background
}
