package booklet

import (
	"math/rand/v2"
	"slices"
)

// A rotation is a symmetry that a turn of the page can show: it moves the cards
// round rings of equal length, and leaves at most one card in the centre.
type rotation [][]int

func (r rotation) order() int { return len(r[0]) }

// noRotation puts every card on a ring of its own.
func noRotation(cards int) rotation {
	var r rotation
	for v := range cards {
		r = append(r, []int{v})
	}
	return r
}

// rotations samples the symmetries of a connected network and returns up to
// most rotations, all of the highest order found.
func (g network) rotations(random *rand.Rand, most int) []rotation {
	m := newMatcher(g, random)
	var found []rotation
	for range 150 {
		symmetry, ok := m.symmetry()
		if !ok {
			break
		}
		// Where a symmetry mixes ring lengths, one of its powers may not.
		power := slices.Clone(symmetry)
		for range 4 {
			if r, ok := asRotation(power); ok {
				found = append(found, r)
			}
			for v := range power {
				power[v] = symmetry[power[v]]
			}
		}
	}
	slices.SortStableFunc(found, func(a, b rotation) int { return b.order() - a.order() })
	found = found[:min(len(found), most)]
	if end := slices.IndexFunc(found, func(r rotation) bool { return r.order() < found[0].order() }); end > 0 {
		return found[:end]
	}
	return found
}

func asRotation(symmetry []int) (rotation, bool) {
	var r rotation
	hasCentre := false
	seen := make([]bool, len(symmetry))
	for first := range symmetry {
		var ring []int
		for v := first; !seen[v]; v = symmetry[v] {
			ring, seen[v] = append(ring, v), true
		}
		switch {
		case ring == nil:
		case len(ring) == 1 && !hasCentre:
			hasCentre = true
		case len(ring) >= 3 && (r == nil || len(ring) == r.order()):
			r = append(r, ring)
		default:
			return nil, false
		}
	}
	return r, r != nil
}

// A matcher finds random symmetries of a connected network by backtracking.
type matcher struct {
	network
	random   *rand.Rand
	order    []int // every card but the first has a neighbour before it
	distance [][]int
	image    []int
	steps    int // left for all searches together
}

func newMatcher(g network, random *rand.Rand) *matcher {
	m := &matcher{network: g, random: random, steps: 400_000}
	for v := range g.names {
		order, distance := g.search(v)
		m.order, m.distance = order, append(m.distance, distance)
	}
	return m
}

// symmetry reports false once the steps are spent.
func (m *matcher) symmetry() ([]int, bool) {
	m.image = make([]int, len(m.names))
	return m.image, m.extend(0)
}

func (m *matcher) extend(placed int) bool {
	if placed == len(m.order) {
		return true
	}
	v, before := m.order[placed], m.order[:placed]
	candidates := m.order
	if i := slices.IndexFunc(before, func(u int) bool { return m.distance[u][v] == 1 }); i >= 0 {
		candidates = m.neighbours[m.image[before[i]]]
	}
	for _, i := range m.random.Perm(len(candidates)) {
		if m.steps--; m.steps < 0 {
			return false
		}
		w := candidates[i]
		distorts := func(u int) bool { return m.distance[u][v] != m.distance[m.image[u]][w] }
		if len(m.neighbours[v]) != len(m.neighbours[w]) || slices.ContainsFunc(before, distorts) {
			continue
		}
		if m.image[v] = w; m.extend(placed + 1) {
			return true
		}
	}
	return false
}
