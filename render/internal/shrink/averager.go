package shrink

import (
	"encoding/binary"
	"image"
	"math"
)

// A Stretch is a part of a row or column, in source pixels.
type Stretch struct{ Start, End float64 }

// A span is the source pixels under one result pixel. Its weights add up to 256.
type span struct {
	first   int
	weights []uint16
}

// divide makes n equal parts.
func (s Stretch) divide(n int) []span {
	all := make([]span, n)
	width := (s.End - s.Start) / float64(n)
	weights := make([]uint16, 0, int(s.End-s.Start)+2*n+2)
	for i := range all {
		from := s.Start + width*float64(i)
		first, begin := int(from+1e-9), len(weights)
		for x, given := first, uint16(0); given < 256; x++ {
			upTo := uint16(math.Round(256 * min(1, (float64(x+1)-from)/width)))
			weights = append(weights, upTo-given)
			given = upTo
		}
		all[i] = span{first, weights[begin:]}
	}
	return all
}

// alternate picks every other byte of a word, which leaves each room for a sum.
const alternate = 0x00ff00ff00ff00ff

// An averager adds up the source rows under each row of the result.
type averager struct {
	source       Rows
	across, down []span
	even, odd    []uint64 // sums of alternate bytes, four to a word
	sums         []uint16
}

func newAverager(source Rows, rowBytes int, across, down Stretch, size image.Point) *averager {
	return &averager{
		source, across.divide(size.X), down.divide(size.Y),
		make([]uint64, rowBytes/8), make([]uint64, rowBytes/8), make([]uint16, rowBytes),
	}
}

// columns returns the weighted sum of the source rows under result row y. This
// is the only loop over every source pixel, so it adds eight bytes at a time.
func (a *averager) columns(y int) []uint16 {
	clear(a.even)
	clear(a.odd)
	clear(a.sums[8*len(a.even):])
	even, odd := a.even, a.odd[:len(a.even)]
	for i, weight := range a.down[y].weights {
		if weight == 0 {
			continue
		}
		row := a.source(a.down[y].first + i)
		for j := range even {
			word := binary.LittleEndian.Uint64(row[8*j : 8*j+8])
			even[j] += (word & alternate) * uint64(weight)
			odd[j] += (word >> 8 & alternate) * uint64(weight)
		}
		for j := 8 * len(even); j < len(row); j++ {
			a.sums[j] += uint16(row[j]) * weight
		}
	}
	for j, e := range even {
		s, o := (*[8]uint16)(a.sums[8*j:]), odd[j]
		s[0], s[1], s[2], s[3] = uint16(e), uint16(o), uint16(e>>16), uint16(o>>16)
		s[4], s[5], s[6], s[7] = uint16(e>>32), uint16(o>>32), uint16(e>>48), uint16(o>>48)
	}
	return a.sums
}
