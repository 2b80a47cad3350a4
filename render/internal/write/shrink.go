package write

import (
	"encoding/binary"
	"image"
	"math"
)

// shrink returns a copy of src at a size no larger. Each pixel is the mean of
// the area that it covers, weighted by alpha. It skips over flat colour,
// which a general resampler does not, and shrinking is most of the writing.
func shrink(src *image.NRGBA, size image.Point) *image.NRGBA {
	dst := image.NewNRGBA(image.Rectangle{Max: size})
	width := src.Rect.Dx()
	if size == src.Rect.Size() {
		for y := range size.Y {
			copy(dst.Pix[y*dst.Stride:], src.Pix[y*src.Stride:][:4*width])
		}
		return dst
	}
	columns := shares(width, size.X)
	sums := make([]sum, width)
	for y, rows := range shares(src.Rect.Dy(), size.Y) {
		clear(sums)
		for i, weight := range rows.weights {
			addRow(sums, src.Pix[(rows.first+i)*src.Stride:], uint64(weight))
		}
		shrinkRow(dst.Pix[y*dst.Stride:], sums, columns)
	}
	return dst
}

// A sum is weighted, premultiplied channels, two to a word.
type sum struct{ redBlue, greenAlpha uint64 }

func addRow(sums []sum, row []byte, weight uint64) {
	for x := 0; x < len(sums) && len(row) >= 4; x, row = x+1, row[4:] {
		if row[3] != 0 {
			a, s := uint64(row[3])*weight, &sums[x]
			s.redBlue += (uint64(row[0]) | uint64(row[2])<<32) * a
			s.greenAlpha += (uint64(row[1]) | 1<<32) * a
		}
	}
}

func shrinkRow(row []byte, sums []sum, columns []share) {
	var pixel uint32
	flatUntil := 0 // the sums that made pixel are all alike, and go on so up to here
	for x := range columns {
		column := &columns[x]
		if column.first+len(column.weights) > flatUntil {
			var r, g, b, a uint64
			for i, weight := range column.weights {
				s, w := sums[column.first+i], uint64(weight)
				r, b = r+s.redBlue&math.MaxUint32*w, b+s.redBlue>>32*w
				g, a = g+s.greenAlpha&math.MaxUint32*w, a+s.greenAlpha>>32*w
			}
			if pixel = 0; a != 0 {
				pixel = uint32((r+a/2)/a | (g+a/2)/a<<8 | (b+a/2)/a<<16 | (a+whole*whole/2)/(whole*whole)<<24)
			}
			for flatUntil = column.first + 1; flatUntil < len(sums) && sums[flatUntil] == sums[column.first]; {
				flatUntil++
			}
		}
		binary.LittleEndian.PutUint32(row[4*x:], pixel)
	}
}

// whole is the sum of a share's weights.
const whole = 1 << 16

// A share is the run of old pixels that a new one covers.
type share struct {
	first   int
	weights []uint32
}

func shares(from, to int) []share {
	all := make([]share, to)
	weights := make([]uint32, 0, from+to)
	for i := range all {
		// Positions count in steps of 1/to of an old pixel.
		start, first := int64(i)*int64(from), len(weights)
		all[i].first = int(start / int64(to))
		for pixel, given := all[i].first, int64(0); given < whole; pixel++ {
			upTo := min(int64(pixel+1)*int64(to)-start, int64(from)) * whole / int64(from)
			weights, given = append(weights, uint32(upTo-given)), upTo
		}
		all[i].weights = weights[first:]
	}
	return all
}
