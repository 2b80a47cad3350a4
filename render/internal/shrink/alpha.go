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
	across, steps := Stretch{0, float64(size.X)}.divide(out.Rect.Dx()), make([]sum, size.X)
	for y, down := range (Stretch{0, float64(size.Y)}).divide(out.Rect.Dy()) {
		clear(steps)
		for i, weight := range down.weights {
			addRow(steps, source(down.first+i), uint64(weight))
		}
		averageRow(out.Pix[y*out.Stride:], steps, across)
	}
}

// A sum is weighted, premultiplied channels, two to a word.
type sum struct{ redBlue, greenAlpha uint64 }

// addRow adds to steps how each pixel differs from the one before it, so that flat colour costs next to nothing.
func addRow(steps []sum, row []uint8, weight uint64) {
	var before sum
	var twice uint64 // the pixel before
	for x := 0; x < len(steps) && len(row) >= 4; {
		if len(row) >= 16 && binary.LittleEndian.Uint64(row) == twice && binary.LittleEndian.Uint64(row[8:]) == twice {
			x, row = x+4, row[16:]
			continue
		}
		a, step := uint64(row[3])*weight, &steps[x]
		here := sum{(uint64(row[0]) | uint64(row[2])<<32) * a, (uint64(row[1]) | 1<<32) * a}
		step.redBlue += here.redBlue - before.redBlue
		step.greenAlpha += here.greenAlpha - before.greenAlpha
		before, twice = here, uint64(binary.LittleEndian.Uint32(row))*(1<<32|1)
		x, row = x+1, row[4:]
	}
}

func averageRow(row []uint8, steps []sum, across []span) {
	var level sum // of the steps before next
	next := 0
	for x := 0; x < len(across); {
		s := &across[x]
		for ; next <= s.first; next++ {
			level = level.plus(steps[next], 1)
		}
		under, total := level, sum{}.plus(level, s.weights[0]) // no channel outgrows its 32 bits
		for i, weight := range s.weights[1:] {
			under = under.plus(steps[s.first+1+i], 1)
			total = total.plus(under, weight)
		}
		for next < len(steps) && steps[next] == (sum{}) {
			next++
		}
		pixel := total.straight()
		binary.LittleEndian.PutUint32(row[4*x:], pixel)
		for x++; x < len(across) && across[x].first+len(across[x].weights) <= next; x++ {
			binary.LittleEndian.PutUint32(row[4*x:], pixel)
		}
	}
}

func (s sum) plus(t sum, times uint16) sum {
	return sum{s.redBlue + t.redBlue*uint64(times), s.greenAlpha + t.greenAlpha*uint64(times)}
}

// straight is the mean as the four bytes of an NRGBA pixel.
func (s sum) straight() uint32 {
	r, g, b, a := uint32(s.redBlue), uint32(s.greenAlpha), uint32(s.redBlue>>32), uint32(s.greenAlpha>>32)
	if a == 0 {
		return 0
	}
	return (r+a/2)/a | (g+a/2)/a<<8 | (b+a/2)/a<<16 | (a+1<<15)>>16<<24
}
