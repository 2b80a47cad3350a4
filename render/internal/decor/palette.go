package decor

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A Palette holds the colours of backs, box and rule cards, named by their use.
type Palette struct {
	Ground, Lattice draw.Colour    // the pattern
	Paper           draw.Colour    // the plates on which text stands
	Dark, Accent    draw.Colour    // titles and headings, which read on Paper and on white
	Trim            draw.Colour    // the edges of plates, which reads on Dark
	Petals          [3]draw.Colour // from the outside in
}

// The colours of a deck without a theme.
var (
	Night = draw.RGB(0x232a68)
	gold  = draw.RGB(0xffc53d)

	classic = Palette{
		Ground: Night, Lattice: draw.RGB(0x3d4796), Paper: draw.RGB(0xfff8e7), Dark: Night, Accent: draw.RGB(0xcf2e3c), Trim: gold,
		Petals: [3]draw.Colour{draw.RGB(0x22b5ab), draw.RGB(0xf2594b), gold},
	}
)

// The greys of every theme.
var (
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

// paletteOf builds a palette on a ground. The other colours are of its hue or
// near it, and each is as light as its use needs, however light the ground is.
func paletteOf(ground draw.Colour) Palette {
	hue, chroma := hueOf(ground)
	// A pale or a dark colour has little chroma, and yet is meant as a colour. A grey stays grey.
	chroma = min(3*chroma, max(chroma, 0.55), 0.85)
	tone := func(turn, contrastWithWhite float64) draw.Colour {
		// A dark yellow is olive, so it is turned towards amber and brown.
		turn -= 22 * max(0, 1-math.Abs(hue-55)/25) * min(1, (contrastWithWhite-1)/2)
		return withContrast(ofHue(hue+turn, chroma), contrastWithWhite)
	}
	p := Palette{
		Ground: ground, Paper: tone(0, 1.05), Dark: tone(0, 12), Accent: tone(0, 5.6), Trim: tone(0, 1.6),
		Petals: [3]draw.Colour{tone(-12, 2.4), tone(0, 4.6), tone(12, 1.45)},
	}
	depth := text.Contrast(ground, draw.White)
	if depth > 1.8 && depth < 7 { // where those petals would sink into the ground
		p.Petals = [3]draw.Colour{tone(-12, 1.35), tone(0, 8), tone(12, 2)}
	}
	if depth > 3 {
		p.Lattice = withContrast(ground.Mix(p.Accent, 0.3), depth/1.5)
	} else {
		p.Lattice = withContrast(ground.Mix(p.Accent, 0.2), depth*1.3)
	}
	return p
}

// readOn is the colour for large type that stands on a ground.
func (p Palette) readOn(ground draw.Colour) draw.Colour {
	if text.Contrast(p.Paper, ground) > text.Contrast(p.Dark, ground) {
		return p.Paper
	}
	return p.Dark
}

// hueOf gives the hue in degrees, and the chroma from 0 to 1.
func hueOf(c draw.Colour) (hue, chroma float64) {
	r, g, b := float64(c.R)/255, float64(c.G)/255, float64(c.B)/255
	return math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi, max(r, g, b) - min(r, g, b)
}

// ofHue is the colour of middle lightness with that hue and chroma.
func ofHue(hue, chroma float64) draw.Colour {
	channel := func(peak float64) uint8 {
		away := math.Abs(math.Remainder(hue-peak, 360))
		return uint8(math.Round(255 * (0.5 + chroma*max(-0.5, min(0.5, (90-away)/60)))))
	}
	return draw.Colour{R: channel(0), G: channel(120), B: channel(240), A: 255}
}

// withContrast mixes c with black or white until it has that contrast with white.
func withContrast(c draw.Colour, contrast float64) draw.Colour {
	light, dark := c, draw.Black
	if text.Contrast(c, draw.White) > contrast {
		light, dark = draw.White, c
	}
	return dark.Mix(light, Largest(1, func(t float64) bool { return text.Contrast(dark.Mix(light, t), draw.White) >= contrast }))
}

// Largest finds by halving the greatest value up to most that still holds.
func Largest(most float64, holds func(float64) bool) float64 {
	least := 0.0
	for range 20 {
		if middle := (least + most) / 2; holds(middle) {
			least = middle
		} else {
			most = middle
		}
	}
	return least
}
