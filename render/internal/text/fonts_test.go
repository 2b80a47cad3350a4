package text

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/tooltest"
)

var red, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}

type untouchable struct{ t *testing.T }

func (u untouchable) Open(name string) (fs.File, error) {
	u.t.Errorf("opened %q in the system's fonts", name)
	return nil, fs.ErrNotExist
}

func TestSystemFontsAreNotReadWithoutNeed(t *testing.T) {
	fonts := mustFonts(t, nil, untouchable{t})
	for _, s := range []string{"Møbee", "tűzoltó", "Ελληνικά", "Привет", "7×8 ÷ 2", "cafe\u0301", "soft\u00adhyphen", "a\u00a0b"} {
		mustWord(t, fonts, s)
	}
}

func TestMissingGlyphNamesTheWordAndTheCure(t *testing.T) {
	blank := installed(t, map[string][]byte{"blank.ttf": forge(t, gobold.TTF, map[rune]rune{'猫': ' '}, nil)})
	for _, fonts := range []*Fonts{nil, installed(t, nil), blank} {
		_, err := fonts.Word("big 猫", WordStyle{})
		for _, want := range []string{`"big 猫"`, "(U+732B)", "with font"} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("error %v lacks %s", err, want)
			}
		}
	}
}

func TestPreferredFontComesFirstAndTheBuiltInOneNext(t *testing.T) {
	ttf := forge(t, gobold.TTF, map[rune]rune{'a': 'R'}, nil)
	for _, file := range [][]byte{ttf, collection(ttf)} {
		fonts := mustFonts(t, file)
		if !alike(picture(t, fonts, "a"), picture(t, nil, "R")) || !alike(picture(t, fonts, "a2"), picture(t, nil, "R2")) {
			t.Error("the preferred font is not used")
		}
		if !alike(picture(t, fonts, "cat"), picture(t, nil, "cat")) {
			t.Error("a word mixes two fonts although one has all its letters")
		}
	}
	for _, file := range [][]byte{{}, []byte("a word list"), ttf[:100]} {
		if _, err := NewFonts(file, nil); err == nil || !strings.Contains(err.Error(), "give font") {
			t.Errorf("a file of %d bytes gives %v", len(file), err)
		}
	}
}

func TestFallbackDoesNotDependOnWhatWasSetBefore(t *testing.T) {
	files := map[string][]byte{
		"a/damaged.ttf": []byte("no font"),
		"a/light.ttf":   forge(t, goregular.TTF, map[rune]rune{'猫': 'A', '犬': 'B'}, nil),
		"b/heavy.TTC":   collection(forge(t, gobold.TTF, map[rune]rune{'猫': 'K'}, nil)),
	}
	for _, order := range [][]string{{"猫", "犬"}, {"犬", "猫"}} {
		fonts := installed(t, files)
		var all sync.WaitGroup
		for _, s := range order {
			all.Go(func() { _, _ = fonts.Word(s, WordStyle{}) })
		}
		all.Wait()
		if !alike(picture(t, fonts, "猫"), picture(t, nil, "K")) {
			t.Errorf("after %v the bold font is not chosen", order)
		}
	}
}

func TestDamagedFontsNeverPanic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	read := 0
	for range 150 {
		file := slices.Clone(gomono.TTF)
		for range 300 {
			file[300+random.IntN(len(file)-300)] = byte(random.Uint32())
		}
		if fonts, err := NewFonts(file, nil); err == nil {
			read++
			mustWord(t, fonts, "Voilà 69") // the built-in font stands behind it
		}
	}
	if read == 0 {
		t.Error("no damaged font was read, so nothing was tried")
	}
}

