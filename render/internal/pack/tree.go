package pack

import (
	"cmp"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

type disc struct {
	centre draw.Point
	radius float64
}

func largestFirst(a, b disc) int { return cmp.Compare(b.radius, a.radius) }

// A tree is a hierarchy of bounding discs, stored depth first.
type tree []node

type node struct {
	disc
	after int32 // the first node that is not below this one
	side  int32 // in a tree of sides, which one a leaf holds
}

func (t tree) isLeaf(i int) bool { return int(t[i].after) == i+1 }

// enclose is a disc around the points, within about a hundredth of the smallest.
func enclose(points []draw.Point) disc {
	discs := make([]disc, len(points))
	for i, p := range points {
		discs[i].centre = p
	}
	return encloseDiscs(discs, 100)
}

// encloseDiscs takes ever shorter steps towards the farthest point, after Bădoiu and Clarkson.
func encloseDiscs(discs []disc, steps int) disc {
	best := disc{radius: math.Inf(1)}
	centre := discBounds(discs).Centre()
	for step := range steps {
		var farthest disc
		reach := -1.0
		for _, d := range discs {
			if r := norm(d.centre.Sub(centre)) + d.radius; r > reach {
				farthest, reach = d, r
			}
		}
		if reach < best.radius {
			best = disc{centre, reach}
		}
		centre = centre.Lerp(farthest.centre, 1/float64(step+5))
	}
	return best
}

func discBounds(discs []disc) draw.Rect {
	bounds := draw.Nowhere
	for _, d := range discs {
		bounds = bounds.Union(draw.Rect{Min: d.centre, Max: d.centre}.Grow(d.radius))
	}
	return bounds
}

// sideTree halves the outline again and again, down to single sides.
func sideTree(outline polygon) tree {
	corners := make([]disc, len(outline)+1)
	for i := range corners {
		corners[i].centre = outline[i%len(outline)]
	}
	t := make(tree, 0, 2*len(outline))
	var add func(from, to int)
	add = func(from, to int) {
		at := len(t)
		t = append(t, node{disc: encloseDiscs(corners[from:to+1], 1), side: int32(from)})
		if to-from > 1 {
			add(from, (from+to)/2)
			add((from+to)/2, to)
		}
		t[at].after = int32(len(t))
	}
	add(0, len(outline))
	return t
}
