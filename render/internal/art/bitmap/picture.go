package bitmap

import (
	"image"
	"image/color"

	"github.com/kovidgoyal/imaging/nrgba"
)

// A Picture holds pixels as they were stored. It turns and converts only what
// Shrink returns, which for a photo is a small share of them.
type Picture struct {
	// ProfileError is set if the file's colour profile had to be ignored.
	ProfileError error
	// Lossy is set if compression may have left ripples beside sharp edges.
	Lossy bool

	stored      image.Image
	opaque      bool
	orientation orientation
	profile     profile
}

// FromImage wraps upright sRGB pixels whose bounds start at (0, 0).
func FromImage(m image.Image) *Picture {
	known, ok := m.(interface{ Opaque() bool })
	return &Picture{stored: m, opaque: ok && known.Opaque()}
}

// Bounds is the extent of the upright picture.
func (p *Picture) Bounds() image.Rectangle { return p.orientation.swapped(p.stored.Bounds()) }

// Opaque reports whether no pixel is at all transparent.
func (p *Picture) Opaque() bool { return p.opaque }

// Visible is the smallest rectangle that holds every pixel that would show in print.
func (p *Picture) Visible() image.Rectangle {
	const faintest = 3
	if p.opaque {
		return p.Bounds()
	}
	var visible image.Rectangle
	whole := p.stored.Bounds()
	rowAt := p.straightRows(whole)
	for y := range whole.Dy() {
		row, left, right := rowAt(y), 0, whole.Dx()
		for left < right && row[4*left+3] < faintest {
			left++
		}
		for left < right && row[4*right-1] < faintest {
			right--
		}
		visible = visible.Union(image.Rect(left, y, right, y+1))
	}
	return p.orientation.swapped(p.orientation.flipped(visible, whole.Size()))
}

// Shrink returns a part of the picture, averaged down until neither side
// exceeds maxSide. A part that is small enough keeps its exact pixels.
func (p *Picture) Shrink(part image.Rectangle, maxSide int) *image.NRGBA {
	size := part.Size()
	if long := max(size.X, size.Y); long > maxSide {
		scaled := func(n int) int { return max(1, int(float64(n)*float64(maxSide)/float64(long)+0.5)) }
		size = image.Pt(scaled(size.X), scaled(size.Y))
	}
	return p.Resize(part, size)
}

// Resize stretches a part of the picture to the given size. Each new pixel is
// the mean of the area under it.
func (p *Picture) Resize(part image.Rectangle, size image.Point) *image.NRGBA {
	part = p.orientation.flipped(p.orientation.swapped(part), p.stored.Bounds().Size())
	out := image.NewNRGBA(p.orientation.swapped(image.Rectangle{Max: size}))
	switch m := p.stored.(type) {
	case *image.YCbCr:
		shrinkYCbCr(out, m, part)
	case *image.CMYK:
		shrinkRows(out, part.Size(), rowsOf(m.Pix[m.PixOffset(part.Min.X, part.Min.Y):], m.Stride, 4*part.Dx()))
		p.inksToRGB(out.Pix)
		return p.orientation.upright(out)
	default:
		p.shrinkStraight(out, part)
	}
	if p.profile != nil {
		p.profile(out.Pix)
	}
	return p.orientation.upright(out)
}

func (p *Picture) inksToRGB(pix []uint8) {
	if p.profile != nil {
		p.profile(pix)
	}
	for i := 0; i < len(pix); i += 4 {
		if p.profile == nil {
			pix[i], pix[i+1], pix[i+2] = color.CMYKToRGB(pix[i], pix[i+1], pix[i+2], pix[i+3])
		}
		pix[i+3] = 255
	}
}

// straightRows reads a part of the stored pixels as NRGBA.
func (p *Picture) straightRows(part image.Rectangle) rows {
	if m, ok := p.stored.(*image.NRGBA); ok {
		return rowsOf(m.Pix[m.PixOffset(part.Min.X, part.Min.Y):], m.Stride, 4*part.Dx())
	}
	if m, ok := p.stored.(*image.RGBA); ok && p.opaque {
		return rowsOf(m.Pix[m.PixOffset(part.Min.X, part.Min.Y):], m.Stride, 4*part.Dx())
	}
	row := make([]uint8, 4*part.Dx())
	if m, ok := p.stored.(*image.NYCbCrA); ok { // the scanner misreads these
		return func(y int) []uint8 {
			for x := range part.Dx() {
				c, out := m.NYCbCrAAt(part.Min.X+x, part.Min.Y+y), row[4*x:]
				out[0], out[1], out[2] = color.YCbCrToRGB(c.Y, c.Cb, c.Cr)
				out[3] = c.A
			}
			return row
		}
	}
	scanner := nrgba.NewNRGBAScanner(p.stored)
	return func(y int) []uint8 {
		scanner.Scan(part.Min.X, part.Min.Y+y, part.Max.X, part.Min.Y+y+1, row)
		return row
	}
}

// shrinkStraight weighs colours by their alpha, so that those hidden in
// transparent pixels leave no fringe.
func (p *Picture) shrinkStraight(out *image.NRGBA, part image.Rectangle) {
	straight := p.straightRows(part)
	if p.opaque || out.Rect.Size() == part.Size() {
		shrinkRows(out, part.Size(), straight)
		return
	}
	weighted := make([]uint8, 4*part.Dx())
	shrinkRows(out, part.Size(), func(y int) []uint8 {
		copy(weighted, straight(y))
		for i := 0; i < len(weighted); i += 4 {
			if px := (*[4]uint8)(weighted[i:]); px[3] == 0 {
				*px = [4]uint8{}
			} else if a := uint32(px[3]); a < 255 {
				px[0], px[1], px[2] = uint8((uint32(px[0])*a+127)/255), uint8((uint32(px[1])*a+127)/255), uint8((uint32(px[2])*a+127)/255)
			}
		}
		return weighted
	})
	for i := 0; i < len(out.Pix); i += 4 {
		if a := uint32(out.Pix[i+3]); a > 0 && a < 255 {
			for c := i; c < i+3; c++ {
				out.Pix[c] = uint8(min(255, (uint32(out.Pix[c])*255+a/2)/a))
			}
		}
	}
}

// Difference is the most that two pixels differ in red, green or blue.
func Difference(a, b []uint8) uint8 {
	return max(max(a[0], b[0])-min(a[0], b[0]), max(a[1], b[1])-min(a[1], b[1]), max(a[2], b[2])-min(a[2], b[2]))
}
