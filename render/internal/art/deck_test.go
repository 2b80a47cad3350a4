package art_test

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/symboltest"
	"github.com/deckpress/deckpress/render/spec"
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
	wantMessages(t, symboltest.Worded(document.Findings), "small.png (14 dpi): will look blurred")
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

func TestWarningsNameAPartAsItsSymbolIs(t *testing.T) {
	part := spec.Frame{W: 90, H: 90, Percent: true}
	symbols, _, err := render.NewSymbols(t.Context(), files{"a.png": photo(t, 1), "b.png": photo(t, 3)}.fs(), []spec.Symbol{
		{Name: "Oma", Faces: []spec.Face{{File: "a.png", Frame: part}}}, {Faces: []spec.Face{{File: "b.png", Frame: part}}}, {Faces: []spec.Face{{Word: "c"}}},
	}, render.LoadOptions{})
	check(t, err)
	if said := symboltest.Worded(printed(t, symbols, 2, render.Draft, 100).Findings); !regexp.MustCompile(`^Oma \(\d+ dpi\), b.png \(`).MatchString(strings.Join(said, "\n")) {
		t.Errorf("got %q", said)
	}
}
