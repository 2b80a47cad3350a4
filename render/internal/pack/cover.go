package pack

import (
	"math"
	"math/bits"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

const mostDiscs = 64 // the bits of a discSet

// cover picks few discs whose union follows the outline to within about
// tolerance either way. Outlines that would need too many get a looser cover.
func cover(outline polygon, tolerance float64) []disc {
	cell := 1.6 * tolerance
	bounds := draw.Holding(outline...).Grow(2 * cell)
	g := grid{bounds.Min, cell, int(bounds.W()/cell) + 1, int(bounds.H()/cell) + 1}
	inscribed := g.ridge(g.distances(outline))
	targets := thinOut(outline.samples(cell), 1.5*cell)
	for _, p := range targets {
		inscribed = append(inscribed, disc{centre: p})
	}
	slices.SortStableFunc(inscribed, largestFirst)
	for ; ; tolerance *= 1.4 {
		if discs := coverPoints(targets, inscribed, tolerance); len(discs) <= mostDiscs {
			return discs
		}
	}
}

// ridge lists the inscribed discs that no neighbour's disc nearly contains.
func (g grid) ridge(distances []float64) []disc {
	var discs []disc
	for i, d := range distances {
		if d >= 0 {
			continue
		}
		n := g.columns
		straight := min(distances[i-1], distances[i+1], distances[i-n], distances[i+n])
		diagonal := min(distances[i-n-1], distances[i-n+1], distances[i+n-1], distances[i+n+1])
		if steepest := max(d-straight, (d-diagonal)/math.Sqrt2); steepest < 0.85*g.cell {
			discs = append(discs, disc{g.node(i%n, i/n), -d})
		}
	}
	return discs
}

// thinOut drops points that lie within step of the last one kept.
func thinOut(points []draw.Point, step float64) []draw.Point {
	kept := points[:1]
	for _, p := range points[1:] {
		if norm(p.Sub(kept[len(kept)-1])) >= step {
			kept = append(kept, p)
		}
	}
	return kept
}

// coverPoints is a greedy set cover: it takes the candidate that comes near the
// most points left, until there are none. Every point must be near some candidate.
func coverPoints(points []draw.Point, candidates []disc, tolerance float64) []disc {
	words := (len(points) + 63) / 64
	near := make([]uint64, words*len(candidates))
	counts := make([]int, len(candidates)) // never less than the points left that each is near
	for c, d := range candidates {
		reach := d.radius + 2*tolerance
		for i, p := range points {
			if v := p.Sub(d.centre); v.Dot(v) <= reach*reach {
				near[c*words+i/64] |= 1 << (i % 64)
				counts[c]++
			}
		}
	}
	covered := make([]uint64, words)
	var discs []disc
	for left := len(points); left > 0; {
		best, most := 0, 0
		for c := range candidates {
			if counts[c] <= most {
				continue
			}
			counts[c] = 0
			for w, set := range near[c*words:][:words] {
				counts[c] += bits.OnesCount64(set &^ covered[w])
			}
			if counts[c] > most {
				best, most = c, counts[c]
			}
		}
		for w, set := range near[best*words:][:words] {
			covered[w] |= set
		}
		left -= most
		discs = append(discs, disc{candidates[best].centre, candidates[best].radius + tolerance})
	}
	return discs
}
