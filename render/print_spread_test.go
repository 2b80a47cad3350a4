package render_test

import (
	"bytes"
	"image/color"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func cardsOnPages(doc *render.Document) (counts []int) {
	for _, page := range doc.Pages {
		counts = append(counts, page.Cards)
	}
	return counts
}

func TestSpreadCostsNoPaperAndCanBeStated(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 20))
	for shape, cards := range printShapes(t) {
		for range 4 {
			opts := render.DefaultPageOptions()
			opts.Back, opts.Duplex = render.SolidBack(color.Black), render.Duplex(random.IntN(3))
			opts.PaperWidth, opts.PaperHeight = render.Length(170+random.IntN(90)), render.Length(240+random.IntN(90))
			opts.CutLines |= []render.CutLines{0, 0, render.CropMarks, render.ForSilhouette}[random.IntN(4)]
			tight := printPages(t, cards, opts)
			opts.Spread = true
			spread := printPages(t, cards, opts)
			if !slices.Equal(cardsOnPages(tight), cardsOnPages(spread)) || spread.Spacing < 2 || spread.Spacing > 6 {
				t.Fatalf("%s, %+v: sheets of %v at %v, not %v", shape, opts, cardsOnPages(spread), spread.Spacing, cardsOnPages(tight))
			}
			opts.Spread, opts.Spacing = false, spread.Spacing
			if !bytes.Equal(printPDF(t, spread), printPDF(t, printPages(t, cards, opts))) {
				t.Errorf("%s, %+v: stating the spacing gives other pages", shape, opts)
			}
		}
	}
}

func TestSpreadWidensOnlyWhatHelpsTheBacks(t *testing.T) {
	cards := printNumbers(t, render.Round, 85, 0)
	for name, c := range map[string]struct {
		change func(*render.PageOptions)
		want   render.Length
	}{
		"A4":          {func(*render.PageOptions) {}, 6},
		"Letter":      {func(o *render.PageOptions) { o.PaperWidth, o.PaperHeight = 215.9, 279.4 }, 5.8},
		"no backs":    {func(o *render.PageOptions) { o.Back = nil }, 2},
		"shared cuts": {func(o *render.PageOptions) { o.Spacing = 0 }, 0},
		"wider":       {func(o *render.PageOptions) { o.Spacing = 9 }, 9},
		"Cricut":      {func(o *render.PageOptions) { o.CutLines = render.ForCricut }, 2},
		"a shop":      {func(o *render.PageOptions) { o.Layout = render.CardPerPage }, 2},
	} {
		opts := render.DefaultPageOptions()
		opts.Back, opts.Spread = render.SolidBack(color.Black), true
		c.change(&opts)
		if got := printPages(t, cards, opts).Spacing; got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestAColouredBackgroundBleedsByItself(t *testing.T) {
	yellow, card := color.RGBA{255, 255, 0, 255}, render.DefaultCardOptions()
	card.Shape, card.Width, card.Background = render.Square, 65, yellow
	cards, opts := printDobble(t, 4, render.Numbers(1, 13), card), render.DefaultPageOptions()
	opts.Spacing, opts.DPI = 0, 101.6 // twelve cards, which a bleed would part
	plain := printPages(t, cards, opts)
	opts.AutoBleed = true
	doc := printPages(t, cards, opts)
	if !slices.Equal(cardsOnPages(plain), cardsOnPages(doc)) {
		t.Errorf("sheets of %v, not %v", cardsOnPages(doc), cardsOnPages(plain))
	}
	leftmost := func(doc *render.Document) (x int) {
		page := viewtest.Decode(t, printFile(t, func(w io.Writer) error { return doc.Pages[0].WritePNG(t.Context(), w) }))
		for x < page.Rect.Dx() && color.RGBAModel.Convert(page.At(x, 200)) != yellow {
			x++
		}
		return x
	}
	if mm := float64(leftmost(plain)-leftmost(doc)) / 4; mm < 1.25 || mm > 2 {
		t.Errorf("the background runs %v mm past the cut, want 1.5", mm)
	}
}
