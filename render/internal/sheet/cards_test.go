package sheet_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/sheet"
	"github.com/deckpress/deckpress/render/internal/write"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func TestCardPagesAreFilledToTheEdge(t *testing.T) {
	for want, outline := range map[image.Point]draw.Outline{{1125, 1125}: round(3.5 * draw.Inch), {819, 1114}: rect(63, 88)} {
		deck, opts := blankDeck(outline, 1), options(coloured, noLines, bleed(draw.Inch/8))
		deck.Back = &draw.Drawing{Items: []draw.Item{draw.Filled(outline.Grow(sheet.BackReach(opts)).Path(), blue)}}
		pages := must(t, sheet.Cards, deck, opts)
		for i, colour := range []draw.Colour{yellow, blue} {
			pixels := viewtest.Own.View(t, pages[i].Page, 300)
			if pixels.Rect.Size() != want {
				t.Errorf("%v pixels, not %v", pixels.Rect.Size(), want)
			}
			for at := 0; at < len(pixels.Pix); at += 4 {
				if got := pixels.Pix[at:]; [3]byte(got) != [3]byte{colour.R, colour.G, colour.B} {
					t.Fatalf("page %d has %v in row %d", i, got[:3], at/pixels.Stride)
				}
			}
		}
	}
}

func TestCardPagesHaveTheirBoxes(t *testing.T) {
	deck := backed(blankDeck(round(3.5*draw.Inch), 1))
	for _, c := range []struct {
		opts sheet.Options
		want string
	}{
		{options(bleed(draw.Inch / 8)), "/MediaBox[0 0 270 270]/BleedBox[0 0 270 270]/TrimBox[9 9 261 261]"},
		{options(), "/MediaBox[0 0 252 252]/BleedBox[0 0 252 252]/TrimBox[0 0 252 252]"},
		{options(bleed(draw.Inch/8), withMarks), "/MediaBox[0 0 298.346 298.346]/BleedBox[14.173 14.173 284.173 284.173]/TrimBox[23.173 23.173 275.173 275.173]"},
	} {
		pages := must(t, sheet.Cards, deck, c.opts)
		if file := viewtest.PDF(t, write.Options{DPI: 300}, pages[0].Page, pages[1].Page); strings.Count(string(file), c.want) != 2 {
			t.Errorf("front and back do not both have %s in\n%s", c.want, file)
		}
	}
	if _, err := sheet.Cards(deck, options(duplex(sheet.Fold))); err == nil {
		t.Error("a single card was folded")
	}
}

func TestTabletopGrid(t *testing.T) {
	for _, outline := range []draw.Outline{round(85), rect(63, 88), hex(85), rect(40, 130)} {
		for _, deck := range []sheet.Deck{blankDeck(outline, 57), backed(blankDeck(outline, 57))} {
			pages := must(t, sheet.Tabletop, deck, options(coloured, bleed(3)))
			grid := pages[0]
			width, height := grid.Page.Width.Pixels(grid.DPI), grid.Page.Height.Pixels(grid.DPI)
			if math.Abs(math.Remainder(width, 10)) > 1e-6 || math.Abs(math.Remainder(height, 7)) > 1e-6 || max(width, height) > 4096 || max(width, height) < 4000 {
				t.Errorf("a grid of %v by %v pixels", width, height)
			}
			slot := func(i int) draw.Rect {
				w, h := grid.Page.Width.MM()/10, grid.Page.Height.MM()/7
				return draw.XYWH(float64(i%10)*w, float64(i/10)*h, w, h)
			}
			for i, cut := range grid.Page.Cuts {
				if !inside(cut.Bounds(), slot(i)) || !inside(slot(i), cut.Bounds().Grow(0.2)) {
					t.Fatalf("card %d at %v does not fill %v", i, cut.Bounds(), slot(i))
				}
			}
			shown, back := view(t, viewtest.Own, grid, 10), view(t, viewtest.Own, pages[1], 10).at(draw.Pt(20, 20))
			if shown.at(slot(69).Centre()) != back || shown.at(slot(68).Centre()) != yellow || back.Luma() > 0.5 || (back == blue) != (deck.Back != nil) {
				t.Errorf("the hidden face is %v and the back %v", shown.at(slot(69).Centre()), back)
			}
		}
	}
}
