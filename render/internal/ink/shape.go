package ink

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// Measures of shapes, in widths of the pen.
const (
	thinnestArea  = 1.2 // anything thinner has no room for white between two edges
	thickestBlack = 9   // a thicker dark area is left to be coloured in
	thickestLine  = 3   // a thicker coloured stroke is a limb or a stalk, and gets two edges
)

// mostly is the share of an area that speaks for all of it.
const mostly = 0.7

func (r *redrawing) shape(s draw.Shape, at place) []draw.Item {
	var inside, lines []draw.Item
	if s.Fill != nil {
		fill := draw.Shape{Path: s.Path, Fill: s.Fill, EvenOdd: s.EvenOdd}
		inside = r.fill(s, at)
		r.canvas.paint([]draw.Item{fill}, inside, at.matrix)
	}
	if s.Stroke.Visible() {
		stroke := draw.Shape{Path: s.Path, Stroke: s.Stroke}
		lines = r.stroke(stroke, at)
		r.canvas.paint([]draw.Item{stroke}, lines, at.matrix)
	}
	if len(inside) == 1 && len(lines) == 1 { // as one shape, the path is written once
		joined := inside[0].(draw.Shape)
		joined.Stroke = lines[0].(draw.Shape).Stroke
		return []draw.Item{joined}
	}
	return append(inside, lines...)
}

// A treatment is what becomes of an area.
type treatment uint8

const (
	edged   treatment = iota // a tint within a black line
	tinted                   // a tint alone
	solid                    // black
	shading                  // a tint alone, which line art leaves out
)

// An area is a shape's fill, as measured on the canvas.
type area struct {
	draw.Shape
	ground
	colour    draw.Colour
	thickness float64 // on average, in widths of the pen
	sheer     bool    // as a shadow, a gleam or a veil is
}

// fill redraws a shape's area, without its stroke.
func (r *redrawing) fill(s draw.Shape, at place) []draw.Item {
	a := area{Shape: s, colour: meanColour(s.Fill)}
	opacity := at.opacity * float64(a.colour.A) / 255
	if opacity == 0 {
		return nil
	}
	fill := draw.Shape{Path: s.Path, Fill: r.tint(s.Fill, at.opacity), EvenOdd: s.EvenOdd}
	a.ground, a.sheer = r.canvas.under(fill, a.colour, at.matrix), opacity < 0.7
	a.thickness = 2 * a.ground.area / s.Path.Transform(at.matrix).Reach() / r.pen.width

	var treat treatment
	if r.pen.artwork {
		treat = r.treatArtwork(a, at)
	} else {
		treat = r.treatLayout(a)
	}
	switch stroked := s.Stroke.Visible(); {
	case treat == solid:
		fill.Fill = draw.Black
	case treat == edged && !stroked:
		fill.Stroke = r.line(nil, at).Stroke
	case treat == shading && r.mode == Outline && (a.sheer || !stroked):
		return nil
	}
	return []draw.Item{fill}
}

func (r *redrawing) treatArtwork(a area, at place) treatment {
	thin := a.thickness < thinnestArea
	switch {
	case a.sheer && a.bare > 0.5:
		return edged
	case a.sheer:
		return shading
	case a.Fill == r.lettering && !a.Stroke.Visible(),
		isDark(a.colour) && (a.thickness < thickestBlack || r.mode == Grey):
		return solid
	case a.black > mostly:
		return tinted
	case a.alike > mostly && (thin || r.canvas.besideInk(a.Path, at.matrix) > 0.25):
		return shading
	case thin && a.colour.Luma() > 0.9 && a.bare < 0.5: // a glint
		return tinted
	case thin && !a.Stroke.Visible():
		return solid
	}
	return edged
}

func (r *redrawing) treatLayout(a area) treatment {
	switch {
	case a.sheer:
		return tinted
	case a.Fill == draw.Black, // such as the marks that a cutter looks for
		a.thickness < thickestBlack && (isDark(a.colour) || a.Fill == a.Stroke.Paint && a.colour.Luma() < darkestTint):
		return solid
	case a.black > mostly, a.Fill == r.mode.Tint(a.colour):
		return tinted
	case a.thickness < 2*thinnestArea && !a.Stroke.Visible(): // a rule under a heading
		return solid
	case a.colour.Luma() > darkestTint && (a.bare > 0.5 || a.alike > mostly): // a pale band behind a table
		return tinted
	}
	return edged
}

// stroke redraws a line in black or, where it lies on black, as a tint.
func (r *redrawing) stroke(s draw.Shape, at place) []draw.Item {
	colour := meanColour(s.Stroke.Paint)
	if at.opacity == 0 || colour.A == 0 {
		return nil
	}
	width := r.pen.width / at.scale()
	black, light := s, s
	colour.A = 255
	black.Stroke.Paint, light.Stroke.Paint = draw.Black, r.mode.Tint(colour)
	var ground ground
	if !isDark(colour) {
		ground = r.canvas.under(s, colour, at.matrix)
	}
	switch {
	case ground.black > mostly:
		return []draw.Item{light}
	case !r.pen.artwork || ground.bare > 0.5 && s.Stroke.Width < width:
		black.Stroke.Width = max(s.Stroke.Width, width)
	case isDark(colour):
	case s.Stroke.Width > thickestLine*width:
		black.Stroke.Width += width
		light.Stroke.Width -= width
		return []draw.Item{black, light}
	case ground.bare <= 0.5:
		black.Stroke.Width = min(s.Stroke.Width, width)
	}
	return []draw.Item{black}
}

// tint is Mode.Tint for any paint.
func (r *redrawing) tint(paint draw.Paint, opacity float64) draw.Paint {
	if r.mode == Outline {
		paint = meanColour(paint)
	}
	return draw.Recoloured(paint, func(c draw.Colour) draw.Colour {
		c.A = uint8(math.Round(float64(c.A) * opacity))
		return r.mode.Tint(c)
	})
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
