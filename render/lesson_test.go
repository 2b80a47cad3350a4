package render

import (
	"slices"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/lesson"
)

// With -v, this gives the shares in docs/measurements.md.
func TestFewGeneratedMatchesAreLikeToLike(t *testing.T) {
	for _, c := range []struct {
		source  string
		perCard int
	}{
		{"times:7", 4}, {"times:2,5,10", 5}, {"times:2-10", 6}, {"times:2-12", 8}, {"sums:10", 3}, {"sums:20", 5}, {"sums:100", 8},
		{"fractions:4", 3}, {"fractions:6", 4}, {"fractions:8", 5}, {"fractions:12", 6}, {"clocks:60", 3}, {"clocks:15", 6},
	} {
		deck, err := design.Dobble(c.perCard)
		if err != nil {
			t.Fatal(err)
		}
		described, _, _ := lesson.Symbols(c.source, "de")
		symbols, warnings, err := NewSymbols(t.Context(), nil, described[:len(deck.Symbols)], LoadOptions{Lang: "de"})
		if err != nil || len(warnings) > 0 || len(symbols) != len(deck.Symbols) {
			t.Fatalf("%s gives %d symbols, %v, %v", c.source, len(symbols), warnings, err)
		}
		match := MatchAny
		if !slices.ContainsFunc(symbols, func(s Symbol) bool { return !s.Paired() }) {
			match = MatchAcross
		}
		shown, piles, err := match.deal(deck, artSymbols(symbols), DefaultCardOptions().Margin)
		if err != nil {
			t.Fatal(err)
		}
		alike, matches := 0, 0
		for a, card := range deck.Cards {
			for b, other := range deck.Cards[:a] {
				for i, symbol := range card.Symbols {
					if j := slices.Index(other.Symbols, symbol); j >= 0 && (piles == nil || piles[a] != piles[b]) {
						if matches++; shown[a][i] == shown[b][j] {
							alike++
						}
					}
				}
			}
		}
		t.Logf("%s: %d of %d, %.1f%%", c.source, alike, matches, 100*float64(alike)/float64(matches))
		if 10*alike >= matches {
			t.Errorf("%s: %d of %d matches show one face twice", c.source, alike, matches)
		}
	}
}
