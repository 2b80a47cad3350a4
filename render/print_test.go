package render_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/symboltest"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func TestPrintedDobble(t *testing.T) {
	cards := printDobble(t, 8, printIcons(t), render.DefaultCardOptions())
	doc := printPages(t, cards, render.DefaultPageOptions())
	pdf := printPDF(t, doc)

	t.Run("is small and all vectors", func(t *testing.T) {
		if len(doc.Pages) != 10 || len(pdf) >= 1_000_000 {
			t.Errorf("%d pages in %d bytes, want 10 in under 1 MB", len(doc.Pages), len(pdf))
		}
		for _, lister := range []string{"pdfimages -list", "pdffonts"} {
			words := append(strings.Fields(lister), viewtest.File)
			const headingLines = 2
			if list := viewtest.Run(t, pdf, words[0], words[1:]...); bytes.Count(list, []byte("\n")) != headingLines {
				t.Errorf("%s finds:\n%s", lister, list)
			}
		}
	})
	t.Run("passes qpdf", func(t *testing.T) { viewtest.Run(t, pdf, "qpdf", "--check", viewtest.File) })

	for name, paper := range map[string]draw.Point{"A4": draw.Pt(210, 297), "Letter": draw.Pt(215.9, 279.4)} {
		t.Run("has six cards of 85 mm on "+name, func(t *testing.T) {
			opts := render.DefaultPageOptions()
			opts.PaperWidth, opts.PaperHeight = render.Length(paper.X), render.Length(paper.Y)
			doc := printPages(t, cards, opts)
			doc.Pages = doc.Pages[:1]
			checkPrintedCircles(t, readPrintouts(t, doc)[0], opts, 6, 85)
		})
	}

	t.Run("looks the same in every viewer", func(t *testing.T) {
		opts := render.DefaultPageOptions()
		opts.Back, opts.Duplex, opts.Extras, opts.DPI = render.PatternBack(), render.Fold, render.Rules, 100
		doc := printPages(t, cards, opts)
		doc.Pages = doc.Pages[len(doc.Pages)-1:]
		checkViewersAgree(t, doc)
		doc = printPages(t, cards, render.PageOptions{PaperWidth: 210, PaperHeight: 297, CutLines: render.Outlines, CardThickness: 1, DPI: 100})
		doc.Pages = doc.Pages[:1]
		checkViewersAgree(t, doc)
	})
}

// checkViewersAgree takes a document of one page at 100 dpi.
func checkViewersAgree(t *testing.T, doc *render.Document) {
	page, pdf := doc.Pages[0], printPDF(t, doc)
	svg := printFile(t, func(w io.Writer) error { return page.WriteSVG(t.Context(), w) })
	ours := viewtest.Decode(t, printFile(t, func(w io.Writer) error { return page.WritePNG(t.Context(), w) }))
	for command, file := range map[string][]byte{
		"pdftoppm -png -r 100":                pdf,
		"mutool draw -q -F png -o - -r 100":   pdf,
		"rsvg-convert -b white -d 100 -p 100": svg,
	} {
		words := append(strings.Fields(command), viewtest.File)
		t.Run(words[0], func(t *testing.T) {
			theirs := viewtest.Decode(t, viewtest.Run(t, file, words[0], words[1:]...))
			if off := theirs.Rect.Max.Sub(ours.Rect.Max); !off.In(image.Rect(-1, -1, 2, 2)) {
				t.Fatalf("%v pixels, and ours has %v", theirs.Rect.Max, ours.Rect.Max)
			}
			if worst, at := viewtest.Difference(ours, theirs, 12); worst > 16 {
				t.Errorf("differs from our PNG by %.0f of 255 at %v", worst, at)
			}
		})
	}
}

