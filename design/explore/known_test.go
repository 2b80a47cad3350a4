package explore

import (
	"math/bits"
	"slices"
)

// The graphs here are built from their usual definitions, not from the deck.

func graphOf(n int, connected func(a, b int) bool) graph {
	g := make(graph, n)
	for a := range n {
		for b := range n {
			if a != b && (connected(a, b) || connected(b, a)) {
				g[a] |= setOf(b)
			}
		}
	}
	return g
}

func graphOfResult(s Subgraph) graph {
	return graphOf(len(s.Cards), func(a, b int) bool { return slices.Contains(s.Edges, [2]string{s.Cards[a], s.Cards[b]}) })
}

// robertson joins n pentagons to n pentagrams: vertex i of P_j to i+jk of Q_k.
func robertson(n int) graph {
	return graphOf(10*n, func(a, b int) bool {
		i, j, step := a%5, a/5, (b-a+100)%5
		switch k := b/5 - n; {
		case j == b/5 && j < n:
			return step == 1
		case j == b/5:
			return step == 2
		default:
			return j < n && k >= 0 && b%5 == (i+j*k)%5
		}
	})
}

// kneser joins the disjoint sets of k out of n.
func kneser(n, k int) graph {
	var sets []uint
	for s := range uint(1) << n {
		if bits.OnesCount(s) == k {
			sets = append(sets, s)
		}
	}
	return graphOf(len(sets), func(a, b int) bool { return sets[a]&sets[b] == 0 })
}

func generalisedPetersen(n, k int) graph {
	return graphOf(2*n, func(a, b int) bool {
		return a < n && (b == (a+1)%n || b == a+n) || a >= n && b == n+(a+k)%n
	})
}

// coxeter is three heptagons with steps 1, 2 and 3, and a hub for each corner.
func coxeter() graph {
	return graphOf(28, func(a, b int) bool {
		return a < 7 && a%7 == b%7 || a >= 7 && a/7 == b/7 && b%7 == (a+a/7)%7
	})
}

func isomorphic(g, h graph) bool { return len(g) == len(h) && isomorphism(g, h, nil, nil) != nil }

// isomorphism tries every way to map g onto h, vertex by vertex, in which the
// vertices of order have the given images. It returns each vertex's image, or nil.
func isomorphism(g, h graph, order, given []int) []int {
	order = slices.Clone(order) // each next vertex has the most neighbours among the earlier ones
	for left := g.all() &^ setOf(order...); left != 0; left &^= setOf(order[len(order)-1]) {
		order = append(order, slices.MaxFunc(left.list(), func(a, b int) int { return (g[a] &^ left).size() - (g[b] &^ left).size() }))
	}
	to := make([]int, len(g))
	var extend func(images []int) bool
	extend = func(images []int) bool {
		if len(images) == len(g) {
			for i, image := range images {
				to[order[i]] = image
			}
			return true
		}
		fits := h.all() &^ setOf(images...)
		for i, image := range images {
			if g[order[len(images)]].has(order[i]) {
				fits &= h[image]
			} else {
				fits &^= h[image]
			}
		}
		return slices.ContainsFunc(fits.list(), func(image int) bool { return extend(append(images, image)) })
	}
	if !extend(slices.Clone(given)) {
		return nil
	}
	return to
}

// layers returns the vertices at each distance from one.
func layers(g graph, from int) []set {
	var found []set
	for front, seen := setOf(from), setOf(from); front != 0; seen |= front {
		found = append(found, front)
		front = g.around(front) &^ seen
	}
	return found
}

// girth returns the length of the shortest cycle, or 0.
func girth(g graph) int {
	var lengths []int
	for from := range g {
		rings := layers(g, from)
		for d := 1; d < len(rings); d++ {
			for v := range rings[d].each {
				if (g[v] & rings[d-1]).size() > 1 {
					lengths = append(lengths, 2*d)
				} else if g[v]&rings[d] != 0 {
					lengths = append(lengths, 2*d+1)
				}
			}
		}
	}
	if len(lengths) == 0 {
		return 0
	}
	return slices.Min(lengths)
}

func isRegular(g graph, degree int) bool {
	return !slices.ContainsFunc(g, func(near set) bool { return near.size() != degree })
}

// isSylvester tests for the intersection array {5,4,2; 1,1,4}, which only the
// Sylvester graph has.
func isSylvester(g graph) bool {
	for from := range g {
		rings := append(layers(g, from), 0)
		for d, want := range [][2]int{{1, 4}, {1, 2}, {4, 0}} {
			for v := range rings[d+1].each {
				if [2]int{(g[v] & rings[d]).size(), (g[v] & rings[d+2]).size()} != want {
					return false
				}
			}
		}
	}
	return len(g) == 36 && isRegular(g, 5)
}
