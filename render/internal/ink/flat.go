package ink

import (
	"image"
	"image/color"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// plainly is the difference in levels between two colours that get a line.
const plainly = 24

// isFlat tells clip art, whose colours are even or change at once, from photos and
// drawings, where they drift. White and black say nothing, as they surround both.
func isFlat(p *image.NRGBA) bool {
	const noise = 2 // levels, as resampling leaves them
	step := max(p.Rect.Dx(), p.Rect.Dy())/64 + 1
	even, drifting := 0, 0
	for y := step; y < p.Rect.Dy(); y += step/2 + 1 {
		for x := step; x < p.Rect.Dx(); x += step/2 + 1 {
			c := p.NRGBAAt(x, y)
			if c.A < 255 || min(c.R, c.G, c.B) > 240 || max(c.R, c.G, c.B) < 16 {
				continue
			}
			for _, other := range [...]color.NRGBA{p.NRGBAAt(x-step, y), p.NRGBAAt(x, y-step)} {
				switch apart := draw.Difference(draw.Colour(c), draw.Colour(other)); {
				case other.A < 255 || apart > plainly:
				case apart > noise:
					drifting++
				default:
					even++
				}
			}
		}
	}
	return even > 8*drifting
}

// lineArt redraws flat art as its shapes would be: narrow dark areas stay black,
// and the others become tints within lines of so many pixels.
func lineArt(art *image.NRGBA, pen float64, mode Mode) *image.NRGBA {
	w, h := art.Rect.Dx(), art.Rect.Dy()
	black := blackAreas(art, thickestBlack*pen)
	nearBlack := blurred(black, w, 2)
	drawn := image.NewNRGBA(art.Rect)
	for i := range black {
		c := mode.Tint(draw.Colour(art.NRGBAAt(i%w, i/w)))
		level := uint8(float32(c.R) * (1 - black[i]))
		copy(drawn.Pix[4*i:], []uint8{level, level, level, c.A})
	}
	colour := func(x, y int) draw.Colour { return opaque(draw.Colour(art.NRGBAAt(x, y))) }
	// A line lies within the figure, so that the outline keeps its place.
	outer := func(x, y int) bool { return art.NRGBAAt(x, y).A < 128 }
	figure := !art.Opaque()
	for i := range black {
		x, y := i%w, i/w
		switch {
		case outer(x, y):
		case figure && (outer(x-1, y) || outer(x+1, y) || outer(x, y-1) || outer(x, y+1)):
			dot(drawn, x, y, pen)
		case nearBlack[i] > 0.01 || x == 0 || y == 0 || x == w-1 || y == h-1: // the artist's own line is enough
		case draw.Difference(colour(x-1, y), colour(x+1, y)) > plainly || draw.Difference(colour(x, y-1), colour(x, y+1)) > plainly:
			dot(drawn, x, y, max(0.5, pen/2-1)) // such an edge is two or three pixels wide
		}
	}
	return drawn
}

// dot paints a black disc, and leaves the alpha as it is.
func dot(p *image.NRGBA, x, y int, radius float64) {
	reach := int(radius) + 1
	box := image.Rect(x-reach, y-reach, x+reach+1, y+reach+1).Intersect(p.Rect)
	for v := box.Min.Y; v < box.Max.Y; v++ {
		for u := box.Min.X; u < box.Max.X; u++ {
			if pixel := p.Pix[p.PixOffset(u, v):]; pixel[0] > 0 {
				level := uint8(min(float64(pixel[0]), 255*max(0, math.Sqrt(float64((u-x)*(u-x)+(v-y)*(v-y)))+0.5-radius)))
				pixel[0], pixel[1], pixel[2] = level, level, level
			}
		}
	}
}

// blackAreas is 1 in each dark area that is on average no thicker than so many pixels.
func blackAreas(art *image.NRGBA, thickest float64) []float32 {
	w := art.Rect.Dx()
	dark := func(p image.Point) bool { return isInk(color.RGBA(art.NRGBAAt(p.X, p.Y))) }
	black, seen := make([]float32, w*art.Rect.Dy()), make([]bool, w*art.Rect.Dy())
	for i := range black {
		if seen[i] || !dark(image.Pt(i%w, i/w)) {
			continue
		}
		seen[i] = true
		area, perimeter := []image.Point{{i % w, i / w}}, 0
		for n := 0; n < len(area); n++ {
			for _, side := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				if p := area[n].Add(side); !dark(p) {
					perimeter++
				} else if !seen[p.Y*w+p.X] {
					seen[p.Y*w+p.X], area = true, append(area, p)
				}
			}
		}
		if 2*float64(len(area)) <= thickest*float64(perimeter) {
			for _, p := range area {
				black[p.Y*w+p.X] = 1
			}
		}
	}
	return black
}
