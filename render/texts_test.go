package render_test

import (
	"context"
	"testing"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// A user's text that has no room is an error, so each catalogue is given as
// the texts of Czech, which has none and knows all their plural forms.
func TestEveryLanguageFitsTheHandoutsBoxAndCalibrationSheet(t *testing.T) {
	table, err := design.Build("dobble", 3)
	if err != nil {
		t.Fatal(err)
	}
	var decks []*render.Cards
	for _, shape := range []render.Shape{render.Round, render.Rect} {
		opts := render.DefaultCardOptions()
		opts.Shape, opts.Width, opts.Effort = shape, 50, render.Draft
		matching, err := render.Arrange(context.Background(), table, render.Numbers(1, 7), opts)
		if err != nil {
			t.Fatal(err)
		}
		graph, err := render.DrawGraph(design.Petersen(), opts)
		if err != nil {
			t.Fatal(err)
		}
		decks = append(decks, matching, graph)
	}
	for _, lang := range assets.Languages() {
		file, err := render.TextsFile(lang)
		if err != nil {
			t.Fatal(err)
		}
		opts := render.DefaultPageOptions()
		opts.Extras = render.Legend | render.Answers | render.Box
		if opts.Texts, err = render.NewTexts("cs", file); err != nil {
			t.Fatal(err)
		}
		if _, err := render.Calibration(opts); err != nil {
			t.Errorf("%s: %v", lang, err)
		}
		for _, cards := range decks {
			if _, err := render.Impose(cards, opts); err != nil {
				t.Errorf("%s: %v", lang, err)
			}
		}
	}
}
