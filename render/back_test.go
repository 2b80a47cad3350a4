package render_test

import (
	"io"
	"testing"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func TestPatternFillsTheBleedBoxAndNoMore(t *testing.T) {
	const perMM, marks = 5, 5
	opts := render.DefaultPageOptions()
	opts.Layout, opts.Bleed, opts.Back, opts.CutLines, opts.DPI = render.CardPerPage, 3, render.PatternBack(), render.CropMarks, perMM*25.4
	for _, shape := range []render.Shape{render.Round, render.Hex} {
		page := printPages(t, printNumbers(t, shape, 85, 0), opts).Pages[1]
		pixels := viewtest.Decode(t, printFile(t, func(w io.Writer) error { return page.WritePNG(t.Context(), w) }))
		box := pixels.Rect.Inset(marks * perMM)
		inCorner := make(map[uint8]bool)
		for y := range pixels.Rect.Dy() {
			for x := range pixels.Rect.Dx() {
				red := pixels.NRGBAAt(x, y).R
				switch depth := min(x-box.Min.X, y-box.Min.Y, box.Max.X-1-x, box.Max.Y-1-y); {
				case depth < -1 && red != 255: // the page is rounded to whole pixels
					t.Fatalf("shape %d: ink at (%d, %d), outside %v", shape, x, y, box)
				case depth > 0 && max(x-box.Min.X, y-box.Min.Y) < 8*perMM:
					inCorner[red] = true
				}
			}
		}
		if len(inCorner) < 5 {
			t.Errorf("shape %d: the corner has no pattern", shape)
		}
	}
}
