package render_test

import (
	"bytes"
	"io"
	"math"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

func fanoDeck(t *testing.T) *design.Deck {
	t.Helper()
	deck, err := design.Dobble(3)
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func TestMisuseIsAnError(t *testing.T) {
	ctx, numbers := t.Context(), render.Numbers(1, 7)
	arrange := func(deck *design.Deck, symbols []render.Symbol, change func(*render.CardOptions)) func() error {
		return func() error {
			opts := render.DefaultCardOptions()
			change(&opts)
			_, err := render.Arrange(ctx, deck, symbols, opts)
			return err
		}
	}
	impose := func(cards *render.Cards, opts render.PageOptions) func() error {
		return func() error { _, err := render.Impose(cards, opts); return err }
	}
	usual := func(*render.CardOptions) {}
	broken := fanoDeck(t)
	broken.Cards[0].Symbols[0] = 6
	cards, err := render.Arrange(ctx, fanoDeck(t), numbers, render.DefaultCardOptions())
	if err != nil {
		t.Fatal(err)
	}

	for name, call := range map[string]func() error{
		"no deck":           arrange(nil, numbers, usual),
		"an empty deck":     arrange(&design.Deck{}, nil, usual),
		"a broken deck":     arrange(broken, numbers, usual),
		"too few symbols":   arrange(fanoDeck(t), numbers[:6], usual),
		"too many symbols":  arrange(fanoDeck(t), render.Numbers(1, 8), usual),
		"a symbol twice":    arrange(fanoDeck(t), append(render.Numbers(1, 6), numbers[0]), usual),
		"a zero symbol":     arrange(fanoDeck(t), append(render.Numbers(1, 6), render.Symbol{}), usual),
		"a gap of NaN":      arrange(fanoDeck(t), numbers, func(o *render.CardOptions) { o.Gap = render.Length(math.NaN()) }),
		"an unknown shape":  arrange(fanoDeck(t), numbers, func(o *render.CardOptions) { o.Shape = 99 }),
		"no graph to draw":  func() error { _, err := render.DrawGraph(nil, render.DefaultCardOptions()); return err },
		"Dobble as a graph": func() error { _, err := render.DrawGraph(fanoDeck(t), render.DefaultCardOptions()); return err },
		"no cards":          impose(nil, render.DefaultPageOptions()),
		"zero cards":        impose(&render.Cards{}, render.DefaultPageOptions()),
		"no paper":          impose(cards, render.PageOptions{}),
		"an empty contact":  func() error { _, err := render.ContactSheet(nil, render.DefaultPageOptions()); return err },
		"a zero contact": func() error {
			_, err := render.ContactSheet(make([]render.Symbol, 1), render.DefaultPageOptions())
			return err
		},
		"a PDF of no pages":    func() error { return new(render.Document).WritePDF(ctx, io.Discard) },
		"a PDF of a zero page": func() error { return (&render.Document{Pages: make([]render.Page, 1)}).WritePDF(ctx, io.Discard) },
		"a PNG of a zero page": func() error { return render.Page{}.WritePNG(ctx, io.Discard) },
		"an unknown language":  func() error { _, err := render.Icons("xx"); return err },
		"a blank word": func() error {
			_, _, err := render.NewSymbols(t.Context(), nil, []spec.Symbol{{Faces: []spec.Face{{Word: " "}}}}, render.LoadOptions{})
			return err
		},
		"a font that is none": func() error { _, err := render.NewFonts([]byte("text")); return err },
	} {
		t.Run(name, func(t *testing.T) {
			if call() == nil {
				t.Error("no error")
			}
		})
	}
}

func TestCardsKeepTheDeckThatWasVerified(t *testing.T) {
	deck := fanoDeck(t)
	cards, err := render.Arrange(t.Context(), deck, render.Numbers(1, 7), render.DefaultCardOptions())
	if err != nil {
		t.Fatal(err)
	}
	answers := func() []byte {
		opts := render.DefaultPageOptions()
		opts.Extras = render.Answers
		var pdf bytes.Buffer
		doc, err := render.Impose(cards, opts)
		if err == nil {
			err = doc.WritePDF(t.Context(), &pdf)
		}
		if err != nil {
			t.Fatal(err)
		}
		return pdf.Bytes()
	}
	before := answers()
	deck.Cards[0].Symbols[0] = 6
	if !bytes.Equal(answers(), before) {
		t.Error("changing the deck afterwards changed the answers")
	}
}
