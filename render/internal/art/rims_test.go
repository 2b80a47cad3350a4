package art

import (
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/draw"
)

func TestRimsOfOneColourMeetOnlyWhereThePaletteRunsOut(t *testing.T) {
	for perCard, most := range map[int]int{4: 1, 6: 2, 8: 3} {
		deck, err := design.Dobble(perCard)
		if err != nil {
			t.Fatal(err)
		}
		var symbols []Symbol
		for range deck.Symbols {
			symbols = append(symbols, Symbol{Faces: []*Face{{rim: rimColours[0], rimIsFree: true}}})
		}
		spread, cards := Copies(symbols), make([][]*Face, len(deck.Cards))
		for c, card := range deck.Cards {
			for _, symbol := range card.Symbols {
				cards[c] = append(cards[c], spread[symbol].Faces[0])
			}
		}
		SpreadRims(spread, cards)
		for _, card := range deck.Cards {
			counts := make(map[draw.Colour]int)
			for _, symbol := range card.Symbols {
				if counts[spread[symbol].Faces[0].rim]++; counts[spread[symbol].Faces[0].rim] > most || symbols[symbol].Faces[0].rim != rimColours[0] {
					t.Fatalf("with %d per card, one card has the rims %v", perCard, counts)
				}
			}
		}
	}
}
