package cutout

import (
	"image"
	"slices"
)

// LosesShape reports whether a figure's shape is spoilt when only some of its
// inked pixels are seen. Nothing is lost with an outline that runs beside what is
// seen, or with a filling that it encloses.
func LosesShape(size image.Point, at func(image.Point) (inked, seen bool)) bool {
	const mostLost = 0.12
	reach := 1 + max(size.X, size.Y)/40
	ink, seen := newMask(size), newMask(size)
	for i := range ink.on {
		ink.on[i], seen.on[i] = at(ink.point(i))
	}
	if slices.Equal(ink.on, seen.on) {
		return false
	}
	// Grown, a stick figure's limbs weigh as much as they mean beside its head.
	whole, kept := ink.grown(reach), seen.outside(1).inverse().grown(2*reach)
	return float64(whole.without(kept).count()) > mostLost*float64(whole.count())
}
