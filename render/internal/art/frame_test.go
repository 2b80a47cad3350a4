package art_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/shrink"
	"github.com/deckpress/deckpress/render/spec"
)

var quarterColours = [4]color.NRGBA{{220, 30, 30, 255}, {30, 160, 60, 255}, {30, 60, 220, 255}, {240, 200, 0, 255}} // clockwise from the top left

func quartered(x, y float64) color.NRGBA {
	return quarterColours[map[[2]bool]int{{true, false}: 1, {true, true}: 2, {false, true}: 3}[[2]bool{x >= 0.5, y >= 0.5}]]
}

const quarteredSVG = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="80" viewBox="0 0 6 4"><path d="M0 0h3v2H0z" fill="#dc1e1e"/>
	<path d="M3 0h3v2H3z" fill="#1ea03c"/><path d="M3 2h3v2H3z" fill="#1e3cdc"/><path d="M0 2h3v2H0z" fill="#f0c800"/></svg>`

// drawn makes a symbol of each face, and gives the warnings as text.
func (f files) drawn(t testing.TB, opts render.LoadOptions, faces ...spec.Face) (symbols []render.Symbol, said []string, err error) {
	var described []spec.Symbol
	for _, face := range faces {
		described = append(described, spec.Symbol{Faces: []spec.Face{face}})
	}
	symbols, warnings, err := render.NewSymbols(t.Context(), f.fs(), described, opts)
	for _, warning := range warnings {
		said = append(said, warning.String())
	}
	return symbols, said, err
}

// pixelsOf is the bitmap that a symbol's first face would store.
func pixelsOf(t testing.TB, symbol render.Symbol) image.Image {
	var file bytes.Buffer
	check(t, symbol.Preview(0).WriteSVG(t.Context(), &file))
	_, encoded, _ := strings.Cut(file.String(), ";base64,")
	encoded, _, _ = strings.Cut(encoded, `"`)
	m, _, err := image.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	check(t, err)
	return m
}

func TestFrameIsCutAndThenTurned(t *testing.T) {
	folder := files{"a.png": asPNG(t, paint(120, 80, quartered)), "a.jpg": asJPEG(t, paint(120, 80, quartered)), "a.svg": quarteredSVG}
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range slices.Sorted(maps.Keys(folder)) {
		for quarters := range 4 {
			left, top := 20+random.IntN(20), 12+random.IntN(12)
			frame := spec.Frame{X: float64(60 - left), Y: float64(40 - top), W: float64(2 * left), H: float64(2 * top)}
			aspect := frame.W / frame.H
			if quarters%2 == 1 {
				aspect, frame = 1/aspect, spec.Frame{X: frame.X / 1.2, Y: frame.Y / 0.8, W: frame.W / 1.2, H: frame.H / 0.8, Percent: true}
			}
			symbols, said, err := folder.drawn(t, render.LoadOptions{Crop: spec.NoCrop}, spec.Face{File: name, Frame: frame, Turn: 90 * quarters})
			check(t, err)
			wantMessages(t, said)
			p := proofOf(t, symbols[0])
			p.wantAspect(t, aspect)
			for corner, at := range [4][2]float64{{0.2, 0.2}, {0.8, 0.2}, {0.8, 0.8}, {0.2, 0.8}} {
				p.wantColour(t, at[0], at[1], quarterColours[(corner-quarters)&3], 12)
			}
		}
	}
}

func TestFrameOutsideThePicture(t *testing.T) {
	folder := files{"a.png": asPNG(t, paint(120, 80, quartered)), "a.svg": quarteredSVG}
	for name := range folder {
		for frame, want := range map[string]string{
			"120,0,10,10":           name + "#xywh=120,0,10,10: the frame lies outside the picture, which upright is 120×80 pixels",
			"percent:0,100,10,10":   "the frame lies outside the picture",
			"100,0,40,40":           "the frame is cut short",
			"percent:50,50,50.1,50": "[] <nil>",
		} {
			face, err := spec.Picture(name + "#xywh=" + frame)
			check(t, err)
			_, said, err := folder.drawn(t, render.LoadOptions{}, face)
			wantMessages(t, []string{fmt.Sprint(said, err)}, want)
		}
	}
	_, _, err := folder.drawn(t, render.LoadOptions{}, spec.Face{File: "a.png", Frame: spec.Frame{X: 0.1, Y: 0.1, W: 0.3, H: 0.3}})
	wantMessages(t, []string{fmt.Sprint(err)}, "no more than a pixel across")
}

// striped is long enough to be halved for a draft, in which its stripes of one pixel would turn grey.
func striped(width, height int) *image.Gray {
	m := image.NewGray(image.Rect(0, 0, width, height))
	for i := range m.Pix {
		m.Pix[i] = uint8(255 * (i % 2))
	}
	return m
}

