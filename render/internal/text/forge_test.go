package text

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	ot "github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
	"github.com/deckpress/deckpress/render/internal/tooltest"
)

// packed writes fixed-size values as a font file does.
func packed(values ...any) (data []byte) {
	for _, v := range values {
		data, _ = binary.Append(data, binary.BigEndian, v)
	}
	return data
}

func glyphOf(c rune) uint16 {
	id, _ := regular().face.NominalGlyph(c)
	return uint16(id)
}

// forge makes a font from a Go font. It has only the given characters, each
// drawn as another, and the given tables as well.
func forge(t testing.TB, base []byte, drawnAs map[rune]rune, extra map[string][]byte) []byte {
	t.Helper()
	loader, err := ot.NewLoader(bytes.NewReader(base))
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]byte{}
	for _, tag := range loader.Tables() {
		all[tag.String()], _ = loader.RawTable(tag)
	}
	n := uint32(len(drawnAs))
	all["cmap"] = packed([]uint16{0, 1, 3, 10}, uint32(12), []uint16{12, 0}, []uint32{16 + 12*n, 0, n})
	for _, c := range slices.Sorted(maps.Keys(drawnAs)) {
		all["cmap"] = append(all["cmap"], packed(c, c, uint32(glyphOf(drawnAs[c])))...)
	}
	maps.Copy(all, extra)
	var list []ot.Table
	for _, name := range slices.Sorted(maps.Keys(all)) {
		list = append(list, ot.Table{Tag: ot.MustNewTag(name), Content: all[name]})
	}
	return ot.WriteTTF(list)
}

// sbixTable has one strike, with a record for the glyph of each character.
func sbixTable(t testing.TB, records map[rune][]byte) []byte {
	t.Helper()
	parsed, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	byGlyph := make([][]byte, parsed.NumGlyphs())
	for c, record := range records {
		byGlyph[glyphOf(c)] = packed([]int16{0, 0}, record)
	}
	offsets := []uint32{uint32(8 + 4*len(byGlyph))}
	for i, record := range byGlyph {
		offsets = append(offsets, offsets[i]+uint32(len(record)))
	}
	return packed([]uint16{1, 1}, []uint32{1, 12}, []uint16{16, 72}, offsets, slices.Concat(byGlyph...))
}

func sbixPNG(t testing.TB, img image.Image) []byte {
	t.Helper()
	record := bytes.NewBufferString("png ")
	if err := png.Encode(record, img); err != nil {
		t.Fatal(err)
	}
	return record.Bytes()
}

// collection wraps one font as a TTC file.
func collection(ttf []byte) []byte {
	const header = 16
	ttc := append(packed([]byte("ttcf"), []uint32{0x10000, 1, header}), ttf...)
	for i := range int(binary.BigEndian.Uint16(ttf[4:])) {
		offset := ttc[header+12+16*i+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+header)
	}
	return ttc
}

func installed(t testing.TB, files map[string][]byte) *Fonts {
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return mustFonts(t, nil, folder)
}

func mustFonts(t testing.TB, preferred []byte, folders ...fs.FS) *Fonts {
	t.Helper()
	fonts, err := NewFonts(preferred, folders)
	if err != nil {
		t.Fatal(err)
	}
	return fonts
}

// systemFonts skips the test unless this machine has a font for the sample.
func systemFonts(t testing.TB, sample string) *Fonts {
	t.Helper()
	fonts := mustFonts(t, nil, os.DirFS("/usr/share/fonts"))
	if _, err := fonts.Set(sample, Style{Size: 1}); err != nil {
		tooltest.Missing(t, "a font in /usr/share/fonts for "+sample)
	}
	return fonts
}

func mustWord(t testing.TB, fonts *Fonts, s string) *draw.Drawing {
	t.Helper()
	word, err := fonts.Word(s, WordStyle{})
	if err != nil {
		t.Fatal(err)
	}
	return word
}

// picture paints a word so that it fills a small square.
func picture(t testing.TB, fonts *Fonts, s string) *image.RGBA {
	t.Helper()
	items := mustWord(t, fonts, s).Items
	return raster.Render(items, draw.Fit(draw.Bounds(items, draw.Identity), draw.XYWH(0, 0, 64, 64)), 64, 64)
}

func alike(a, b *image.RGBA) bool { return bytes.Equal(a.Pix, b.Pix) }

// pixelsLike counts the opaque pixels near a colour.
func pixelsLike(img *image.RGBA, want color.RGBA) (n int) {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 60 }
	for i := 0; i < len(img.Pix); i += 4 {
		if p := img.Pix[i:]; p[3] > 250 && near(p[0], want.R) && near(p[1], want.G) && near(p[2], want.B) {
			n++
		}
	}
	return n
}
