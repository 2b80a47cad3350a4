// Package likeness finds faces that players would take for one
// another. It asks for a match everywhere, so that one changed detail is enough
// to tell two pictures apart.
package likeness

import (
	"image"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/shrink"
)

// Side is the longer side of a thumbnail: all that is looked at of a picture.
const Side = 120

const gridSide = 20

// A cell is the mean colour of a small area, as it prints on white.
type cell struct {
	colour [3]uint8
	// contrast is the greatest difference from a neighbour. Where it is high,
	// trimming one pixel more or less changes the colour too.
	contrast uint8
}

func onWhite(pixel []uint8) [3]uint8 {
	over := func(v uint8) uint8 { return 255 - uint8(uint32(255-v)*uint32(pixel[3])/255) }
	return [3]uint8{over(pixel[0]), over(pixel[1]), over(pixel[2])}
}

// A grid is a tiny copy of a picture, stretched to a square. Resizing or saving
// the picture again hardly changes it.
type grid [gridSide * gridSide]cell

func gridOf(pixels *image.NRGBA) (g grid) {
	small := shrink.Image(pixels, image.Pt(gridSide, gridSide))
	for i := range g {
		g[i].colour = onWhite(small.Pix[4*i:])
	}
	for i := range g {
		x, y := i%gridSide, i/gridSide
		for _, n := range [...]image.Point{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
			neighbour := [3]uint8{255, 255, 255}
			if n.In(small.Rect) {
				neighbour = g[n.Y*gridSide+n.X].colour
			}
			g[i].contrast = max(g[i].contrast, bitmap.Difference(g[i].colour[:], neighbour[:]))
		}
	}
	return g
}

// near allows for rounding, and for as much more as a slight shift may change.
func near(a, b [3]uint8, allowance float64) bool {
	const slack = 10
	return float64(bitmap.Difference(a[:], b[:])) <= slack+allowance
}

// A Picture is what is compared of a picture.
type Picture struct {
	Thumbnail *image.NRGBA
	Grey      bool

	aspect   float64 // the logarithm of width over height
	opaque   bool
	light    int // the sum of the grid
	grid     grid
	textured bool // as photos are, and drawings are not
}

// Of looks at a part of a picture, which has no empty borders.
func Of(p *bitmap.Picture, part image.Rectangle) *Picture {
	long := max(part.Dx(), part.Dy())
	scaled := func(n int) int { return max(1, (n*Side+long/2)/long) }
	thumbnail := p.Resize(part, image.Pt(scaled(part.Dx()), scaled(part.Dy())))
	l := &Picture{
		Thumbnail: thumbnail, aspect: math.Log(float64(part.Dx()) / float64(part.Dy())),
		opaque: thumbnail.Opaque(), grid: gridOf(thumbnail), textured: isTextured(thumbnail),
	}
	l.Grey = !slices.ContainsFunc(l.grid[:], func(c cell) bool { return slices.Max(c.colour[:])-slices.Min(c.colour[:]) > 4 })
	for _, cell := range l.grid {
		l.light += int(cell.colour[0]) + int(cell.colour[1]) + int(cell.colour[2])
	}
	return l
}

// isTextured reports whether most opaque pixels break the slope of their neighbours.
func isTextured(m *image.NRGBA) bool {
	opaque, rough := 0, 0
	for i := 4; i < len(m.Pix)-4; i += 4 {
		if m.Pix[i-1] == 255 && m.Pix[i+7] == 255 {
			opaque++
			if bend := 2*int(m.Pix[i+1]) - int(m.Pix[i-3]) - int(m.Pix[i+5]); bend*bend > 1 {
				rough++
			}
		}
	}
	return rough > opaque*2/5
}

// Resembles is true of a smaller, brighter or more compressed copy.
func (l *Picture) Resembles(m *Picture) bool { return l.resembles(m, 0, false) }

// Copies is true of a photo and a copy of it that may also be grey, mirrored or turned by quarters.
// Drawings never count, since a left arrow is not a right one, nor a grey ball a red one.
func (l *Picture) Copies(m *Picture) bool {
	if l.Grey {
		l, m = m, l
	}
	for pose := 0; pose < poses && l.textured && m.textured; pose++ {
		if l.resembles(m, pose, l.Grey != m.Grey) {
			return true
		}
	}
	return false
}

// A pose is a sum of these.
const (
	mirrored = 1 << iota
	flipped
	transposed
	poses
)

func (l *Picture) resembles(m *Picture, pose int, greyed bool) bool {
	const aspectSlack, exposureSlack, meanSlack = 0.05, 1.15, 6
	aspect, gain := m.aspect, 1.0
	if pose&transposed != 0 {
		aspect = -aspect
	}
	if l.opaque && m.opaque && !greyed { // a photo and its brightened copy
		gain = min(max(float64(1+l.light)/float64(1+m.light), 1/exposureSlack), exposureSlack)
	}
	if math.Abs(l.aspect-aspect) > aspectSlack || !greyed && math.Abs(float64(l.light)-gain*float64(m.light)) > meanSlack*3*gridSide*gridSide {
		return false
	}
	for i := range l.grid {
		x, y := i%gridSide, i/gridSide
		if pose&mirrored != 0 {
			x = gridSide - 1 - x
		}
		if pose&flipped != 0 {
			y = gridSide - 1 - y
		}
		if pose&transposed != 0 {
			x, y = y, x
		}
		own, other := l.grid[i], m.grid[y*gridSide+x]
		if greyed { // programs weigh the channels differently, but all end between them
			v := min(max(other.colour[1], slices.Min(own.colour[:])), slices.Max(own.colour[:]))
			own.colour = [3]uint8{v, v, v}
		}
		for c, v := range other.colour {
			other.colour[c] = uint8(min(255, gain*float64(v)))
		}
		if !near(own.colour, other.colour, float64(min(own.contrast, other.contrast)/3)) {
			return false
		}
	}
	return true
}

// sums holds, for each point of a thumbnail on white, the ink above and left of it, times 255.
type sums struct {
	size   image.Point
	totals [][3]int32
}

func sumsOf(m *image.NRGBA) sums {
	s := sums{size: m.Rect.Size()}
	stride := s.size.X + 1
	s.totals = make([][3]int32, stride*(s.size.Y+1))
	for y := range s.size.Y {
		var r, g, b int32
		for x := range s.size.X {
			p, above := (*[4]uint8)(m.Pix[y*m.Stride+4*x:]), &s.totals[y*stride+x+1]
			r, g, b = r+int32(255-p[0])*int32(p[3]), g+int32(255-p[1])*int32(p[3]), b+int32(255-p[2])*int32(p[3])
			s.totals[(y+1)*stride+x+1] = [3]int32{above[0] + r, above[1] + g, above[2] + b}
		}
	}
	return s
}

// mean is the colour of a rectangle that is not empty. Beyond the thumbnail all is white.
func (s sums) mean(r image.Rectangle) (colour [3]uint8) {
	at := func(x, y int) *[3]int32 {
		return &s.totals[min(max(y, 0), s.size.Y)*(s.size.X+1)+min(max(x, 0), s.size.X)]
	}
	a, b, c, d := at(r.Min.X, r.Min.Y), at(r.Max.X, r.Min.Y), at(r.Min.X, r.Max.Y), at(r.Max.X, r.Max.Y)
	share := 1 / float32(255*r.Dx()*r.Dy())
	for i := range colour {
		colour[i] = 255 - uint8(float32(a[i]-b[i]-c[i]+d[i])*share+0.5)
	}
	return colour
}
