package subject

import (
	"image"
	"image/draw"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// Cut returns a part of a photo with at most maxSide pixels along a side.
// Where a square reaches past the photo, the photo's edge carries on, ever more blurred.
func Cut(p *bitmap.Picture, photo, square image.Rectangle, maxSide int) *image.NRGBA {
	if square.In(photo) {
		return p.Shrink(square, maxSide)
	}
	side, shown := min(square.Dx(), maxSide), square.Intersect(photo)
	at := func(q image.Point) image.Point { return q.Sub(square.Min).Mul(side).Div(square.Dx()) }
	inner := image.Rectangle{at(shown.Min), at(shown.Max)}
	inner.Max = image.Pt(max(inner.Max.X, inner.Min.X+1), max(inner.Max.Y, inner.Min.Y+1))
	out := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.Draw(out, inner, p.Resize(shown, inner.Size()), image.Point{}, draw.Src)

	const right = 4
	down := out.Stride
	extend(out.Pix, out.PixOffset(inner.Min.X, inner.Min.Y), right, inner.Dx(), -down, inner.Min.Y)
	extend(out.Pix, out.PixOffset(inner.Min.X, inner.Max.Y-1), right, inner.Dx(), down, side-inner.Max.Y)
	extend(out.Pix, out.PixOffset(inner.Min.X, 0), down, side, -right, inner.Min.X)
	extend(out.Pix, out.PixOffset(inner.Max.X-1, 0), down, side, right, side-inner.Max.X)
	return out
}

// extend repeats a line of pixels so many times outwards, each time averaged
// over a longer stretch. The start and the two steps are offsets in pix.
func extend(pix []uint8, start, along, length, outwards, times int) {
	const spread = 4 // wide enough that a head at the edge casts no shadow of itself
	sums := make([][3]int, length+1)
	for i := range length {
		for c := range 3 {
			sums[i+1][c] = sums[i][c] + int(pix[start+i*along+c])
		}
	}
	for distance := 1; distance <= times; distance++ {
		for i := range length {
			from, to := max(0, i-spread*distance), min(length, i+1+spread*distance)
			pixel := pix[start+i*along+distance*outwards:]
			for c := range 3 {
				pixel[c] = uint8((sums[to][c] - sums[from][c]) / (to - from))
			}
			pixel[3] = 255
		}
	}
}
