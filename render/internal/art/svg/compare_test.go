package svg

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
	"github.com/deckpress/deckpress/render/internal/tooltest"
	"github.com/deckpress/deckpress/render/internal/write"
)

// The definition of a match, as docs/measurements.md gives it.
const (
	side      = 192   // pixels along the longer side
	tolerance = 24    // of 255, in any channel of a block of 2×2 pixels
	mostWrong = 0.002 // of the blocks that have ink in either picture
)

// ground is a mid colour, on which both white and black ink show.
var ground = draw.RGB(0x80a0c0)

func decodePNG(data []byte) (draw.Picture, error) {
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return draw.Picture{}, err
	}
	pixels := image.NewNRGBA(picture.Bounds())
	imagedraw.Draw(pixels, pixels.Rect, picture, image.Point{}, imagedraw.Src)
	return always(&draw.Bitmap{Pixels: pixels})(data)
}

// always stands in for a decoder.
func always(b *draw.Bitmap) func([]byte) (draw.Picture, error) {
	return func([]byte) (draw.Picture, error) {
		return draw.Picture{Bitmap: b, Rect: draw.RectOf(b.Pixels.Rect)}, nil
	}
}

// framed is a picture on the ground, on a page whose millimetres are the pixels that are compared.
func framed(img *Image) draw.Page {
	k := side / max(img.Box.W(), img.Box.H())
	w, h := math.Ceil(img.Box.W()*k-1e-6), math.Ceil(img.Box.H()*k-1e-6)
	m := draw.Translate(img.Box.Min.Mul(-1)).Then(draw.Scale(w/img.Box.W(), h/img.Box.H()))
	return draw.Page{Width: draw.Length(w), Height: draw.Length(h),
		Items: []draw.Item{draw.Filled(draw.XYWH(0, 0, w, h).Path(), ground), draw.Use{Drawing: img.Drawing, Transform: m}}}
}

func paint(img *Image) *image.RGBA {
	page := framed(img)
	return raster.Render(page.Items, draw.Identity, int(page.Width), int(page.Height))
}

// A viewer is a way from a display list to pixels.
type viewer struct {
	name  string
	needs []string
	// zoom is how many times larger both pictures are rendered, to be averaged down.
	// PDF viewers move edges to whole pixels, which says nothing about the file.
	zoom int
	show func(t testing.TB, page draw.Page, size image.Point) image.Image
}

var viewers = []viewer{
	{"raster", nil, 1, func(_ testing.TB, page draw.Page, size image.Point) image.Image {
		return raster.Render(page.Items, draw.Identity, size.X, size.Y)
	}},
	{"svg", nil, 1, func(t testing.TB, page draw.Page, size image.Point) image.Image {
		var file bytes.Buffer
		if err := write.SVG(t.Context(), &file, page, write.Options{DPI: 300}); err != nil {
			t.Fatal(err)
		}
		return rsvg(t, file.Bytes(), size)
	}},
	{"poppler", []string{"pdftoppm"}, 6, func(t testing.TB, page draw.Page, size image.Point) image.Image {
		return viewed(t, nil, "pdftoppm", "-scale-to-x", fmt.Sprint(size.X), "-scale-to-y", fmt.Sprint(size.Y), pdfFile(t, page))
	}},
	{"mupdf", []string{"mutool"}, 6, func(t testing.TB, page draw.Page, size image.Point) image.Image {
		return viewed(t, nil, "mutool", "draw", "-q", "-F", "ppm", "-o", "-", "-f", "-w", fmt.Sprint(size.X), "-h", fmt.Sprint(size.Y), pdfFile(t, page))
	}},
}

// pair is img as the viewer shows it, and the file it came from as rsvg-convert does.
func (v viewer) pair(t testing.TB, img *Image, data []byte) (ours, theirs image.Image) {
	page := framed(img)
	size := image.Pt(int(page.Width), int(page.Height)).Mul(v.zoom)
	return shrunk(v.show(t, page, size), v.zoom), shrunk(rsvg(t, data, size), v.zoom)
}

