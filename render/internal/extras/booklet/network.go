package booklet

import (
	"slices"
	"sync"

	"github.com/deckpress/deckpress/design"
)

// A network is named cards and their connections.
type network struct {
	names      []string
	neighbours [][]int // rising
}

var (
	hoffmanSingleton = sync.OnceValue(func() network { return networkOf(design.HoffmanSingleton()) })
	withAddOn        = sync.OnceValue(func() network { return networkOf(design.HoffmanSingletonWithAddOn()) })
	petersen         = sync.OnceValue(func() network { return networkOf(design.Petersen()) })
)

// networkOf connects the cards that share a symbol.
func networkOf(deck *design.Deck) network {
	g := network{neighbours: make([][]int, len(deck.Cards))}
	for i, a := range deck.Cards {
		g.names = append(g.names, a.Name)
		for j, b := range deck.Cards {
			if i != j && slices.ContainsFunc(a.Symbols, func(s int) bool { return slices.Contains(b.Symbols, s) }) {
				g.neighbours[i] = append(g.neighbours[i], j)
			}
		}
	}
	return g
}

// networkFrom connects the cards by the given pairs of their names.
func networkFrom(names []string, pairs [][2]string) network {
	g := network{names, make([][]int, len(names))}
	for i, a := range names {
		for j, b := range names {
			if slices.Contains(pairs, [2]string{a, b}) || slices.Contains(pairs, [2]string{b, a}) {
				g.neighbours[i] = append(g.neighbours[i], j)
			}
		}
	}
	return g
}

func (g network) has(name string) bool { return slices.Contains(g.names, name) }

func (g network) neighbourNames(name string) []string {
	var names []string
	for _, v := range g.neighbours[slices.Index(g.names, name)] {
		names = append(names, g.names[v])
	}
	return names
}

func (g network) connected(a, b int) bool { return slices.Contains(g.neighbours[a], b) }

// joins reports whether the network has both cards and connects them.
func (g network) joins(a, b string) bool {
	return g.has(a) && g.connected(slices.Index(g.names, a), slices.Index(g.names, b))
}

// An edge joins two cards; the lower index comes first.
type edge [2]int

func (g network) ends(e edge) [2]string { return [2]string{g.names[e[0]], g.names[e[1]]} }

func (g network) edges() []edge {
	var edges []edge
	for a, neighbours := range g.neighbours {
		for _, b := range neighbours {
			if a < b {
				edges = append(edges, edge{a, b})
			}
		}
	}
	return edges
}

// only keeps the given cards, in that order.
func (g network) only(cards []int) network {
	part := network{neighbours: make([][]int, len(cards))}
	for i, a := range cards {
		part.names = append(part.names, g.names[a])
		for j, b := range cards {
			if g.connected(a, b) {
				part.neighbours[i] = append(part.neighbours[i], j)
			}
		}
	}
	return part
}

// named is like only, for cards given by name.
func (g network) named(names ...string) network {
	cards := make([]int, len(names))
	for i, name := range names {
		cards[i] = slices.Index(g.names, name)
	}
	return g.only(cards)
}

// search lists the cards that root reaches, nearest first, and gives every
// card's distance from it, or -1.
func (g network) search(root int) (order, distance []int) {
	distance = slices.Repeat([]int{-1}, len(g.names))
	order, distance[root] = []int{root}, 0
	for i := 0; i < len(order); i++ {
		for _, next := range g.neighbours[order[i]] {
			if distance[next] < 0 {
				distance[next] = distance[order[i]] + 1
				order = append(order, next)
			}
		}
	}
	return order, distance
}

// groups lists the cards of each connected group, largest group first.
func (g network) groups() [][]int {
	var groups [][]int
	seen := make([]bool, len(g.names))
	for root := range g.names {
		if !seen[root] {
			group, _ := g.search(root)
			for _, v := range group {
				seen[v] = true
			}
			groups = append(groups, group)
		}
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
	return groups
}

// walk lists a connected network depth first, which follows a cycle all the way round.
func (g network) walk() []int {
	var order []int
	var visit func(int)
	visit = func(v int) {
		order = append(order, v)
		for _, next := range g.neighbours[v] {
			if !slices.Contains(order, next) {
				visit(next)
			}
		}
	}
	visit(0)
	return order
}

// cycles lists all the cycles of a small network, by their length.
func (g network) cycles() map[int][][]string {
	found := map[int][][]string{}
	var extend func(path []int)
	extend = func(path []int) {
		last := path[len(path)-1]
		for _, next := range g.neighbours[last] {
			// A cycle counts from its lowest card, in one direction.
			if next == path[0] && len(path) > 2 && path[1] < last {
				found[len(path)] = append(found[len(path)], g.only(path).names)
			} else if next > path[0] && !slices.Contains(path, next) {
				extend(append(path, next))
			}
		}
	}
	for v := range g.names {
		extend([]int{v})
	}
	return found
}
