package render_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

// printShapes gives staggered rows, a grid, a honeycomb, and upright cards beside turned ones.
func printShapes(t *testing.T) map[string]*render.Cards {
	return map[string]*render.Cards{
		"round": printNumbers(t, render.Round, 70, 0), "square": printNumbers(t, render.Square, 85, 0),
		"hex": printNumbers(t, render.Hex, 66, 0), "rect": printNumbers(t, render.Rect, 50, 80),
	}
}

func printedCentres(paths []printedPath) (centres []draw.Point) {
	for _, path := range paths {
		centres = append(centres, path.bounds().Centre())
	}
	return centres
}

func TestPrintedBacksOverlayTheirFronts(t *testing.T) {
	// A red spot marks the middle of the back, and a green one its top.
	red, green := draw.RGB(0xff0000), draw.RGB(0x00ff00)
	folder := fstest.MapFS{"back.svg": {Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
		<rect x="-50" y="-50" width="100" height="100" fill="navy"/><circle r="3" fill="#f00"/><circle cy="-15" r="3" fill="#0f0"/></svg>`)}}
	back, _, err := render.PictureBack(t.Context(), folder, spec.Face{File: "back.svg"}, render.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	portrait, landscape := draw.Pt(210, 297), draw.Pt(297, 210)
	for shape, cards := range printShapes(t) {
		for _, c := range []struct {
			name        string
			duplex      render.Duplex
			paper       draw.Point
			mirrorsRows bool
		}{
			{"long portrait", render.LongEdge, portrait, false}, {"long landscape", render.LongEdge, landscape, true},
			{"short portrait", render.ShortEdge, portrait, true}, {"short landscape", render.ShortEdge, landscape, false},
			{"manual portrait", render.Manual, portrait, false}, {"manual landscape", render.Manual, landscape, true},
			{"fold portrait", render.Fold, portrait, false}, {"fold landscape", render.Fold, landscape, false},
		} {
			t.Run(shape+" "+c.name, func(t *testing.T) {
				opts := render.DefaultPageOptions()
				opts.Back, opts.Duplex = back, c.duplex
				opts.PaperWidth, opts.PaperHeight = render.Length(c.paper.X), render.Length(c.paper.Y)
				found := 0
				for _, sheet := range printedSheets(readPrintouts(t, printPages(t, cards, opts)), c.duplex) {
					// through takes a point of the back to the point of the front that a pin would reach.
					through, up := draw.Matrix{A: -1, D: 1, E: sheet.front.size.X}, -1.0
					if c.mirrorsRows {
						through, up = draw.Matrix{A: 1, D: -1, F: sheet.front.size.Y}, 1
					}
					fronts := printedCentres(sheet.front.outlines())
					middles, tops := printedCentres(sheet.back.painted(red, false)), printedCentres(sheet.back.painted(green, false))
					if len(middles) != len(fronts) || sheet.back.size != sheet.front.size {
						t.Fatalf("%d backs on %v for %d fronts on %v", len(middles), sheet.back.size, len(fronts), sheet.front.size)
					}
					for _, front := range fronts {
						if !printedNear(middles, through.Apply(front)) {
							t.Errorf("the card at %.2f has no back at %.2f, only at %.2f", front, through.Apply(front), middles)
						}
					}
					for i, top := range tops {
						// Cards that lie on their side have their backs so too.
						if way := top.Sub(middles[i]); way.Y*up < -0.1 {
							t.Errorf("the back at %.2f is upside down", middles[i])
						}
					}
					if c.duplex != render.Fold && len(sheet.back.outlines()) > 0 {
						t.Error("a back has a cut line")
					}
					found += len(fronts)
				}
				if found != cards.Len() {
					t.Errorf("%d cards, not %d", found, cards.Len())
				}
			})
		}
	}
}

type printedSheet struct{ front, back printout }

// printedSheets pairs the pages as a printer would.
func printedSheets(pages []printout, duplex render.Duplex) (sheets []printedSheet) {
	for i, page := range pages {
		switch half := len(pages) / 2; {
		case duplex == render.Fold:
			sheets = append(sheets, printedSheet{page, page})
		case duplex == render.Manual && i < half:
			sheets = append(sheets, printedSheet{page, pages[half+i]})
		case duplex != render.Manual && i%2 == 1:
			sheets = append(sheets, printedSheet{pages[i-1], page})
		}
	}
	return sheets
}

func TestPrintedOutlinesMatchTheCutFiles(t *testing.T) {
	for shape, cards := range printShapes(t) {
		doc := printPages(t, cards, render.DefaultPageOptions())
		for i, printed := range readPrintouts(t, doc) {
			outlines := printed.outlines()
			svg := cutNodes(printFile(t, doc.Pages[i].WriteCutSVG), `<path d="[^"]*Z" class="cut"`, `([\d.]+) ([\d.]+)[LCZ]`, draw.Identity)
			dxf := cutNodes(printFile(t, doc.Pages[i].WriteCutDXF), `(?s)  8\r\ncut\r\n.*?\n  0\r`, ` 10\r\n(\S+)\r\n 20\r\n(\S+)`,
				draw.Matrix{A: 1, D: -1, F: printed.size.Y})
			for format, cuts := range map[string][][]draw.Point{"SVG": svg, "DXF": dxf} {
				matches := func(cut []draw.Point, outline printedPath) bool {
					around := outline.bounds().Grow(0.5) // a rounded corner bulges between its nodes
					return draw.Polygon(cut...).Bounds().Union(around) == around &&
						!slices.ContainsFunc(outline.nodes, func(p draw.Point) bool { return !printedNear(cut, p) })
				}
				if len(cuts) == 0 || !slices.EqualFunc(cuts, outlines, matches) {
					t.Errorf("%s, sheet %d: the %d cuts of the %s are not the %d outlines", shape, i+1, len(cuts), format, len(outlines))
				}
			}
		}
	}
}

// cutNodes finds each cut in a file, and in it each pair of coordinates.
func cutNodes(file []byte, cut, node string, toPage draw.Matrix) (cuts [][]draw.Point) {
	for _, text := range regexp.MustCompile(cut).FindAllString(string(file), -1) {
		var nodes []draw.Point
		for _, pair := range regexp.MustCompile(node).FindAllStringSubmatch(text, -1) {
			var p draw.Point
			fmt.Sscan(pair[1]+" "+pair[2], &p.X, &p.Y)
			nodes = append(nodes, toPage.Apply(p))
		}
		cuts = append(cuts, nodes)
	}
	return cuts
}
