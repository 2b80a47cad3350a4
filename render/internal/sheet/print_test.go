package sheet_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/sheet"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

// A printout is a page as a viewer shows its file.
type printout struct {
	pixels *image.NRGBA
	perMM  float64
}

func view(t *testing.T, viewer viewtest.Viewer, page sheet.Page, dpi float64) printout {
	t.Helper()
	return printout{viewer.View(t, page.Page, dpi), draw.Millimetre.Pixels(dpi)}
}

func (p printout) at(mm draw.Point) draw.Colour {
	return draw.Colour(p.pixels.NRGBAAt(int(mm.X*p.perMM), int(mm.Y*p.perMM)))
}

// spots finds the centres of the patches of pure red (channel 0) or green (1) on white.
func (p printout) spots(channel int) (centres []draw.Point) {
	type patch struct {
		first, sum draw.Point
		weight     float64
	}
	var patches []patch
	for i, pix := 0, p.pixels.Pix; i < len(pix); i += 4 {
		weight := float64(int(pix[i+channel]) - int(pix[i+1-channel]))
		if weight <= 0 {
			continue
		}
		at := draw.Pt(float64(i%p.pixels.Stride/4)+0.5, float64(i/p.pixels.Stride)+0.5).Mul(1 / p.perMM)
		j := slices.IndexFunc(patches, func(q patch) bool { return q.first.Sub(at).Len() < 15 })
		if j < 0 {
			j, patches = len(patches), append(patches, patch{first: at})
		}
		patches[j].sum, patches[j].weight = patches[j].sum.Add(at.Mul(weight)), patches[j].weight+weight
	}
	for _, q := range patches {
		centres = append(centres, q.sum.Mul(1/q.weight))
	}
	return centres
}

// pinned has two pins through every card, off its axes, which show red and green on either side.
func pinned(outline draw.Outline, cards int) sheet.Deck {
	side := func(x float64) *draw.Drawing {
		return &draw.Drawing{Items: []draw.Item{
			draw.Filled(draw.Circle(draw.Pt(9*x, -15), 4), red), draw.Filled(draw.Circle(draw.Pt(-14*x, 3), 4), green),
		}}
	}
	return sheet.Deck{Outline: outline, Faces: slices.Repeat([]*draw.Drawing{side(1)}, cards), Back: side(-1)}
}

// behind is the point of the back page that a pin through p comes out at.
func behind(p draw.Point, page sheet.Page, d sheet.Duplex) draw.Point {
	width, height := page.Page.Width.MM(), page.Page.Height.MM()
	longEdgeIsUpright := height >= width
	if d == sheet.Fold || d == sheet.Short && !longEdgeIsUpright || d != sheet.Short && longEdgeIsUpright {
		return draw.Pt(width-p.X, p.Y)
	}
	return draw.Pt(p.X, height-p.Y)
}

func checkOverlay(t *testing.T, viewer viewtest.Viewer, dpi float64, deck sheet.Deck, opts sheet.Options) {
	t.Helper()
	pages := must(t, sheet.Sheets, deck, opts)
	for _, front := range pages {
		if front.Back {
			continue
		}
		fronts := view(t, viewer, front, dpi)
		backs, shift, sides := fronts, draw.Point{}, 2
		if i := slices.IndexFunc(pages, func(p sheet.Page) bool { return p.Back && p.Sheet == front.Sheet }); i >= 0 {
			backs, shift, sides = view(t, viewer, pages[i], dpi), opts.BackOffset, 1
			if pages[i].Page.Width != opts.Width || front.Page.Width != opts.Width {
				t.Errorf("a two-sided job turned the paper")
			}
		}
		for channel := range 2 {
			pins, exits := fronts.spots(channel), backs.spots(channel)
			if want := sides * len(front.Page.Cuts); len(pins) != want || len(exits) != want {
				t.Fatalf("sheet %d has %d and %d pins, not %d", front.Sheet, len(pins), len(exits), want)
			}
			for _, pin := range pins {
				want := behind(pin, front, opts.Duplex).Add(shift)
				if !slices.ContainsFunc(exits, func(p draw.Point) bool { return p.Sub(want).Len() <= 0.1 }) {
					t.Fatalf("sheet %d: nothing behind %.2f at %.2f, only %.2f", front.Sheet, pin, want, exits)
				}
			}
		}
	}
}

