package write

import (
	"fmt"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
)

func (c svgCanvas) shape(s draw.Shape) {
	attributes := append(c.paint("fill", s.Fill), evenOdd("fill-rule", s.EvenOdd)...)
	if s.Stroke.Visible() {
		attributes = append(append(attributes, c.paint("stroke", s.Stroke.Paint)...), penAttributes(s.Stroke)...)
	}
	c.Path(pathData(s.Path, c.places), attributes...)
}

func pathData(path draw.Path, p places) string {
	var data []byte
	for _, s := range path {
		data = p.points(append(data, [...]byte{draw.Move: 'M', draw.Line: 'L', draw.Cubic: 'C', draw.Close: 'Z'}[s.Op]), s)
	}
	return string(data)
}

func evenOdd(name string, on bool) []string {
	if !on {
		return nil
	}
	return []string{attribute(name, "evenodd")}
}

func penAttributes(s draw.Stroke) []string {
	attributes := []string{attribute("stroke-width", exact(s.Width))}
	add := func(needed bool, name, value string) {
		if needed {
			attributes = append(attributes, attribute(name, value))
		}
	}
	add(s.Cap != draw.ButtCap, "stroke-linecap", [...]string{draw.RoundCap: "round", draw.SquareCap: "square"}[s.Cap])
	add(s.Join != draw.MiterJoin, "stroke-linejoin", [...]string{draw.RoundJoin: "round", draw.BevelJoin: "bevel"}[s.Join])
	add(s.Miter() != draw.Stroke{}.Miter(), "stroke-miterlimit", exact(s.Miter()))
	add(s.Dashes != nil, "stroke-dasharray", exact(s.Dashes...))
	add(s.DashOffset != 0, "stroke-dashoffset", exact(s.DashOffset))
	return attributes
}

// paint gives the attributes of a "fill" or a "stroke".
func (c svgCanvas) paint(name string, paint draw.Paint) []string {
	switch paint := paint.(type) {
	case draw.Colour:
		return colourAttributes(name, name+"-opacity", paint)
	case *draw.Gradient:
		id := c.doc.define(paint, 1, func(c svgCanvas, id string) { c.gradient(id, paint) })
		return []string{attribute(name, link(id))}
	}
	return []string{attribute(name, "none")}
}

func colourAttributes(name, opacityName string, colour draw.Colour) []string {
	attributes := []string{attribute(name, colour.Hex())}
	if colour.A != 255 {
		attributes = append(attributes, attribute(opacityName, fractionPlaces.text(fraction(colour.A))))
	}
	return attributes
}

// gradient writes its own elements: svgo's know only whole percentages of a shape's bounds.
func (c svgCanvas) gradient(id string, g *draw.Gradient) {
	element, names, values := "linearGradient", "x1 y1 x2 y2", []float64{g.From.X, g.From.Y, g.To.X, g.To.Y}
	if g.Radial {
		element, names, values = "radialGradient", "fx fy cx cy fr r", append(values, g.FromRadius, g.ToRadius)
	}
	attributes := []string{attribute("id", id), attribute("gradientUnits", "userSpaceOnUse")}
	for i, name := range strings.Fields(names) {
		attributes = append(attributes, attribute(name, exact(values[i])))
	}
	c.places = 8 // shapes of any scale may share a gradient
	attributes = append(attributes, c.transform("gradientTransform", gradientMatrix(g))...)
	fmt.Fprintf(c.Writer, "<%s %s>\n", element, strings.Join(attributes, " "))
	for _, stop := range g.Stops {
		fmt.Fprintf(c.Writer, "<stop %s %s/>\n", attribute("offset", exact(stop.Offset)),
			strings.Join(colourAttributes("stop-color", "stop-opacity", stop.Colour), " "))
	}
	fmt.Fprintf(c.Writer, "</%s>\n", element)
}
