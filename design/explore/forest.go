package explore

import (
	"fmt"
	"math/rand/v2"
)

// Forest removes cards until no cycle is left. With no cards named, it searches
// for a way to remove few. Otherwise it judges the attempt to remove those, and
// the error gives a cycle that is left.
//
// The fewest that will do is 27. The result's Proof says why, and the package's
// tests carry out its search.
func Forest(removed ...string) (Subgraph, error) {
	d, cards, err := start(removed)
	if err != nil {
		return Subgraph{}, err
	}
	kept := d.all() &^ setOf(cards...)
	if len(cards) == 0 {
		kept = d.largeForest()
	}
	if cycle := d.shortestCycle(kept); cycle != nil {
		return Subgraph{}, fmt.Errorf("removing those leaves the cycle %s; name all the cards to remove (at least 27 must go), or none for a solution", d.ring(cycle))
	}
	s := d.result("forest", "A forest", kept, cards)
	s.Note = fmt.Sprintf("Remove %d cards, and no cycle is left. The fewest that will do is exactly 27.", len(s.Removed))
	s.Proof = forestProof
	return s, nil
}

const forestProof = "The fewest cards that must go to leave no cycle is exactly 27: some 23 cards hold none, and any 24 hold one. " +
	"For suppose that 24 held none. Give each of the 50 cards a score: 5, less 1 for each neighbour among the 24, less 3 if it is one of them. " +
	"Counting shows that the 24 have 23 connections, that all but at most three scores are 0 or 1, " +
	"and that the scores of a card's neighbours add up to twice its own, plus 1. " +
	"A complete computer search finds every set of cards with such scores, and each holds a cycle."

// largeForest wanders among the sets of cards with no cycle, and returns the
// largest that it meets. Each step adds a card and breaks any cycle it closes.
func (g graph) largeForest() set {
	const steps = 10_000
	random := rand.NewPCG(1, 1)
	pick := func(cards []int) int { return cards[random.Uint64()%uint64(len(cards))] }
	var now, best set
	for range steps {
		added := pick((g.all() &^ now).list())
		next := now | setOf(added)
		for c := range (g[added] & now).each {
			if cycle := g.route(added, c, next); cycle != nil && next.has(c) {
				next &^= setOf(pick(cycle[1:]))
			}
		}
		if g.shortestCycle(next) == nil && (next.size() >= now.size() || random.Uint64()%200 == 0) {
			now = next
		}
		if now.size() > best.size() {
			best = now
		}
	}
	return best
}
