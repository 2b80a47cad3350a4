package draw

import (
	"fmt"
	"slices"
)

// A Paint is a Colour or a *Gradient. A nil Paint paints nothing.
type Paint interface{ isPaint() }

func (Colour) isPaint()    {}
func (*Gradient) isPaint() {}

// A Colour is sRGB with straight (not premultiplied) alpha.
type Colour struct{ R, G, B, A uint8 }

var (
	Black = RGB(0x000000)
	White = RGB(0xffffff)
)

// RGB is the opaque colour 0xrrggbb.
func RGB(hex uint32) Colour { return Colour{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Hex is "#rrggbb", without the alpha.
func (c Colour) Hex() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Difference is the greatest of those in the channels, alpha included.
func Difference(a, b Colour) uint8 {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A))
}

// Luma is how light c prints in grey, from 0 to 1.
func (c Colour) Luma() float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
}

// Mix is the colour a fraction t of the way from c to d.
func (c Colour) Mix(d Colour, t float64) Colour {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-t) + float64(b)*t + 0.5) }
	return Colour{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), mix(c.A, d.A)}
}

// A Gradient blends its stops along the line From-To or, if it is Radial, from
// the circle around From to the circle around To. The end colours extend for
// ever; a repeating gradient is written out as more stops.
type Gradient struct {
	Radial               bool
	From, To             Point
	FromRadius, ToRadius float64
	Transform            Matrix // from the gradient's coordinates to the shape's
	Stops                []Stop // rising; the first at 0 and the last at 1
}

// A Stop is a gradient's colour at an offset from 0 to 1.
type Stop struct {
	Offset float64
	Colour Colour
}

// Recoloured is a paint with each of its colours changed.
func Recoloured(paint Paint, change func(Colour) Colour) Paint {
	switch paint := paint.(type) {
	case Colour:
		return change(paint)
	case *Gradient:
		copied := *paint
		copied.Stops = slices.Clone(paint.Stops)
		for i, stop := range paint.Stops {
			copied.Stops[i].Colour = change(stop.Colour)
		}
		return &copied
	}
	return nil
}

// A Cap is the shape of a line's ends, numbered as in PDF.
type Cap uint8

const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// A Join is the shape of a line's corners, numbered as in PDF.
type Join uint8

const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)

// A Stroke is a line along a path. The zero Stroke draws nothing.
type Stroke struct {
	Paint      Paint
	Width      float64
	Cap        Cap
	Join       Join
	MiterLimit float64 // below 1 it means 4, as in SVG
	Dashes     []float64
	DashOffset float64
}

// Visible reports whether the stroke draws anything.
func (s Stroke) Visible() bool { return s.Paint != nil && s.Width > 0 }

// Miter is the miter limit in force.
func (s Stroke) Miter() float64 {
	if s.MiterLimit < 1 {
		return 4
	}
	return s.MiterLimit
}
