package write

import (
	"bufio"
	"context"
	"encoding/binary"
	"image"
	"io"
	"math"
	"strings"

	"github.com/deckpress/deckpress/design/mark"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

const (
	mostPixels  = 600e6 // A4 at 2400 dpi
	longestSide = 1<<16 - 1
	stripPixels = 1 << 20
)

// PNG writes a page at opts.DPI. It paints and compresses a strip at a time,
// which image/png cannot, so a large page takes no more memory than a small one.
func PNG(ctx context.Context, w io.Writer, page draw.Page, opts Options) error {
	size, err := PixelSize(page, opts)
	if err != nil {
		return err
	}
	layout, ground := colourOnly, byte(0xff)
	if opts.Transparent {
		layout, ground = colourAndAlpha, 0
	}
	out := bufio.NewWriter(w)
	startPNG(out, size, layout)
	chunk{out, "tEXt"}.Write([]byte("Software\x00" + mark.Text))
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(draw.Length(1000).Pixels(opts.DPI))))
	chunk{out, "pHYs"}.Write(append(append(perMetre, perMetre...), 1))
	chunk{out, "sRGB"}.Write([]byte{0})
	if opts.Title != "" {
		chunk{out, "iTXt"}.Write([]byte("Title\x00\x00\x00\x00\x00" + strings.ToValidUTF8(strings.ReplaceAll(opts.Title, "\x00", ""), "\ufffd")))
	}

	data := bufio.NewWriterSize(chunk{out, "IDAT"}, 1<<16)
	rows := newRowWriter(data, size.X, layout)
	scale := draw.Millimetre.Pixels(opts.DPI)
	height := min(size.Y, stripPixels/size.X)
	strip := image.NewRGBA(image.Rect(0, 0, size.X, height))
	for top := 0; top < size.Y; top += height {
		strip.Rect = image.Rect(0, top, size.X, min(top+height, size.Y))
		fillBytes(strip.Pix, ground)
		if err := raster.Paint(ctx, strip, page.Items, draw.Scale(scale, scale)); err != nil {
			return err
		}
		if opts.Transparent {
			unpremultiply(strip.Pix)
		}
		for y := range strip.Rect.Dy() {
			rows.write(strip.Pix[y*strip.Stride:])
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	rows.close()
	data.Flush()
	chunk{out, "IEND"}.Write(nil)
	return out.Flush()
}

// PixelSize is the size of a page as a PNG, if it can be one.
func PixelSize(page draw.Page, opts Options) (image.Point, error) {
	if err := opts.check(page); err != nil {
		return image.Point{}, err
	}
	width, height := page.Width.Pixels(opts.DPI), page.Height.Pixels(opts.DPI)
	if room := min(math.Sqrt(mostPixels/(width*height)), longestSide/max(width, height)); room < 1 {
		return image.Point{}, message.Errorf("a page of %v by %v at %g dpi is %.0f by %.0f pixels, too many for a PNG; use {dpi} %.0f or less, or write a PDF",
			page.Width, page.Height, opts.DPI, width, height, math.Floor(opts.DPI*room))
	}
	return image.Pt(max(1, int(math.Round(width))), max(1, int(math.Round(height)))), nil
}

func fillBytes(b []byte, value byte) {
	b[0] = value
	for n := 1; n < len(b); n *= 2 {
		copy(b[n:], b[:n])
	}
}

func unpremultiply(pix []byte) {
	for ; len(pix) >= 4; pix = pix[4:] {
		if a := uint32(pix[3]); a != 0 && a != 255 {
			for i, v := range pix[:3] {
				pix[i] = byte(min(255, (uint32(v)*255+a/2)/a))
			}
		}
	}
}
