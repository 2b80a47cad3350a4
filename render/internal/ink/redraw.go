package ink

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A pen draws the lines that are added to a drawing.
type pen struct {
	width float64
	// artwork is set in a symbol, and not in the type, rules and panels that we lay out.
	artwork bool
}

// Measures of shapes, in widths of the pen.
const (
	thinnestArea  = 1.2 // anything thinner has no room for white between two edges
	thickestBlack = 9   // a thicker dark area is left to be coloured in
	thickestLine  = 3   // a thicker coloured stroke is a limb or a stalk, and gets two edges
)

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
	edged := r.pen.artwork && g.Clip != nil && r.canvas.reaches(g.Items, g.Clip.Path, inner.matrix)
	g.Items, g.Transparency = r.items(g.Items, inner), 0
	if edged {
		return []draw.Item{g, r.line(g.Clip.Path.Transform(g.Matrix()), at)}
	}
	return []draw.Item{g}
}

func (r *redrawing) picture(p draw.Picture, at place) []draw.Item {
	original := p
	if r.bitmaps[p.Bitmap] == nil {
		rim, darkest := 0.0, 0.0
		if r.pen.artwork {
			rim = r.pen.width / at.scale() / p.Rect.W() * float64(p.Bitmap.Pixels.Rect.Dx())
		} else if r.mode == Outline {
			darkest = darkestTint // it covers a back or a box, and would drain the toner
		}
		r.bitmaps[p.Bitmap] = &draw.Bitmap{Pixels: greyPhoto(p.Bitmap.Pixels, rim, darkest)}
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

func (r *redrawing) shape(s draw.Shape, at place) []draw.Item {
	var area, lines []draw.Item
	if s.Fill != nil {
		fill := draw.Shape{Path: s.Path, Fill: s.Fill, EvenOdd: s.EvenOdd}
		area = r.fill(fill, s.Stroke.Visible(), at)
		r.canvas.paint([]draw.Item{fill}, area, at.matrix)
	}
	if s.Stroke.Visible() {
		stroke := draw.Shape{Path: s.Path, Stroke: s.Stroke}
		lines = r.stroke(stroke, at)
		r.canvas.paint([]draw.Item{stroke}, lines, at.matrix)
	}
	if len(area) == 1 && len(lines) == 1 { // as one shape, the path is written once
		joined := area[0].(draw.Shape)
		joined.Stroke = lines[0].(draw.Shape).Stroke
		return []draw.Item{joined}
	}
	return append(area, lines...)
}

// fill redraws an area as solid black, or as a tint with an edge where one is needed.
func (r *redrawing) fill(s draw.Shape, stroked bool, at place) []draw.Item {
	paint, colour := s.Fill, meanColour(s.Fill)
	opacity := at.opacity * float64(colour.A) / 255
	if opacity == 0 {
		return nil
	}
	sheer := opacity < 0.7 // a shadow, a gleam or a veil
	ground := r.canvas.under(s, colour, at.matrix)
	thickness := 2 * ground.area / s.Path.Transform(at.matrix).Reach() / r.pen.width
	s.Fill = r.tint(paint, at.opacity)

	edge := !stroked
	switch {
	case sheer:
		if edge = edge && r.pen.artwork && ground.bare > 0.5; r.mode == Outline {
			s.Fill = nil
		}
	case !r.pen.artwork && paint == draw.Black, // such as the marks that a cutter looks for
		paint == r.lettering && r.pen.artwork && !stroked,
		isDark(colour) && (thickness < thickestBlack || r.pen.artwork && r.mode == Grey):
		s.Fill, edge = draw.Black, false
	case ground.black > 0.7:
		edge = false
	case !r.pen.artwork && s.Fill == paint: // a tint already
		edge = false
	case r.pen.artwork && ground.alike > 0.7 && (thickness < thinnestArea || r.canvas.besideInk(s.Path, at.matrix) > 0.25):
		// Shading along an outline is no part of line art.
		if edge = false; r.mode == Outline && !stroked {
			return nil
		}
	case thickness < thinnestArea && r.pen.artwork && colour.Luma() > 0.9 && ground.bare < 0.5:
		edge = false // a glint
	case thickness < thinnestArea*2 && !r.pen.artwork && edge, thickness < thinnestArea && edge:
		s.Fill, edge = draw.Black, false
	case !r.pen.artwork && (ground.bare > 0.5 || ground.alike > 0.7) && colour.Luma() > darkestTint:
		edge = false // a pale band behind a table
	}
	if edge {
		s.Stroke = r.line(nil, at).Stroke
	}
	if s.Fill == nil && !edge {
		return nil
	}
	return []draw.Item{s}
}

// stroke redraws a line in black or, where it lies on black, as a tint.
func (r *redrawing) stroke(s draw.Shape, at place) []draw.Item {
	colour := meanColour(s.Stroke.Paint)
	if at.opacity == 0 || colour.A == 0 {
		return nil
	}
	width := r.pen.width / at.scale()
	black, tinted := s, s
	colour.A = 255
	black.Stroke.Paint, tinted.Stroke.Paint = draw.Black, r.mode.Tint(colour)
	var ground ground
	if !isDark(colour) {
		ground = r.canvas.under(s, colour, at.matrix)
	}
	switch {
	case ground.black > 0.7:
		return []draw.Item{tinted}
	case !r.pen.artwork || ground.bare > 0.5 && s.Stroke.Width < width:
		black.Stroke.Width = max(s.Stroke.Width, width)
	case isDark(colour):
	case s.Stroke.Width > thickestLine*width:
		black.Stroke.Width += width
		tinted.Stroke.Width -= width
		return []draw.Item{black, tinted}
	case ground.bare <= 0.5:
		black.Stroke.Width = min(s.Stroke.Width, width)
	}
	return []draw.Item{black}
}

// tint is Mode.Tint for any paint.
func (r *redrawing) tint(paint draw.Paint, opacity float64) draw.Paint {
	tint := func(c draw.Colour) draw.Colour {
		c.A = uint8(math.Round(float64(c.A) * opacity))
		return r.mode.Tint(c)
	}
	gradient, ok := paint.(*draw.Gradient)
	switch {
	case r.mode == Outline:
		return draw.White
	case !ok:
		return tint(meanColour(paint))
	}
	grey := *gradient
	grey.Stops = make([]draw.Stop, len(gradient.Stops))
	for i, stop := range gradient.Stops {
		grey.Stops[i] = draw.Stop{Offset: stop.Offset, Colour: tint(stop.Colour)}
	}
	return &grey
}

func meanColour(paint draw.Paint) (mean draw.Colour) {
	gradient, ok := paint.(*draw.Gradient)
	if !ok {
		return paint.(draw.Colour)
	}
	for i, stop := range gradient.Stops {
		mean = mean.Mix(stop.Colour, 1/float64(i+1))
	}
	return mean
}

// isDark tells the colours that an artist uses as black.
func isDark(c draw.Colour) bool { return c.Luma() < 0.25 }
