package press_test

import (
	"bytes"
	"errors"
	"fmt"
	"go/build"
	"image"
	"image/png"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press"
	"github.com/deckpress/deckpress/render/spec"
)

// speckles is a small picture unlike those of other seeds.
func speckles(seed int) *image.RGBA {
	m, random := image.NewRGBA(image.Rect(0, 0, 24, 24)), rand.New(rand.NewPCG(uint64(seed), 1))
	for i := range m.Pix {
		m.Pix[i] = uint8(max(random.IntN(200), 255*(i%4/3)))
	}
	return m
}

func specklesFile(seed int) *fstest.MapFile {
	var file bytes.Buffer
	png.Encode(&file, speckles(seed)) // writing to memory cannot fail
	return &fstest.MapFile{Data: file.Bytes()}
}

func TestAJobGetsTheWorldOnlyThroughItsEnv(t *testing.T) {
	found, err := build.ImportDir(".", 0)
	if err != nil || slices.Contains(found.Imports, "os") || slices.Contains(found.Imports, "net/http") {
		t.Errorf("press imports %v (%v)", found.Imports, err)
	}
}

func TestSymbolsFromMemory(t *testing.T) {
	read, err := spec.FromReader("read.png", bytes.NewReader(specklesFile(1).Data))
	if err != nil {
		t.Fatal(err)
	}
	job, err := press.Make(t.Context(), press.Env{}, press.Settings{Values: press.Values{"effort": {"draft"}}, Symbols: []spec.Symbol{
		{Faces: []spec.Face{read, {Word: "gelesen"}}},
		{Faces: []spec.Face{spec.FromImage("part", speckles(2).SubImage(image.Rect(4, 4, 20, 16)))}},
		{Name: "Tom", Faces: []spec.Face{{Icon: "cat"}}},
	}})
	if err != nil || !slices.Equal(job.Deck.Symbols[:3], []string{"read", "part", "Tom"}) {
		t.Fatalf("got %v and the error %v", job.Deck, err)
	}
}

func TestFiftySevenSmallPicturesAreOneWarning(t *testing.T) {
	files := fstest.MapFS{}
	for i := range 57 {
		files[fmt.Sprint(i, ".png")] = specklesFile(i)
	}
	job, err := press.Make(t.Context(), press.Env{Files: files}, press.Settings{Values: press.Values{"symbols": {"."}, "effort": {"draft"}, "mix": {"true"}}})
	blurred := slices.DeleteFunc(job.Warnings, func(w message.Warning) bool { return w.Kind != message.Quality })
	if err != nil || len(blurred) != 1 || len(blurred[0].Symbols) != 57 {
		t.Errorf("got %v and the error %v", blurred, err)
	}
}

func TestMessagesNameOptionsAndTheirLines(t *testing.T) {
	env := press.Env{Files: fstest.MapFS{"a.toml": {Data: []byte("format = 1\nfill = 'none'\nsymbols = ['icons:cat']")}}}
	settings, err := press.Open(env, "a.toml")
	if err != nil {
		t.Fatal(err)
	}
	_, err = press.Make(t.Context(), env, settings)
	fault, ok := errors.AsType[*render.OptionError](err)
	if !ok || fault.Option != "fill" || !strings.HasPrefix(err.Error(), "a.toml: line 2: ") || strings.Contains(err.Error(), "--") ||
		!strings.Contains(message.Word(err, strings.ToUpper), "use FILL auto") {
		t.Errorf("got %v", err)
	}
}

func TestEveryPictureExtensionIsFoundBesideATable(t *testing.T) {
	files := fstest.MapFS{"t.txt": {Data: []byte("ann bob\nann cy\nbob cy")}, "ann.jfif": specklesFile(1), "bob.jpe": specklesFile(2), "cy.png": specklesFile(3)}
	job, err := press.Make(t.Context(), press.Env{Files: files}, press.Settings{Values: press.Values{"design": {"t.txt"}, "effort": {"draft"}}})
	if err != nil || slices.ContainsFunc(job.Symbols, func(s render.Symbol) bool { return s.Faces()[0].File == "" }) {
		t.Errorf("a name is printed in place of its picture (%v): %v", err, job.Warnings)
	}
}

