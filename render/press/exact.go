package press

import (
	"fmt"
	"slices"
	"sort"
	"strconv"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
)

// exactAdvice says how to get a deck that takes exactly n symbols, or nil if this one does.
func (j *Job) exactAdvice(n int) error {
	if isTable(j.design) || j.cards != 0 || j.addOn || n == len(j.Deck.Symbols) {
		return nil
	}
	var fewer, more string
	for _, size := range j.wholeSizes() {
		deck := fmt.Sprintf("(%d cards of %d)", size.Cards, size.PerCard)
		switch {
		case size.Symbols == n:
			j.Supply.Exact = Values{"per-card": {strconv.Itoa(size.PerCard)}}
			return message.Errorf("{per-card} %d would make an exact deck of %d cards", size.PerCard, size.Cards)
		case size.Symbols < n:
			fewer = fmt.Sprintf("%d fewer %s", n-size.Symbols, deck)
		case more == "":
			more = fmt.Sprintf("%d more %s", size.Symbols-n, deck)
		}
	}
	advice := fmt.Errorf("%s would make an exact deck", message.Or(slices.DeleteFunc([]string{more, fewer}, func(s string) bool { return s == "" })))
	if perCard, cards := j.shortDeckFor(n); cards != 0 {
		j.Supply.Exact = Values{"per-card": {strconv.Itoa(perCard)}, "cards": {strconv.Itoa(cards)}}
		return message.Errorf("%w, and {per-card} %d with {cards} %d takes exactly your %d", advice, perCard, cards, n)
	}
	return advice
}

// shortDeckFor finds the most cards of a deck that show exactly n symbols, or 0
// if none do. It looks only at the next larger decks, as the search is slow.
func (j *Job) shortDeckFor(n int) (perCard, cards int) {
	const sizesTried, mostSymbols, fewestCards = 2, 100, 4
	larger := slices.DeleteFunc(j.wholeSizes(), func(s design.Size) bool { return s.Symbols < n || s.PerCard >= n || s.Symbols > mostSymbols })
	for _, size := range larger[:min(len(larger), sizesTried)] {
		deck, err := design.Build(j.design, size.PerCard)
		if err != nil || deck.Rule.Graph {
			break
		}
		shown := func(cards int) int {
			if part, err := deck.Subset(cards); err == nil {
				return len(part.Symbols)
			}
			return 0 // too few to play
		}
		// More than half of the cards show nearly every symbol.
		if cards := sort.Search(size.Cards/2+1, func(cards int) bool { return shown(cards) > n }) - 1; cards >= fewestCards && shown(cards) == n {
			return size.PerCard, cards
		}
	}
	return 0, 0
}
