package profile

import (
	"math"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// An xyz is a colour as profiles exchange it, under the light D50.
type xyz [3]float64

// The primaries of sRGB, adapted to D50 by Bradford's method. They add up to white.
var primaries = [3]xyz{{0.43604, 0.22249, 0.01392}, {0.38512, 0.71690, 0.09706}, {0.14304, 0.06061, 0.71393}}

// linear undoes the tone curve of sRGB.
func linear(level float64) float64 {
	if level <= 0.04045 {
		return level / 12.92
	}
	return math.Pow((level+0.055)/1.055, 2.4)
}

func xyzOf(r, g, b float64) (c xyz) {
	for i, level := range [...]float64{r, g, b} {
		light := linear(level)
		for j := range c {
			c[j] += light * primaries[i][j]
		}
	}
	return c
}

// SRGB is sRGB as a display profile of version 4.2, which PDF 1.7 allows.
func SRGB() []byte { return icc.Srgb_xyz_profile_data }
