package explore

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
)

// A Link is the way from one card to another. Its Note gives the rule that
// decides.
type Link struct {
	Subgraph
	Connected bool   `json:"connected"`
	Via       string `json:"via,omitempty"` // the one card that joins two unconnected ones
}

// Join tells whether two cards are connected, or else which card joins them.
func Join(a, b string) (Link, error) {
	d, cards, err := lookUp([]string{a, b})
	if err != nil {
		return Link{}, err
	}
	from, to := cards[0], cards[1]
	via := d.graph[from] & d.graph[to]
	link := Link{
		Subgraph:  d.subgraph("link", fmt.Sprintf("From %s to %s", d.names[from], d.names[to]), setOf(cards...)|via),
		Connected: d.graph[from].has(to),
	}
	link.Chosen = d.name(cards)
	if link.Connected {
		link.Note = fmt.Sprintf("%s are connected: %s.", d.series(cards...), d.reason(from, to))
		return link, nil
	}
	link.Via = d.names[via.first()]
	link.Note = fmt.Sprintf("%s are not connected: %s. The one card that joins them is %s.", d.series(cards...), d.reason(from, to), link.Via)
	return link, nil
}

// reason gives the rule by which two cards are connected or not.
func (d *deck) reason(a, b int) string {
	early, late := d.names[min(a, b)], d.names[max(a, b)] // fanos come last
	connected := d.graph[a].has(b)
	switch {
	case isFano(early):
		return "two fanos never are"
	case isFano(late) && connected:
		return fmt.Sprintf("%s is one of the seven triads of %s", early, late)
	case isFano(late):
		return fmt.Sprintf("%s is not one of the seven triads of %s", early, late)
	case connected:
		return "they have no digit in common"
	}
	shared := slices.DeleteFunc(strings.Split(early, ""), func(digit string) bool { return !strings.Contains(late, digit) })
	return "both have " + message.And(shared)
}

// Neighbours returns a card, which is also Chosen, and the cards connected to it.
func Neighbours(card string) (Subgraph, error) {
	d, cards, err := lookUp([]string{card})
	if err != nil {
		return Subgraph{}, err
	}
	name, near := d.names[cards[0]], d.graph[cards[0]]
	s := d.subgraph("neighbours", "The neighbours of "+name, near|setOf(cards...))
	s.Chosen = []string{name}
	s.Note = fmt.Sprintf("%s is connected to %s.", name, d.series(near.list()...))
	return s, nil
}

// A Table is the verdict on some cards that lie face up.
type Table struct {
	Subgraph
	Groups [][]string `json:"groups"` // the connected groups, largest first; a lone card is a group
	Cycle  []string   `json:"cycle"`  // a shortest cycle in order, or empty
	Planar bool       `json:"planar"` // the connections can be drawn with no crossing

	// NonPlanar shows why Planar is false: it holds cards that cannot be drawn
	// without a crossing, but can once any one of them is gone.
	NonPlanar []string `json:"nonPlanar,omitempty"`
}

// Judge examines the cards on the table.
func Judge(cards ...string) (Table, error) {
	d, places, err := lookUp(cards)
	if err != nil {
		return Table{}, err
	}
	if len(places) == 0 {
		return Table{}, errors.New("the table is empty; name the cards on it, such as 123 456 F1")
	}
	laid := setOf(places...)
	t := Table{
		Subgraph: d.subgraph("table", "The cards on the table", laid),
		Cycle:    d.name(d.shortestCycle(laid)),
		Planar:   d.planar(laid),
	}
	t.Note = fmt.Sprintf("The table has %s and %s.", message.Count(len(t.Cards), "card"), message.Count(len(t.Edges), "connection"))
	for _, group := range d.groups(laid) {
		t.Groups = append(t.Groups, d.name(group.list()))
	}
	slices.SortStableFunc(t.Groups, func(a, b []string) int { return len(b) - len(a) })
	if !t.Planar {
		for c := range laid.each {
			if fewer := laid &^ setOf(c); !d.planar(fewer) {
				laid = fewer
			}
		}
		t.NonPlanar = d.name(laid.list())
	}
	return t, nil
}
