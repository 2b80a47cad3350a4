package write

import (
	"math"
	"strconv"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// grain is the coarsest step, in millimetres on paper, to which points are rounded.
const grain = 0.005

// places is a number of decimal places.
type places int

const (
	mostPlaces     places = 15
	fractionPlaces places = 4 // for colours, opacities and gradient offsets
)

// placesFor is enough for coordinates of which one covers scale millimetres.
func placesFor(scale float64) places {
	return places(max(0, min(float64(mostPlaces), math.Ceil(math.Log10(scale/grain)))))
}

// significant keeps seven digits of a number of the given size.
func significant(size float64) places { return placesFor(1e6 * grain / math.Abs(size)) }

// append writes v without an exponent, which PDF does not have, and without needless zeros.
func (p places) append(b []byte, v float64) []byte {
	scaled := math.Round(v * math.Pow10(int(p)))
	if math.Abs(scaled) >= 1e18 {
		return strconv.AppendFloat(b, v, 'f', 1, 64)
	}
	return strconv.AppendFloat(b, scaled/math.Pow10(int(p))+0, 'f', -1, 64) // the sum has no negative zero
}

// list writes the values with spaces between them.
func (p places) list(b []byte, values ...float64) []byte {
	for i, v := range values {
		if i > 0 {
			b = append(b, ' ')
		}
		b = p.append(b, v)
	}
	return b
}

func (p places) text(values ...float64) string { return string(p.list(nil, values...)) }

// exact writes sizes that must not round to zero, such as a line's width.
func exact(values ...float64) string {
	var b []byte
	for _, v := range values {
		b = append(significant(v).append(b, v), ' ')
	}
	return string(b[:max(0, len(b)-1)])
}

// matrix writes the six numbers of m, which maps into coordinates of p places.
func (p places) matrix(m draw.Matrix) string {
	shortest := min(math.Hypot(m.A, m.B), math.Hypot(m.C, m.D))
	b := significant(shortest).list(make([]byte, 0, 64), m.A, m.B, m.C, m.D)
	return string(min(p+1, mostPlaces).list(append(b, ' '), m.E, m.F))
}

// points writes the coordinates of a segment.
func (p places) points(b []byte, s draw.Segment) []byte {
	switch s.Op {
	case draw.Close:
		return b
	case draw.Cubic:
		return p.list(b, s.C1.X, s.C1.Y, s.C2.X, s.C2.Y, s.To.X, s.To.Y)
	}
	return p.list(b, s.To.X, s.To.Y)
}

func finite(values ...float64) bool {
	for _, v := range values {
		if v-v != 0 {
			return false
		}
	}
	return true
}

// usable reports whether m leaves anything to see. Viewers stop at a matrix that does not.
func usable(m draw.Matrix) bool {
	_, ok := m.Inverse()
	return ok && finite(m.E, m.F)
}

// drawable reports whether a path can be written. As in package raster, any other is left out.
func drawable(path draw.Path) bool {
	for _, s := range path {
		if !finite(s.C1.X, s.C1.Y, s.C2.X, s.C2.Y, s.To.X, s.To.Y) {
			return false
		}
	}
	return len(path) > 1
}
