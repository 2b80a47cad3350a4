package extras

import (
	"fmt"
	"slices"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
)

func (d Deck) graphChapters() [][]passage {
	next := neighbours(d.Table)
	cycle := passage{heading: "Cycles", lead: "A cycle is a ring of cards, each connected to the next."}
	if cards := pentagon(next); cards != nil {
		cycle.figure = d.cycleFigure(cards)
	}
	games := []passage{
		{heading: "The game", body: "Shuffle, and lay the cards face up, slowly, one by one. Whoever first points out " +
			"three or more connected cards takes one of them. The first to complete a cycle of any size wins."},
		{heading: "Cycles only", body: "A harder game: chains of cards count for nothing, and you may claim only cycles."},
		{heading: "Tangle", body: "For experts: win only with a non-planar graph, that is, with cards whose connections " +
			"cannot all be drawn on the table without a crossing."},
	}
	addOn := slices.ContainsFunc(d.Table.Cards, func(c design.Card) bool { return isFano(c.Name) && c.Name[0] == 'G' })
	// Only in a whole deck is the card that joins two others sure to be there, and only names tell the add-on apart.
	if whole := len(d.Table.Cards) == len(next[0])*len(next[0])+1; whole && !addOn {
		games = append(games, passage{heading: "Go-between", body: "Spread the cards face up and pick two that are not connected. " +
			"Exactly one card is connected to both. Who finds it first?"})
	}
	chapters := [][]passage{append(d.connections(next), cycle), games}
	if addOn && d.Symbols == nil {
		chapters = append(chapters, []passage{
			{heading: "The add-on", body: "The G cards are fanos too, and connect in the same way. Play with the F cards or with the G cards: " +
				"either set makes the same graph with the triads."},
			{heading: "For two players", body: "Shuffle in both sets. One player may use only triads and F cards, the other only triads and G cards."},
		})
	}
	return chapters
}

func isFano(name string) bool { return design.FanoTriads(name) != nil }

// connections explains when two cards are connected.
func (d Deck) connections(next [][]int) []passage {
	if d.Symbols != nil {
		opening := passage{title: true, lead: d.promise() + " " + d.differences(), body: "Most pairs share none."}
		if cards := d.example(); cards != nil {
			opening.figure, opening.body = d.chainFigure(cards...), "These two are connected. Most pairs are not."
		}
		return []passage{opening}
	}
	digits := passage{title: true}
	if len(d.Table.Cards[0].Name) == 2 && !isFano(d.Table.Cards[0].Name) {
		digits.lead = "Each card shows two of the digits 1 to 5. Two cards are connected when they have no digit in common."
		if pair := d.connected(next, false); pair != nil {
			digits.figure = d.chainFigure(pair...)
			digits.body = fmt.Sprintf("So %s is connected to %s.", d.Table.Cards[pair[0]].Name, message.And(d.names(next[pair[0]])))
		}
		return []passage{digits}
	}
	digits.lead = "A triad shows three digits. Two triads are connected when they have no digit in common."
	if pair := d.connected(next, false); pair != nil {
		digits.figure = d.chainFigure(pair...)
		digits.body = "So " + message.And(d.names(pair)) + " are connected."
	}
	fanos := passage{heading: "Fanos", lead: "A fano shows seven triads, as six lines and a circle. It is connected to those seven.",
		body: "Two fanos are never connected."}
	if pair := d.connected(next, true); pair != nil {
		fanos.figure = d.chainFigure(pair...)
		fanos.body = fmt.Sprintf("%s is a triad of %s. %s", d.Table.Cards[pair[0]].Name, d.Table.Cards[pair[1]].Name, fanos.body)
	}
	return []passage{digits, fanos}
}

// connected finds a card of digits and a neighbour that is a fano, or that is not.
func (d Deck) connected(next [][]int, fano bool) []int {
	for a, card := range d.Table.Cards {
		for _, b := range next[a] {
			if !isFano(card.Name) && isFano(d.Table.Cards[b].Name) == fano {
				return []int{a, b}
			}
		}
	}
	return nil
}

func (d Deck) names(cards []int) []string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = d.Table.Cards[card].Name
	}
	return names
}
