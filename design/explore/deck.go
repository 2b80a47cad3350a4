package explore

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
)

// A deck is a graph whose cards have names.
type deck struct {
	graph
	names []string
}

var (
	standard = sync.OnceValue(func() *deck { return deckOf(design.HoffmanSingletonWithAddOn(), "G") })
	addOn    = sync.OnceValue(func() *deck { return deckOf(design.HoffmanSingletonWithAddOn(), "F") })
	starter  = sync.OnceValue(func() *deck { return deckOf(design.Petersen(), "G") })
)

// deckOf connects the cards that share a symbol, leaving out a family of fanos.
func deckOf(table *design.Deck, without string) *deck {
	cards := slices.DeleteFunc(table.Cards, func(c design.Card) bool { return strings.HasPrefix(c.Name, without) })
	d := &deck{graph: make(graph, len(cards))}
	for a, card := range cards {
		d.names = append(d.names, card.Name)
		for b, other := range cards {
			if a != b && slices.ContainsFunc(card.Symbols, func(s int) bool { return slices.Contains(other.Symbols, s) }) {
				d.graph[a] |= setOf(b)
			}
		}
	}
	return d
}

// lookUp finds the deck that holds all the named cards, and their places in it.
func lookUp(typed []string) (*deck, []int, error) {
	decks := []*deck{standard(), addOn(), starter()}
	names := make([]string, len(typed))
	for i, t := range typed {
		names[i] = cardName(t)
		if !slices.ContainsFunc(decks, func(d *deck) bool { return slices.Contains(d.names, names[i]) }) {
			return nil, nil, fmt.Errorf("%.40q is not a card: a triad is three different digits from 1 to 7, such as 136, and a fano is F1 to F15", t)
		}
		if slices.Contains(names[:i], names[i]) {
			return nil, nil, fmt.Errorf("the card %s is named twice; the deck has only one", names[i])
		}
		for _, earlier := range names[:i] {
			if !slices.ContainsFunc(decks, func(d *deck) bool { return d.find(earlier, names[i]) != nil }) {
				return nil, nil, fmt.Errorf("%s and %s belong to different graphs; name triads with F cards, triads with G cards, or the Petersen deck's pairs", earlier, names[i])
			}
		}
	}
	d := decks[slices.IndexFunc(decks, func(d *deck) bool { return d.find(names...) != nil })]
	return d, d.find(names...), nil
}

// cardName turns "613" into "136", and "f1" into "F1".
func cardName(typed string) string {
	name := []byte(strings.ToUpper(strings.TrimSpace(typed)))
	if !isFano(string(name)) {
		slices.Sort(name)
	}
	return string(name)
}

func isFano(name string) bool { return strings.IndexAny(name, "FG") == 0 }

// find returns the places of some cards, or nil if the deck lacks one.
func (d *deck) find(names ...string) []int {
	cards := make([]int, len(names))
	for i, name := range names {
		if cards[i] = slices.Index(d.names, name); cards[i] < 0 {
			return nil
		}
	}
	return cards
}

func (d *deck) name(cards []int) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = d.names[c]
	}
	return names
}

// series gives "123, 145 and F1".
func (d *deck) series(cards ...int) string { return message.And(d.name(cards)) }

// ring gives "123-456-127-…".
func (d *deck) ring(cards []int) string { return strings.Join(d.name(cards), "-") }

// subgraph returns some cards with all the connections among them.
func (d *deck) subgraph(kind, title string, cards set) Subgraph {
	return Subgraph{Kind: kind, Title: title, Cards: d.name(cards.list()), Edges: d.edges(cards)}
}

func (d *deck) edges(cards set) [][2]string {
	edges := [][2]string{}
	for a := range cards.each {
		cards &^= setOf(a)
		for b := range (d.graph[a] & cards).each {
			edges = append(edges, [2]string{d.names[a], d.names[b]})
		}
	}
	return edges
}
