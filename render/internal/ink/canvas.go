package ink

import (
	"context"
	"image"
	"image/color"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// A canvas shows what has been painted so far, in colour and as redrawn, since
// what becomes of a shape depends on what it lies on.
type canvas struct {
	colour, redrawn *image.RGBA
	toPixels        draw.Matrix
}

func newCanvas(items []draw.Item, pen pen) *canvas {
	const longestSide = 1200
	box := draw.Bounds(items, draw.Identity)
	pixelsPerLine := 1.0
	if pen.artwork {
		pixelsPerLine = 4
	}
	scale := min(pixelsPerLine/pen.width, longestSide/max(box.W(), box.H()))
	var size image.Rectangle
	if !box.Empty() && scale > 0 {
		size = image.Rect(0, 0, int(box.W()*scale)+1, int(box.H()*scale)+1)
	}
	return &canvas{image.NewRGBA(size), image.NewRGBA(size), draw.Translate(box.Min.Mul(-1)).Then(draw.Scale(scale, scale))}
}

func (c *canvas) paint(original, redrawn []draw.Item, m draw.Matrix) {
	// Painting fails only when its context ends.
	_ = raster.Paint(context.Background(), c.colour, original, m.Then(c.toPixels))
	_ = raster.Paint(context.Background(), c.redrawn, redrawn, m.Then(c.toPixels))
}

// A ground tells what a shape lies on, in shares of its area.
type ground struct {
	area  float64 // in the canvas's own units
	bare  float64 // nothing has been painted there
	black float64 // both in colour and as redrawn
	alike float64 // nearly of the shape's own colour
}

func (c *canvas) under(s draw.Shape, colour draw.Colour, m draw.Matrix) (g ground) {
	if s.Fill != nil {
		s.Fill = draw.Black
	} else {
		s.Stroke.Paint = draw.Black
	}
	cover := c.alone([]draw.Item{s}, m)
	var total float64
	for y := cover.Rect.Min.Y; y < cover.Rect.Max.Y; y++ {
		for x := cover.Rect.Min.X; x < cover.Rect.Max.X; x++ {
			share := float64(cover.RGBAAt(x, y).A) / 255
			if share == 0 {
				continue
			}
			g.area += share
			weight := share * share * share // a pixel on the edge shows the neighbours too
			total += weight
			switch was := c.colour.RGBAAt(x, y); {
			case was.A < 128:
				g.bare += weight
			case isInk(was) && isInk(c.redrawn.RGBAAt(x, y)):
				g.black += weight
			case areAlike(draw.Colour(was), colour):
				g.alike += weight
			}
		}
	}
	if total == 0 {
		return ground{}
	}
	return ground{g.area / (c.toPixels.A * c.toPixels.A), g.bare / total, g.black / total, g.alike / total}
}

// alone paints items on their own part of an empty canvas.
func (c *canvas) alone(items []draw.Item, m draw.Matrix) *image.RGBA {
	m = m.Then(c.toPixels)
	box := draw.Bounds(items, m).Grow(1).Intersect(draw.XYWH(0, 0, float64(c.colour.Rect.Dx()), float64(c.colour.Rect.Dy())))
	if box.Empty() {
		return &image.RGBA{}
	}
	pixels := image.NewRGBA(image.Rect(int(box.Min.X), int(box.Min.Y), int(box.Max.X), int(box.Max.Y)))
	_ = raster.Paint(context.Background(), pixels, items, m)
	return pixels
}

func (c *canvas) isBlack(p draw.Point) bool {
	p = c.toPixels.Apply(p)
	return isInk(c.redrawn.RGBAAt(int(p.X), int(p.Y)))
}

// besideInk is the share of a path that runs along the artist's own dark lines.
func (c *canvas) besideInk(path draw.Path, m draw.Matrix) float64 {
	return shareNear(path.Transform(m.Then(c.toPixels)), c.colour, isInk)
}

// reaches reports whether something is painted all along a path.
func (c *canvas) reaches(painted *image.RGBA, path draw.Path, m draw.Matrix) bool {
	return shareNear(path.Transform(m.Then(c.toPixels)), painted, func(c color.RGBA) bool { return c.A >= 128 }) > 0.95
}

// shareNear is the share of a path's length that passes within two pixels of a wanted one.
func shareNear(path draw.Path, pixels *image.RGBA, wanted func(color.RGBA) bool) float64 {
	var near, total float64
	for a, b := range path.Chords(8) {
		total += b.Sub(a).Len()
		for _, d := range [...]image.Point{{-2, 0}, {2, 0}, {0, -2}, {0, 2}} {
			if wanted(pixels.RGBAAt(int(b.X)+d.X, int(b.Y)+d.Y)) {
				near += b.Sub(a).Len()
				break
			}
		}
	}
	return near / max(total, math.SmallestNonzeroFloat64)
}

func isInk(c color.RGBA) bool { return c.A >= 128 && isDark(draw.Colour(c)) }

// areAlike is true of a colour and its shade.
func areAlike(a, b draw.Colour) bool { return draw.Difference(opaque(a), opaque(b)) <= 64 }

func opaque(c draw.Colour) draw.Colour {
	c.A = 255
	return c
}
