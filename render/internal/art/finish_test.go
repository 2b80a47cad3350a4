package art_test

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

func TestRims(t *testing.T) {
	folder := files{"a": photo(t, 1), "b": photo(t, 2), "flag": asPNG(t, paint(60, 40, quartered))}
	teal := color.NRGBA{0, 128, 128, 255}
	rimsOf := func(opts render.LoadOptions) (rims []color.NRGBA) {
		symbols, _, err := folder.drawn(t, opts, spec.Face{File: "a"}, spec.Face{File: "b"}, spec.Face{File: "flag"})
		check(t, err)
		for _, symbol := range symbols {
			rims = append(rims, proofOf(t, symbol).at(0.3, 0.05))
		}
		return rims
	}
	none, auto, all := rimsOf(render.LoadOptions{}), rimsOf(render.LoadOptions{Rims: render.PhotoRims}), rimsOf(render.LoadOptions{Rims: render.AllRims})
	if auto[0] == none[0] || auto[0] == auto[1] || auto[2] != none[2] || all[2] == none[2] || all[0] != auto[0] {
		t.Errorf("near their edges, two photos and a flag are %v without rims, %v with rims on photos, and %v on all", none, auto, all)
	}
	if one := rimsOf(render.LoadOptions{Rims: render.AllRims, RimColour: teal}); slices.ContainsFunc(one, func(c color.NRGBA) bool { return c != teal }) {
		t.Errorf("the rims are %v, want %v", one, teal)
	}
}

func TestCaptionHangsUnderThePicture(t *testing.T) {
	folder := files{"our_flag.png": asPNG(t, paint(60, 60, quartered))}
	proofWith := func(captions bool, caption string) proof {
		symbols, said, err := folder.drawn(t, render.LoadOptions{Captions: captions}, spec.Face{File: "our_flag.png", Caption: caption})
		check(t, err)
		wantMessages(t, said)
		return proofOf(t, symbols[0])
	}
	p := proofWith(true, "")
	p.wantAspect(t, 0.8)
	p.wantColour(t, 0.3, 0.2, quarterColours[0], 4)
	p.wantColour(t, 0.7, 0.6, quarterColours[2], 4)
	if !reflect.DeepEqual(p, proofWith(false, "our flag")) || reflect.DeepEqual(p, proofWith(true, "our flap")) {
		t.Error("the caption is not the file's name, unless the face has its own")
	}
	_, _, err := folder.drawn(t, render.LoadOptions{}, spec.Face{File: "our_flag.png", Caption: strings.Repeat("long ", 20)})
	wantMessages(t, []string{fmt.Sprint(err)}, "our_flag.png: its caption has 99 characters")
}

// mottled has detail everywhere, as a photo does.
func mottled(seed uint64) view {
	random := rand.New(rand.NewPCG(seed, 3))
	var waves [9][3]float64
	for i := range waves {
		waves[i] = [3]float64{30*random.Float64() - 15, 30*random.Float64() - 15, 7 * random.Float64()}
	}
	return func(x, y float64) color.NRGBA {
		levels := [3]float64{110, 110, 110}
		for i, w := range waves {
			levels[i%3] += 33 * math.Sin(w[0]*x+w[1]*y+w[2])
		}
		return color.NRGBA{uint8(levels[0]), uint8(levels[1]), uint8(levels[2]), 255}
	}
}

func TestDarkPhotosAreBrightened(t *testing.T) {
	lit := func(light float64) string {
		scene := mottled(1)
		return asPNG(t, paint(90, 60, func(x, y float64) color.NRGBA {
			c := scene(x, y)
			return color.NRGBA{uint8(light * float64(c.R)), uint8(light * float64(c.G)), uint8(light * float64(c.B)), 255}
		}))
	}
	for light, gain := range map[float64][2]float64{1: {0.97, 1.03}, 0.5: {1.7, 2.1}, 0.25: {2.4, 3.4}} {
		taken, shown := proofOfFile(t, lit(light), spec.NoCrop).at(0.5, 0.5), proofOfFile(t, lit(light), spec.RoundedCrop).at(0.5, 0.5)
		for _, c := range [][2]uint8{{taken.R, shown.R}, {taken.G, shown.G}, {taken.B, shown.B}} {
			if was, is := float64(c[0]), float64(c[1]); is < gain[0]*was-1 || is > gain[1]*was+1 {
				t.Errorf("in %v of the light, %v prints as %v", light, taken, shown)
			}
		}
	}
	navy := color.NRGBA{0, 30, 80, 255}
	proofOfFile(t, asPNG(t, paint(90, 60, func(_, _ float64) color.NRGBA { return navy })), spec.RoundedCrop).wantColour(t, 0.5, 0.5, navy, 0)
}

func TestCameraNamesAreNoCaptions(t *testing.T) {
	picture := photo(t, 1)
	bare := proofOfFile(t, picture, spec.AutoCrop)
	for name, want := range map[string]bool{
		"IMG_0412": true, "IMG_E4120": true, "_DSC2012": true, "DJI_0007": true, "GOPR4711": true, "P1010001": true, "image1": true,
		"PXL_20240612_101530123": true, "IMG-20240612-WA0003": true, "Bildschirmfoto 2024-06-12 um 10.15.30": true,
		"3F2504E0-4F89-11D3-9A0C-E82C3301ABCD": true, "FullSizeRender": true, "FullSizeRender 2": true, "image": true, "images (3)": true,
		"Screenshot (12)": true, "PastedGraphic-1": true, "Photo on 01-05-24 at 10.11": true, "Foto 01.05.24, 12 30 45": true, "Bild2": true,
		"unnamed": true, "9f86d081e84c7d65fa2feaa0c55ad015": true, "Bild": false, "Scandinavia": false, "Oma 12.05.24": false,
		"Anna": false, "Anna 2019": false, "Ben 2": false, "Rome 2024-06-12": false, "R2D2": false, "Imogen": false,
	} {
		symbols, said, err := files{name + ".png": picture}.drawn(t, render.LoadOptions{Captions: true}, spec.Face{File: name + ".png"})
		check(t, err)
		if p := proofOf(t, symbols[0]); len(said) > 0 || reflect.DeepEqual(p, bare) != want {
			t.Errorf("%s: the symbol fills %v, with %q", name, p.Rect, said)
		}
	}
}