func TestBacksLieBehindTheirFronts(t *testing.T) {
	// Staggered, square, honeycomb, and upright above turned; each ends in a part-filled sheet.
	shapes := map[string]draw.Outline{"round": round(70), "square": rect(85, 85), "hex": hex(60), "rect": rect(50, 80)}
	for name, outline := range shapes {
		for _, d := range []sheet.Duplex{sheet.Long, sheet.Short, sheet.Manual, sheet.Fold} {
			for way, orientation := range []option{paper(210, 297), paper(297, 210)} {
				t.Run(fmt.Sprint(name, d, way), func(t *testing.T) {
					opts := options(orientation, duplex(d), offset(1.5, -0.7))
					full := len(must(t, sheet.Sheets, pinned(outline, 99), opts)[0].Page.Cuts)
					checkOverlay(t, viewtest.Own, 40, pinned(outline, full+1), opts)
				})
			}
		}
	}
	for _, viewer := range []viewtest.Viewer{viewtest.MuPDF, viewtest.RSVG} {
		t.Run(viewer.Name, func(t *testing.T) {
			checkOverlay(t, viewer, 50.8, pinned(hex(60), 7), options(duplex(sheet.Short), offset(-2, 1)))
			checkOverlay(t, viewer, 50.8, pinned(rect(50, 80), 11), options(paper(297, 210), duplex(sheet.Short)))
		})
	}
}

func TestBacksBleedAsFarAsThereIsRoomAndNeverIntoANeighbour(t *testing.T) {
	for _, outline := range []draw.Outline{round(70), hex(60), rect(50, 80)} {
		for _, gap := range []draw.Length{0, 2, 10} {
			// The back is green past its cut, where a neighbour's would show.
			deck, opts := backed(blankDeck(outline, 8)), options(spacing(gap))
			deck.Back.Items = []draw.Item{draw.Filled(outline.Bounds().Grow(30).Path(), green), draw.Filled(outline.Grow(0.4).Path(), blue)}
			pages := must(t, sheet.Sheets, deck, opts)
			cards, back := cardsOn(pages[0], deck), view(t, viewtest.Own, pages[1], 101.6)
			printable := pageArea(pages[0]).Grow(-opts.PageMargin.MM())
			for y := 0.125; y < 297; y += 1.25 {
				for x := 0.125; x < 210; x += 1.25 {
					p, depth := draw.Pt(x, y), draw.Length(math.Inf(-1))
					for _, card := range cards {
						depth = max(depth, card.Depth(p))
					}
					got, border := back.at(behind(p, pages[0], sheet.Long)), draw.Outline{Core: printable.Corners()}.Depth(p)
					switch {
					case depth > 0.25 && got != blue:
						t.Fatalf("spacing %v: %v at %v, inside a card", gap, got, p)
					case depth > 0.25-min(gap/2, 4) && got.R != 0:
						t.Fatalf("spacing %v: %v at %v, where there is room for bleed", gap, got, p)
					case (depth < -4.25 || border < -0.25-min(gap/2, 4)) && got != draw.White:
						t.Fatalf("spacing %v: %v at %v, far from any card", gap, got, p)
					}
				}
			}
		}
	}
}

