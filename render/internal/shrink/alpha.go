package shrink

import (
	"encoding/binary"
	"image"
)

// WithAlpha is Channels for NRGBA pixels. It weighs colours by their alpha, so
// that those hidden in transparent pixels leave no fringe. Such pictures are
// mostly flat colour, which it skips over.
func WithAlpha(out *image.NRGBA, size image.Point, source Rows) {
	if size == out.Rect.Size() {
		Channels(out, size, source)
		return
	}
	across, sums := Stretch{0, float64(size.X)}.divide(out.Rect.Dx()), make([]sum, size.X)
	for y, down := range (Stretch{0, float64(size.Y)}).divide(out.Rect.Dy()) {
		clear(sums)
		for i, weight := range down.weights {
			addRow(sums, source(down.first+i), uint64(weight))
		}
		averageRow(out.Pix[y*out.Stride:], sums, across)
	}
}

// A sum is weighted, premultiplied channels, two to a word.
type sum struct{ redBlue, greenAlpha uint64 }

func addRow(sums []sum, row []uint8, weight uint64) {
	for x := 0; x < len(sums) && len(row) >= 4; x, row = x+1, row[4:] {
		if row[3] != 0 {
			a, s := uint64(row[3])*weight, &sums[x]
			s.redBlue += (uint64(row[0]) | uint64(row[2])<<32) * a
			s.greenAlpha += (uint64(row[1]) | 1<<32) * a
		}
	}
}

func averageRow(row []uint8, sums []sum, across []span) {
	var pixel uint32
	flatUntil := 0 // the sums that made pixel are all alike, and go on so up to here
	for x := range across {
		s := &across[x]
		if s.first+len(s.weights) > flatUntil {
			var total sum // no channel outgrows its 32 bits
			for i, weight := range s.weights {
				total.redBlue += sums[s.first+i].redBlue * uint64(weight)
				total.greenAlpha += sums[s.first+i].greenAlpha * uint64(weight)
			}
			pixel = total.straight()
			for flatUntil = s.first + 1; flatUntil < len(sums) && sums[flatUntil] == sums[s.first]; {
				flatUntil++
			}
		}
		binary.LittleEndian.PutUint32(row[4*x:], pixel)
	}
}

// straight is the mean as the four bytes of an NRGBA pixel.
func (s sum) straight() uint32 {
	r, g, b, a := uint32(s.redBlue), uint32(s.greenAlpha), uint32(s.redBlue>>32), uint32(s.greenAlpha>>32)
	if a == 0 {
		return 0
	}
	return (r+a/2)/a | (g+a/2)/a<<8 | (b+a/2)/a<<16 | (a+1<<15)>>16<<24
}
