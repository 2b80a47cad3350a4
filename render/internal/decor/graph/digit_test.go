package graph

import (
	"math"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
)

type colourMatrix [3][3]float64

var fullColour = colourMatrix{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

func (m colourMatrix) apply(v [3]float64) (w [3]float64) {
	for i, row := range m {
		w[i] = max(0, row[0]*v[0]+row[1]*v[1]+row[2]*v[2])
	}
	return w
}

// seen gives the CIELAB coordinates of a colour to an eye, which maps linear RGB.
func seen(c draw.Colour, eye colourMatrix) [3]float64 {
	var v [3]float64
	for i, level := range []uint8{c.R, c.G, c.B} {
		if v[i] = float64(level) / 255; v[i] > 0.04045 {
			v[i] = math.Pow((v[i]+0.055)/1.055, 2.4)
		} else {
			v[i] /= 12.92
		}
	}
	toXYZ := colourMatrix{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}} // as fractions of white
	v = toXYZ.apply(eye.apply(v))
	x, y, z := math.Cbrt(v[0]), math.Cbrt(v[1]), math.Cbrt(v[2])
	return [3]float64{116*y - 16, 500 * (x - y), 200 * (y - z)}
}

func difference(a, b draw.Colour, eye colourMatrix) float64 {
	p, q := seen(a, eye), seen(b, eye)
	return math.Hypot(p[0]-q[0], math.Hypot(p[1]-q[1], p[2]-q[2]))
}

func TestDigitColoursDifferToColourBlindEyes(t *testing.T) {
	// The dichromats are those of Machado, Oliveira and Fernandes's model.
	for name, eye := range map[string]colourMatrix{
		"full colour": fullColour,
		"protan":      {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
		"deutan":      {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
		"tritan":      {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
	} {
		least := math.Inf(1)
		for a := digit(1); a <= 7; a++ {
			for b := digit(1); b < a; b++ {
				apart := difference(a.colour(), b.colour(), eye)
				if least = min(least, apart); apart < 15 {
					t.Errorf("%s: %d and %d are only %.1f apart", name, a, b, apart)
				}
			}
		}
		t.Logf("%s: the closest colours are %.1f apart", name, least)
	}
}
