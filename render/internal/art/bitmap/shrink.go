package bitmap

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
)

// rows returns row y, which is valid until the next call.
type rows func(y int) []uint8

func rowsOf(pix []uint8, stride, length int) rows {
	return func(y int) []uint8 { return pix[y*stride:][:length] }
}

// A span is the source pixels under one result pixel. Its weights add up to 256.
type span struct {
	first   int
	weights []uint16
}

// spans divides the stretch from start to end into n equal parts.
func spans(start, end float64, n int) []span {
	all := make([]span, n)
	width := (end - start) / float64(n)
	weights := make([]uint16, 0, int(end-start)+2*n+2)
	for i := range all {
		from := start + width*float64(i)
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

// An averager makes each result pixel the mean of the area under it.
type averager struct {
	source       rows
	across, down []span
	even, odd    []uint64 // sums of alternate bytes, four to a word
	sums         []uint16
}

// columns returns the weighted sum of the source rows under result row y. This
// is the only loop over every source pixel, so it adds eight bytes at a time.
func (a *averager) columns(y int) []uint16 {
	const alternate = 0x00ff00ff00ff00ff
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

func newAverager(source rows, rowBytes int, across, down []span) *averager {
	return &averager{source, across, down, make([]uint64, rowBytes/8), make([]uint64, rowBytes/8), make([]uint16, rowBytes)}
}

// plane writes row y of a one-byte source to every fourth byte of out.
func (a *averager) plane(out []uint8, y int) {
	sums := a.columns(y)
	for x, s := range a.across {
		total, under := uint32(1<<15), sums[s.first:][:len(s.weights)]
		for i, weight := range s.weights {
			total += uint32(under[i]) * uint32(weight)
		}
		out[4*x] = uint8(total >> 16)
	}
}

// shrinkRows fills out from a source of four bytes to the pixel.
func shrinkRows(out *image.NRGBA, size image.Point, source rows) {
	if size == out.Rect.Size() {
		for y := range size.Y {
			copy(out.Pix[y*out.Stride:], source(y))
		}
		return
	}
	a := newAverager(source, 4*size.X, spans(0, float64(size.X), out.Rect.Dx()), spans(0, float64(size.Y), out.Rect.Dy()))
	for y := range a.down {
		sums, row := a.columns(y), out.Pix[y*out.Stride:]
		for x, s := range a.across {
			var c0, c1, c2, c3 uint32 = 1 << 15, 1 << 15, 1 << 15, 1 << 15
			for i, weight := range s.weights {
				p, w := (*[4]uint16)(sums[4*(s.first+i):]), uint32(weight)
				c0, c1, c2, c3 = c0+uint32(p[0])*w, c1+uint32(p[1])*w, c2+uint32(p[2])*w, c3+uint32(p[3])*w
			}
			*(*[4]uint8)(row[4*x:]) = [4]uint8{uint8(c0 >> 16), uint8(c1 >> 16), uint8(c2 >> 16), uint8(c3 >> 16)}
		}
	}
}

// chromaSteps is how many pixels share one chroma sample.
var chromaSteps = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio444: {1, 1},
	image.YCbCrSubsampleRatio422: {2, 1},
	image.YCbCrSubsampleRatio420: {2, 2},
	image.YCbCrSubsampleRatio440: {1, 2},
	image.YCbCrSubsampleRatio411: {4, 1},
	image.YCbCrSubsampleRatio410: {4, 2},
}

// shrinkYCbCr averages each plane as it is stored and converts only the result.
func shrinkYCbCr(out *image.NRGBA, m *image.YCbCr, part image.Rectangle) {
	averagerOf := func(pix []uint8, stride int, step image.Point) *averager {
		skip, length := part.Min.X/step.X, (part.Max.X+step.X-1)/step.X-part.Min.X/step.X
		sx, sy := float64(step.X), float64(step.Y)
		return newAverager(rowsOf(pix[skip:], stride, length), length,
			spans(float64(part.Min.X)/sx-float64(skip), float64(part.Max.X)/sx-float64(skip), out.Rect.Dx()),
			spans(float64(part.Min.Y)/sy, float64(part.Max.Y)/sy, out.Rect.Dy()))
	}
	step := chromaSteps[m.SubsampleRatio]
	planes := [3]*averager{averagerOf(m.Y, m.YStride, image.Pt(1, 1)), averagerOf(m.Cb, m.CStride, step), averagerOf(m.Cr, m.CStride, step)}
	for y := range out.Rect.Dy() {
		row := out.Pix[y*out.Stride:][:out.Stride]
		for c, a := range planes {
			a.plane(row[c:], y)
		}
		for x := 0; x < len(row); x += 4 {
			p := (*[4]uint8)(row[x:])
			p[0], p[1], p[2] = color.YCbCrToRGB(p[0], p[1], p[2])
			p[3] = 255
		}
	}
}
