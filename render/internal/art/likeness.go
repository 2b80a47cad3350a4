package art

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

const likenessSide = 20

// A likeness is a tiny copy of a picture on white, stretched to a square.
// Resizing or saving the picture again hardly changes it.
type likeness struct {
	aspect float64 // the logarithm of width over height
	opaque bool
	frame  *frame // nil for a picture with an outline of its own
	mean   [3]int
	cells  [likenessSide * likenessSide][3]uint8
	// contrast is each cell's greatest difference from a neighbour. Where it is
	// high, trimming one pixel more or less changes the cell too.
	contrast [likenessSide * likenessSide]uint8
}

func likenessOf(pixels *image.NRGBA) *likeness {
	l := &likeness{aspect: math.Log(float64(pixels.Rect.Dx()) / float64(pixels.Rect.Dy())), opaque: pixels.Opaque()}
	small := bitmap.FromImage(pixels).Resize(pixels.Rect, image.Pt(likenessSide, likenessSide))
	for i := range l.cells {
		pixel := small.Pix[4*i:]
		for c := range 3 {
			l.cells[i][c] = 255 - uint8(int(255-pixel[c])*int(pixel[3])/255)
			l.mean[c] += int(l.cells[i][c])
		}
	}
	for c := range l.mean {
		l.mean[c] /= len(l.cells)
	}
	for i, cell := range l.cells {
		x, y := i%likenessSide, i/likenessSide
		for _, n := range [...]image.Point{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
			neighbour := [3]uint8{255, 255, 255}
			if n.In(small.Rect) {
				neighbour = l.cells[n.Y*likenessSide+n.X]
			}
			l.contrast[i] = max(l.contrast[i], bitmap.Difference(cell[:], neighbour[:]))
		}
	}
	return l
}

// resembles asks for a match in every cell, so that one changed detail is
// enough to tell two pictures apart.
func (l *likeness) resembles(m *likeness) bool { return l.resemblesAfter(0, m) }

// resemblesTurned is for such as a left and a right arrow, which cards turn into one another.
func (l *likeness) resemblesTurned(m *likeness) bool {
	return l.resemblesAfter(1, m) || l.resemblesAfter(2, m) || l.resemblesAfter(3, m)
}

func (l *likeness) resemblesAfter(quarterTurns int, m *likeness) bool {
	const meanSlack, aspectSlack, cellSlack, exposureSlack = 6, 0.05, 10, 1.15
	aspect := m.aspect
	if quarterTurns%2 == 1 {
		aspect = -aspect
	}
	if math.Abs(l.aspect-aspect) > aspectSlack {
		return false
	}
	gain := 1.0
	if l.opaque && m.opaque { // a photo and its brightened copy
		gain = float64(1+l.mean[0]+l.mean[1]+l.mean[2]) / float64(1+m.mean[0]+m.mean[1]+m.mean[2])
		gain = min(max(gain, 1/exposureSlack), exposureSlack)
	}
	for c := range l.mean { // most pairs fail here
		if math.Abs(float64(l.mean[c])-gain*float64(m.mean[c])) > meanSlack {
			return false
		}
	}
	for i := range l.cells {
		x, y := i%likenessSide, i/likenessSide
		for range quarterTurns {
			x, y = likenessSide-1-y, x
		}
		j := y*likenessSide + x
		other := m.cells[j]
		for c, v := range other {
			other[c] = uint8(min(255, gain*float64(v)))
		}
		if bitmap.Difference(l.cells[i][:], other[:]) > cellSlack+min(l.contrast[i], m.contrast[j])/3 {
			return false
		}
	}
	return true
}

// fadesInto reports whether a stretch of the picture's edge, such as the ends
// of a flag's stripe, would not show on a background.
func (l *likeness) fadesInto(background draw.Colour) bool {
	const last, leastCells = likenessSide - 1, 4
	count := 0
	for i, cell := range l.cells {
		x, y := i%likenessSide, i/likenessSide
		if (x == 0 || y == 0 || x == last || y == last) && !showsOn(draw.Colour{R: cell[0], G: cell[1], B: cell[2], A: 255}, background) {
			count++
		}
	}
	return count >= leastCells
}
