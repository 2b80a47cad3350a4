package raster

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

const (
	flatness  = 0.05 // how far, in pixels, straight pieces may stray from a curve
	maxPieces = 512  // for one curve, however large
)

// A polyline is a subpath made of straight pieces. No two neighbours are the same point.
type polyline struct {
	points []vertex
	closed bool
}

type vertex struct {
	draw.Point
	smooth bool // inside a curve, where a stroke's join does not apply
}

func (l *polyline) restart(at draw.Point) {
	l.points, l.closed = append(l.points[:0], vertex{Point: at}), false
}

func (l *polyline) add(v vertex) {
	if last := &l.points[len(l.points)-1]; same(last.Point, v.Point) {
		last.smooth = last.smooth && v.smooth
		return
	}
	l.points = append(l.points, v)
}

// same allows for rounding, which would otherwise give a stroke a corner in a random direction.
func same(a, b draw.Point) bool {
	return math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y) < 1e-11*(math.Abs(a.X)+math.Abs(a.Y))+1e-100
}

// Flatten calls visit with each subpath as straight pieces that follow it within a tolerance.
// A closed one does not repeat its first point.
func Flatten(path draw.Path, tolerance float64, visit func(points []draw.Point, closed bool)) {
	new(polyline).flatten(path, draw.Identity, tolerance, false, func(l *polyline) {
		points := make([]draw.Point, len(l.points))
		for i, v := range l.points {
			points[i] = v.Point
		}
		visit(points, l.closed)
	})
}

// flatten calls visit with l set to each subpath in turn. With trueEnds the
// pieces shorten towards a curve's ends, so that caps and joins follow its tangents.
func (l *polyline) flatten(path draw.Path, m draw.Matrix, tolerance float64, trueEnds bool, visit func(*polyline)) {
	l.restart(m.Apply(draw.Point{}))
	drawn := false
	for i := range path {
		switch s := &path[i]; s.Op {
		case draw.Move:
			if drawn {
				visit(l)
			}
			l.restart(m.Apply(s.To))
			drawn = false
		case draw.Line:
			l.add(vertex{Point: m.Apply(s.To)})
			drawn = true
		case draw.Cubic:
			l.curve(m.Apply(s.C1), m.Apply(s.C2), m.Apply(s.To), tolerance, trueEnds)
			drawn = true
		case draw.Close:
			start := l.points[0].Point
			if n := len(l.points); n > 1 && same(l.points[n-1].Point, start) {
				l.points = l.points[:n-1]
			}
			l.closed = true
			visit(l)
			l.restart(start)
			drawn = false
		}
	}
	if drawn {
		visit(l)
	}
}

func (l *polyline) curve(p1, p2, p3 draw.Point, tolerance float64, trueEnds bool) {
	p0 := l.points[len(l.points)-1].Point
	bend1, bend2 := p0.Add(p2).Sub(p1.Mul(2)), p1.Add(p3).Sub(p2.Mul(2))
	pieces := math.Sqrt(0.75 * math.Sqrt(max(bend1.Dot(bend1), bend2.Dot(bend2))) / tolerance)
	if trueEnds {
		pieces = 1.5*pieces + 2
	}
	n := int(clamp(pieces+1, 1, maxPieces))
	a, b, c := bend2.Sub(bend1), bend1.Mul(3), p1.Sub(p0).Mul(3)
	for i := 1; i < n; i++ {
		t := float64(i) / float64(n)
		if trueEnds {
			t = t * t * (3 - 2*t)
		}
		l.add(vertex{a.Mul(t).Add(b).Mul(t).Add(c).Mul(t).Add(p0), true})
	}
	l.add(vertex{Point: p3})
}

// heading is the direction and the distance from a to b.
func heading(a, b draw.Point) (draw.Point, float64) {
	d := b.Sub(a)
	length := math.Sqrt(d.Dot(d))
	return d.Mul(1 / length), length
}
