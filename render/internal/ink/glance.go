package ink

import (
	"image"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// A Glance is a drawing on white paper, in few pixels.
type Glance struct{ pixels *image.RGBA }

// GlanceAt paints a drawing.
func GlanceAt(d *draw.Drawing) Glance {
	const side = 64
	paper := draw.XYWH(0, 0, side, side)
	fitted := draw.Use{Drawing: d, Transform: draw.Fit(draw.Bounds(d.Items, draw.Identity), paper)}
	return Glance{raster.Render([]draw.Item{draw.Filled(paper.Path(), draw.White), fitted}, draw.Identity, side, side)}
}

// Copied is the glance without its tints, as a photocopier leaves it.
func (g Glance) Copied() Glance {
	copied := image.NewRGBA(g.pixels.Rect)
	for i, v := range g.pixels.Pix {
		copied.Pix[i] = uint8(min(255, float64(v)/darkestTint))
	}
	return Glance{copied}
}

// Resembles reports whether no more than a speck differs.
func (g Glance) Resembles(h Glance) bool {
	const speck, plainly = 12, 100 // in samples, and in levels
	differing := 0
	for i, v := range g.pixels.Pix {
		if w := h.pixels.Pix[i]; max(v, w)-min(v, w) > plainly {
			if differing++; differing > speck {
				return false
			}
		}
	}
	return true
}
