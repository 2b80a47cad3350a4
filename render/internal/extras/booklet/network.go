package booklet

import (
	"slices"
	"sync"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/extras"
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

// newNetwork connects the cards for which joined is true.
func newNetwork(names []string, joined func(a, b int) bool) network {
	g := network{names, make([][]int, len(names))}
	for a := range names {
		for b := range names {
			if a != b && joined(a, b) {
				g.neighbours[a] = append(g.neighbours[a], b)
			}
		}
	}
	return g
}

// networkOf connects the cards that share a symbol.
func networkOf(deck *design.Deck) network {
	var names []string
	for _, card := range deck.Cards {
		names = append(names, card.Name)
	}
	return network{names, extras.Neighbours(deck)}
}

func (g network) has(name string) bool { return slices.Contains(g.names, name) }

func (g network) namesOf(cards []int) []string {
	var names []string
	for _, v := range cards {
		names = append(names, g.names[v])
	}
	return names
}

func (g network) neighbourNames(name string) []string {
	return g.namesOf(g.neighbours[slices.Index(g.names, name)])
}

// joins reports whether the network has both cards and connects them.
func (g network) joins(a, b string) bool {
	v := slices.Index(g.names, a)
	return v >= 0 && slices.ContainsFunc(g.neighbours[v], func(w int) bool { return g.names[w] == b })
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

// named keeps the given cards, in that order.
func (g network) named(names ...string) network {
	return newNetwork(names, func(a, b int) bool { return g.joins(names[a], names[b]) })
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

// inWalkingOrder sorts a connected network depth first, which follows a cycle all the way round.
func (g network) inWalkingOrder() network {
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
	return g.named(g.namesOf(order)...)
}
