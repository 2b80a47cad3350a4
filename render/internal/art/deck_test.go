package art_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// printed makes a Dobble deck of the symbols.
func printed(t testing.TB, symbols []render.Symbol, perCard int, effort render.Effort, dpi float64) *render.Document {
	deck, err := design.Build("dobble", perCard)
	check(t, err)
	card, page := render.DefaultCardOptions(), render.DefaultPageOptions()
	card.Effort, page.DPI = effort, dpi
	cards, err := render.Arrange(t.Context(), deck, symbols, card)
	check(t, err)
	document, err := render.Impose(cards, page)
	check(t, err)
	return document
}

func pdfOf(t testing.TB, document *render.Document) []byte {
	var pdf bytes.Buffer
	check(t, document.WritePDF(t.Context(), &pdf))
	return pdf.Bytes()
}

func TestPhotosAreStoredOnceAtThePrintedSize(t *testing.T) {
	symbols, _ := files{
		"a.jpg": asJPEG(t, paint(600, 600, landscape(1))), "b.jpg": asJPEG(t, paint(600, 600, landscape(2))), "small.png": photo(t, 3),
	}.load(t, ".")
	const dpi = 100
	document := printed(t, symbols, 2, render.Draft, dpi)
	wantMessages(t, document.Warnings, "small.png will print at")
	widths := regexp.MustCompile(`/Width (\d+)`).FindAllSubmatch(pdfOf(t, document), -1)
	if len(widths) != 3 {
		t.Fatalf("%d pictures are stored, want 3", len(widths))
	}
	for _, match := range widths {
		// Two squares on a card of 85 mm are between 20 and 55 mm wide.
		if width, _ := strconv.Atoi(string(match[1])); width != 32 && (width < 20*dpi*10/254 || width > 55*dpi*10/254) {
			t.Errorf("a picture is %d pixels wide", width)
		}
	}
}

func TestFacesAlternateEvenly(t *testing.T) {
	// Each face is a square of its own colour, which the SVG pages give away.
	in := files{}
	const symbolCount, cardsEach = 13, 4
	for s := range symbolCount {
		in["a.csv"] += fmt.Sprintf("%d-0.svg,%[1]d-1.svg\n", s)
		for face := range 2 {
			in[fmt.Sprintf("%d-%d.svg", s, face)] = fmt.Sprintf(
				`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#%02x%02x33"/></svg>`, 16*s, 200*face)
		}
	}
	symbols, _ := in.load(t, "a.csv")
	uses := map[string]int{}
	for _, page := range printed(t, symbols, cardsEach, render.Draft, 300).Pages {
		var svg strings.Builder
		check(t, page.WriteSVG(t.Context(), &svg))
		for _, face := range regexp.MustCompile(`<g id="([^"]+)"[^>]*>\s*<path[^>]*(#[0-9a-f]{4}33)`).FindAllStringSubmatch(svg.String(), -1) {
			uses[face[2]] += strings.Count(svg.String(), `href="#`+face[1]+`"`)
		}
	}
	if len(uses) != 2*symbolCount {
		t.Fatalf("%d faces are printed, want %d", len(uses), 2*symbolCount)
	}
	for colour, n := range uses {
		if n != cardsEach/2 {
			t.Errorf("the face %s is on %d cards, want %d", colour, n, cardsEach/2)
		}
	}
}

// phonePhotos writes 57 JPEG files of 12 megapixels, with the detail and grain that make them as large as a phone's.
func phonePhotos(b *testing.B) fs.FS {
	const width, height, block = 4000, 3000, 8
	folder := b.TempDir()
	m := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	for seed := range uint64(57) {
		random, coarse := rand.New(rand.NewPCG(seed, 2)), paint(width/block, height/block, landscape(seed))
		for i := 0; i < len(coarse.Pix); i += 4 {
			coarse.Pix[i] += uint8(random.IntN(40))
		}
		for y := range height {
			for x := range width {
				c := coarse.Pix[coarse.PixOffset(x/block, y/block):]
				m.Y[m.YOffset(x, y)], m.Cb[m.COffset(x, y)], m.Cr[m.COffset(x, y)] = c[0]+uint8(random.Uint32()&15), 64+c[1]/2, 64+c[2]/2
			}
		}
		check(b, os.WriteFile(filepath.Join(folder, fmt.Sprint(seed, ".jpg")), []byte(asJPEG(b, m)), 0o600))
	}
	return os.DirFS(folder)
}

func decodeOnly(b *testing.B, folder fs.FS) {
	entries, err := fs.ReadDir(folder, ".")
	check(b, err)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, entry := range entries {
		group.Go(func() error {
			data, err := fs.ReadFile(folder, entry.Name())
			if err == nil {
				_, err = jpeg.Decode(bytes.NewReader(data))
			}
			return err
		})
	}
	check(b, group.Wait())
}

// BenchmarkPhonePhotos compares a whole deck, from the files to the PDF, with decoding them alone.
func BenchmarkPhonePhotos(b *testing.B) {
	folder := phonePhotos(b)
	timed := func(work func()) float64 {
		debug.FreeOSMemory()
		start := time.Now()
		work()
		return time.Since(start).Seconds()
	}
	for b.Loop() {
		opts := render.LoadOptions{MaxSide: 768, Cache: render.NewCache(1 << 30)} // the command's size for 85 mm at 300 dpi
		var symbols []render.Symbol
		var pdf []byte
		load := func() {
			var err error
			symbols, _, err = render.Load(b.Context(), folder, ".", opts)
			check(b, err)
		}
		decoding := timed(func() { decodeOnly(b, folder) })
		deck := timed(func() {
			load()
			pdf = pdfOf(b, printed(b, symbols, 8, render.Normal, 300))
		})
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(decoding, "decode-s")
		b.ReportMetric(deck/decoding, "deck/decode")
		b.ReportMetric(timed(load), "cached-load-s")
		b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
		b.ReportMetric(float64(len(pdf))/1e6, "PDF-MB")
	}
}
