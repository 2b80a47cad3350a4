package render

import "github.com/deckpress/deckpress/design"

// dealFaces picks the face that each card shows of each of its symbols. A
// symbol uses its faces equally often, and within that a card gets a mix.
func dealFaces(deck *design.Deck, symbols []Symbol) [][]int {
	uses := make([][]int, len(symbols))
	for i, symbol := range symbols {
		uses[i] = make([]int, len(symbol.art.Faces))
	}
	shown := make([][]int, len(deck.Cards))
	for c, card := range deck.Cards {
		onCard := make(map[int]int)
		for _, symbol := range card.Symbols {
			best := 0
			for f, used := range uses[symbol] {
				if least := uses[symbol][best]; used < least || used == least && onCard[f] < onCard[best] {
					best = f
				}
			}
			uses[symbol][best]++
			onCard[best]++
			shown[c] = append(shown[c], best)
		}
	}
	return shown
}
