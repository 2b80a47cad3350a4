package render_test

import (
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

func BenchmarkDryRun(b *testing.B) {
	deck, err := design.Build("dobble", 8)
	if err != nil {
		b.Fatal(err)
	}
	for name, extras := range map[string]render.Extras{"none": 0, "rules": render.Rules, "legend": render.Legend, "answers": render.Answers, "box": render.Box} {
		b.Run(name, func(b *testing.B) {
			card, page := render.DefaultCardOptions(), render.DefaultPageOptions()
			card.Width, page.Extras = 85, extras
			for b.Loop() {
				if _, err := render.DryRun(deck, card, page); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
