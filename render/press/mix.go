package press

import (
	"fmt"
	"slices"

	"github.com/deckpress/deckpress/design"
)

type mixSettings struct {
	mixed bool
	// inOrder is set once symbols have taken their places by order alone. A table
	// that names its symbols says which share a card, and mixing respects that.
	inOrder bool
}

func mixOptions() []Option {
	return []Option{
		toggle("mix", "Spread symbols and cards evenly", "spread filling and neighbours in the list over the cards, and the cards over the sheets",
			func(p *parsed) *bool { return &p.mixed }),
	}
}

// mix deals the symbols anew and reorders the cards, if that is asked for. The
// Symbols keep their order, and so does the legend.
func (j *Job) mix() {
	if j.Symbols == nil {
		return // drawn faces repeat nothing
	}
	if !j.mixed {
		j.offerMix()
		return
	}
	if j.inOrder {
		j.Deck.Cards = dealtEvenly(j.Deck, j.Supply.Own)
	}
	cards := orderedEvenly(j.Deck)
	if !isTable(j.design) && !j.Deck.Rule.Graph { // where a name only counts the cards
		for i := range cards {
			cards[i].Name = j.Deck.Cards[i].Name
		}
	}
	j.Deck.Cards = cards
}

// offerMix tells what mixing would gain, where the filling clumps or the few symbols of the user's do.
func (j *Job) offerMix() {
	const leastGain = 2
	own, filling := j.Supply.Own, len(j.Symbols)-j.Supply.Own
	if !j.inOrder || j.given("mix") || min(own, filling) <= leastGain {
		return
	}
	from, to, what := own, own+filling, fmt.Sprintf("the %d symbols that fill the deck up", filling)
	if own < filling {
		from, to, what = 0, own, fmt.Sprintf("your %d symbols", own)
	}
	mostOnOne := func(cards []design.Card) (most int) {
		for _, card := range cards {
			most = max(most, len(slices.DeleteFunc(slices.Clone(card.Symbols), func(s int) bool { return s < from || s >= to })))
		}
		return most
	}
	if now, mixed := mostOnOne(j.Deck.Cards), mostOnOne(dealtEvenly(j.Deck, own)); now-mixed >= leastGain {
		j.notef("mix", "one card has %d of %s; with {mix}, none has more than %d", now, what, mixed)
	}
}

// dealtEvenly returns the cards with the symbols in other places. The first
// symbols, own in number, are the user's, and the rest are filling.
func dealtEvenly(deck *design.Deck, own int) []design.Card {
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

// orderedEvenly returns the cards in an order in which those that show one
// symbol lie far apart, however many go on a sheet.
func orderedEvenly(deck *design.Deck) []design.Card {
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