func TestColourGlyphs(t *testing.T) {
	const dog = '🐶'
	id, other := glyphOf('H'), glyphOf('o')
	palette := packed([]uint16{0, 2, 1, 2}, uint32(14), uint16(0), []byte{0, 0, 255, 255, 255, 0, 0, 255})
	layers := packed([]uint16{0, 1}, []uint32{14, 20}, []uint16{2, id, 0, 2, id, 0, other, 1})
	// A glyph filled with a gradient from left to right.
	paints := packed([]uint16{1, 0}, []uint32{0, 0}, uint16(0), []uint32{34, 0, 0, 0, 0},
		uint32(1), id, uint32(10), []byte{10, 0, 0, 6}, id, []byte{4, 0, 0, 16}, []int16{600, 0, 900, 0, 600, 1000},
		uint8(0), []uint16{2, 0, 0, 1 << 14, 1 << 14, 1, 1 << 14})

	halves := image.NewRGBA(image.Rect(0, 0, 16, 16))
	imagedraw.Draw(halves, halves.Rect, image.NewUniform(red), image.Point{}, imagedraw.Src)
	imagedraw.Draw(halves, image.Rect(0, 8, 16, 16), image.NewUniform(blue), image.Point{}, imagedraw.Src)
	strikes := sbixTable(t, map[rune][]byte{'H': sbixPNG(t, halves)})

	for name, tables := range map[string]map[string][]byte{
		"COLR 0": {"COLR": layers, "CPAL": palette},
		"COLR 1": {"COLR": paints, "CPAL": palette},
		"sbix":   {"sbix": strikes},
	} {
		t.Run(name, func(t *testing.T) {
			fonts := installed(t, map[string][]byte{
				"a-plain.ttf":  forge(t, gobold.TTF, map[rune]rune{dog: 'A'}, nil),
				"b-colour.ttf": forge(t, goregular.TTF, map[rune]rune{dog: 'H', '♥': 'H'}, tables),
			})
			for s, colour := range map[string]bool{"🐶": true, "🐶\ufe0e": false, "♥": false, "♥\ufe0f": true} {
				img := picture(t, fonts, s)
				if got := pixelsLike(img, red) > 100 && pixelsLike(img, blue) > 100; got != colour {
					t.Errorf("%+q in colour: %v, want %v", s, got, colour)
				}
			}
			if img := picture(t, fonts, "🐶"); name == "sbix" && img.RGBAAt(32, 8) != red {
				t.Error("the bitmap is upside down")
			}
		})
	}
}

func TestMirroredBitmapsAreDrawnOrRefusedByName(t *testing.T) {
	halves := image.NewRGBA(image.Rect(0, 0, 16, 16))
	imagedraw.Draw(halves, halves.Rect, image.NewUniform(red), image.Point{}, imagedraw.Src)
	imagedraw.Draw(halves, image.Rect(8, 0, 16, 16), image.NewUniform(blue), image.Point{}, imagedraw.Src)
	refer := func(kind string, to rune) []byte { return packed([]byte(kind), glyphOf(to)) }
	strikes := sbixTable(t, map[rune][]byte{
		'A': sbixPNG(t, halves), 'B': refer("flip", 'A'), 'C': refer("dupe", 'B'), 'D': refer("flip", 'C'), ' ': refer("flip", ' '),
	})
	drawnAs := map[rune]rune{'🐶': 'A', '🐱': 'B', '🐭': 'C', '🐹': 'D', '🐰': ' '}
	fonts := mustFonts(t, forge(t, goregular.TTF, drawnAs, map[string][]byte{"sbix": strikes}))
	for s, want := range map[string][2]color.RGBA{"🐶": {red, blue}, "🐱": {blue, red}, "🐭": {blue, red}, "🐹": {red, blue}} {
		img := picture(t, fonts, s)
		if got := [2]color.RGBA{img.RGBAAt(8, 32), img.RGBAAt(56, 32)}; got != want {
			t.Errorf("%s has %v to the left and right, want %v", s, got, want)
		}
	}
	if _, err := fonts.Word("🐰", WordStyle{}); err == nil || !strings.Contains(err.Error(), "U+1F430") {
		t.Errorf("a bitmap that mirrors itself gives %v", err)
	}
}

