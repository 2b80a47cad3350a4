package svg

import (
	"bytes"
	"encoding/xml"
	"image"
	imagedraw "image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/deckpress/deckpress/render/internal/tooltest"
)

// TestCorpus compares a folder of SVG files with rsvg-convert; see docs/measurements.md.
func TestCorpus(t *testing.T) {
	place := os.Getenv("DECKPRESS_SVG_CORPUS")
	if place == "" {
		t.Skip("set DECKPRESS_SVG_CORPUS to a folder of SVG files, or to a sprite sheet")
	}
	var files []sample
	if filepath.Ext(place) == ".svg" {
		files = sprites(t, place)
	} else {
		files = samples(t, place)
	}
	for _, v := range viewers {
		t.Run(v.name, func(t *testing.T) { compareCorpus(t, v, files) })
	}
}

// sprites makes a file of each <svg> in a sprite sheet.
func sprites(t *testing.T, sheet string) []sample {
	data, err := os.ReadFile(sheet)
	if err != nil {
		t.Fatal(err)
	}
	var all []sample
	decoder := xml.NewDecoder(bytes.NewReader(data))
	for inside := false; ; {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if err == io.EOF && len(all) > 0 {
			return all
		} else if err != nil {
			t.Fatalf("%s: %v after %d sprites", sheet, err, len(all))
		}
		start, ok := token.(xml.StartElement)
		if !ok || start.Name.Local != "svg" {
			continue
		}
		if inside {
			if err := decoder.Skip(); err != nil {
				t.Fatal(err)
			}
			markup := data[from:decoder.InputOffset()]
			if !bytes.Contains(markup, []byte("xmlns:xlink")) {
				markup = bytes.Replace(markup, []byte("<svg"), []byte(`<svg xmlns:xlink="`+xlinkSpace+`"`), 1)
			}
			name := strconv.Itoa(len(all))
			if i := slices.IndexFunc(start.Attr, func(a xml.Attr) bool { return a.Name.Local == "id" }); i >= 0 {
				name = start.Attr[i].Value
			}
			all = append(all, sample{name, markup})
		}
		inside = true
	}
}

func compareCorpus(t *testing.T, v viewer, files []sample) {
	tooltest.Need(t, append(v.needs, "rsvg-convert")...)
	count := min(len(files), int(setting(t, "DECKPRESS_SVG_SAMPLE", float64(len(files)))))
	matched, warned, silent := 0, 0, 0
	for i := range count {
		file := files[i*len(files)/count]
		img, err := Read(file.data, Options{Picture: decodePNG})
		if err != nil {
			t.Logf("%s: %v", file.name, err)
			continue
		}
		if len(img.Unsupported) > 0 {
			warned++
		}
		ours, theirs := v.pair(t, img, file.data)
		wrong := difference(ours, theirs)
		if wrong <= mostWrong {
			matched++
			continue
		}
		if len(img.Unsupported) == 0 {
			silent++
		}
		t.Logf("%s: %.2f%% differs; unsupported: %q", file.name, 100*wrong, img.Unsupported)
		keepPair(t, file.name, ours, theirs)
	}
	share := 100 * float64(matched) / float64(count)
	t.Logf("%d of %d match (%.2f%%); %d have a warning; %d differ without one", matched, count, share, warned, silent)
	if want := setting(t, "DECKPRESS_SVG_TARGET", 99); share < want {
		t.Errorf("want %v%% to match", want)
	}
}

func setting(t *testing.T, name string, otherwise float64) float64 {
	if os.Getenv(name) == "" {
		return otherwise
	}
	v, err := strconv.ParseFloat(os.Getenv(name), 64)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return v
}

// keepPair saves two pictures that differ side by side, for go test -artifacts.
func keepPair(t *testing.T, name string, ours, theirs image.Image) {
	size := ours.Bounds().Size()
	pair := image.NewRGBA(image.Rect(0, 0, 2*size.X, size.Y))
	imagedraw.Draw(pair, pair.Rect, ours, image.Point{}, imagedraw.Src)
	imagedraw.Draw(pair, pair.Rect, theirs, image.Pt(-size.X, 0), imagedraw.Src)
	file, err := os.Create(filepath.Join(t.ArtifactDir(), name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, pair); err != nil {
		t.Fatal(err)
	}
}