func TestBackgroundCoversTheBleedAndNoMore(t *testing.T) {
	deck := blankDeck(hex(60), 5)
	page := must(t, sheet.Sheets, deck, options(coloured, noLines, bleed(2), spacing(5)))[0]
	front := view(t, viewtest.Own, page, 101.6)
	for _, card := range cardsOn(page, deck) {
		for past, want := range map[draw.Length]draw.Colour{0: yellow, 1.6: yellow, 2.4: draw.White} {
			for _, p := range along(card.Grow(past).Path(), 3) {
				if got := front.at(p); got != want {
					t.Fatalf("%v at %v past the cut", got, past)
				}
			}
		}
	}
}

func TestViewersAgreeOnASheet(t *testing.T) {
	pages := must(t, sheet.Sheets, backed(pinned(hex(60), 11)), options(coloured, withMarks, bleed(1), duplex(sheet.Fold)))
	ours := view(t, viewtest.Own, pages[0], 100)
	for _, viewer := range []viewtest.Viewer{viewtest.Poppler, viewtest.MuPDF, viewtest.RSVG} {
		t.Run(viewer.Name, func(t *testing.T) {
			if worst, at := viewtest.Difference(ours.pixels, view(t, viewer, pages[0], 100).pixels, 12); worst > 16 {
				t.Errorf("differs by %.0f of 255 at %v", worst, at)
			}
		})
	}
}

func TestRulerIsTrue(t *testing.T) {
	page := must(t, sheet.Sheets, blankDeck(round(85), 6), options())[0]
	footer, front := footerOf(page), view(t, viewtest.Own, page, 254)
	// The ruler's base is the longest dark run in the footer.
	longest := 0.0
	for y := footer.Min.Y; y < footer.Max.Y; y += 0.1 {
		for x, run := 0.05, 0.0; x < 210; x += 0.1 {
			if run += 0.1; front.at(draw.Pt(x, y)).Luma() > 0.7 {
				run = 0
			}
			longest = max(longest, run)
		}
	}
	if math.Abs(longest-50.15) > 0.1 { // with the width of the end ticks
		t.Errorf("the ruler is %.2f mm long", longest)
	}
}

// A printer that puts the back off by some error must read as the opposite of it, less the offset in force.
func TestCalibrationReadsTheOffset(t *testing.T) {
	misprint := draw.Pt(-2.5, 1)
	for _, d := range []sheet.Duplex{sheet.Long, sheet.Short, sheet.Manual} {
		for _, orientation := range []option{letter, paper(297, 210)} {
			pages, err := sheet.Calibration(options(orientation, duplex(d), offset(1, 1)))
			if err != nil {
				t.Fatal(err)
			}
			front, back := view(t, viewtest.Own, pages[0], 127), view(t, viewtest.Own, pages[1], 127)
			// The dashes that lie on a line are in one column and one row, 5 mm along for each 0.5 mm.
			middle := pageArea(pages[1]).Centre().Add(draw.Pt(1, 1))
			var on [2]draw.Rect
			on[0], on[1] = draw.Nowhere, draw.Nowhere
			for y := -45.0; y < 85; y += 0.2 {
				for x := -55.0; x < 55; x += 0.2 {
					p := middle.Add(draw.Pt(x, y))
					if c := back.at(p); c.R > 200 && c.G < 128 && front.at(behind(p.Add(misprint), pages[0], d)).Luma() < 0.5 {
						ladder := &on[min(1, max(0, int(y-66)))]
						*ladder = ladder.Union(draw.XYWH(x, y, 0, 0))
					}
				}
			}
			read := draw.Pt(on[0].Centre().Y-11, on[1].Centre().X).Mul(0.1)
			if !(read.Add(draw.Pt(1, 1)).Add(misprint).Len() < 0.1) {
				t.Errorf("duplex %d on %v: read %.2f", d, pages[0].Page.Width, read)
			}
		}
	}
	for _, opts := range []sheet.Options{options(duplex(sheet.Fold)), options(paper(100, 150))} {
		if _, err := sheet.Calibration(opts); err == nil {
			t.Errorf("no error for %+v", opts)
		}
	}
}
