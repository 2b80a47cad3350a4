package sheet

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A divide is the straight line halfway between two outlines.
type divide struct {
	normal draw.Point // of length 1, towards the second
	offset float64    // of the line along normal
	gap    float64    // between the outlines; negative if they overlap
}

// beyond is how far p lies on the second outline's side.
func (d divide) beyond(p draw.Point) float64 { return p.Dot(d.normal) - d.offset }

// between finds the widest gap. For convex shapes it lies across a side or between two corners.
func between(a, b draw.Outline) divide {
	best := divide{gap: math.Inf(-1)}
	try := func(direction draw.Point) {
		if direction.Len() < slack {
			return
		}
		d := divide{normal: direction.Mul(1 / direction.Len())}
		ends, starts := math.Inf(-1), math.Inf(1)
		for _, p := range a.Core {
			ends = max(ends, d.beyond(p)+a.Radius.MM())
		}
		for _, q := range b.Core {
			starts = min(starts, d.beyond(q)-b.Radius.MM())
		}
		if d.offset, d.gap = (ends+starts)/2, starts-ends; d.gap > best.gap+slack {
			best = d
		}
	}
	for i := range a.Core {
		try(outward(a.Core, i))
	}
	for i := range b.Core {
		try(outward(b.Core, i).Mul(-1))
	}
	for _, p := range a.Core {
		for _, q := range b.Core {
			try(q.Sub(p))
		}
	}
	return best
}

// outward is square to the side that starts at corner i of a clockwise polygon, and as long.
func outward(polygon []draw.Point, i int) draw.Point {
	side := polygon[(i+1)%len(polygon)].Sub(polygon[i])
	return draw.Pt(side.Y, -side.X)
}

// keep is the part of a convex polygon on the first outline's side.
func (d divide) keep(polygon []draw.Point) []draw.Point {
	var kept []draw.Point
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		from, to := d.beyond(p), d.beyond(q)
		if from <= 0 {
			kept = append(kept, p)
		}
		if from*to < 0 {
			kept = append(kept, p.Lerp(q, from/(from-to)))
		}
	}
	return kept
}

// near lists the cards whose bounds come within reach of r.
func near(cards []draw.Outline, r draw.Rect, reach float64) (indices []int) {
	r = r.Grow(reach)
	for i, card := range cards {
		if !card.Bounds().Intersect(r).Empty() {
			indices = append(indices, i)
		}
	}
	return indices
}
