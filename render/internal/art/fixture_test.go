package art_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/symboltest"
	"github.com/deckpress/deckpress/render/spec"
)

var (
	white = color.NRGBA{255, 255, 255, 255}
	red   = color.NRGBA{200, 60, 50, 255}
	green = color.NRGBA{60, 160, 80, 255}
	blue  = color.NRGBA{50, 80, 190, 255}
	gold  = color.NRGBA{230, 200, 70, 255}
	none  = color.NRGBA{}
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// files maps paths to contents.
type files map[string]string

func (f files) fs() fs.FS {
	fsys := fstest.MapFS{}
	for name, content := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return fsys
}

func (f files) load(t testing.TB, name string) ([]render.Symbol, []string) {
	t.Helper()
	symbols, warnings, err := symboltest.Load(t.Context(), f.fs(), name, render.LoadOptions{})
	check(t, err)
	return symbols, warnings
}

// refusal is the message with which loading name fails.
func (f files) refusal(t testing.TB, name string) string {
	t.Helper()
	_, _, err := symboltest.Load(t.Context(), f.fs(), name, render.LoadOptions{})
	if err == nil {
		t.Fatalf("%s was accepted", name)
	}
	return err.Error()
}

func names(symbols []render.Symbol) string {
	var all []string
	for _, symbol := range symbols {
		all = append(all, symbol.Name())
	}
	return strings.Join(all, "|")
}

// wantMessages checks that there are just so many messages, each with its phrase.
func wantMessages(t testing.TB, got []string, phrases ...string) {
	t.Helper()
	if !slices.EqualFunc(got, phrases, strings.Contains) {
		t.Errorf("got the messages %q, want ones with %q", got, phrases)
	}
}

// paint makes a picture from a function of x and y, which run from 0 to 1.
func paint(width, height int, at view) *image.NRGBA {
	m := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			m.SetNRGBA(x, y, at((float64(x)+0.5)/float64(width), (float64(y)+0.5)/float64(height)))
		}
	}
	return m
}

// landscape stands in for a photo: colourful waves that differ with the seed.
func landscape(seed uint64) view {
	random := rand.New(rand.NewPCG(seed, 1))
	var waves [3][3]float64
	for c := range waves {
		waves[c] = [3]float64{4 + 8*random.Float64(), 4 + 8*random.Float64(), 7 * random.Float64()}
	}
	return func(x, y float64) color.NRGBA {
		level := func(c int) uint8 { return uint8(110 + 85*math.Sin(waves[c][0]*x+waves[c][2])*math.Cos(waves[c][1]*y)) }
		return color.NRGBA{level(0), level(1), level(2), 255}
	}
}

// photo is a small PNG file that is unlike those of other seeds.
func photo(t testing.TB, seed uint64) string { return asPNG(t, paint(32, 24, landscape(seed))) }

func asPNG(t testing.TB, m image.Image) string {
	var file strings.Builder
	check(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, m))
	return file.String()
}

func asJPEG(t testing.TB, m image.Image) string {
	var file strings.Builder
	check(t, jpeg.Encode(&file, m, &jpeg.Options{Quality: 88}))
	return file.String()
}

// A proof is a symbol as it is written to PNG, cut down to what shows.
type proof struct{ *image.NRGBA }

func proofOf(t testing.TB, symbol render.Symbol) proof {
	t.Helper()
	var file bytes.Buffer
	check(t, symbol.Preview(0).WritePNG(t.Context(), &file))
	page, err := png.Decode(&file)
	check(t, err)
	m := image.NewNRGBA(page.Bounds())
	draw.Draw(m, m.Rect, page, image.Point{}, draw.Src)
	var shown image.Rectangle
	for y := range m.Rect.Dy() {
		for x := range m.Rect.Dx() {
			if m.NRGBAAt(x, y).A > 64 {
				shown = shown.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return proof{m.SubImage(shown).(*image.NRGBA)}
}

// proofOfFile loads a picture that must raise no warning.
func proofOfFile(t testing.TB, content string, crop spec.Crop) proof {
	t.Helper()
	symbols, warnings, err := symboltest.Load(t.Context(), files{"picture": content}.fs(), "picture", render.LoadOptions{Crop: crop})
	check(t, err)
	wantMessages(t, warnings)
	return proofOf(t, symbols[0])
}

func (p proof) at(x, y float64) color.NRGBA {
	return p.NRGBAAt(p.Rect.Min.X+int(x*float64(p.Rect.Dx())), p.Rect.Min.Y+int(y*float64(p.Rect.Dy())))
}

// wantColour checks the pixel at a share of the width and height.
func (p proof) wantColour(t testing.TB, x, y float64, want color.NRGBA, slack int) {
	t.Helper()
	got := p.at(x, y)
	off := func(a, b uint8) bool { return int(max(a, b)-min(a, b)) > slack }
	if off(got.A, want.A) || want.A > 0 && (off(got.R, want.R) || off(got.G, want.G) || off(got.B, want.B)) {
		t.Errorf("at (%g, %g) the colour is %v, want %v", x, y, got, want)
	}
}

func (p proof) wantAspect(t testing.TB, want float64) {
	t.Helper()
	if got := float64(p.Rect.Dx()) / float64(p.Rect.Dy()); math.Abs(got/want-1) > 0.05 {
		t.Errorf("the symbol is %.2f times as wide as high, want %.2f", got, want)
	}
}
