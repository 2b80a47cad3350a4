package art_test

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/symboltest"
	"github.com/deckpress/deckpress/render/spec"
)

// samples is one card of four colours in many formats, written by testdata/formats.py.
func samples(t testing.TB) files {
	paths, err := filepath.Glob("testdata/formats/*")
	if len(paths) == 0 {
		t.Fatal("no samples", err)
	}
	all := files{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		check(t, err)
		all[filepath.Base(path)] = string(content)
	}
	return all
}

func TestEveryFormatGivesTheSameUprightColours(t *testing.T) {
	for name, content := range samples(t) {
		t.Run(name, func(t *testing.T) {
			p := proofOfFile(t, content, spec.NoCrop)
			p.wantAspect(t, 1.5)
			for i, want := range []color.NRGBA{red, green, blue, gold} {
				p.wantColour(t, 0.25+float64(i%2)/2, 0.25+float64(i/2)/2, want, 6)
			}
		})
	}
}

func TestGreyPictures(t *testing.T) {
	source := paint(40, 40, func(x, _ float64) color.NRGBA {
		level := uint8(60 + 100*int(2*x))
		return color.NRGBA{level, level, level, 255}
	})
	grey, deep := image.NewGray(source.Rect), image.NewGray16(source.Rect)
	draw.Draw(grey, grey.Rect, source, image.Point{}, draw.Src)
	draw.Draw(deep, deep.Rect, source, image.Point{}, draw.Src)
	for _, content := range []string{asJPEG(t, grey), asPNG(t, grey), asPNG(t, deep)} {
		p := proofOfFile(t, content, spec.NoCrop)
		p.wantColour(t, 0.2, 0.5, color.NRGBA{60, 60, 60, 255}, 2)
		p.wantColour(t, 0.8, 0.5, color.NRGBA{160, 160, 160, 255}, 2)
	}
}

func TestPaletteKeepsItsTransparency(t *testing.T) {
	m := image.NewPaletted(image.Rect(0, 0, 60, 60), color.Palette{none, red})
	draw.Draw(m, image.Rect(10, 20, 50, 40), image.NewUniform(red), image.Point{}, draw.Src)
	draw.Draw(m, image.Rect(25, 25, 35, 35), image.Transparent, image.Point{}, draw.Src)
	p := proofOfFile(t, asPNG(t, m), spec.CircleCrop)
	p.wantAspect(t, 2)
	p.wantColour(t, 0.05, 0.1, red, 1)
	p.wantColour(t, 0.5, 0.5, none, 0)
}

func TestUnreadableProfileIsNamed(t *testing.T) {
	damaged := strings.Replace(samples(t)["profile.jpg"], "acsp", "????", 1)
	_, warnings := files{"a.jpg": damaged}.load(t, "a.jpg")
	wantMessages(t, warnings, "a.jpg: its colour profile cannot be read")
}

// heic is as much of a HEIC file as it takes to be known for one.
const heic = "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"

func TestHEICGoesThroughTheConverter(t *testing.T) {
	folder := files{"a.jpg": heic}
	wantMessages(t, []string{folder.refusal(t, ".")}, "a.jpg: HEIC pictures cannot be read directly; save it as PNG or JPEG")

	symbols, _, err := symboltest.Load(t.Context(), folder.fs(), ".", render.LoadOptions{
		Convert: func(_ context.Context, data []byte) ([]byte, error) {
			if string(data) != heic {
				return nil, errors.New("not the file's content")
			}
			return []byte(samples(t)["card.png"]), nil
		},
	})
	check(t, err)
	proofOf(t, symbols[0]).wantColour(t, 0.25, 0.25, red, 1)
}

func TestTooManyPixelsAreRefusedByTheHeader(t *testing.T) {
	file := []byte(photo(t, 1))
	binary.BigEndian.PutUint32(file[16:], 20_000)
	binary.BigEndian.PutUint32(file[20:], 5_001)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	wantMessages(t, []string{files{"a.png": string(file)}.refusal(t, ".")},
		"a.png: the picture is too large: 20000×5001 pixels, and the limit is 100 megapixels")
}

func TestPictureCutShortIsRefusedOrWhole(t *testing.T) {
	for name, content := range samples(t) {
		t.Run(name, rapid.MakeCheck(func(r *rapid.T) {
			cut := content[:rapid.IntRange(0, len(content)-1).Draw(r, "length")]
			symbols, _, err := symboltest.Load(t.Context(), files{name: cut}.fs(), name, render.LoadOptions{Crop: spec.NoCrop})
			if err == nil {
				proofOf(t, symbols[0]).wantColour(t, 0.75, 0.75, gold, 6)
			} else if !strings.HasPrefix(err.Error(), name+": ") {
				r.Fatalf("%q does not name the file", err)
			}
		}))
	}
}

func FuzzPicture(f *testing.F) {
	for _, content := range samples(f) {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		symbols, _, err := symboltest.Load(t.Context(), files{"a.png": content}.fs(), "a.png", render.LoadOptions{MaxSide: 64})
		if (err == nil) != (len(symbols) == 1) {
			t.Fatalf("%d symbols, with the error %v", len(symbols), err)
		}
	})
}
