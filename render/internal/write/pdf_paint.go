package write

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
)

func (c *content) shape(s draw.Shape) {
	bounds := draw.Bounds([]draw.Item{s}, draw.Identity)
	c.painted(bounds)
	fill, solidFill := solid(s.Fill)
	line, solidLine := solid(s.Stroke.Paint)
	if solidFill && solidLine && s.Stroke.Dashes == nil {
		c.fillWith(fill, s.Path)
		c.strokeWith(line)
		c.pen(s.Stroke)
		c.path(s.Path)
		c.op(withRule("B", s.EvenOdd))
		return
	}
	if solidFill {
		c.fill(s, bounds)
	} else if s.Fill != nil {
		c.apart(func() { c.fill(s, bounds) })
	}
	if s.Stroke.Visible() {
		c.apart(func() { c.stroke(s, bounds) })
	}
}

func solid(paint draw.Paint) (draw.Colour, bool) {
	colour, ok := paint.(draw.Colour)
	return colour, ok && colour.A == 255
}

func (c *content) fill(s draw.Shape, bounds draw.Rect) {
	switch paint := s.Fill.(type) {
	case draw.Colour:
		c.fade(fraction(paint.A))
		c.fillWith(paint, s.Path)
		c.path(s.Path)
		c.op(withRule("f", s.EvenOdd))
	case *draw.Gradient:
		c.fadeAlong(paint, bounds, func(c *content) {
			c.clip(s.Path, s.EvenOdd)
			c.flood(paint)
		})
	}
}

func (c *content) stroke(s draw.Shape, bounds draw.Rect) {
	trace := func(c *content) {
		c.pen(s.Stroke)
		c.path(s.Path)
		c.op("S")
	}
	switch paint := s.Stroke.Paint.(type) {
	case draw.Colour:
		c.fade(fraction(paint.A))
		c.strokeWith(paint)
		trace(c)
	case *draw.Gradient:
		c.fadeAlong(paint, bounds, func(c *content) {
			// A pattern ignores the transforms in force, so it carries them itself.
			m := mostPlaces.matrix(gradientMatrix(paint).Then(c.matrix))
			object := c.doc.share("<</PatternType 2/Shading %v/Matrix[%s]>>", c.shading(paint), m)
			c.op("/Pattern CS", c.name(pattern, object), "SCN")
			trace(c)
		})
	}
}

func (c *content) pen(s draw.Stroke) {
	c.op(exact(s.Width), "w", strconv.Itoa(int(s.Cap)), "J", strconv.Itoa(int(s.Join)), "j")
	if s.Join == draw.MiterJoin {
		c.op(exact(s.Miter()), "M")
	}
	if s.Dashes != nil {
		c.op("["+exact(s.Dashes...)+"]", exact(s.DashOffset), "d")
	}
}

// fadeAlong paints through the opacities of a gradient's stops, which a shading cannot hold.
func (c *content) fadeAlong(g *draw.Gradient, bounds draw.Rect, paint func(*content)) {
	if !slices.ContainsFunc(g.Stops, func(s draw.Stop) bool { return s.Colour.A != 255 }) {
		paint(c)
		return
	}
	light, inner := c.doc.newContent(c.scale, true), c.doc.newContent(c.scale, c.inMask)
	light.painted(bounds)
	light.apart(func() { light.flood(opacities(g)) })
	inner.painted(bounds)
	inner.apart(func() { paint(inner) })
	if c.mask(light) {
		c.place(inner.store(fadedGroup))
	}
}

// opacities is the gradient that is white where g is opaque.
func opacities(g *draw.Gradient) *draw.Gradient {
	light := *g
	light.Stops = slices.Clone(g.Stops)
	for i, stop := range g.Stops {
		light.Stops[i].Colour = draw.Black.Mix(draw.White, fraction(stop.Colour.A))
	}
	return &light
}

// flood paints a gradient over all that is not clipped away.
func (c *content) flood(g *draw.Gradient) {
	object := c.shading(g)
	c.transform(gradientMatrix(g))
	c.op(c.name(shading, object), "sh")
}

func (c *content) shading(g *draw.Gradient) ref {
	kind, coordinates := 2, exact(g.From.X, g.From.Y, g.To.X, g.To.Y)
	if g.Radial {
		kind, coordinates = 3, exact(g.From.X, g.From.Y, g.FromRadius, g.To.X, g.To.Y, g.ToRadius)
	}
	return c.doc.share("<</ShadingType %d/ColorSpace%s/Coords[%s]/Extend[true true]/Function %v>>",
		kind, c.space().name, coordinates, c.doc.share("%s", blend(c.space().levels(g.Stops))))
}

// blend is the PDF function that runs through the stops.
func blend(stops []level) string {
	// PDF wants rising bounds, so a sudden change takes one step. Those at the
	// ends matter too: they give the colours beyond the gradient.
	const step = 1e-6
	var pieces, bounds []string
	at := 0.0
	for i := 1; i < len(stops); i++ {
		pieces = append(pieces, fmt.Sprintf("<</FunctionType 2/Domain[0 1]/N 1/C0[%s]/C1[%s]>>", stops[i-1].operands, stops[i].operands))
		if left := len(stops) - 1 - i; left > 0 {
			at = min(max(stops[i].offset, at+step), 1-step*float64(left))
			bounds = append(bounds, places(7).text(at))
		}
	}
	if len(pieces) == 1 {
		return pieces[0]
	}
	return fmt.Sprintf("<</FunctionType 3/Domain[0 1]/Functions[%s]/Bounds[%s]/Encode[%s]>>",
		strings.Join(pieces, "\n"), strings.Join(bounds, " "), strings.Repeat("0 1 ", len(pieces)))
}
