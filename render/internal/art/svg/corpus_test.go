package svg

import (
	"image"
	imagedraw "image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/deckpress/deckpress/render/internal/tooltest"
)

// TestCorpus compares a folder of SVG files with rsvg-convert; see docs/svg.md.
func TestCorpus(t *testing.T) {
	for _, v := range viewers {
		t.Run(v.name, func(t *testing.T) { compareCorpus(t, v) })
	}
}

func compareCorpus(t *testing.T, v viewer) {
	folder := os.Getenv("DECKPRESS_SVG_CORPUS")
	if folder == "" {
		t.Skip("set DECKPRESS_SVG_CORPUS to a folder of SVG files")
	}
	tooltest.Need(t, append(v.needs, "rsvg-convert")...)
	files, _ := filepath.Glob(filepath.Join(folder, "*.svg"))
	if len(files) == 0 {
		t.Fatalf("no SVG files in %s", folder)
	}
	count := min(len(files), int(setting(t, "DECKPRESS_SVG_SAMPLE", float64(len(files)))))
	matched, warned, silent := 0, 0, 0
	for i := range count {
		file := files[i*len(files)/count]
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		img, err := Read(data, Options{Picture: decodePNG})
		if err != nil {
			t.Logf("%s: %v", filepath.Base(file), err)
			continue
		}
		if len(img.Unsupported) > 0 {
			warned++
		}
		ours, theirs := v.pair(t, img, data)
		wrong := difference(ours, theirs)
		if wrong <= mostWrong {
			matched++
			continue
		}
		if len(img.Unsupported) == 0 {
			silent++
		}
		t.Logf("%s: %.2f%% differs; unsupported: %q", filepath.Base(file), 100*wrong, img.Unsupported)
		keepPair(t, filepath.Base(file), ours, theirs)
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