func TestADeckFileKeepsAnySymbols(t *testing.T) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("aé猫 '\"\\#=[],:\n\t")), 1, 8, -1)
	face := rapid.Custom(func(t *rapid.T) spec.Face {
		if rapid.Bool().Draw(t, "word") {
			return spec.Face{Word: text.Draw(t, "text"), Colour: rapid.SampledFrom([]spec.Colour{{}, {R: 9, A: 255}, {A: 255}}).Draw(t, "colour")}
		}
		return spec.Face{
			File: "a b#.jpg", Caption: text.Draw(t, "caption"), Turn: 90 * rapid.IntRange(0, 3).Draw(t, "turn"),
			Crop:  spec.Crop(rapid.IntRange(0, int(spec.AlwaysAuto)).Draw(t, "crop")),
			Frame: rapid.SampledFrom([]spec.Frame{{}, {X: 0, Y: 1.5, W: 20, H: 30, Percent: true}, {X: 3, W: 1, H: 1}}).Draw(t, "frame"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		var symbols []spec.Symbol
		for range rapid.IntRange(1, 3).Draw(t, "count") {
			symbols = append(symbols, spec.Symbol{Name: text.Draw(t, "name"), Faces: rapid.SliceOfN(face, 1, 3).Draw(t, "faces")})
		}
		var file bytes.Buffer
		if err := (press.Settings{Symbols: symbols}).WriteDeckFile(&file); err != nil {
			t.Fatal(err)
		}
		opened, err := press.Open(press.Env{Files: fstest.MapFS{"a.toml": {Data: file.Bytes()}}}, "a.toml")
		for i := range opened.Symbols {
			opened.Symbols[i].Place = ""
		}
		if err != nil || !reflect.DeepEqual(opened.Symbols, symbols) {
			t.Fatalf("got %+v (%v) from\n%s", opened.Symbols, err, &file)
		}
	})
}

func TestFaultsInSymbolTablesNameTheirLine(t *testing.T) {
	for tables, want := range map[string]string{
		"[[symbol.face]]\nwrod = 'a'":                 `line 4: unknown key`,
		"size = '60mm'":                               "settings go above",
		"[[symbol.face]]\nfile = 'a'\ncrop = 'oval'":  `line 5: there is no crop "oval"`,
		"[[symbol.face]]\nfile = 'a'\nframe = '1,2'":  `line 5: "1,2" is not a frame`,
		"[[symbol.face]]\nword = 'a'\nicon = 'cat'":   "a.toml line 2: a face has one of",
		"[[symbol.face]]\nword = 'a'\n[[symbol]]":     "a.toml line 5: a symbol has from 1",
		"[[symbol.face]]\nfile = 'a.png'\nturn = 45":  "cannot turn by 45",
		"[[symbol.face]]\nfile = 'a.png'\ncrop = 400": "crop",
	} {
		env := press.Env{Files: fstest.MapFS{"a.toml": {Data: []byte("format = 2\n[[symbol]]\n" + tables)}, "a.png": specklesFile(1)}}
		settings, err := press.Open(env, "a.toml")
		if err == nil {
			_, err = press.Make(t.Context(), env, settings)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", tables, err, want)
		}
	}
}

func TestADecimalCommaIsAPoint(t *testing.T) {
	job, err := press.New(press.Env{}, press.Settings{Values: press.Values{"size": {"6,3 x 8,8 cm"}, "gap": {"1,25"}, "size-ratio": {"1,5"}}})
	if got := job.Value("size") + " " + job.Value("gap") + " " + job.Value("size-ratio"); err != nil || got != "63x88mm 1.25mm 1.5" {
		t.Errorf("got %s (%v)", got, err)
	}
	if _, err := press.New(press.Env{}, press.Settings{Values: press.Values{"size": {"1,000"}}}); err == nil {
		t.Error("1,000 may be one or a thousand")
	}
}
