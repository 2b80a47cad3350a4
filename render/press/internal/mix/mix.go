// Package mix deals a deck evenly: its symbols over the cards, and its cards over the sheets.
// Stored decks rely on its very results.
package mix

import (
	"slices"

	"github.com/deckpress/deckpress/design"
)

// Dealt returns the cards with the symbols in other places. The first
// symbols, own in number, are the user's, and the rest are filling.
func Dealt(deck *design.Deck, own int) []design.Card {
	cards := slices.Clone(deck.Cards)
	sets := make([][]int, len(cards))
	for i, card := range cards {
		sets[i] = card.Symbols
	}
	symbolAt := evenRanks(sets, len(deck.Symbols), own)
	for i := range cards {
		cards[i].Symbols = make([]int, len(sets[i]))
		for k, place := range sets[i] {
			cards[i].Symbols[k] = symbolAt[place]
		}
		slices.Sort(cards[i].Symbols)
	}
	return cards
}

// Ordered returns the cards in an order in which those that show one
// symbol lie far apart, however many go on a sheet.
func Ordered(deck *design.Deck) []design.Card {
	holders := make([][]int, len(deck.Symbols))
	for i, card := range deck.Cards {
		for _, s := range card.Symbols {
			holders[s] = append(holders[s], i)
		}
	}
	cards := make([]design.Card, len(deck.Cards))
	for i, rank := range evenRanks(holders, len(cards), 0) {
		cards[rank] = deck.Cards[i]
	}
	return cards
}
