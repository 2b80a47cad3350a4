package explore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
)

// Split sorts the deck into two stacks of five pentagons. Stack P is the 25
// cards outside a pentagon that touch it, and stack Q is the rest. Name the
// pentagon's five cards in any order, or none for a default.
//
// The result has all 50 cards, but only the 50 edges inside the stacks.
func Split(pentagon ...string) (Subgraph, error) {
	d, cards, err := start(pentagon)
	if err != nil {
		return Subgraph{}, err
	}
	cycle, err := d.polygon(cards, 5, "pentagon")
	if err != nil {
		return Subgraph{}, err
	}
	s := d.result("split", "Five pentagons and five pentagrams", d.all(), cycle)
	s.Note = fmt.Sprintf("Take the pentagon %s. Stack P is the 25 cards outside it that touch it, and stack Q is the rest. Each stack is five pentagons.", d.ring(cycle))
	touching := d.around(setOf(cycle...)) &^ setOf(cycle...)
	s.Edges = append(d.edges(touching), d.edges(d.all()&^touching)...)
	s.Stacks = new(Stacks)
	p, q := d.stacks(cycle)
	for i := range 5 {
		s.Stacks.P[i], s.Stacks.Q[i] = [5]string(d.name(p[i])), [5]string(d.name(q[i]))
	}
	return s, nil
}

// stacks numbers the deck as Stacks does, with the given pentagon as Q[0].
func (d *deck) stacks(pentagon []int) (p, q [5][]int) {
	// facing lists, for each card of a pentagon, its neighbour in another.
	facing := func(cards []int, other set) []int {
		near := make([]int, len(cards))
		for i, c := range cards {
			near[i] = (d.graph[c] & other).first()
		}
		return near
	}
	q[0] = make([]int, 5)
	for i, c := range pentagon {
		q[0][2*i%5] = c
	}
	touching := d.around(setOf(pentagon...)) &^ setOf(pentagon...)
	inP, inQ := d.groups(touching), d.groups(d.all()&^touching&^setOf(pentagon...))
	p[0] = facing(q[0], inP[0])
	q[1] = facing(p[0], inQ[0])
	for _, group := range inP {
		cards := facing(q[0], group)
		p[slices.IndexFunc(q[1], d.graph[cards[0]].has)] = cards
	}
	for _, group := range inQ {
		cards := facing(p[0], group)
		q[slices.IndexFunc(cards, d.graph[p[1][0]].has)] = cards
	}
	return p, q
}

// Cage40 removes a pentagon from each stack of Split, which leaves the
// (6,5)-cage. Name none, one or both of the pentagons, one after the other.
func Cage40(pentagons ...string) (Subgraph, error) { return cage(pentagons, 1, "The (6,5)-cage") }

// Cage30 removes two pentagons from each stack of Split, which leaves a
// (5,5)-cage. Name up to four of the pentagons, one after the other.
func Cage30(pentagons ...string) (Subgraph, error) { return cage(pentagons, 2, "A (5,5)-cage") }

func cage(names []string, perStack int, title string) (Subgraph, error) {
	d, cards, err := start(names)
	if err != nil {
		return Subgraph{}, err
	}
	if len(cards)%5 != 0 || len(cards) > 10*perStack {
		return Subgraph{}, fmt.Errorf("name up to %s pentagons of five cards each, one after the other, not %s",
			message.Spelled(2*perStack), message.Count(len(cards), "card"))
	}
	first, err := d.polygon(cards[:min(5, len(cards))], 5, "pentagon")
	if err != nil {
		return Subgraph{}, err
	}
	named := setOf(cards...) | setOf(first...)
	p, q := d.stacks(first)
	var taken []int
	var rings []string
	for i, stack := range [][5][]int{q, p} {
		var wanted, spare [][]int
		for _, pentagon := range stack {
			cycle := d.shortestCycle(setOf(pentagon...))
			if setOf(cycle...)&^named == 0 {
				wanted = append(wanted, cycle)
			} else {
				spare = append(spare, cycle)
			}
		}
		if len(wanted) > perStack {
			return Subgraph{}, fmt.Errorf("%s of those pentagons are in stack %c, but only %s may go from each stack; split lists the stacks",
				message.Spelled(len(wanted)), "QP"[i], message.Spelled(perStack))
		}
		for _, cycle := range append(wanted, spare...)[:perStack] {
			taken, rings = append(taken, cycle...), append(rings, d.ring(cycle))
		}
		for _, cycle := range wanted {
			named &^= setOf(cycle...)
		}
	}
	if named != 0 {
		return Subgraph{}, fmt.Errorf("%s are not whole pentagons of the stacks that %s gives; split lists the stacks", d.series(named.list()...), d.ring(first))
	}
	s := d.result(fmt.Sprint("cage", 50-len(taken)), title, d.all()&^setOf(taken...), taken)
	s.Note = fmt.Sprintf("Remove %s from stack Q, and %s from stack P. Each card is left with %d connections, and no cycle is shorter than five.",
		strings.Join(rings[:perStack], " and "), strings.Join(rings[perStack:], " and "), 7-perStack)
	return s, nil
}

// polygon puts cards in order round the cycle that they form. With no cards it
// gives the deck's first such cycle.
func (d *deck) polygon(cards []int, sides int, noun string) ([]int, error) {
	if len(cards) == 0 {
		return d.cycles(sides)[0], nil
	}
	example := func() string { return strings.Join(d.name(d.cycles(sides)[0]), " ") }
	if len(cards) != sides {
		return nil, fmt.Errorf("a %s has %s cards, not %d; one is %s", noun, message.Spelled(sides), len(cards), example())
	}
	// With no triangles in the deck, two neighbours each make a single cycle.
	for _, c := range cards {
		near := (d.graph[c] & setOf(cards...)).list()
		if len(near) == 2 {
			continue
		}
		found := cmp.Or(d.series(near...), "none of the others")
		if len(near) == 1 {
			found = "only " + found
		}
		return nil, fmt.Errorf("%s are not a %s: each must be connected to two of the others, but %s is connected to %s; one %[2]s is %[5]s",
			d.series(cards...), noun, d.names[c], found, example())
	}
	return d.shortestCycle(setOf(cards...)), nil
}
