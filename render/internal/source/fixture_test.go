package source_test

import (
	"archive/zip"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/symboltest"
)

const heic = "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"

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

func (f files) zip(t testing.TB) string {
	var packed strings.Builder
	w := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		member, err := w.Create(name)
		check(t, err)
		_, err = member.Write([]byte(f[name]))
		check(t, err)
	}
	check(t, w.Close())
	return packed.String()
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

// noise is a PNG file that is unlike those of other seeds.
func noise(t testing.TB, side int, seed uint64) string {
	m, random := image.NewGray(image.Rect(0, 0, side, side*3/4)), rand.New(rand.NewPCG(seed, 1))
	for i := range m.Pix {
		m.Pix[i] = uint8(random.IntN(200))
	}
	return asPNG(t, m)
}

func photo(t testing.TB, seed uint64) string { return noise(t, 32, seed) }

func asPNG(t testing.TB, m image.Image) string {
	var file strings.Builder
	check(t, png.Encode(&file, m))
	return file.String()
}
