package raster

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A sampler is the source for a picture. Each pixel is the mean of the bitmap
// over a box as large as that pixel, or as one of the bitmap's if that is
// larger, which makes it bilinear interpolation.
type sampler struct {
	pix           []byte
	stride        int
	width, height float64
	fromPixels    draw.Matrix
	reach         draw.Point // half the box
}

// newSampler returns nil if the picture shows nothing.
func newSampler(picture draw.Picture, m draw.Matrix, silhouette bool) source {
	pixels, r := picture.Bitmap.Pixels, picture.Rect
	width, height := float64(pixels.Rect.Dx()), float64(pixels.Rect.Dy())
	inverse, ok := draw.Scale(r.W()/width, r.H()/height).Then(draw.Translate(r.Min)).Then(m).Inverse()
	if !ok {
		return nil
	}
	s := &sampler{pix: pixels.Pix, stride: pixels.Stride, width: width, height: height, fromPixels: inverse}
	if silhouette {
		s.reach = draw.Pt(math.Abs(inverse.A)+math.Abs(inverse.C), math.Abs(inverse.B)+math.Abs(inverse.D)).Mul(0.4999)
		return (*inkSampler)(s)
	}
	s.reach = draw.Pt(max(1, math.Hypot(inverse.A, inverse.C)), max(1, math.Hypot(inverse.B, inverse.D))).Mul(0.5)
	return s
}

// extent is the part of a bitmap's side within reach of a point. It is never empty.
func extent(centre, reach, size float64) (from, to float64) {
	const sliver = 1e-6
	from = clamp(centre-reach, 0, size-2*sliver)
	return from, clamp(centre+reach, from+sliver/2, size-sliver)
}

func (s *sampler) paint(dst []byte, x, y int, cover uint32) {
	for i := 0; i < len(dst); i += 4 {
		s.mean(s.fromPixels.Apply(draw.Pt(float64(x+i/4)+0.5, float64(y)+0.5))).blend(dst[i:], cover)
	}
}

func (s *sampler) mean(centre draw.Point) pixel {
	x0, x1 := extent(centre.X, s.reach.X, s.width)
	y0, y1 := extent(centre.Y, s.reach.Y, s.height)
	box := image.Rectangle{image.Pt(int(x0), int(y0)), image.Pt(int(x1), int(y1))}
	var r, g, b, a float64
	for y, top := box.Min.Y, y0; y <= box.Max.Y; y++ {
		bottom := clamp(float64(y+1), top, y1)
		row := s.pix[y*s.stride:]
		for x, left := box.Min.X, x0; x <= box.Max.X; x++ {
			right := clamp(float64(x+1), left, x1)
			if c := load(row[4*x:]); c.alpha() != 0 {
				weight := (right - left) * (bottom - top) * float64(c.alpha())
				r += weight * float64(c&0xff)
				g += weight * float64(c>>8&0xff)
				b += weight * float64(c>>16&0xff)
				a += weight
			}
			left = right
		}
		top = bottom
	}
	if a == 0 {
		return 0
	}
	k := 1 / a
	straight := pixel(r*k+0.5) | pixel(g*k+0.5)<<8 | pixel(b*k+0.5)<<16 | opaque<<24
	return straight.times(uint32(a/((x1-x0)*(y1-y0)) + 0.5))
}

// An inkSampler is the source for a picture's silhouette: black, and as opaque
// as the most opaque of the bitmap's pixels that a pixel touches.
type inkSampler sampler

func (s *inkSampler) paint(dst []byte, x, y int, cover uint32) {
	centre, step := s.fromPixels.Apply(draw.Pt(float64(x)+0.5, float64(y)+0.5)), draw.Pt(s.fromPixels.A, s.fromPixels.B)
	var top, bottom int
	for i := 0; i < len(dst); i, centre = i+4, centre.Add(step) {
		if i == 0 || step.Y != 0 {
			y0, y1 := extent(centre.Y, s.reach.Y, s.height)
			top, bottom = int(y0)*s.stride, int(y1)*s.stride
		}
		x0, x1 := extent(centre.X, s.reach.X, s.width)
		left, right := 4*int(x0)+3, 4*int(x1)+3
		var most byte
		for row := top; row <= bottom && most != opaque; row += s.stride {
			for at := row + left; at <= row+right; at += 4 {
				most = max(most, s.pix[at])
			}
		}
		if most != 0 {
			(pixel(most) << 24).blend(dst[i:], cover)
		}
	}
}
