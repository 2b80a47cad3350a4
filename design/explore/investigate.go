package explore

import (
	"fmt"
	"slices"
)

// start looks up the cards that an investigation begins with.
func start(names []string) (*deck, []int, error) {
	d, cards, err := lookUp(names)
	if d == starter() {
		return nil, nil, fmt.Errorf("%s is a card of the Petersen deck; the investigations need triads and fanos, such as 136 and F1", d.names[cards[0]])
	}
	return d, cards, err
}

// result describes the cards that an investigation keeps.
func (d *deck) result(kind, title string, kept set, chosen []int) Subgraph {
	s := d.subgraph(kind, title, kept)
	s.Chosen, s.Removed = d.name(chosen), d.name((d.all() &^ kept).list())
	return s
}

// Odd removes 15 cards of which no two are connected, which leaves the odd
// graph O4. Name all 15, or some to have the rest found, or none for the fanos.
func Odd(unconnected ...string) (Subgraph, error) {
	d, cards, err := start(unconnected)
	if err != nil {
		return Subgraph{}, err
	}
	gone, err := d.unconnectedWith(cards)
	if err != nil {
		return Subgraph{}, err
	}
	s := d.result("odd", "The odd graph O4", d.all()&^gone, gone.list())
	s.Note = "Remove 15 cards of which no two are connected. Each card is left with 4 connections, and no cycle is shorter than six."
	return s, nil
}

// Coxeter removes 15 cards as Odd does, and then the neighbours of the first
// one named, which leaves the Coxeter graph. That card comes first in Chosen.
// It may instead be named again after all 15.
func Coxeter(unconnected ...string) (Subgraph, error) {
	if n := largestUnconnected; len(unconnected) == n+1 {
		if i := slices.IndexFunc(unconnected[:n], func(name string) bool { return cardName(name) == cardName(unconnected[n]) }); i >= 0 {
			unconnected = slices.Concat(unconnected[i:n], unconnected[:i])
		}
	}
	d, cards, err := start(unconnected)
	if err != nil {
		return Subgraph{}, err
	}
	gone, err := d.unconnectedWith(cards)
	if err != nil {
		return Subgraph{}, err
	}
	centre := append(cards, gone.first())[0]
	s := d.result("coxeter", "The Coxeter graph", d.all()&^gone&^d.graph[centre], append([]int{centre}, (gone&^setOf(centre)).list()...))
	s.Note = fmt.Sprintf("Remove 15 cards of which no two are connected, and then the 7 neighbours of one of them, %s. "+
		"Each card is left with 3 connections, and no cycle is shorter than seven.", d.names[centre])
	return s, nil
}

// unconnectedWith returns the first of the largest unconnected sets that holds
// the cards.
func (d *deck) unconnectedWith(cards []int) (set, error) {
	named := setOf(cards...)
	for _, c := range cards {
		if near := d.graph[c] & named; near != 0 {
			return 0, fmt.Errorf("%s are connected (%s); name cards of which no two are", d.series(c, near.first()), d.reason(c, near.first()))
		}
	}
	for _, s := range d.unconnectedSets() {
		if named&^s == 0 {
			return s, nil
		}
	}
	return 0, fmt.Errorf("no two of %s are connected, but they cannot be made up to 15 such cards; name fewer", d.series(cards...))
}

// Sylvester removes two connected cards and all their neighbours, which leaves
// the Sylvester graph. Name both cards, one or none.
func Sylvester(pair ...string) (Subgraph, error) {
	d, cards, err := start(pair)
	if err != nil {
		return Subgraph{}, err
	}
	if len(cards) > 2 {
		return Subgraph{}, fmt.Errorf("name two connected cards, such as 123 456, not %d cards", len(cards))
	}
	a := append(cards, 0)[0]
	b := d.graph[a].first()
	if len(cards) == 2 {
		b = cards[1]
	}
	if !d.graph[a].has(b) {
		return Subgraph{}, d.notConnected(a, b)
	}
	s := d.result("sylvester", "The Sylvester graph", d.all()&^d.around(setOf(a, b)), []int{a, b})
	s.Note = fmt.Sprintf("Remove the connected cards %s, and all their neighbours. Each card is left with 5 connections.", d.series(a, b))
	return s, nil
}

func (d *deck) notConnected(a, b int) error {
	return fmt.Errorf("%s are not connected (%s); the neighbours of %s are %s", d.series(a, b), d.reason(a, b), d.names[a], d.series(d.graph[a].list()...))
}

// GP12 takes four neighbours of a card and keeps their 24 other neighbours,
// which form the generalised Petersen graph (12,5). Name the card and then up
// to four of its neighbours, or only the four, or nothing.
func GP12(cardAndNeighbours ...string) (Subgraph, error) {
	const arms = 4
	d, cards, err := start(cardAndNeighbours)
	if err != nil {
		return Subgraph{}, err
	}
	if len(cards) > 1+arms {
		return Subgraph{}, fmt.Errorf("name a card and four of its neighbours, not %d cards", len(cards))
	}
	if len(cards) == 0 {
		cards = []int{0}
	} else if hub := slices.IndexFunc(d.graph, func(near set) bool { return setOf(cards...)&^near == 0 }); len(cards) == arms && hub >= 0 {
		cards = append([]int{hub}, cards...)
	}
	centre, near := cards[0], setOf(cards[1:]...)
	if strangers := near &^ d.graph[centre]; strangers != 0 {
		return Subgraph{}, d.notConnected(centre, strangers.first())
	}
	for near.size() < arms {
		near |= setOf((d.graph[centre] &^ near).first())
	}
	s := d.result("gp12", "The generalised Petersen graph (12,5)", d.around(near)&^setOf(centre), append([]int{centre}, near.list()...))
	s.Note = fmt.Sprintf("Take %s, four neighbours of %s, and keep only their other neighbours. Each has 3 connections among them.",
		d.series(near.list()...), d.names[centre])
	return s, nil
}

// Petersen finds the four cards that make a hexagon into a Petersen graph.
// Name the hexagon's six cards in any order, or none for a default.
func Petersen(hexagon ...string) (Subgraph, error) {
	d, cards, err := start(hexagon)
	if err != nil {
		return Subgraph{}, err
	}
	cycle, err := d.polygon(cards, 6, "hexagon")
	if err != nil {
		return Subgraph{}, err
	}
	var spokes set
	for i := range 3 {
		spokes |= d.graph[cycle[i]] & d.graph[cycle[i+3]]
	}
	hub := d.graph[spokes.first()] & d.graph[spokes.last()]
	s := d.result("petersen", "The Petersen graph", setOf(cycle...)|spokes|hub, cycle)
	s.Note = fmt.Sprintf("Take the hexagon %s. Add %s, which join its opposite corners, and %s, which joins those three.",
		d.ring(cycle), d.series(spokes.list()...), d.names[hub.first()])
	return s, nil
}
