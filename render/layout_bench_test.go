package render_test

import (
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// BenchmarkArrange lays out whole decks of the built-in icons, filled up with numbers.
func BenchmarkArrange(b *testing.B) {
	icons, err := render.Icons("en")
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name, design string
		perCard      int
		effort       render.Effort
	}{
		{"draft", "dobble", 8, render.Draft},
		{"normal", "dobble", 8, render.Normal},
		{"best", "dobble", 8, render.Best},
		{"mobee30", "mobee", 30, render.Normal},
		{"dobble24", "dobble", 24, render.Normal},
	} {
		b.Run(c.name, func(b *testing.B) {
			deck, err := design.Build(c.design, c.perCard)
			if err != nil {
				b.Fatal(err)
			}
			symbols := append(icons, render.Numbers(1, len(deck.Symbols))...)[:len(deck.Symbols)]
			opts := render.DefaultCardOptions()
			opts.Effort = c.effort
			b.ReportAllocs()
			for b.Loop() {
				if _, err := render.Arrange(b.Context(), deck, symbols, opts); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(deck.Cards)*c.perCard), "µs/symbol")
		})
	}
}
