package draw

import (
	"math"
	"math/rand/v2"
	"testing"
)

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func nearRect(r, s Rect, tolerance float64) bool {
	return r.Min.Sub(s.Min).Len() <= tolerance && r.Max.Sub(s.Max).Len() <= tolerance
}

func randomPoint(random *rand.Rand) Point {
	return Pt(random.NormFloat64(), random.NormFloat64()).Mul(10)
}

func randomMatrix(random *rand.Rand) Matrix {
	p, q, r := randomPoint(random), randomPoint(random), randomPoint(random)
	return Matrix{p.X, p.Y, q.X, q.Y, r.X, r.Y}
}

func TestMatrices(t *testing.T) {
	if p := Rotate(math.Pi / 2).Apply(Pt(1, 0)); p.Sub(Pt(0, 1)).Len() > 1e-12 {
		t.Errorf("a quarter turn clockwise takes the x axis to %v", p)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		m, n, p := randomMatrix(random), randomMatrix(random), randomPoint(random)
		if m.Then(n).Apply(p).Sub(n.Apply(m.Apply(p))).Len() > 1e-9 {
			t.Fatalf("%v then %v is not one after the other", m, n)
		}
		if back, ok := m.Inverse(); !ok || back.Apply(m.Apply(p)).Sub(p).Len() > 1e-7 {
			t.Fatalf("the inverse of %v does not undo it", m)
		}
		longest := 0.0
		for degrees := range 180 {
			longest = max(longest, m.Apply(Polar(1, float64(degrees)*math.Pi/180)).Sub(m.Apply(Point{})).Len())
		}
		if !near(m.Stretch(), longest, 1e-4*longest) {
			t.Fatalf("%v stretches by %v, not %v", m, longest, m.Stretch())
		}
	}
	for _, flat := range []Matrix{{}, Scale(1, 0), {A: math.NaN(), D: 1}, Scale(math.Inf(1), 1)} {
		if _, ok := flat.Inverse(); ok {
			t.Errorf("%v has an inverse", flat)
		}
	}
}

func TestRects(t *testing.T) {
	r, s := XYWH(0, 0, 4, 2), XYWH(3, 1, 5, 5)
	for name, c := range map[string][2]Rect{
		"union":              {r.Union(s), XYWH(0, 0, 8, 6)},
		"union with nothing": {Nowhere.Union(r), r},
		"intersection":       {r.Intersect(s), XYWH(3, 1, 1, 1)},
		"only touching":      {r.Intersect(XYWH(4, 0, 1, 1)), Nowhere},
		"nothing turned":     {Rotate(1).ApplyRect(Nowhere), Nowhere},
		"mirrored":           {Scale(-1, 2).ApplyRect(r), XYWH(-4, 0, 4, 4)},
		"fitted":             {Fit(r, s).ApplyRect(r), XYWH(3, 2.25, 5, 2.5)},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: %v, not %v", name, c[0], c[1])
		}
	}
}