func TestLanguageChoosesLetterForms(t *testing.T) {
	fonts := systemFonts(t, "直すб")
	form := func(lang, s string) draw.Path { return glyphs(t, fonts.In(lang), s)[0].Items[0].(draw.Shape).Path }
	for _, c := range []struct {
		lang, s, otherLang, other string
		same                      bool
	}{
		{"ja", "直", "ja", "直す", true},
		{"ja-JP", "直", "en", "直す", true},
		{"ja", "直", "zh", "直", false},
		{"de", "直", "zh", "直", true},
		{"no such tag", "直", "zh", "直", true},
		{"zh-TW", "骨", "zh", "骨", false},
		{"zh-Hant", "骨", "zh_TW", "骨", true},
	} {
		if same := slices.Equal(form(c.lang, c.s), form(c.otherLang, c.other)); same != c.same {
			t.Errorf("%+v: the first letters are the same: %v", c, same)
		}
	}
	if fonts.In("ja") != fonts.In("de").In("ja") {
		t.Error("one language gives two values")
	}

	// Within one font, too: Serbian has its own б.
	noto, err := os.ReadFile("/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf")
	if err != nil {
		tooltest.Missing(t, "Noto Sans")
	}
	if fonts = mustFonts(t, noto); slices.Equal(form("sr", "б"), form("ru", "б")) {
		t.Error("б is the same in Serbian and in Russian")
	}
}

func TestInstalledEmojiSequencesAreOnePicture(t *testing.T) {
	fonts := systemFonts(t, "🇯🇵🧑‍🚀")
	for _, s := range []string{"🇯🇵", "🧑‍🚀", "👍🏽", "1️⃣", "❤️"} {
		if block, err := fonts.Set(s, Style{Size: 1}); err != nil || len(block.Items) != 1 {
			t.Errorf("%s is %d glyphs (%v)", s, len(block.Items), err)
		}
	}
	if pixelsLike(picture(t, fonts, "❤️"), color.RGBA{235, 50, 50, 255}) < 500 {
		t.Error("the heart is not red")
	}
}

// glyphs lists the drawings of a line from left to right.
func glyphs(t *testing.T, fonts *Fonts, s string) (drawings []*draw.Drawing) {
	t.Helper()
	block, err := fonts.Set(s, Style{Size: 1})
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range block.Items {
		drawings = append(drawings, item.(draw.Use).Drawing)
	}
	return drawings
}

func TestRightToLeftTextIsReordered(t *testing.T) {
	fonts := installed(t, map[string][]byte{"hebrew.ttf": forge(t, gobold.TTF, map[rune]rune{'א': 'A', 'ב': 'B', 'ג': 'K', ' ': ' '}, nil)})
	for logical, visual := range map[string]string{
		"אבג": "גבא", "x אב y": "xבאy", "אב 12 ג": "ג12בא", "אב xy!": "!xyבא", "(אב)": "(בא)",
	} {
		var want []*draw.Drawing
		for _, c := range visual {
			want = append(want, glyphs(t, fonts, string(c))...)
		}
		if !slices.Equal(glyphs(t, fonts, logical), want) {
			t.Errorf("%+q is not shown as %+q", logical, visual)
		}
	}
}

func TestInstalledScriptsAreShaped(t *testing.T) {
	t.Run("Arabic letters join", func(t *testing.T) {
		fonts := systemFonts(t, "ع")
		if alone := glyphs(t, fonts, "ع"); slices.Contains(glyphs(t, fonts, "ععع"), alone[0]) {
			t.Error("a letter keeps its isolated form")
		}
	})
	t.Run("the Hindi short i goes first", func(t *testing.T) {
		fonts := systemFonts(t, "कि")
		if got := glyphs(t, fonts, "कि"); len(got) != 2 || got[1] != glyphs(t, fonts, "क")[0] {
			t.Error("the vowel does not stand before its consonant")
		}
	})
	t.Run("CJK", func(t *testing.T) {
		fonts := systemFonts(t, "你ね한")
		for s, want := range map[string]int{"你好": 2, "猫とネコ": 4, "\u1112\u1161\u11ab": 1} {
			if got := len(glyphs(t, fonts, s)); got != want {
				t.Errorf("%s has %d glyphs, want %d", s, got, want)
			}
		}
	})
}

func BenchmarkReadBuiltInFont(b *testing.B) {
	for b.Loop() {
		builtIn(gobold.TTF)()
	}
}

func BenchmarkFirstFallback(b *testing.B) {
	for b.Loop() {
		systemFonts(b, "مرحبا")
	}
}
