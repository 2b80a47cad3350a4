package likeness

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

const rings, spokes = 10, 96

// A wheel samples a picture in rings round the middle of its ink, out to the
// farthest ink. Turning the picture only moves the samples along their rings.
type wheel struct {
	cells [rings][spokes]cell
	means [rings][3]uint8
}

// inkDisc is the middle of whatever is not white, and how far from there it reaches.
func inkDisc(m *image.NRGBA) (x, y, radius float64) {
	const full = 48 // a difference from white that counts as ink
	var ink [Side][Side]uint8
	total, across, down := 1, 0, 0
	for v := range m.Rect.Dy() {
		for u := range m.Rect.Dx() {
			p := (*[4]uint8)(m.Pix[v*m.Stride+4*u:])
			weight := min(full, int(255-min(p[0], p[1], p[2]))*int(p[3])>>8)
			ink[v][u], total, across, down = uint8(weight), total+weight, across+weight*u, down+weight*v
		}
	}
	x, y = float64(across)/float64(total), float64(down)/float64(total)
	// A high power follows the farthest ink, without hanging on one pixel.
	moment := 0.0
	for v := range m.Rect.Dy() {
		for u, weight := range &ink[v] {
			if weight > 0 {
				square := (float64(u)-x)*(float64(u)-x) + (float64(v)-y)*(float64(v)-y)
				moment += float64(weight) * (square * square) * (square * square)
			}
		}
	}
	return x + 0.5, y + 0.5, 1.35 * math.Pow(moment/float64(total), 1.0/8)
}

func wheelOf(thumbnail *image.NRGBA) (w wheel) {
	sums := sumsOf(thumbnail)
	x, y, radius := inkDisc(thumbnail)
	side := max(1, int(math.Round(1.3*radius/rings)))
	for spoke := range spokes {
		sin, cos := math.Sincos(2 * math.Pi * float64(spoke) / spokes)
		for ring := range rings {
			r := radius * (float64(ring) + 0.5) / rings
			corner := image.Pt(int(math.Round(x+r*cos-float64(side)/2)), int(math.Round(y+r*sin-float64(side)/2)))
			w.cells[ring][spoke].colour = sums.mean(image.Rectangle{corner, corner.Add(image.Pt(side, side))})
		}
	}
	for ring := range rings {
		var total [3]int
		step := spokes / (2 * (2*ring + 1)) / 2 // about one sample's width along the ring
		for spoke := range spokes {
			c := &w.cells[ring][spoke]
			for _, n := range [...]image.Point{{ring, spoke + step + 1}, {ring, spoke + spokes - step - 1}, {max(ring-1, 0), spoke}, {min(ring+1, rings-1), spoke}} {
				c.contrast = max(c.contrast, bitmap.Difference(c.colour[:], w.cells[n.X][n.Y%spokes].colour[:]))
			}
			for i, v := range c.colour {
				total[i] += int(v)
			}
		}
		w.means[ring] = [3]uint8{uint8(total[0] / spokes), uint8(total[1] / spokes), uint8(total[2] / spokes)}
	}
	return w
}

// ResemblesTurned is true of a picture and a copy that is turned by any angle,
// such as a square and a diamond, or a left and a right arrow.
func (l *Picture) ResemblesTurned(m *Picture) bool { return l.wheel.matchesWithin(spokes, &m.wheel) }

// ResemblesRoughly is ResemblesTurned without a turn. It overlooks more than Resembles does.
func (l *Picture) ResemblesRoughly(m *Picture) bool { return l.wheel.matchesWithin(1, &m.wheel) }

func (w *wheel) matchesWithin(turns int, other *wheel) bool {
	const meanSlack = 12
	for ring := range rings { // most pairs fail here
		if bitmap.Difference(w.means[ring][:], other.means[ring][:]) > meanSlack {
			return false
		}
	}
	for turn := range turns {
		if w.matches(other, turn) {
			return true
		}
	}
	return false
}

func (w *wheel) matches(other *wheel, turn int) bool {
	for spoke := range spokes {
		for ring := range rings {
			c, d := w.cells[ring][spoke], other.cells[ring][(spoke+turn)%spokes]
			if !near(c.colour, d.colour, 0.6*float64(max(c.contrast, d.contrast))) {
				return false
			}
		}
	}
	return true
}
