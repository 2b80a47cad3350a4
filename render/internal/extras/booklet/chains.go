package booklet

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// chains draws rows of cards one under the other, each joined only to the next. More than three make a ring.
func chains(g network, rows []cardList) (f figure) {
	for i, row := range rows {
		chain := newNetwork(row, func(a, b int) bool {
			apart := max(a-b, b-a)
			return (apart == 1 || apart == len(row)-1) && g.joins(row[a], row[b])
		})
		at := []draw.Point{{X: -3.4}, {}, {X: 3.4}}
		if len(row) > len(at) {
			at = ring(len(row), 1.3*pitch)
		}
		f.add(straight(chain, at), draw.Translate(draw.Pt(0, pitch*float64(i))))
	}
	return f
}

// fan spreads the deck round one card, with only the connections that lead outwards.
// If only some neighbours are given, the places of the others stay empty.
func fan(g network, card string, only []string) figure {
	near := g.neighbourNames(card)
	far := len(near) * (len(near) - 1)
	radius := 1.08 * pen.Spread(far)
	f := figure{nodes: []node{{name: card}}}
	join := func(from, to node) {
		f.nodes = append(f.nodes, to)
		f.wires = append(f.wires, wire{ends: [2]string{from.name, to.name}, path: draw.Polyline(from.at, to.at)})
	}
	for i, name := range near {
		if len(only) > 0 && !slices.Contains(only, name) {
			continue
		}
		branch := node{name, pen.Spoke(0.45*radius, i, len(near))}
		join(f.nodes[0], branch)
		others := without(g.neighbourNames(name), []string{card})
		for j, leaf := range others {
			turn := 2 * math.Pi * (float64(j) - float64(len(others)-1)/2) / float64(far)
			join(branch, node{leaf, draw.Rotate(turn).Apply(pen.Spoke(radius, i, len(near)))})
		}
	}
	return f
}
