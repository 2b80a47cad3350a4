package raster

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A pixel is premultiplied red, green, blue and alpha, from the low byte up.
type pixel uint32

const opaque = 255

// level turns a fraction into a byte's range.
func level(fraction float64) uint32 { return uint32(clamp(fraction, 0, 1)*opaque + 0.5) }

func load(b []byte) pixel      { return pixel(binary.LittleEndian.Uint32(b)) }
func (p pixel) store(b []byte) { binary.LittleEndian.PutUint32(b, uint32(p)) }
func (p pixel) alpha() uint32  { return uint32(p >> 24) }

func premultiplied(c draw.Colour) pixel {
	return (pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | opaque<<24).times(uint32(c.A))
}

// times scales all four channels by k/255, rounded, in one multiplication.
func (p pixel) times(k uint32) pixel {
	const lanes = 0x00ff00ff00ff00ff
	v := (uint64(p)|uint64(p)<<24)&lanes*uint64(k) + 0x0080008000800080
	v = (v + v>>8&lanes) >> 8 & lanes
	return pixel(v | v>>24)
}

// blend paints p over the first pixel of dst.
func (p pixel) blend(dst []byte, cover uint32) {
	if cover != opaque {
		p = p.times(cover)
	}
	if p.alpha() == opaque {
		p.store(dst)
	} else if p != 0 {
		(p + load(dst).times(opaque-p.alpha())).store(dst)
	}
}

// A source has a colour for every pixel.
type source interface {
	// paint covers the run of pixels dst, which starts at (x, y).
	paint(dst []byte, x, y int, cover uint32)
}

// newSource returns nil if the paint shows nothing.
func newSource(paint draw.Paint, m draw.Matrix) source {
	switch paint := paint.(type) {
	case draw.Colour:
		return premultiplied(paint)
	case *draw.Gradient:
		if paint.Transform != (draw.Matrix{}) {
			m = paint.Transform.Then(m)
		}
		if inverse, ok := m.Inverse(); ok && len(paint.Stops) > 0 {
			return &gradient{Gradient: paint, fromPixels: inverse.Then(draw.Translate(paint.From.Mul(-1)))}
		}
	}
	return nil
}

func (p pixel) paint(dst []byte, _, _ int, cover uint32) {
	p = p.times(cover)
	if rest := opaque - p.alpha(); rest > 0 {
		for ; len(dst) >= 4; dst = dst[4:] {
			(p + load(dst).times(rest)).store(dst)
		}
		return
	}
	for ; len(dst) >= 8; dst = dst[8:] {
		binary.LittleEndian.PutUint64(dst, uint64(p)<<32|uint64(p))
	}
	if len(dst) >= 4 {
		p.store(dst)
	}
}

// A layer is the source for a group that was painted apart.
type layer struct{ *image.RGBA }

func (l layer) paint(dst []byte, x, y int, cover uint32) {
	src := l.Pix[l.PixOffset(x, y):]
	for i := 0; i < len(dst); i += 4 {
		if p := load(src[i:]); p != 0 {
			p.blend(dst[i:], cover)
		}
	}
}

type gradient struct {
	*draw.Gradient
	fromPixels draw.Matrix // to the gradient's coordinates, with From at the origin
	stop       int         // where the last pixel's search ended
}

func (g *gradient) paint(dst []byte, x, y int, cover uint32) {
	axis := g.To.Sub(g.From)
	perLength := 1 / axis.Dot(axis)
	for i := 0; i < len(dst); i += 4 {
		at := g.fromPixels.Apply(draw.Pt(float64(x+i/4)+0.5, float64(y)+0.5))
		t, ok := 1.0, true
		if g.Radial {
			t, ok = g.circleThrough(at, axis)
		} else if axis != (draw.Point{}) {
			t = at.Dot(axis) * perLength
		}
		if ok {
			g.colour(t).blend(dst[i:], cover)
		}
	}
}

// circleThrough finds the last of the gradient's circles that passes through a point.
func (g *gradient) circleThrough(at, axis draw.Point) (t float64, ok bool) {
	r, growth := g.FromRadius, g.ToRadius-g.FromRadius
	a, b, c := axis.Dot(axis)-growth*growth, at.Dot(axis)+r*growth, at.Dot(at)-r*r
	if math.Abs(a) <= 1e-12*growth*growth {
		t = c / (2 * b)
		return t, b != 0 && r+t*growth >= 0
	}
	root := math.Copysign(math.Sqrt(b*b-a*c), a)
	if t = (b + root) / a; r+t*growth >= 0 {
		return t, true
	}
	t = (b - root) / a
	return t, r+t*growth >= 0
}

func (g *gradient) colour(t float64) pixel {
	stops := g.Stops
	if last := stops[len(stops)-1]; t >= last.Offset {
		return premultiplied(last.Colour)
	}
	if !(t > stops[0].Offset) {
		return premultiplied(stops[0].Colour)
	}
	for t < stops[g.stop].Offset {
		g.stop--
	}
	for t >= stops[g.stop+1].Offset {
		g.stop++
	}
	a, b := stops[g.stop], stops[g.stop+1]
	return premultiplied(a.Colour.Mix(b.Colour, (t-a.Offset)/(b.Offset-a.Offset)))
}
