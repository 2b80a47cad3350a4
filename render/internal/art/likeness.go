package art

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

const likenessSide = 20

// A likeness is a tiny copy of a picture on white, stretched to a square.
// Resizing or saving the picture again hardly changes it.
type likeness struct {
	aspect float64 // the logarithm of width over height
	mean   [3]int
	cells  [likenessSide * likenessSide][3]uint8
	// contrast is each cell's greatest difference from a neighbour. Where it is
	// high, trimming one pixel more or less changes the cell too.
	contrast [likenessSide * likenessSide]uint8
}

func likenessOf(pixels *image.NRGBA) *likeness {
	l := &likeness{aspect: math.Log(float64(pixels.Rect.Dx()) / float64(pixels.Rect.Dy()))}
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
// enough to tell two pictures apart. Most pairs fail on their mean colour.
func (l *likeness) resembles(m *likeness) bool {
	const meanSlack, aspectSlack, cellSlack = 6, 0.05, 10
	for c := range l.mean {
		if d := l.mean[c] - m.mean[c]; d > meanSlack || d < -meanSlack {
			return false
		}
	}
	if math.Abs(l.aspect-m.aspect) > aspectSlack {
		return false
	}
	for i := range l.cells {
		if bitmap.Difference(l.cells[i][:], m.cells[i][:]) > cellSlack+min(l.contrast[i], m.contrast[i])/3 {
			return false
		}
	}
	return true
}

// fadesIntoWhite reports whether much of the picture's edge would not show on a white card.
func (l *likeness) fadesIntoWhite() bool {
	const last, pale = likenessSide - 1, 235
	count := 0
	for i, cell := range l.cells {
		x, y := i%likenessSide, i/likenessSide
		if (x == 0 || y == 0 || x == last || y == last) && min(cell[0], cell[1], cell[2]) >= pale {
			count++
		}
	}
	return count > 4*last/6
}
