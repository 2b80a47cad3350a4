package text

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	imagedraw "image/draw"
	_ "image/jpeg" // sbix tables hold PNG or JPEG
	_ "image/png"
	"slices"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// largestStrike limits the side of a glyph's bitmap, in pixels.
const largestStrike = 2048

// bitmapGlyph draws a glyph of a CBDT or sbix table, or returns nil.
func (t *typeface) bitmapGlyph(id font.GID) []draw.Item {
	from, borrowed := t.borrowed[id]
	if borrowed {
		id = from.glyph
	}
	bitmap, ok := t.face.GlyphDataBitmap(id)
	if !ok {
		return nil
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(bitmap.Data))
	if err != nil || max(size.Width, size.Height) > largestStrike {
		return nil
	}
	decoded, _, err := image.Decode(bytes.NewReader(bitmap.Data))
	e, ok := t.face.GlyphExtents(id)
	if err != nil || !ok {
		return nil
	}
	pixels := image.NewNRGBA(image.Rect(0, 0, size.Width, size.Height))
	imagedraw.Draw(pixels, pixels.Rect, decoded, decoded.Bounds().Min, imagedraw.Src)
	if from.mirrored {
		mirror(pixels)
	}
	box := draw.XYWH(float64(e.XBearing), float64(e.YBearing+e.Height), float64(e.Width), -float64(e.Height))
	return []draw.Item{draw.Picture{Bitmap: &draw.Bitmap{Pixels: pixels}, Rect: t.fromFontUnits().ApplyRect(box)}}
}

func mirror(pixels *image.NRGBA) {
	for row := range slices.Chunk(pixels.Pix, pixels.Stride) {
		slices.Reverse(row)
		for pixel := range slices.Chunk(row, 4) {
			slices.Reverse(pixel)
		}
	}
}

// A loan is the bitmap of another glyph.
type loan struct {
	glyph    font.GID
	mirrored bool
}

// readLoans follows the references in the largest strike of an sbix table, which is the one
// drawn. go-text follows "dupe", but not the "flip" by which Apple's emoji face the other way.
func readLoans(loader *ot.Loader) map[font.GID]loan {
	const longestChain = 8
	raw, _ := loader.RawTable(ot.MustNewTag("maxp"))
	counts, _, _ := tables.ParseMaxp(raw)
	raw, _ = loader.RawTable(ot.MustNewTag("sbix"))
	sbix, _, err := tables.ParseSbix(raw, int(counts.NumGlyphs))
	if err != nil || len(sbix.Strikes) == 0 {
		return nil
	}
	glyphs := slices.MaxFunc(sbix.Strikes, func(a, b tables.Strike) int { return cmp.Compare(a.Ppem, b.Ppem) }).GlyphDatas
	dupe, flip := ot.MustNewTag("dupe"), ot.MustNewTag("flip")
	loans := map[font.GID]loan{}
	for id := range font.GID(len(glyphs)) {
		from := loan{glyph: id}
		for step := 0; step < longestChain && int(from.glyph) < len(glyphs); step++ {
			g := glyphs[from.glyph]
			if g.GraphicType != dupe && g.GraphicType != flip || len(g.Data) < 2 {
				break
			}
			from = loan{font.GID(binary.BigEndian.Uint16(g.Data)), from.mirrored != (g.GraphicType == flip)}
			loans[id] = from
		}
	}
	return loans
}
