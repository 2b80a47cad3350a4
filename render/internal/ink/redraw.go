package ink

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A pen draws the lines that are added to a drawing.
type pen struct {
	width float64
	// artwork is set in a symbol, and not in the type, rules and panels that we lay out.
	artwork bool
}

// A redrawing goes through one display list in the order of painting.
type redrawing struct {
	*Printer
	pen       pen
	canvas    *canvas
	lettering draw.Paint // of the latest letter, which its underline shares
}

// A place is how an item lies in the list that is being redrawn.
type place struct {
	matrix  draw.Matrix
	opacity float64
}

// scale is the factor by which lines are widened there.
func (at place) scale() float64 {
	return math.Sqrt(math.Abs(at.matrix.A*at.matrix.D - at.matrix.B*at.matrix.C))
}

func (p *Printer) redraw(items []draw.Item, pen pen) []draw.Item {
	r := redrawing{Printer: p, pen: pen, canvas: newCanvas(items, pen)}
	return r.items(items, place{draw.Identity, 1})
}

func (r *redrawing) items(items []draw.Item, at place) []draw.Item {
	if !(at.scale() > 0) {
		return nil
	}
	redrawn := make([]draw.Item, 0, len(items))
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			redrawn = append(redrawn, r.shape(item, at)...)
		case draw.Picture:
			redrawn = append(redrawn, r.picture(item, at)...)
		case draw.Use:
			redrawn = append(redrawn, r.use(item, at))
		case draw.Group:
			redrawn = append(redrawn, r.group(item, at)...)
		}
	}
	return redrawn
}

// line is a stroke of the pen.
func (r *redrawing) line(path draw.Path, at place) draw.Shape {
	return draw.Stroked(path, draw.Black, r.pen.width/at.scale())
}

func (r *redrawing) use(use draw.Use, at place) draw.Item {
	at.matrix = use.Transform.Then(at.matrix)
	original := use.Drawing
	if shape, ok := asLetter(original); ok {
		r.lettering = shape.Fill
		use.Drawing = r.letter(original, shape, r.canvas.isBlack(at.matrix.Apply(shape.Path.Bounds().Centre())))
	} else if at.scale() > 0 {
		use.Drawing = r.drawing(original, pen{r.pen.width / at.scale(), r.pen.artwork})
		if r.pen.artwork {
			r.canvas.paint(original.Items, use.Drawing.Items, at.matrix)
		}
	}
	return use
}

func (r *redrawing) group(g draw.Group, at place) []draw.Item {
	inner := place{g.Matrix().Then(at.matrix), at.opacity * (1 - g.Transparency)}
	// Where a clip or a mask gives the group its shape, that is the edge to draw.
	var windows []draw.Path
	if g.Clip != nil {
		windows = append(windows, g.Clip.Path)
	}
	if g.Mask != nil {
		windows = append(windows, filledPaths(g.Mask.Items, draw.Identity)...)
	}
	var edges []draw.Item
	if r.pen.artwork && windows != nil {
		painted := r.canvas.alone(g.Items, inner.matrix)
		for _, window := range windows {
			if r.canvas.reaches(painted, window, inner.matrix) {
				edges = append(edges, r.line(window.Transform(g.Matrix()), at))
			}
		}
	}
	g.Items, g.Transparency = r.items(g.Items, inner), 0
	return append([]draw.Item{g}, edges...)
}

func filledPaths(items []draw.Item, m draw.Matrix) (paths []draw.Path) {
	for _, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			if item.Fill != nil {
				paths = append(paths, item.Path.Transform(m))
			}
		case draw.Group:
			paths = append(paths, filledPaths(item.Items, item.Matrix().Then(m))...)
		}
	}
	return paths
}

func (r *redrawing) picture(p draw.Picture, at place) []draw.Item {
	original := p
	if r.bitmaps[p.Bitmap] == nil {
		r.bitmaps[p.Bitmap] = &draw.Bitmap{Pixels: r.pixels(p.Bitmap.Pixels, r.pen.width/at.scale()/p.Rect.W()*float64(p.Bitmap.Pixels.Rect.Dx()))}
	}
	p.Bitmap = r.bitmaps[p.Bitmap]
	redrawn := []draw.Item{p}
	if at.opacity < 1 {
		redrawn = []draw.Item{draw.Group{Items: redrawn, Transparency: 1 - at.opacity}}
	}
	if r.pen.artwork {
		if p.Bitmap.Pixels.Opaque() {
			redrawn = append(redrawn, r.line(p.Rect.Path(), at))
		}
		r.canvas.paint([]draw.Item{original}, redrawn, at.matrix)
	}
	return redrawn
}

// pixels redraws a bitmap on which the pen is so many pixels wide.
func (r *redrawing) pixels(bitmap *image.NRGBA, pen float64) *image.NRGBA {
	const widestPen = 0.1 // of the side; only a speck within a larger drawing has more
	switch {
	case isFlat(bitmap):
		return lineArt(bitmap, min(pen, widestPen*float64(bitmap.Rect.Dx())), r.mode)
	case r.pen.artwork:
		return greyPhoto(bitmap, pen, 0)
	case r.mode == Outline:
		return greyPhoto(bitmap, 0, darkestTint) // it covers a back or a box, and would drain the toner
	}
	return greyPhoto(bitmap, 0, 0)
}
