package sheet_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/sheet"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func cutter(c sheet.Cutter) option {
	return func(o *sheet.Options) { o.Cutter, o.Outlines = c, false }
}

func TestMachinesGetCentredCardsClearOfTheirCorners(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 0))
	inches := func(width, height float64) draw.Point { return draw.Pt(width, height).Mul(draw.Inch.MM()) }
	for range 60 {
		size := draw.Length(30 + random.IntN(80))
		outline := []draw.Outline{round(size), rect(size, size), rect(size, size*1.4), hex(size), draw.FlatHexOutline(size, 3)}[random.IntN(5)]
		deck, onLetter := blankDeck(outline, 1+random.IntN(40)), random.IntN(2)
		for _, c := range []struct {
			cutter sheet.Cutter
			bleed  draw.Length
			areas  [2]draw.Point // on A4 and Letter
		}{
			{sheet.Silhouette, draw.Length(random.IntN(3)), [2]draw.Point{{X: 190, Y: 277}, {X: 195.9, Y: 259.4}}},
			{sheet.Cricut, 0, [2]draw.Point{inches(7.2, 10.62), inches(7.44, 9.94)}},
		} {
			printed := 0
			for _, page := range must(t, sheet.Sheets, deck, options(cutter(c.cutter), bleed(c.bleed), []option{paper(210, 297), letter}[onLetter])) {
				name := fmt.Sprintf("cutter %d, %v, sheet %d", c.cutter, outline.Bounds(), page.Sheet)
				middle := draw.Pt(page.Page.Width.MM(), page.Page.Height.MM()).Mul(0.5)
				area := draw.Around(middle, c.areas[onLetter].X, c.areas[onLetter].Y)
				if cuts := page.Page.CutBounds(); cuts.Centre().Sub(middle).Len() > 1e-3 || !inside(cuts.Grow(c.bleed.MM()), area) {
					t.Errorf("%s: the cuts fill %v of %v", name, cuts, area)
				}
				for _, p := range along(slices.Concat(page.Page.Cuts...), 2) {
					intoCorner := draw.Pt(max(0, area.W()/2-20-math.Abs(p.X-middle.X)), max(0, area.H()/2-20-math.Abs(p.Y-middle.Y)))
					if intoCorner.Len() < c.bleed.MM()-0.01 || math.Abs(p.X-middle.X) > area.W()/2-19.99 && math.Abs(p.Y-middle.Y) > area.H()/2-19.99 {
						t.Fatalf("%s: %v is in a corner", name, p)
					}
				}
				printed += page.Cards
			}
			if printed != len(deck.Faces) {
				t.Errorf("%d cards of %d", printed, len(deck.Faces))
			}
		}
	}
}

func TestSilhouetteMarksAreAloneInTheirCorners(t *testing.T) {
	pages := must(t, sheet.Sheets, backed(blankDeck(round(85), 7)), options(cutter(sheet.Silhouette), coloured, bleed(1)))
	if len(pages) != 4 || pages[0].Cards != 6 {
		t.Fatalf("%d pages, with %d cards on the first", len(pages), pages[0].Cards)
	}
	marks := []draw.Rect{
		draw.XYWH(10, 10, 5, 5),
		draw.XYWH(180, 9.75, 20.25, 0.5), draw.XYWH(199.75, 9.75, 0.5, 20.25),
		draw.XYWH(9.75, 286.75, 20.25, 0.5), draw.XYWH(9.75, 267, 0.5, 20.25),
	}
	const dpi = 254
	for _, front := range []sheet.Page{pages[0], pages[2]} {
		printed := view(t, viewtest.Own, front, dpi)
		for _, corner := range []draw.Point{{}, {X: 180}, {Y: 267}} {
			for i := range 300 * 300 {
				p := corner.Add(draw.Pt(float64(i%300)+0.5, float64(i/300)+0.5).Mul(0.1))
				within := func(by float64) bool {
					return slices.ContainsFunc(marks, func(mark draw.Rect) bool { return inside(draw.Rect{Min: p, Max: p}, mark.Grow(by)) })
				}
				if got := printed.at(p); within(-0.04) && got != draw.Black || !within(0.06) && got != draw.White {
					t.Fatalf("sheet %d is %v at %v", front.Sheet, got, p)
				}
			}
		}
	}
}

func TestPunchGuidesLeaveTheCardsCleanAndRoomForStrips(t *testing.T) {
	deck := blankDeck(round(3*draw.Inch), 6)
	for _, paper := range []option{paper(210, 297), letter} {
		page := must(t, sheet.Sheets, deck, options(cutter(sheet.Punch), paper))[0]
		cards, printed := cardsOn(page, deck), view(t, viewtest.Own, page, 150)
		if len(cards) != 6 {
			t.Fatalf("%d cards", len(cards))
		}
		for _, card := range cards {
			for _, c := range []struct {
				outside draw.Length
				inked   bool
			}{{0, false}, {0.5, false}, {1.3, true}} {
				for _, p := range along(card.Grow(c.outside).Path(), 3) {
					if (printed.at(p) != draw.White) != c.inked {
						t.Fatalf("%v outside the cut is %v", c.outside, printed.at(p))
					}
				}
			}
			for _, other := range cards {
				if rise := math.Abs(other.Core[0].Y - card.Core[0].Y); rise > 0 && rise < 76.2+6-1e-6 {
					t.Errorf("rows are %v apart", rise)
				}
			}
		}
	}
}
