package draw

import (
	"math"
	"math/rand/v2"
	"testing"
)

// trace follows a path of one subpath in small steps.
func trace(p Path) []Point {
	const steps = 200
	points := []Point{p[0].To}
	for _, s := range p[1:] {
		from := points[len(points)-1]
		if s.Op == Close {
			s.To = p[0].To
		}
		for i := 1.0; i <= steps; i++ {
			if s.Op == Cubic {
				points = append(points, s.At(from, i/steps))
			} else {
				points = append(points, from.Lerp(s.To, i/steps))
			}
		}
	}
	return points
}

func TestBoundsAndReachOfCurves(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for range 200 {
		var p Path
		p.MoveTo(randomPoint(random))
		p.CubicTo(randomPoint(random), randomPoint(random), randomPoint(random))
		p.QuadTo(randomPoint(random), randomPoint(random))
		p.Close()
		points := trace(p)
		bounds, length := Rect{points[0], points[0]}, 0.0
		for i, at := range points[1:] {
			bounds, length = bounds.Union(Rect{at, at}), length+at.Sub(points[i]).Len()
		}
		if !nearRect(p.Bounds(), bounds, 0.01) || p.Reach() < length {
			t.Fatalf("%v has bounds %v and length %v, not %v and at most %v", p, bounds, length, p.Bounds(), p.Reach())
		}
	}
}

func TestOutlinesAgreeWithTheirPaths(t *testing.T) {
	for name, c := range map[string]struct {
		outline       Outline
		width, height float64
	}{
		"round":            {RoundOutline(85), 85, 85},
		"sharp":            {RectOutline(63, 88, 0), 63, 88},
		"rounded":          {RectOutline(63, 88, 3), 63, 88},
		"stadium":          {RectOutline(63, 88, 99), 63, 88},
		"square to disc":   {RectOutline(60, 60, 30), 60, 60},
		"hexagon":          {HexOutline(60, 0), 60, 120 / math.Sqrt(3)},
		"hexagon to disc":  {HexOutline(60, 99), 60, 60},
		"grown and turned": {HexOutline(60, 3).Grow(2).Transform(Rotate(math.Pi / 2)), 108/math.Sqrt(3) + 10, 64},
	} {
		o, want := c.outline, Centred(c.width, c.height)
		if !nearRect(o.Bounds(), want, 1e-9) || !nearRect(o.Path().Bounds(), want, 1e-3) {
			t.Errorf("%s: bounds %v and %v, not %v", name, o.Bounds(), o.Path().Bounds(), want)
		}
		points, area := trace(o.Path()), 0.0
		for i, p := range points[1:] {
			area += (points[i].X*p.Y - p.X*points[i].Y) / 2
			if !near(o.Depth(p).MM(), 0, 1e-3) || o.Depth(p.Mul(0.99)) <= 0 || o.Depth(p.Mul(1.01)) >= 0 {
				t.Fatalf("%s: the path's %v is at depth %v", name, p, o.Depth(p))
			}
		}
		if !near(area, o.Area(), 0.1) || !near(o.Depth(Point{}).MM(), min(c.width, c.height)/2, 1e-9) {
			t.Errorf("%s: area %v for %v, and a middle at depth %v", name, o.Area(), area, o.Depth(Point{}))
		}
	}
}
