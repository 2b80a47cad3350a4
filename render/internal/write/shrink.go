package write

import "image"

// shrink returns a copy of src at a size no larger. Each pixel is the mean of
// the area that it covers, weighted by alpha. The general resamplers of the
// libraries take several times as long, which would be most of the writing.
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
	sums := make([][4]uint32, width) // premultiplied, down the rows that one new row covers
	for y, rows := range shares(src.Rect.Dy(), size.Y) {
		clear(sums)
		for i, weight := range rows.weights {
			row := src.Pix[(rows.first+i)*src.Stride:][:4*width]
			for x := range sums {
				p := row[4*x : 4*x+4 : 4*x+4]
				if a := uint32(p[3]) * weight; a != 0 {
					sum := &sums[x]
					sum[0] += uint32(p[0]) * a
					sum[1] += uint32(p[1]) * a
					sum[2] += uint32(p[2]) * a
					sum[3] += a
				}
			}
		}
		row := dst.Pix[y*dst.Stride:]
		for x, column := range columns {
			var r, g, b, a int64
			for i, weight := range column.weights {
				sum, w := &sums[column.first+i], int64(weight)
				r, g, b, a = r+int64(sum[0])*w, g+int64(sum[1])*w, b+int64(sum[2])*w, a+int64(sum[3])*w
			}
			if a != 0 {
				k, p := 1/float64(a), row[4*x:4*x+4:4*x+4]
				p[0], p[1], p[2] = byte(float64(r)*k+0.5), byte(float64(g)*k+0.5), byte(float64(b)*k+0.5)
				p[3] = byte((a + whole*whole/2) / (whole * whole))
			}
		}
	}
	return dst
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
