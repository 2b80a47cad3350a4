package write_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
	"github.com/deckpress/deckpress/render/internal/write"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func TestPNGHasItsSizeAndResolution(t *testing.T) {
	side := 3.5*draw.Inch + 2*(0.125*draw.Inch)
	file := viewtest.PNG(t, draw.Page{Width: side, Height: side}, usual)
	if size := viewtest.Decode(t, file).Rect.Size(); size != image.Pt(1125, 1125) {
		t.Errorf("3.75 in at 300 dpi is %v", size)
	}
	_, chunk, _ := bytes.Cut(file, []byte("pHYs"))
	if x, y := binary.BigEndian.Uint32(chunk), binary.BigEndian.Uint32(chunk[4:]); x != 11811 || y != 11811 || chunk[8] != 1 {
		t.Errorf("%d by %d pixels to unit %d", x, y, chunk[8])
	}
}

func TestStripsLeaveNoSeam(t *testing.T) {
	const dpi = 300 // three strips
	page := scene(true)
	got := viewtest.Own.View(t, page, dpi)
	ground := draw.Filled(draw.XYWH(-1, -1, 500, 500).Path(), draw.White)
	want := raster.Render(append([]draw.Item{ground}, page.Items...), draw.Scale(dpi/inch, dpi/inch), got.Rect.Dx(), got.Rect.Dy())
	for i, v := range want.Pix {
		if d := int(v) - int(got.Pix[i]); d < -2 || d > 2 {
			t.Fatalf("row %d has %d for %d", i/want.Stride, got.Pix[i], v)
		}
	}
}

func TestTransparentGround(t *testing.T) {
	page := draw.Page{Width: draw.Inch, Height: draw.Inch, Items: []draw.Item{draw.Filled(draw.XYWH(0, 0, 12, 12).Path(), draw.Colour{R: 255, A: 128})}}
	for name, view := range map[string]func(*testing.T, write.Options) []byte{
		"png": func(t *testing.T, opts write.Options) []byte { return viewtest.PNG(t, page, opts) },
		"svg": func(t *testing.T, opts write.Options) []byte {
			return viewtest.Run(t, viewtest.SVG(t, page, opts), "rsvg-convert", viewtest.File)
		},
	} {
		t.Run(name, func(t *testing.T) {
			for transparent, want := range map[bool][2]color.NRGBA{true: {{255, 0, 0, 128}, {}}, false: {{255, 127, 127, 255}, {255, 255, 255, 255}}} {
				pixels := viewtest.Decode(t, view(t, write.Options{DPI: 96, Transparent: transparent}))
				if got := [2]color.NRGBA{pixels.NRGBAAt(5, 5), pixels.NRGBAAt(90, 90)}; got != want {
					t.Errorf("transparent %v: %v, not %v", transparent, got, want)
				}
			}
		})
	}
}

func TestHugePNGIsRefusedWithTheCure(t *testing.T) {
	for cure, page := range map[string]draw.Page{"dpi 124 ": {Width: 5000, Height: 5000}, "dpi 332 ": {Width: 10, Height: 5000}} {
		if err := write.PNG(t.Context(), io.Discard, page, write.Options{DPI: 2400}); err == nil || !strings.Contains(err.Error(), cure) {
			t.Errorf("want %q, got %v", cure, err)
		}
	}
}
