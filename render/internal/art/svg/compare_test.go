package svg

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"math"
	"os/exec"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// The definition of a match, as docs/svg.md gives it.
const (
	side      = 192   // pixels along the longer side
	tolerance = 24    // of 255, in any channel of a block of 2×2 pixels
	mostWrong = 0.002 // of the blocks that have ink in either picture
)

// ground is a mid colour, on which both white and black ink show.
var ground = draw.RGB(0x80a0c0)

func decodePNG(data []byte) (*draw.Bitmap, error) {
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	pixels := image.NewNRGBA(picture.Bounds())
	imagedraw.Draw(pixels, pixels.Rect, picture, image.Point{}, imagedraw.Src)
	return &draw.Bitmap{Pixels: pixels}, nil
}

// frame is the size in pixels at which a picture is compared, and its items there on the ground.
func frame(img *Image) (width, height int, items []draw.Item) {
	k := side / max(img.Box.W(), img.Box.H())
	w, h := math.Ceil(img.Box.W()*k-1e-6), math.Ceil(img.Box.H()*k-1e-6)
	m := draw.Translate(img.Box.Min.Mul(-1)).Then(draw.Scale(w/img.Box.W(), h/img.Box.H()))
	return int(w), int(h), []draw.Item{draw.Filled(draw.XYWH(0, 0, w, h).Path(), ground), draw.Use{Drawing: img.Drawing, Transform: m}}
}

func paint(img *Image) *image.RGBA {
	width, height, items := frame(img)
	return raster.Render(items, draw.Identity, width, height)
}

// viewed runs a program that reads a file on its standard input and writes a PNG.
func viewed(t testing.TB, input []byte, program string, args ...string) image.Image {
	t.Helper()
	cmd := exec.Command(program, args...)
	var complaints bytes.Buffer
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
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
	block := func(picture image.Image, x, y int) (mean [3]float64) {
		for i := range 4 {
			c := color.RGBAModel.Convert(picture.At(x+i%2, y+i/2)).(color.RGBA)
			mean = [3]float64{mean[0] + float64(c.R)/4, mean[1] + float64(c.G)/4, mean[2] + float64(c.B)/4}
		}
		return mean
	}
	bare := [3]float64{float64(ground.R), float64(ground.G), float64(ground.B)}
	inked, wrong := 0, 0
	for y := 0; y+1 < a.Bounds().Dy(); y += 2 {
		for x := 0; x+1 < a.Bounds().Dx(); x += 2 {
			p, q := block(a, x, y), block(b, x, y)
			if p != bare || q != bare {
				inked++
			}
			if max(math.Abs(p[0]-q[0]), math.Abs(p[1]-q[1]), math.Abs(p[2]-q[2])) > tolerance {
				wrong++
			}
		}
	}
	return float64(wrong) / float64(max(inked, 1))
}
