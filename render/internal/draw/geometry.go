package draw

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// A Point is a position in the coordinates of a drawing. Y grows downwards.
// On pages and cards the unit is the millimetre; artwork has its own.
type Point struct{ X, Y float64 }

// Pt is Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar is the point at the given distance from the origin, clockwise from the x axis.
func Polar(distance, radians float64) Point {
	sin, cos := math.Sincos(radians)
	return Point{distance * cos, distance * sin}
}

func (p Point) Add(q Point) Point   { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) Len() float64        { return math.Hypot(p.X, p.Y) }

func (p Point) Dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// SegmentsCross reports whether ab and cd cross. Touching does not count.
func SegmentsCross(a, b, c, d Point) bool {
	ab, cd := b.Sub(a), d.Sub(c)
	return ab.Cross(c.Sub(a))*ab.Cross(d.Sub(a)) < 0 && cd.Cross(a.Sub(c))*cd.Cross(b.Sub(c)) < 0
}

// Lerp is the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// A Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Nowhere is the bounds of nothing: its union with any r is r.
var Nowhere = Rect{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}

// XYWH is the rectangle with the given top left corner and size.
func XYWH(x, y, w, h float64) Rect { return Rect{Point{x, y}, Point{x + w, y + h}} }

// RectOf is the area that the pixels of r cover.
func RectOf(r image.Rectangle) Rect {
	return XYWH(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// Holding is the smallest rectangle that holds the points.
func Holding(points ...Point) Rect {
	bounds := Nowhere
	for _, p := range points {
		bounds = bounds.Union(Rect{p, p})
	}
	return bounds
}

// Hull is the convex outline round at least one point, clockwise, by Andrew's monotone chain.
func Hull(points []Point) (hull []Point) {
	points = slices.Clone(points)
	slices.SortFunc(points, func(p, q Point) int { return cmp.Or(cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X)) })
	for range 2 {
		start := len(hull)
		for _, p := range points {
			for n := len(hull); n >= start+2 && hull[n-1].Sub(hull[n-2]).Cross(p.Sub(hull[n-2])) <= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// Centred is the rectangle of the given size around the origin.
func Centred(w, h float64) Rect { return XYWH(-w/2, -h/2, w, h) }

// Around is the rectangle of the given size with its middle at p.
func Around(p Point, w, h float64) Rect { return XYWH(p.X-w/2, p.Y-h/2, w, h) }

func (r Rect) W() float64    { return r.Max.X - r.Min.X }
func (r Rect) H() float64    { return r.Max.Y - r.Min.Y }
func (r Rect) Centre() Point { return r.Min.Lerp(r.Max, 0.5) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return !(r.Min.X < r.Max.X && r.Min.Y < r.Max.Y) }

// Grow moves every side outwards by d, or inwards if d is negative.
func (r Rect) Grow(d float64) Rect { return Rect{r.Min.Sub(Point{d, d}), r.Max.Add(Point{d, d})} }

// Union is the smallest rectangle that holds r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)}, Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

// Intersect is what r and s share, or Nowhere.
func (r Rect) Intersect(s Rect) Rect {
	shared := Rect{Point{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)}, Point{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)}}
	if shared.Empty() {
		return Nowhere
	}
	return shared
}

// A Matrix is the affine map (x, y) -> (Ax + Cy + E, Bx + Dy + F), as in SVG and PDF.
type Matrix struct{ A, B, C, D, E, F float64 }

// Identity moves nothing.
var Identity = Matrix{A: 1, D: 1}

// Translate moves the origin to p.
func Translate(p Point) Matrix { return Matrix{1, 0, 0, 1, p.X, p.Y} }

// Scale stretches about the origin.
func Scale(x, y float64) Matrix { return Matrix{A: x, D: y} }

// Rotate turns clockwise about the origin.
func Rotate(radians float64) Matrix {
	sin, cos := math.Sincos(radians)
	return Matrix{A: cos, B: sin, C: -sin, D: cos}
}

// Place scales about the origin, then moves it to p.
func Place(p Point, scale float64) Matrix { return Scale(scale, scale).Then(Translate(p)) }

// Fit maps from into the middle of to, as large as it goes without stretching.
func Fit(from, to Rect) Matrix {
	k := min(to.W()/from.W(), to.H()/from.H())
	return Translate(from.Centre().Mul(-1)).Then(Scale(k, k)).Then(Translate(to.Centre()))
}

// Then is the map that applies m first and n second.
func (m Matrix) Then(n Matrix) Matrix {
	return Matrix{
		m.A*n.A + m.B*n.C, m.A*n.B + m.B*n.D,
		m.C*n.A + m.D*n.C, m.C*n.B + m.D*n.D,
		m.E*n.A + m.F*n.C + n.E, m.E*n.B + m.F*n.D + n.F,
	}
}

// Apply maps a point.
func (m Matrix) Apply(p Point) Point { return Point{m.A*p.X + m.C*p.Y + m.E, m.B*p.X + m.D*p.Y + m.F} }

// ApplyRect is the bounds of the mapped rectangle.
func (m Matrix) ApplyRect(r Rect) Rect {
	if r.Min.X > r.Max.X || r.Min.Y > r.Max.Y {
		return Nowhere
	}
	return Holding(m.Apply(r.Min), m.Apply(r.Max), m.Apply(Pt(r.Min.X, r.Max.Y)), m.Apply(Pt(r.Max.X, r.Min.Y)))
}

// Inverse undoes m. It reports false if m flattens the plane.
func (m Matrix) Inverse() (Matrix, bool) {
	det := m.A*m.D - m.B*m.C
	if det == 0 || math.IsNaN(det) || math.IsInf(det, 0) {
		return Matrix{}, false
	}
	return Matrix{
		m.D / det, -m.B / det, -m.C / det, m.A / det,
		(m.C*m.F - m.D*m.E) / det, (m.B*m.E - m.A*m.F) / det,
	}, true
}

// Stretch is the most that m lengthens any line.
func (m Matrix) Stretch() float64 {
	return (math.Hypot(m.A+m.D, m.B-m.C) + math.Hypot(m.A-m.D, m.B+m.C)) / 2
}
