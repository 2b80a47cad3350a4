package cutout

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

// eachMask tries a check on masks of many sizes and densities.
func eachMask(check func(m mask, random *rand.Rand)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		m, density := newMask(image.Pt(1+random.IntN(14), 1+random.IntN(14))), random.Float64()*random.Float64()
		for i := range m.on {
			m.on[i] = random.Float64() < density
		}
		check(m, random)
	}
}

func maskWhere(size image.Point, on func(image.Point) bool) mask {
	m := newMask(size)
	for i := range m.on {
		m.on[i] = on(m.point(i))
	}
	return m
}

// anyNear looks at every pixel of the mask.
func anyNear(m mask, at, reach image.Point) bool {
	for i, on := range m.on {
		if d := m.point(i).Sub(at); on && within(d.X, 0, reach.X) && within(d.Y, 0, reach.Y) {
			return true
		}
	}
	return false
}

// slowSpread takes one step at a time, over all pixels.
func slowSpread(m mask, steps int, walls mask) mask {
	for range steps {
		before := m
		m = maskWhere(m.size(), func(p image.Point) bool {
			beside := before.has(p.X-1, p.Y) || before.has(p.X+1, p.Y) || before.has(p.X, p.Y-1) || before.has(p.X, p.Y+1)
			return before.has(p.X, p.Y) || beside && !walls.has(p.X, p.Y)
		})
		if slices.Equal(m.on, before.on) {
			break
		}
	}
	return m
}

func TestGrowingAndOpeningAgreeWithTheirDefinitions(t *testing.T) {
	eachMask(func(m mask, random *rand.Rand) {
		reach := image.Pt(random.IntN(4), random.IntN(4))
		if want := maskWhere(m.size(), func(p image.Point) bool { return anyNear(m, p, reach) }); !slices.Equal(m.grownBy(reach).on, want.on) {
			t.Fatalf("%v grown by %v", m, reach)
		}
		fits := maskWhere(m.size(), func(p image.Point) bool { return !anyNear(m, p, reach) })
		if want := maskWhere(m.size(), func(p image.Point) bool { return anyNear(fits, p, reach) }); !slices.Equal(m.inverse().opened(reach).on, want.on) {
			t.Fatalf("the inverse of %v opened by %v", m, reach)
		}
	})
}

func TestSpreadAgreesWithSingleSteps(t *testing.T) {
	eachMask(func(walls mask, random *rand.Rand) {
		m, steps := maskWhere(walls.size(), func(image.Point) bool { return random.IntN(30) == 0 }), random.IntN(8)
		want := slowSpread(m.inverse().inverse(), steps, walls)
		if m.spread(steps, walls); !slices.Equal(m.on, want.on) {
			t.Fatalf("%d steps round %v", steps, walls)
		}
	})
}

func TestRegionsAreWhatAFloodReaches(t *testing.T) {
	eachMask(func(m mask, _ *rand.Rand) {
		total := 0
		for _, r := range m.regions() {
			seed, got := newMask(m.size()), newMask(m.size())
			seed.on[r[0].start] = true
			if got.set(r, true); !slices.Equal(got.on, slowSpread(seed, len(m.on), m.inverse()).on) {
				t.Fatalf("region %v of %v", r, m)
			}
			total += r.area()
		}
		if total != m.count() {
			t.Fatalf("the regions of %v have %d pixels", m, total)
		}
	})
}

func TestEveryMarkFindsItsNearestNeighbour(t *testing.T) {
	eachMask(func(m mask, _ *rand.Rand) {
		marks := m.regions()
		gaps := gapsBetween(m, marks)
		for a, own := range marks {
			nearest := len(m.on)
			for b, other := range marks {
				for i := range own.pixels {
					for j := range other.pixels {
						if d := m.point(i).Sub(m.point(j)); a != b {
							nearest = min(nearest, max(d.X, -d.X)+max(d.Y, -d.Y)-1)
						}
					}
				}
			}
			first := slices.IndexFunc(gaps, func(g gap) bool { return g.from == a || g.to == a })
			if len(marks) > 1 && (first < 0 || gaps[first].width != nearest) {
				t.Fatalf("mark %d of %v is %d from the next, but the gaps are %v", a, m, nearest, gaps)
			}
		}
	})
}
