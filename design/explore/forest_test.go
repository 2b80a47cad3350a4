package explore

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// This file proves that exactly 27 cards must go to leave no cycle.
//
// Suppose that x marks 24 cards without a cycle, so with e ≤ 23 connections, and
// put w = 5 − (A + 3I)x, where A is the adjacency matrix. As (A − 2I)(A + 3I) is all
// ones and each card has seven neighbours,
//
//	(A − 2I)w = 1,  Σw = 10,  Σw(w − 1) = 10e − 224.
//
// No term of the last sum is negative, so e is 23 and the sum is 6. Hence w is 0
// or 1 but for its outliers: a single 3 or −2, or three entries that are 2 or −1.
// The search finds every such w, and then every x that gives it.

// A vector has a whole number for each card.
type vector [50]int8

func vectorOf(cards set) (v vector) {
	for c := range cards.each {
		v[c] = 1
	}
	return v
}

// residue is b − (A + kI)v.
func residue(g graph, b, k int8, v vector) (r vector) {
	for c := range g {
		r[c] = b - k*v[c]
		for near := range g[c].each {
			r[c] -= v[near]
		}
	}
	return r
}

// solve visits every set x with (A + kI)x = b that holds the cards of in, and none of out.
func solve(g graph, k int, b *vector, in, out set, visit func(x set)) {
	var branch set
	for changed := true; changed; {
		changed, branch = false, g.all()&^in&^out
		for c, near := range g {
			card, open := set(1)<<c, near&^in&^out
			wanted, room := int(b[c])-(near&in).size(), open.size() // if c stays out
			canBeOut := in&card == 0 && 0 <= wanted && wanted <= room
			canBeIn := out&card == 0 && 0 <= wanted-k && wanted-k <= room
			before := in | out
			switch {
			case canBeIn && canBeOut:
				continue
			case canBeIn:
				in, wanted = in|card, wanted-k
			case canBeOut:
				out |= card
			default:
				return
			}
			switch {
			case wanted == 0:
				out |= open
			case wanted == room:
				in |= open
			case room < branch.size():
				branch = open // the equation that is nearest to being settled
			}
			changed = changed || in|out != before
		}
	}
	if branch == 0 {
		visit(in)
		return
	}
	card := setOf(branch.first())
	solve(g, k, b, in|card, out, visit)
	solve(g, k, b, in, out|card, visit)
}

// outliers lists the ways to place them with one on card 0. All other entries are 0.
func outliers() []vector {
	all := []vector{{3}, {-2}}
	values := []int8{2, -1}
	for a := 1; a < 50; a++ {
		for b := a + 1; b < 50; b++ {
			for choice := range 8 {
				v := vector{values[choice&1]}
				v[a], v[b] = values[choice>>1&1], values[choice>>2]
				all = append(all, v)
			}
		}
	}
	return all
}

// symmetry finds a map of g onto itself that takes some cards to their images.
func symmetry(t *testing.T, g graph, cards, images []int) []int {
	t.Helper()
	to := isomorphism(g, g, cards, images)
	if to == nil || setOf(to...) != g.all() || !slices.Equal(g, graphOf(len(g), func(a, b int) bool { return g[to[a]].has(to[b]) })) {
		t.Fatalf("no symmetry takes %v to %v; found %v", cards, images, to)
	}
	return to
}

// orbit marks as seen what the symmetries make of v, and counts those that are new.
func orbit(v vector, symmetries [][]int, seen map[vector]bool) int {
	if seen[v] {
		return 0
	}
	seen[v] = true
	size := 1
	for _, to := range symmetries {
		var image vector
		for c, value := range v {
			image[to[c]] = value
		}
		size += orbit(image, symmetries, seen)
	}
	return size
}

func TestAny24CardsHoldACycle(t *testing.T) {
	g := standard().graph
	for c := range g {
		symmetry(t, g, []int{0}, []int{c}) // so card 0 may hold an outlier
		if got, want := residue(g, 0, -2, residue(g, 0, 3, vectorOf(setOf(c)))), vectorOf(g.all()); got != want || g[c].size() != 7 {
			t.Fatalf("column %d of (A − 2I)(A + 3I) is %v, and the card has %d neighbours", c, got, g[c].size())
		}
	}
	// These keep card 0, and swap two of its neighbours or turn all seven.
	star := append([]int{0}, g[0].list()...)
	symmetries := [][]int{
		symmetry(t, g, star, slices.Concat([]int{0, star[2], star[1]}, star[3:])),
		symmetry(t, g, star, slices.Concat([]int{0}, star[2:], star[1:2])),
	}

	cases, vectors, sets, seen := 0, 0, 0, map[vector]bool{}
	for _, outlying := range outliers() {
		alike := orbit(outlying, symmetries, seen)
		if alike == 0 {
			continue
		}
		cases++
		var taken set
		for c, value := range outlying {
			if value != 0 {
				taken |= setOf(c)
			}
		}
		solve(g, -2, new(residue(g, 1, -2, outlying)), 0, taken, func(ones set) {
			vectors += alike
			var b vector // 5 − w
			for c, one := range vectorOf(ones) {
				b[c] = 5 - outlying[c] - one
			}
			solve(g, 3, &b, 0, 0, func(x set) {
				sets += alike
				if edges := len(standard().edges(x)); x.size() != 24 || edges != 23 || g.shortestCycle(x) == nil {
					t.Errorf("%v have %d connections and the cycle %v", standard().name(x.list()), edges, g.shortestCycle(x))
				}
			})
		})
	}
	t.Logf("%d placings of the outliers in %d cases give %d vectors w and %d sets", len(seen), cases, vectors, sets)
	// A separate search, with no propagation and less symmetry, counted the same.
	if vectors != 7183 || sets != 126 {
		t.Errorf("found %d vectors and %d sets, want 7183 and 126", vectors, sets)
	}
}

// The proof rests on solve missing nothing. Here it must find what is known by other means.
func TestSolveMissesNothing(t *testing.T) {
	g := standard().graph
	solutions := func(k int8, x set) (found []set) {
		b := residue(g, 0, k, vectorOf(x))
		for c := range b {
			b[c] = -b[c]
		}
		solve(g, int(k), &b, 0, 0, func(x set) { found = append(found, x) })
		return slices.Sorted(slices.Values(found))
	}
	unconnected := slices.Sorted(slices.Values(g.unconnectedSets()))
	if found := solutions(3, unconnected[0]); !slices.Equal(found, unconnected) {
		t.Errorf("found %d of the %d sets of 15 unconnected cards", len(found), len(unconnected))
	}
	random := rand.NewPCG(5, 5)
	for range 20 {
		x := set(random.Uint64()) & g.all()
		for _, k := range []int8{-2, 3} {
			if !slices.Contains(solutions(k, x), x) {
				t.Errorf("with k = %d, the set %b is missed", k, x)
			}
		}
	}
}

func TestThese23CardsHoldNoCycle(t *testing.T) {
	cards := strings.Fields("125 127 134 135 136 137 145 147 156 157 235 237 245 257 345 356 357 367 457 567 F2 F3 F5")
	g := graphOf(len(cards), func(a, b int) bool { return connected(cards[a], cards[b]) })
	if different := setOf(standard().find(cards...)...).size(); different != 23 || girth(g) != 0 {
		t.Errorf("the %d cards hold a cycle of %d", different, girth(g))
	}
}