// checkPrintedCircles measures a sheet of round cards.
func checkPrintedCircles(t *testing.T, page printout, opts render.PageOptions, count int, diameter float64) {
	t.Helper()
	paper := draw.Pt(float64(opts.PaperWidth), float64(opts.PaperHeight))
	if !printedNear([]draw.Point{paper, {X: paper.Y, Y: paper.X}}, page.size) {
		t.Errorf("the page is %.2f, not %v", page.size, paper)
	}
	outlines := page.outlines()
	if len(outlines) != count {
		t.Fatalf("%d cards on the sheet, not %d", len(outlines), count)
	}
	printable := draw.XYWH(0, 0, page.size.X, page.size.Y).Grow(0.01 - float64(opts.PageMargin))
	for i, outline := range outlines {
		box := outline.bounds()
		for _, node := range outline.nodes {
			if got := 2 * node.Sub(box.Centre()).Len(); math.Abs(got-diameter) > 0.1 {
				t.Errorf("card %d is %.2f mm across", i+1, got)
			}
		}
		if !outline.closed || box.Union(printable) != printable {
			t.Errorf("card %d at %.2f is open or reaches into the border", i+1, box)
		}
		for j, other := range outlines[:i] {
			if gap := box.Centre().Sub(other.bounds().Centre()).Len() - diameter; gap < float64(opts.Spacing)-0.01 {
				t.Errorf("cards %d and %d are %.2f mm apart", j+1, i+1, gap)
			}
		}
	}
}

func TestPrintStaggersNineCardsOf72mmOnA4(t *testing.T) {
	opts := render.DefaultPageOptions()
	opts.Spacing, opts.PageMargin = 1, 5
	checkPrintedCircles(t, readPrintouts(t, printPages(t, printNumbers(t, render.Round, 72, 0), opts))[0], opts, 9, 72)
}

func TestPrintOnDemandPNG(t *testing.T) {
	opts := render.DefaultPageOptions()
	opts.Layout, opts.Bleed, opts.Back = render.CardPerPage, render.Inch/8, render.PatternBack()
	for _, page := range printPages(t, printNumbers(t, render.Round, 3.5*render.Inch, 0), opts).Pages[:2] {
		file := printFile(t, func(w io.Writer) error { return page.WritePNG(t.Context(), w) })
		if size := viewtest.Decode(t, file).Rect.Max; size != image.Pt(1125, 1125) {
			t.Errorf("%v pixels, not 1125 square", size)
		}
		const perMetre = 11811 // 300 dpi
		if _, chunk, _ := bytes.Cut(file, []byte("pHYs")); len(chunk) < 4 || binary.BigEndian.Uint32(chunk) != perMetre {
			t.Error("the file does not record 300 dpi")
		}
	}
}

func TestPrintedLinesAreNeverUnderAFifthOfAPoint(t *testing.T) {
	folder := fstest.MapFS{}
	for i := range 15 {
		folder[fmt.Sprintf("fine/%d.svg", i)] = &fstest.MapFile{Data: fmt.Appendf(nil,
			`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M0 0H100L%d 90Z" fill="teal" stroke="red" stroke-width="0.01"/></svg>`, 6*i)}
	}
	fine, _, err := symboltest.Load(t.Context(), folder, "fine", render.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	small := render.DefaultCardOptions()
	small.Width, small.Effort = 50, render.Draft
	pictured, err := render.Arrange(t.Context(), design.Petersen(), fine, small)
	if err != nil {
		t.Fatal(err)
	}
	drawn, err := render.DrawGraph(design.Petersen(), small)
	if err != nil {
		t.Fatal(err)
	}
	opts := render.DefaultPageOptions()
	opts.Back, opts.CutLines = render.PatternBack(), render.Outlines|render.CropMarks
	opts.Extras = render.Rules | render.Legend | render.Answers | render.Booklet | render.Box
	for name, cards := range map[string]*render.Cards{"pictures": pictured, "drawn faces": drawn} {
		doc := printPages(t, cards, opts)
		viewtest.Run(t, printPDF(t, doc), "qpdf", "--check", viewtest.File)
		lines := 0
		for i, page := range readPrintouts(t, doc) {
			for _, path := range page.paths {
				if !path.stroked {
					continue
				}
				lines++
				if points := path.lineWidth / draw.PrinterPoint.MM(); points < 0.2 {
					t.Fatalf("%s: page %d has a line of %.3f pt", name, i+1, points)
				}
			}
		}
		if lines == 0 {
			t.Errorf("%s: found no lines to measure", name)
		}
	}
}
