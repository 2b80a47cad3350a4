package bitmap

import (
	"image"
	"image/color"
	"math"

	"github.com/kovidgoyal/imaging/nrgba"

	"github.com/deckpress/deckpress/render/internal/shrink"
)

// A layer holds pixels as they were stored. It turns and converts only what is
// asked of it, which for a photo is a small share of them.
type layer struct {
	stored      image.Image
	covers      image.Rectangle // the part of the upright picture that it shows
	opaque      bool
	orientation orientation
	profile     conversion
}

// within gives the stored pixels that show a part of the picture.
func (l *layer) within(part image.Rectangle) image.Rectangle {
	size := l.orientation.swapped(l.stored.Bounds()).Size()
	side := func(from, to, covered, pixels int) (int, int) {
		at := func(v int) int { return int(math.Round(float64(v) * float64(pixels) / float64(covered))) }
		start := min(max(at(from), 0), pixels-1)
		return start, min(max(at(to), start+1), pixels)
	}
	part = part.Sub(l.covers.Min)
	part.Min.X, part.Max.X = side(part.Min.X, part.Max.X, l.covers.Dx(), size.X)
	part.Min.Y, part.Max.Y = side(part.Min.Y, part.Max.Y, l.covers.Dy(), size.Y)
	return l.orientation.flipped(l.orientation.swapped(part), l.stored.Bounds().Size())
}

// serves reports whether the layer shows the part with as many pixels as the
// size asks for, or else with all that the picture has.
func (l *layer) serves(part image.Rectangle, size image.Point) bool {
	if l == nil || !part.In(l.covers) {
		return false
	}
	have := l.orientation.swapped(l.within(part))
	return have.Dx() >= min(size.X, part.Dx()) && have.Dy() >= min(size.Y, part.Dy())
}

func (l *layer) resize(part image.Rectangle, size image.Point) *image.NRGBA {
	part = l.within(part)
	out := image.NewNRGBA(l.orientation.swapped(image.Rectangle{Max: size}))
	switch m := l.stored.(type) {
	case *image.YCbCr:
		shrinkYCbCr(out, m, part)
	case *image.CMYK:
		shrink.Channels(out, part.Size(), shrink.RowsOf(m.Pix[m.PixOffset(part.Min.X, part.Min.Y):], m.Stride, 4*part.Dx()))
		l.inksToRGB(out.Pix)
		return l.orientation.upright(out)
	default:
		if l.opaque {
			shrink.Channels(out, part.Size(), l.straightRows(part))
		} else {
			shrink.WithAlpha(out, part.Size(), l.straightRows(part))
		}
	}
	if l.profile != nil {
		l.profile(out.Pix)
	}
	return l.orientation.upright(out)
}

func (l *layer) inksToRGB(pix []uint8) {
	if l.profile != nil {
		l.profile(pix)
	}
	for i := 0; i < len(pix); i += 4 {
		if l.profile == nil {
			pix[i], pix[i+1], pix[i+2] = color.CMYKToRGB(pix[i], pix[i+1], pix[i+2], pix[i+3])
		}
		pix[i+3] = 255
	}
}

// straightRows reads a part of the stored pixels as NRGBA.
func (l *layer) straightRows(part image.Rectangle) shrink.Rows {
	if m, ok := l.stored.(*image.NRGBA); ok {
		return shrink.RowsOf(m.Pix[m.PixOffset(part.Min.X, part.Min.Y):], m.Stride, 4*part.Dx())
	}
	if m, ok := l.stored.(*image.RGBA); ok && l.opaque {
		return shrink.RowsOf(m.Pix[m.PixOffset(part.Min.X, part.Min.Y):], m.Stride, 4*part.Dx())
	}
	row := make([]uint8, 4*part.Dx())
	if m, ok := l.stored.(*image.NYCbCrA); ok { // the scanner misreads these
		return func(y int) []uint8 {
			for x := range part.Dx() {
				c, out := m.NYCbCrAAt(part.Min.X+x, part.Min.Y+y), row[4*x:]
				out[0], out[1], out[2] = color.YCbCrToRGB(c.Y, c.Cb, c.Cr)
				out[3] = c.A
			}
			return row
		}
	}
	scanner := nrgba.NewNRGBAScanner(l.stored)
	return func(y int) []uint8 {
		scanner.Scan(part.Min.X, part.Min.Y+y, part.Max.X, part.Min.Y+y+1, row)
		return row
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
	plane := func(pix []uint8, stride int, step image.Point) func(out []uint8, y int) {
		skip, length := part.Min.X/step.X, (part.Max.X+step.X-1)/step.X-part.Min.X/step.X
		sx, sy := float64(step.X), float64(step.Y)
		return shrink.Plane(shrink.RowsOf(pix[skip:], stride, length), length,
			shrink.Stretch{Start: float64(part.Min.X)/sx - float64(skip), End: float64(part.Max.X)/sx - float64(skip)},
			shrink.Stretch{Start: float64(part.Min.Y) / sy, End: float64(part.Max.Y) / sy}, out.Rect.Size())
	}
	step := chromaSteps[m.SubsampleRatio]
	luma, blue, red := plane(m.Y, m.YStride, image.Pt(1, 1)), plane(m.Cb, m.CStride, step), plane(m.Cr, m.CStride, step)
	for y := range out.Rect.Dy() {
		row := out.Pix[y*out.Stride:][:out.Stride]
		luma(row, y)
		blue(row[1:], y)
		red(row[2:], y)
		for x := 0; x < len(row); x += 4 {
			p := (*[4]uint8)(row[x:])
			p[0], p[1], p[2] = color.YCbCrToRGB(p[0], p[1], p[2])
			p[3] = 255
		}
	}
}