func TestFrameHasTheFullResolution(t *testing.T) {
	folder, opts := files{"a.png": asPNG(t, striped(2600, 40))}, render.LoadOptions{Crop: spec.NoCrop, MaxSide: 64, Cache: render.NewCache(1 << 22)}
	symbols, _, err := folder.drawn(t, opts, spec.Face{File: "a.png"}, spec.Face{File: "a.png", Frame: spec.Frame{X: 1001, W: 40, H: 40}})
	check(t, err)
	m := pixelsOf(t, symbols[1])
	if first, second := color.GrayModel.Convert(m.At(0, 0)), color.GrayModel.Convert(m.At(1, 0)); m.Bounds().Dx() != 40 || first != (color.Gray{255}) || second != (color.Gray{0}) {
		t.Errorf("got %v, beginning with %v and %v", m.Bounds(), first, second)
	}
}

// The converter stands for the decoding that a cache is to spare.
func TestCacheSparesDecoding(t *testing.T) {
	decodes, large := 0, asJPEG(t, paint(2600, 200, landscape(1)))
	convert := func(context.Context, []byte) ([]byte, error) {
		decodes++
		return []byte(large), nil
	}
	cache, frame := render.NewCache(1<<24), spec.Frame{X: 700, W: 200, H: 200}
	for _, step := range []struct {
		about, content string
		face           spec.Face
		maxSide        int
		decodes        int
	}{
		{"at first", "1", spec.Face{File: "a"}, 64, 1},
		{"renamed", "1", spec.Face{File: "b"}, 64, 0},
		{"other content", "2", spec.Face{File: "a"}, 64, 1},
		{"another crop", "1", spec.Face{File: "a", Crop: spec.CircleCrop}, 64, 0},
		{"another size", "1", spec.Face{File: "a"}, 200, 0},
		{"turned", "1", spec.Face{File: "a", Turn: 90}, 64, 0},
		{"more pixels than the draft has", "1", spec.Face{File: "a"}, 1400, 1},
		{"framed", "1", spec.Face{File: "a", Frame: frame}, 64, 1},
		{"framed, with another crop", "1", spec.Face{File: "a", Frame: frame, Crop: spec.CircleCrop}, 200, 0},
	} {
		folder := files{step.face.File: "\x00\x00\x00\x10ftypheic\x00\x00\x00\x00" + step.content}
		decodes = 0
		cached, _, err := folder.drawn(t, render.LoadOptions{MaxSide: step.maxSide, Convert: convert, Cache: cache}, step.face)
		check(t, err)
		if decodes != step.decodes {
			t.Errorf("%s: %d decodes, want %d", step.about, decodes, step.decodes)
		}
		fresh, _, err := folder.drawn(t, render.LoadOptions{MaxSide: step.maxSide, Convert: convert}, step.face)
		check(t, err)
		if !reflect.DeepEqual(pixelsOf(t, cached[0]), pixelsOf(t, fresh[0])) {
			t.Errorf("%s: the cache changes the pixels", step.about)
		}
	}
}

func TestCacheForgetsWhatWasUsedLongestAgo(t *testing.T) {
	decodes := 0
	opts := render.LoadOptions{Cache: render.NewCache(1 << 19), Convert: func(context.Context, []byte) ([]byte, error) {
		decodes++
		return []byte(asJPEG(t, paint(120, 120, landscape(1)))), nil
	}}
	draw := func(n int) {
		_, _, err := files{"a": fmt.Sprint("\x00\x00\x00\x10ftypheic\x00\x00\x00\x00", n)}.drawn(t, opts, spec.Face{File: "a"})
		check(t, err)
	}
	for n := range 20 {
		draw(n)
		draw(0)
	}
	if draw(1); decodes != 21 {
		t.Errorf("%d decodes, want 21", decodes)
	}
}

