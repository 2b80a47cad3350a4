package text

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

const halfInked = 128

// trace follows the lines along which the pixels are half covered, to a fraction of a pixel.
func trace(pixels *image.NRGBA) (outline draw.Path) {
	cover := func(p image.Point) float64 { return float64(pixels.NRGBAAt(p.X, p.Y).A) }
	inked := func(p image.Point) bool { return pixels.NRGBAAt(p.X, p.Y).A >= halfInked }
	// A line passes between two neighbours, of which one is inked.
	type crossing struct{ in, out image.Point }
	passed := map[crossing]bool{}
	for y := pixels.Rect.Min.Y; y < pixels.Rect.Max.Y; y++ {
		for x := pixels.Rect.Min.X; x < pixels.Rect.Max.X; x++ {
			var points []draw.Point
			for c := (crossing{image.Pt(x, y), image.Pt(x-1, y)}); inked(c.in) && !inked(c.out) && !passed[c]; {
				passed[c] = true
				across, share := c.out.Sub(c.in), (cover(c.in)-halfInked+0.5)/(cover(c.in)-cover(c.out))
				points = append(points, draw.Pt(float64(c.in.X)+0.5+share*float64(across.X), float64(c.in.Y)+0.5+share*float64(across.Y)))
				switch ahead := image.Pt(-across.Y, across.X); {
				case inked(c.out.Add(ahead)):
					c.in = c.out.Add(ahead)
				case inked(c.in.Add(ahead)):
					c = crossing{c.in.Add(ahead), c.out.Add(ahead)}
				default:
					c.out = c.in.Add(ahead)
				}
			}
			if points != nil {
				outline = append(outline, draw.Polygon(corners(points)...)...)
			}
		}
	}
	return outline
}

// corners keeps the ends of a chain, and the points without which it would stray by a fifth of a pixel.
func corners(chain []draw.Point) []draw.Point {
	from, to := chain[0], chain[len(chain)-1]
	chord := to.Sub(from)
	farthest, most := 0, 0.2*chord.Len()
	for i, p := range chain {
		if off := math.Abs(chord.Cross(p.Sub(from))); off > most {
			farthest, most = i, off
		}
	}
	if farthest == 0 {
		return []draw.Point{from, to}
	}
	return append(corners(chain[:farthest+1]), corners(chain[farthest:])[1:]...)
}
