package pack

import (
	"cmp"
	"math"
	"slices"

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

// enclose is a disc around the points. It takes ever shorter steps towards the farthest one, after
// Bădoiu and Clarkson, and a hundred bring it within about a hundredth of the smallest.
func enclose(points []draw.Point, steps int) disc {
	best := disc{radius: math.Inf(1)}
	centre := draw.Holding(points...).Centre()
	for step := range steps {
		var farthest draw.Point
		reach := -1.0
		for _, p := range points {
			if r := norm(p.Sub(centre)); r > reach {
				farthest, reach = p, r
			}
		}
		if reach < best.radius {
			best = disc{centre, reach}
		}
		centre = centre.Lerp(farthest, 1/float64(step+5))
	}
	return best
}

// sideTree halves the outline again and again, down to single sides.
func sideTree(outline polygon) tree {
	corners := slices.Concat(outline, outline[:1])
	t := make(tree, 0, 2*len(outline))
	var add func(from, to int)
	add = func(from, to int) {
		at := len(t)
		t = append(t, node{disc: enclose(corners[from:to+1], 1), side: int32(from)})
		if to-from > 1 {
			add(from, (from+to)/2)
			add((from+to)/2, to)
		}
		t[at].after = int32(len(t))
	}
	add(0, len(outline))
	return t
}
