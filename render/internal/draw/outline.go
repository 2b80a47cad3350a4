package draw

import "math"

// An Outline is the edge of a card, centred on the origin: all points within
// Radius of a convex core. A round card's core is one point.
type Outline struct {
	Core   []Point // clockwise
	Radius Length
}

// RoundOutline is a circle.
func RoundOutline(diameter Length) Outline { return Outline{[]Point{{}}, diameter / 2} }

// RectOutline is a rectangle with rounded corners.
func RectOutline(width, height, corner Length) Outline {
	corner = min(corner, width/2, height/2)
	return Outline{Centred(width.MM(), height.MM()).Grow(-corner.MM()).Corners(), corner}.withoutRepeats()
}

// HexOutline is a regular hexagon with rounded corners, one of them at the top.
// Its width is the distance between opposite sides.
func HexOutline(width, corner Length) Outline {
	corner = min(corner, width/2)
	core := make([]Point, 6)
	for i := range core {
		core[i] = Polar((width/2-corner).MM()/math.Cos(math.Pi/6), math.Pi*(float64(i)/3-0.5))
	}
	return Outline{core, corner}.withoutRepeats()
}

// FlatHexOutline is HexOutline with a side at the top, and so with its corners to the left and right.
func FlatHexOutline(height, corner Length) Outline {
	return HexOutline(height, corner).Transform(Matrix{B: 1, C: -1})
}

// withoutRepeats merges the corners of a core that has shrunk to a line or a point.
func (o Outline) withoutRepeats() Outline {
	core := o.Core[:1:1]
	for _, p := range o.Core[1:] {
		if p.Sub(core[len(core)-1]).Len() > 1e-9 && p.Sub(core[0]).Len() > 1e-9 {
			core = append(core, p)
		}
	}
	return Outline{core, o.Radius}
}

// Grow moves the edge outwards by d, which must not be negative.
func (o Outline) Grow(d Length) Outline { return Outline{o.Core, o.Radius + d} }

// Transform maps the core, and leaves the radius as it is; m must not mirror.
func (o Outline) Transform(m Matrix) Outline {
	core := make([]Point, len(o.Core))
	for i, p := range o.Core {
		core[i] = m.Apply(p)
	}
	return Outline{core, o.Radius}
}

// Bounds is the smallest rectangle around the outline.
func (o Outline) Bounds() Rect { return Holding(o.Core...).Grow(o.Radius.MM()) }

// Area is the area inside the outline, in square millimetres.
func (o Outline) Area() float64 {
	r := o.Radius.MM()
	area := math.Pi * r * r
	for i, p := range o.Core {
		q := o.Core[(i+1)%len(o.Core)]
		area += (p.X*q.Y-q.X*p.Y)/2 + r*q.Sub(p).Len()
	}
	return area
}

// Depth is how far p lies inside the edge; outside it is negative.
func (o Outline) Depth(p Point) Length {
	nearest, inside := math.Inf(1), len(o.Core) > 2
	for i, a := range o.Core {
		side, to := o.Core[(i+1)%len(o.Core)].Sub(a), p.Sub(a)
		along := 0.0
		if square := side.Dot(side); square > 0 {
			along = max(0, min(1, to.Dot(side)/square))
		}
		nearest = min(nearest, to.Sub(side.Mul(along)).Len())
		inside = inside && side.Cross(to) >= 0
	}
	if inside {
		return o.Radius + Length(nearest)
	}
	return o.Radius - Length(nearest)
}

// Path is the edge as one closed path.
func (o Outline) Path() Path {
	n := len(o.Core)
	if n == 1 {
		return Circle(o.Core[0], o.Radius.MM())
	}
	if o.Radius == 0 {
		return Polygon(o.Core...)
	}
	normal := func(i int) float64 {
		side := o.Core[(i+1)%n].Sub(o.Core[i%n])
		return math.Atan2(-side.X, side.Y)
	}
	var p Path
	for i, corner := range o.Core {
		from := normal(i + n - 1)
		p.Arc(corner, o.Radius.MM(), from, math.Mod(normal(i)-from+2*math.Pi, 2*math.Pi))
	}
	p.Close()
	return p
}
