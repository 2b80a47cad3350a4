package draw

import (
	"iter"
	"math"
)

// An Op is the kind of a path segment.
type Op uint8

const (
	Move Op = iota
	Line
	Cubic
	Close
)

// A Segment ends at To. Only a Cubic has control points, and a Close has no points.
type Segment struct {
	Op         Op
	C1, C2, To Point
}

// A Path is a list of subpaths, each beginning with a Move.
type Path []Segment

func (p *Path) MoveTo(to Point)          { *p = append(*p, Segment{Op: Move, To: to}) }
func (p *Path) LineTo(to Point)          { *p = append(*p, Segment{Op: Line, To: to}) }
func (p *Path) CubicTo(c1, c2, to Point) { *p = append(*p, Segment{Cubic, c1, c2, to}) }
func (p *Path) Close()                   { *p = append(*p, Segment{Op: Close}) }

// QuadTo adds a quadratic curve. The path must end at a point, not with a Close.
func (p *Path) QuadTo(control, to Point) {
	from := (*p)[len(*p)-1].To
	p.CubicTo(from.Lerp(control, 2.0/3), to.Lerp(control, 2.0/3), to)
}

// Arc adds a circular arc, clockwise if sweep is positive. A line joins it to
// an open subpath; otherwise it begins a new one.
func (p *Path) Arc(centre Point, radius, start, sweep float64) {
	from := centre.Add(Polar(radius, start))
	if n := len(*p); n == 0 || (*p)[n-1].Op == Close {
		p.MoveTo(from)
	} else if (*p)[n-1].To.Sub(from).Len() > 1e-9 {
		p.LineTo(from)
	}
	// Eighths of a turn keep a card's edge within a micrometre of a true circle.
	pieces := max(1, int(math.Ceil(math.Abs(sweep)/(math.Pi/4)-1e-9)))
	step := sweep / float64(pieces)
	handle := radius * 4 / 3 * math.Tan(step/4)
	for i := range pieces {
		a, b := start+step*float64(i), start+step*float64(i+1)
		to := centre.Add(Polar(radius, b))
		p.CubicTo(from.Add(Polar(handle, a+math.Pi/2)), to.Sub(Polar(handle, b+math.Pi/2)), to)
		from = to
	}
}

// Circle is a closed circle.
func Circle(centre Point, radius float64) Path {
	var p Path
	p.Arc(centre, radius, 0, 2*math.Pi)
	p.Close()
	return p
}

// Polyline joins the points with straight lines.
func Polyline(points ...Point) Path {
	p := make(Path, len(points))
	for i, to := range points {
		p[i] = Segment{Op: Line, To: to}
	}
	if len(p) > 0 {
		p[0].Op = Move
	}
	return p
}

// Polygon is a closed Polyline.
func Polygon(points ...Point) Path { return append(Polyline(points...), Segment{Op: Close}) }

// Corners lists the corners of r clockwise from the top left.
func (r Rect) Corners() []Point {
	return []Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

// Path is the outline of r.
func (r Rect) Path() Path { return Polygon(r.Corners()...) }

// Rounded is the outline of r with its corners rounded off.
func (r Rect) Rounded(radius float64) Path {
	radius = min(radius, r.W()/2, r.H()/2)
	if radius <= 0 {
		return r.Path()
	}
	var p Path
	for i, centre := range r.Grow(-radius).Corners() {
		p.Arc(centre, radius, math.Pi*(1+float64(i)/2), math.Pi/2)
	}
	p.Close()
	return p
}

// Transform returns a mapped copy of p.
func (p Path) Transform(m Matrix) Path {
	mapped := make(Path, len(p))
	for i, s := range p {
		mapped[i].Op = s.Op
		if s.Op != Close {
			mapped[i].To = m.Apply(s.To)
		}
		if s.Op == Cubic {
			mapped[i].C1, mapped[i].C2 = m.Apply(s.C1), m.Apply(s.C2)
		}
	}
	return mapped
}

// Bounds is the smallest rectangle that holds the curve itself.
func (p Path) Bounds() Rect {
	bounds := Nowhere
	var start, from Point
	for _, s := range p {
		switch s.Op {
		case Close:
			from = start
			continue
		case Move:
			start, from = s.To, s.To
			continue
		case Cubic:
			x1, x2 := turningPoints(from.X, s.C1.X, s.C2.X, s.To.X)
			y1, y2 := turningPoints(from.Y, s.C1.Y, s.C2.Y, s.To.Y)
			for _, t := range [...]float64{x1, x2, y1, y2} {
				if t > 0 && t < 1 {
					at := s.At(from, t)
					bounds = bounds.Union(Rect{at, at})
				}
			}
		}
		bounds = bounds.Union(Rect{from, from}).Union(Rect{s.To, s.To})
		from = s.To
	}
	return bounds
}

// At is the point at parameter t of a Cubic that starts at from.
func (s Segment) At(from Point, t float64) Point {
	a, b, c := from.Lerp(s.C1, t), s.C1.Lerp(s.C2, t), s.C2.Lerp(s.To, t)
	return a.Lerp(b, t).Lerp(b.Lerp(c, t), t)
}

// turningPoints solves for where one coordinate of a cubic stands still.
// A missing root is NaN or infinite.
func turningPoints(p0, p1, p2, p3 float64) (float64, float64) {
	a, b, c := p3-3*p2+3*p1-p0, 2*(p2-2*p1+p0), p1-p0
	q := -(b + math.Copysign(math.Sqrt(b*b-4*a*c), b)) / 2
	return q / a, c / q
}

// Chords yields the ends of straight pieces that follow the path, n to each segment.
func (p Path) Chords(n int) iter.Seq2[Point, Point] {
	return func(yield func(a, b Point) bool) {
		var start, from Point
		for _, s := range p {
			if s.Op == Move {
				start = s.To
			} else if s.Op == Close {
				s.To = start
			}
			if s.Op != Cubic {
				s.C1, s.C2 = from.Lerp(s.To, 1.0/3), from.Lerp(s.To, 2.0/3)
			}
			for i := 0; i < n && s.Op != Move; i++ {
				if !yield(s.At(from, float64(i)/float64(n)), s.At(from, float64(i+1)/float64(n))) {
					return
				}
			}
			from = s.To
		}
	}
}

// Reach is the length of the path through its control points: at least its true length.
func (p Path) Reach() float64 {
	var length float64
	var start, from Point
	for _, s := range p {
		switch s.Op {
		case Move:
			start, from = s.To, s.To
		case Close:
			s.To = start
		case Cubic:
			length += s.C1.Sub(from).Len() + s.C2.Sub(s.C1).Len()
			from = s.C2
		}
		length += s.To.Sub(from).Len()
		from = s.To
	}
	return length
}
