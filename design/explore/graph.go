package explore

import (
	"math/bits"
	"slices"
)

// A set holds cards by their place in a deck of at most 64.
type set uint64

func setOf(cards ...int) (s set) {
	for _, c := range cards {
		s |= 1 << c
	}
	return s
}

func (s set) has(card int) bool { return s>>card&1 == 1 }
func (s set) size() int         { return bits.OnesCount64(uint64(s)) }
func (s set) first() int        { return bits.TrailingZeros64(uint64(s)) }
func (s set) last() int         { return bits.Len64(uint64(s)) - 1 }

func (s set) each(yield func(card int) bool) {
	for ; s != 0 && yield(s.first()); s &= s - 1 {
	}
}

func (s set) list() []int { return slices.Collect(s.each) }

// A graph lists each card's neighbours.
type graph []set

func (g graph) all() set { return 1<<len(g) - 1 }

// around returns the neighbours of some cards.
func (g graph) around(cards set) (near set) {
	for c := range cards.each {
		near |= g[c]
	}
	return near
}

// groups divides some cards into their connected groups.
func (g graph) groups(cards set) []set {
	var groups []set
	for cards != 0 {
		var group set
		for front := setOf(cards.first()); front != 0; front = g.around(front) & cards &^ group {
			group |= front
		}
		groups = append(groups, group)
		cards &^= group
	}
	return groups
}

// route returns a shortest way from one card to another by at least one card
// of via, with both ends, or nil if there is none.
func (g graph) route(from, to int, via set) []int {
	via &^= setOf(from, to)
	var rings []set // by distance from the far end
	for front := g[to] & via; front != 0; front = g.around(front) & via {
		rings = append(rings, front)
		via &^= front
		if front&g[from] == 0 {
			continue
		}
		route := []int{from}
		for _, ring := range slices.Backward(rings) {
			route = append(route, (ring & g[route[len(route)-1]]).first())
		}
		return append(route, to)
	}
	return nil
}

// shortestCycle returns a shortest cycle among some cards, or nil.
func (g graph) shortestCycle(cards set) (best []int) {
	for a := range cards.each {
		cards &^= setOf(a)
		for b := range (g[a] & cards).each {
			if cycle := g.route(a, b, cards); cycle != nil && (best == nil || len(cycle) < len(best)) {
				slices.Reverse(cycle[1:]) // set off towards the earlier card
				best = cycle
			}
		}
	}
	return best
}

// cycles lists the cycles of a length, each from its first card towards the
// earlier of that card's two neighbours.
func (g graph) cycles(length int) [][]int {
	var found [][]int
	var extend func(path []int, free set)
	extend = func(path []int, free set) {
		end := path[len(path)-1]
		if len(path) < length {
			for c := range (g[end] & free).each {
				extend(append(path, c), free&^setOf(c))
			}
		} else if g[end].has(path[0]) && path[1] < end {
			found = append(found, slices.Clone(path))
		}
	}
	for c := range g {
		extend([]int{c}, g.all()>>(c+1)<<(c+1))
	}
	return found
}

// largestUnconnected is the most cards that can be chosen with no two connected.
const largestUnconnected = 15

// unconnectedSets lists the largest unconnected sets of a Hoffman-Singleton
// graph, those with the latest cards first.
//
// Such a set meets the eigenvalue bound exactly, so every other card has three
// neighbours in it. That cuts the search short.
func (g graph) unconnectedSets() []set {
	var found []set
	var extend func(chosen, free set)
	extend = func(chosen, free set) {
		if chosen.size() == largestUnconnected {
			found = append(found, chosen)
			return
		}
		for c := range (g.all() &^ chosen &^ free).each {
			if (g[c]&chosen).size() > 3 || (g[c]&(chosen|free)).size() < 3 {
				return
			}
		}
		if free != 0 {
			c := free.last()
			extend(chosen|setOf(c), free&^setOf(c)&^g[c])
			extend(chosen, free&^setOf(c))
		}
	}
	extend(0, g.all())
	return found
}
