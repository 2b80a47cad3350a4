package text

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// inks are equally light, half-way between paper and black, so that they read on both.
var inks = [...]uint32{0xe5332a, 0x2476e3, 0x1c8d3f, 0xd65f00, 0x9a55e0, 0x008994, 0xdf3390, 0xa56c2c, 0x697994}

// Inks is the number of colours in the cycle of Ink.
const Inks = len(inks)

// Ink is the i-th of a cycle of strong, printable colours for words and numbers.
func Ink(i int) draw.Colour { return draw.RGB(inks[(i%Inks+Inks)%Inks]) }

// Legible is the ink, made just so much lighter or darker that large type reads on the ground.
func Legible(ink, ground draw.Colour) draw.Colour {
	const enough, steps = 3.5, 50
	// Tints keep their hues apart better than shades do, so they come first.
	towards := draw.Black
	if Contrast(draw.White, ground) >= enough+0.5 {
		towards = draw.White
	}
	for step := range steps {
		if c := ink.Mix(towards, float64(step)/steps); Contrast(c, ground) >= enough {
			return c
		}
	}
	return towards
}

// BlackOrWhite is whichever stands out more from a ground.
func BlackOrWhite(ground draw.Colour) draw.Colour {
	if Contrast(draw.White, ground) > Contrast(draw.Black, ground) {
		return draw.White
	}
	return draw.Black
}

// Contrast is the ratio of two colours' luminances, from 1 to 21, as the web's guidelines count it.
func Contrast(a, b draw.Colour) float64 {
	luminance := func(c draw.Colour) float64 {
		linear := func(v uint8) float64 {
			if v <= 10 {
				return float64(v) / 255 / 12.92
			}
			return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}
