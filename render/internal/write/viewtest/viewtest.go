// Package viewtest shows tests what other programs make of the files we write.
package viewtest

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/tooltest"
	"github.com/deckpress/deckpress/render/internal/write"
)

// A Viewer writes a page in some format and turns the file into pixels.
type Viewer struct {
	Name string
	View func(t testing.TB, page draw.Page, dpi float64) *image.NRGBA
}

// Own reads back our PNG. The others need their programs.
var (
	Own = Viewer{"png", func(t testing.TB, page draw.Page, dpi float64) *image.NRGBA {
		return Decode(t, PNG(t, page, write.Options{DPI: dpi}))
	}}
	Poppler = Viewer{"poppler", func(t testing.TB, page draw.Page, dpi float64) *image.NRGBA {
		return Decode(t, Run(t, PDF(t, write.Options{DPI: 300}, page), "pdftoppm", "-png", "-r", number(dpi), File))
	}}
	MuPDF = Viewer{"mupdf", func(t testing.TB, page draw.Page, dpi float64) *image.NRGBA {
		return Decode(t, Run(t, PDF(t, write.Options{DPI: 300}, page), "mutool", "draw", "-q", "-F", "png", "-o", "-", "-r", number(dpi), File))
	}}
	RSVG = Viewer{"rsvg", func(t testing.TB, page draw.Page, dpi float64) *image.NRGBA {
		return Decode(t, Run(t, SVG(t, page, write.Options{DPI: 300}), "rsvg-convert", "-d", number(dpi), "-p", number(dpi), File))
	}}
)

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// File, as an argument of Run, stands for the file.
const File = "FILE"

// Run gives a file to a program, which must succeed, and returns its output.
func Run(t testing.TB, file []byte, program string, args ...string) []byte {
	t.Helper()
	tooltest.Need(t, program)
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, File), file, 0o600))
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, &complaints
	output, err := command.Output()
	if err != nil || bytes.Contains(bytes.ToLower(complaints.Bytes()), []byte("error")) {
		t.Fatalf("%s: %v\n%s%.500s", program, err, &complaints, output)
	}
	return output
}

// PDF writes the pages.
func PDF(t testing.TB, opts write.Options, pages ...draw.Page) []byte {
	t.Helper()
	var file bytes.Buffer
	check(t, write.PDF(t.Context(), &file, pages, opts))
	return file.Bytes()
}

// SVG writes the page.
func SVG(t testing.TB, page draw.Page, opts write.Options) []byte {
	t.Helper()
	var file bytes.Buffer
	check(t, write.SVG(t.Context(), &file, page, opts))
	return file.Bytes()
}

// PNG writes the page.
func PNG(t testing.TB, page draw.Page, opts write.Options) []byte {
	t.Helper()
	var file bytes.Buffer
	check(t, write.PNG(t.Context(), &file, page, opts))
	return file.Bytes()
}

// Decode reads a PNG file.
func Decode(t testing.TB, file []byte) *image.NRGBA {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	check(t, err)
	switch p := decoded.(type) {
	case *image.NRGBA:
		return p
	case *image.RGBA: // only an opaque file is decoded so
		return &image.NRGBA{Pix: p.Pix, Stride: p.Stride, Rect: p.Rect}
	}
	pixels := image.NewNRGBA(decoded.Bounds())
	imagedraw.Draw(pixels, pixels.Rect, decoded, image.Point{}, imagedraw.Src)
	return pixels
}

// Difference is the greatest difference of any colour channel, from 0 to 255,
// between the means of two pictures over squares of the given side, each
// shifted by up to a pixel. That hides how viewers smooth edges and snap them
// to pixels, but not a wrong shape or colour.
func Difference(a, b *image.NRGBA, side int) (worst float64, at image.Point) {
	both := a.Rect.Intersect(b.Rect).Inset(1)
	for top := both.Min.Y; top+side <= both.Max.Y; top += side {
		for left := both.Min.X; left+side <= both.Max.X; left += side {
			want, least := mean(a, left, top, side), math.Inf(1)
			for shift := 4; shift < 13 && least > worst; shift++ { // 4 is no shift
				got := mean(b, left+shift%3-1, top+shift%9/3-1, side)
				least = min(least, max(math.Abs(got[0]-want[0]), math.Abs(got[1]-want[1]), math.Abs(got[2]-want[2])))
			}
			if least > worst {
				worst, at = least, image.Pt(left, top)
			}
		}
	}
	return worst, at
}

func mean(p *image.NRGBA, left, top, side int) [3]float64 {
	var r, g, b int
	for y := top; y < top+side; y++ {
		for row := p.Pix[p.PixOffset(left, y):][:4*side]; len(row) >= 4; row = row[4:] {
			r, g, b = r+int(row[0]), g+int(row[1]), b+int(row[2])
		}
	}
	area := float64(side * side)
	return [3]float64{float64(r) / area, float64(g) / area, float64(b) / area}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