func TestHostDecodesLargePhotos(t *testing.T) {
	folder := files{"a.jpg": asJPEG(t, image.NewGray(image.Rect(0, 0, 2000, 1100)))}
	for _, c := range []struct {
		frame   spec.Frame
		maxSide int
		fault   error
		asked   []int
		want    color.NRGBA
	}{
		{spec.Frame{}, 100, nil, []int{1344}, quarterColours[0]},
		{spec.Frame{}, 1500, nil, []int{1344, 1500}, quarterColours[0]},
		{spec.Frame{X: 1500, Y: 700, W: 200, H: 200}, 100, nil, []int{1344}, quarterColours[2]},
		{spec.Frame{}, 100, errors.New("no canvas"), []int{1344, 2000}, color.NRGBA{0, 0, 0, 255}},
	} {
		var asked []int
		decode := func(_ context.Context, _ []byte, part image.Rectangle, side int) (image.Image, error) {
			asked, side = append(asked, side), min(side, part.Dx())
			within := func(x, y float64) color.NRGBA {
				return quartered((float64(part.Min.X)+x*float64(part.Dx()))/2000, (float64(part.Min.Y)+y*float64(part.Dy()))/1100)
			}
			return shrink.Image(paint(2, 2, within), image.Pt(side, side*part.Dy()/part.Dx())), c.fault
		}
		symbols, _, err := folder.drawn(t, render.LoadOptions{Crop: spec.NoCrop, MaxSide: c.maxSide, Decode: decode}, spec.Face{File: "a.jpg", Frame: c.frame})
		check(t, err)
		if proofOf(t, symbols[0]).wantColour(t, 0.2, 0.2, c.want, 4); !slices.Equal(asked, c.asked) {
			t.Errorf("for %v, the host was asked for %v pixels, want %v", c.frame, asked, c.asked)
		}
	}
}

func TestSplitFiguresCanBeDrawnAgainFromTheirSpecs(t *testing.T) {
	sheet := func(x, y float64) color.NRGBA {
		if math.Hypot(math.Abs(x-0.5)-0.25, math.Abs(y-0.5)-0.25) < 0.13 {
			return quartered(x, y)
		}
		return color.NRGBA{255, 255, 255, 255}
	}
	folder := files{"sheet.png": asPNG(t, paint(200, 200, sheet)), "sheet.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">
		<rect width="8" height="8" fill="white"/><circle cx="2" cy="2" r="1" fill="#dc1e1e"/><circle cx="6" cy="2" r="1" fill="#1ea03c"/>
		<circle cx="6" cy="6" r="1" fill="#1e3cdc"/><circle cx="2" cy="6" r="1" fill="#f0c800"/></svg>`}
	for name := range folder {
		symbols, _, err := folder.drawn(t, render.LoadOptions{Crop: spec.SplitCrop}, spec.Face{File: name})
		check(t, err)
		if len(symbols) != 4 || symbols[3].Name() != "sheet 4" {
			t.Fatalf("%s gives %s", name, names(symbols))
		}
		for i, quarter := range []int{0, 1, 3, 2} {
			again, _, err := folder.drawn(t, render.LoadOptions{Crop: spec.SplitCrop}, symbols[i].Spec().Faces...)
			check(t, err)
			p := proofOf(t, again[0])
			p.wantAspect(t, 1)
			p.wantColour(t, 0.5, 0.5, quarterColours[quarter], 25)
		}
	}
}

func TestAnyFrameGivesASymbolOrAnError(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	length := func() int { return 1 + random.IntN([]int{2, 12, 70}[random.IntN(3)]) }
	number := func() float64 { return []float64{0, 0.4, 1, -3, 1e300, math.NaN(), 5, 20, 50, 100}[random.IntN(10)] }
	for round := range 120 {
		m := paint(length(), length(), mottled(uint64(round)))
		m.Pix[3] = uint8(255 * random.IntN(2))
		face := spec.Face{File: "a", Turn: 90 * random.IntN(4), Crop: spec.Crop(random.IntN(int(spec.FacesCrop) + 1)), Caption: "a"}
		if round%4 > 0 {
			face.Frame = spec.Frame{X: number() / 4, Y: number() / 4, W: number(), H: number(), Percent: round%2 == 0}
		}
		folder := files{"a": []string{asPNG(t, m), asJPEG(t, m), quarteredSVG}[round%3]}
		symbols, _, err := folder.drawn(t, render.LoadOptions{Rims: render.AllRims, MaxSide: 40}, face)
		if err == nil && (len(symbols) == 0 || proofOf(t, symbols[0]).Rect.Empty()) {
			t.Errorf("%+v of %v: %d symbols, and %v", face, m.Rect, len(symbols), err)
		}
	}
}

func TestPictureInAnSVGKeepsItsSizeWhenShrunk(t *testing.T) {
	embedded := base64.StdEncoding.EncodeToString([]byte(asPNG(t, paint(120, 80, quartered))))
	folder := files{"a.svg": `<svg xmlns="http://www.w3.org/2000/svg"><image href="data:image/png;base64,` + embedded + `"/><rect width="10" height="160"/></svg>`}
	symbols, _, err := folder.drawn(t, render.LoadOptions{MaxSide: 30}, spec.Face{File: "a.svg"})
	check(t, err)
	proofOf(t, symbols[0]).wantAspect(t, 120.0/160)
}