func pdfFile(t testing.TB, page draw.Page) string {
	var file bytes.Buffer
	if err := write.PDF(t.Context(), &file, []draw.Page{page}, write.Options{DPI: 300}); err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(t.TempDir(), "page.pdf")
	if err := os.WriteFile(name, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

// shrunk averages squares of k×k pixels.
func shrunk(picture image.Image, k int) *image.RGBA {
	large := image.NewRGBA(picture.Bounds())
	imagedraw.Draw(large, large.Rect, picture, image.Point{}, imagedraw.Src)
	small := image.NewRGBA(image.Rectangle{Max: large.Rect.Max.Div(k)})
	for i := range small.Pix {
		corner, sum := k*(i/small.Stride*large.Stride+i%small.Stride&^3)+i%4, 0
		for y := range k {
			for x := range k {
				sum += int(large.Pix[corner+y*large.Stride+4*x])
			}
		}
		small.Pix[i] = uint8((sum + k*k/2) / (k * k))
	}
	return small
}

// viewed runs a program that writes a PNG, or the quicker PPM.
func viewed(t testing.TB, input []byte, program string, args ...string) image.Image {
	t.Helper()
	cmd := exec.Command(program, args...)
	var complaints bytes.Buffer
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	var width, height int
	if _, err := fmt.Sscanf(string(out[:min(len(out), 32)]), "P6\n%d %d", &width, &height); err == nil {
		picture := image.NewRGBA(image.Rect(0, 0, width, height))
		for i, v := range out[len(out)-3*width*height:] {
			picture.Pix[i/3*4+i%3], picture.Pix[i/3*4+3] = v, 255
		}
		return picture
	}
	picture, err := png.Decode(bytes.NewReader(out))
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return picture
}

func rsvg(t testing.TB, data []byte, size image.Point) image.Image {
	t.Helper()
	return viewed(t, data, "rsvg-convert", "-w", fmt.Sprint(size.X), "-h", fmt.Sprint(size.Y), "-b", ground.Hex())
}

// difference is the share of inked blocks in which two pictures differ.
func difference(a, b image.Image) float64 {
	p, q := shrunk(a, 2), shrunk(b, 2)
	inked, wrong := 0, 0
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			c, d := p.RGBAAt(x, y), q.RGBAAt(x, y)
			// Some viewers round the ground itself.
			if max(distance(c, color.RGBA(ground)), distance(d, color.RGBA(ground))) > 2 {
				inked++
			}
			if distance(c, d) > tolerance {
				wrong++
			}
		}
	}
	return float64(wrong) / float64(max(inked, 1))
}

func distance(c, d color.RGBA) uint8 {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(c.R, d.R), apart(c.G, d.G), apart(c.B, d.B))
}

type sample struct {
	name string
	data []byte
}

func samples(t testing.TB, folder string) []sample {
	files, _ := filepath.Glob(filepath.Join(folder, "*.svg"))
	var all []sample
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, sample{filepath.Base(file), data})
	}
	if len(all) == 0 {
		t.Fatalf("no SVG files in %s", folder)
	}
	return all
}

func TestSamplesLookAsInRsvg(t *testing.T) {
	tooltest.Need(t, "rsvg-convert")
	for _, s := range samples(t, "testdata") {
		img := drawn(t, string(s.data))
		for _, v := range viewers[:2] {
			ours, theirs := v.pair(t, img, s.data)
			if wrong := difference(ours, theirs); wrong > mostWrong {
				t.Errorf("%s through %s: %.2f%% differs", s.name, v.name, 100*wrong)
				keepPair(t, v.name+"-"+s.name, ours, theirs)
			}
		}
	}
}

func TestDotsSurviveInPDF(t *testing.T) {
	const dots = `<g stroke="#000" stroke-width="8" stroke-opacity=".6"><path d="M8 8h0M24 8zM8 40h32M40 8c0 0 0 0 0 0" stroke-linecap="square"/>
		<path d="M8 24h0M24 24z" stroke-linecap="round"/></g>`
	for _, v := range viewers[2:] {
		tooltest.Need(t, append(v.needs, "rsvg-convert")...)
		if wrong := difference(v.pair(t, drawn(t, file(dots)), []byte(file(dots)))); wrong > mostWrong {
			t.Errorf("%s: %.2f%% differs", v.name, 100*wrong)
		}
	}
}

// drawn reads a file that must be drawn in full.
func drawn(t testing.TB, markup string) *Image {
	t.Helper()
	img, err := Read([]byte(markup), Options{Picture: decodePNG})
	if err != nil {
		t.Fatalf("%v in %.300s", err, markup)
	}
	if len(img.Unsupported) > 0 {
		t.Errorf("cannot draw %q in %.300s", img.Unsupported, markup)
	}
	return img
}
