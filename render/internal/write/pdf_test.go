package write_test

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/internal/write"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

const inch = float64(draw.Inch)

// mixedPages differ in size and in their boxes, and one is blank.
func mixedPages() []draw.Page {
	card := draw.Page{Width: 3.75 * draw.Inch, Height: 2.75 * draw.Inch, Trim: draw.XYWH(inch/8, inch/4, 3.5*inch, 2.25*inch)}
	marked := card
	marked.Bleed = card.Trim.Grow(inch / 16)
	return []draw.Page{{Width: 210, Height: 297}, card, marked, scene(false), scene(true), {Width: 210, Height: 297}}
}

func TestPDFIsSound(t *testing.T) {
	report := viewtest.Run(t, viewtest.PDF(t, usual, mixedPages()...), "qpdf", "--check", viewtest.File)
	if !bytes.Contains(report, []byte("No syntax or stream encoding errors")) {
		t.Errorf("%s", report)
	}
}

func TestPDFCrossReferencesPointAtTheirObjects(t *testing.T) {
	file := string(viewtest.PDF(t, usual, mixedPages()...))
	tail := strings.Fields(file[strings.LastIndex(file, "startxref"):])
	start, _ := strconv.Atoi(tail[1])
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllStringSubmatch(file[start:], -1)
	if !strings.HasPrefix(file[start:], fmt.Sprintf("xref\n0 %d\n", len(entries)+1)) {
		t.Fatalf("the table starts %.20q and has %d entries", file[start:], len(entries))
	}
	for i, entry := range entries {
		if at, _ := strconv.Atoi(entry[1]); !strings.HasPrefix(file[at:], fmt.Sprintf("%d 0 obj\n", i+1)) {
			t.Errorf("object %d is not at %d", i+1, at)
		}
	}
}

func TestPDFBoxesAndTitle(t *testing.T) {
	const title = `Møbee (für) \ 李 שלום 🎲 >> endobj`
	file := viewtest.PDF(t, write.Options{DPI: 300, Title: title}, mixedPages()...)
	info := strings.Join(strings.Fields(string(viewtest.Run(t, file, "pdfinfo", "-enc", "UTF-8", "-box", "-l", "6", viewtest.File))), " ")
	for _, want := range []string{
		"Title: " + title, "Pages: 6",
		"Page 1 MediaBox: 0.00 0.00 595.28 841.89", "Page 6 TrimBox: 0.00 0.00 595.28 841.89",
		"Page 2 MediaBox: 0.00 0.00 270.00 198.00", "Page 2 BleedBox: 0.00 0.00 270.00 198.00", "Page 2 TrimBox: 9.00 18.00 261.00 180.00",
		"Page 3 BleedBox: 4.50 13.50 265.50 184.50", "Page 4 MediaBox: 0.00 0.00 504.00 288.00",
	} {
		if !strings.Contains(info, want) {
			t.Errorf("no %q in %s", want, info)
		}
	}
}

func TestPDFAsksForTrueSizeAndItsFlip(t *testing.T) {
	for duplex, name := range map[write.Duplex]string{write.Simplex: "Simplex", write.LongEdge: "DuplexFlipLongEdge", write.ShortEdge: "DuplexFlipShortEdge"} {
		file := viewtest.PDF(t, write.Options{DPI: 300, Duplex: duplex}, draw.Page{Width: 10, Height: 10})
		if !regexp.MustCompile(`/Type /Catalog[^>]*/ViewerPreferences << /PrintScaling /None /Duplex /` + name + ` >>`).Match(file) {
			t.Errorf("no preferences for %s in\n%s", name, file)
		}
	}
}

// deck places each symbol eight times, at most 35 mm wide, on ten pages.
func deck(symbols []*draw.Drawing) []draw.Page {
	pages := make([]draw.Page, 10)
	for i := range 8 * len(symbols) {
		page, size := &pages[i%len(pages)], 35-2*float64(i/len(symbols))
		place := draw.Scale(size, size).Then(draw.Rotate(float64(i))).Then(draw.Translate(draw.Pt(float64(20+i*37%170), float64(20+i*53%250))))
		page.Width, page.Height = 210, 297
		page.Items = append(page.Items, draw.Use{Drawing: symbols[i%len(symbols)], Transform: place})
	}
	return pages
}

func symbolsOf(count int, items func(i int) []draw.Item) []*draw.Drawing {
	symbols := make([]*draw.Drawing, count)
	for i := range symbols {
		symbols[i] = &draw.Drawing{Items: items(i)}
	}
	return symbols
}

func numberSymbol(i int) []draw.Item { return text.Label(strconv.Itoa(i), text.Style{Size: 1}).Items }

func pictureSymbol(bitmap *draw.Bitmap) []draw.Item {
	return []draw.Item{draw.Picture{Bitmap: bitmap, Rect: draw.Centred(1, 1)}}
}

func TestEachDrawingIsStoredOnce(t *testing.T) {
	pages := deck(symbolsOf(5, func(int) []draw.Item { return []draw.Item{draw.Filled(draw.Circle(draw.Point{}, 0.5), red)} }))
	file := viewtest.PDF(t, usual, pages...)
	if forms, images := bytes.Count(file, []byte("/Subtype/Form")), bytes.Count(file, []byte("/Subtype/Image")); forms != 5 || images != 0 {
		t.Errorf("the PDF has %d forms and %d images for 5 symbols", forms, images)
	}
	file = viewtest.SVG(t, pages[0], usual)
	if paths, uses := bytes.Count(file, []byte("<path")), bytes.Count(file, []byte("<use")); paths != 1 || uses != 4 {
		t.Errorf("the SVG has %d paths and %d uses for one symbol placed 4 times", paths, uses)
	}
}

func BenchmarkPDF(b *testing.B) {
	for _, kind := range []struct {
		name  string
		items func(i int) []draw.Item
	}{
		{"vectors", numberSymbol},
		{"flat art", func(int) []draw.Item { return pictureSymbol(flatArt(512, true)) }},
		{"photos", func(i int) []draw.Item { return pictureSymbol(photo(800, true, uint64(i))) }},
	} {
		b.Run(kind.name, func(b *testing.B) {
			pages := deck(symbolsOf(57, kind.items))
			var size int
			for b.Loop() {
				size = len(viewtest.PDF(b, usual, pages...))
			}
			b.ReportMetric(float64(size)/1e6, "MB")
		})
	}
}

func BenchmarkPNG(b *testing.B) {
	page := deck(symbolsOf(57, numberSymbol))[0]
	for _, dpi := range []float64{300, 1200} {
		b.Run(fmt.Sprint(dpi), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := write.PNG(b.Context(), io.Discard, page, write.Options{DPI: dpi}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
