package raster

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// lonePicture paints the silhouette of items that are one upright picture, as a
// cut-out is, and reports whether they were. It takes a tenth of a painter's time.
func lonePicture(dst *image.Alpha, items []draw.Item, m draw.Matrix) bool {
	if len(items) != 1 || m.B != 0 || m.C != 0 {
		return false
	}
	picture, ok := items[0].(draw.Picture)
	if !ok || !(m.A > 0 && m.D > 0) || picture.Rect.Empty() {
		return false
	}
	pixels, box := picture.Bitmap.Pixels, m.ApplyRect(picture.Rect)
	if pixels.Rect.Empty() || !(box.W() > 0 && box.H() > 0 && box.W()+box.H() < math.MaxInt32) {
		return false
	}
	columns := touched(dst.Rect.Dx(), box.Min.X, box.Max.X, pixels.Rect.Dx())
	merged := make([]byte, 4*pixels.Rect.Dx())
	for y, rows := range touched(dst.Rect.Dy(), box.Min.Y, box.Max.Y, pixels.Rect.Dy()) {
		if rows.from == rows.to {
			continue
		}
		copy(merged, pixels.Pix[rows.from*pixels.Stride:])
		for row := rows.from + 1; row < rows.to; row++ {
			keepMostOpaque(merged, pixels.Pix[row*pixels.Stride:][:len(merged)])
		}
		out := dst.Pix[y*dst.Stride:][:len(columns)]
		for x := 0; x < len(columns); {
			under := columns[x]
			var most byte
			for at := 4*under.from + 3; at < 4*under.to; at += 4 {
				most = max(most, merged[at])
			}
			out[x] = most
			if x++; under.from == under.to {
				continue
			}
			for flat := under.from + flatAlphas(merged[4*under.from:]); x < len(columns) && columns[x].to <= flat && columns[x].from < columns[x].to; x++ {
				out[x] = most
			}
		}
	}
	return true
}

// A stretch is some of a bitmap's columns or rows, without to.
type stretch struct{ from, to int }

// touched gives the stretch under each of count pixels, for a bitmap's side that runs from start to end among them.
func touched(count int, start, end float64, side int) []stretch {
	const sliver = 1e-4 // of a pixel, which does not count as touching
	at := func(v float64) float64 { return clamp((v-start)/(end-start), 0, 1) * float64(side) }
	all := make([]stretch, count)
	for i := range all {
		all[i] = stretch{int(at(float64(i) + sliver)), int(math.Ceil(at(float64(i+1) - sliver)))}
	}
	return all
}

// alphas are those of two pixels in a word.
const alphas = 0xff000000_ff000000

// flatAlphas counts, in pairs, the pixels at the start of a row that are as opaque as the first.
func flatAlphas(row []byte) (pixels int) {
	first := uint64(row[3]) * (1<<24 | 1<<56)
	for ; len(row) >= 8 && binary.LittleEndian.Uint64(row)&alphas == first; row = row[8:] {
		pixels += 2
	}
	return pixels
}

// keepMostOpaque raises the alphas of merged to those of row. Most are equal, which it sees four at a time.
func keepMostOpaque(merged, row []byte) {
	word := func(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }
	for len(merged) >= 4 && len(row) >= 4 {
		if len(merged) >= 16 && len(row) >= 16 && ((word(merged)^word(row))|(word(merged[8:])^word(row[8:])))&alphas == 0 {
			merged, row = merged[16:], row[16:]
			continue
		}
		merged[3] = max(merged[3], row[3])
		merged, row = merged[4:], row[4:]
	}
}
