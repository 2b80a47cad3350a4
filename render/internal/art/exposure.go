package art

import (
	"image"
	"slices"
)

// brighten lifts the shadows of a dark photo, which paper would show darker still.
// Black, white and every hue stay as they are.
func brighten(pixels *image.NRGBA) {
	const (
		// A photo is dark if so many of its pixels are under this level. Half would
		// not do: a well-lit face may have dark skin, hair or clothes.
		darkShare, level = 0.7, 125
		leastGain        = 1.1
		mostGain         = 2.2 // night stays night, and its noise stays hidden
	)
	var counts [256]int
	for p := range slices.Chunk(pixels.Pix, 4) {
		counts[max(p[0], p[1], p[2])]++
	}
	found, rest := 0, int(darkShare*float64(len(pixels.Pix)/4))
	for ; rest > counts[found]; found++ {
		rest -= counts[found]
	}
	// The curve multiplies the odds v/(255-v) by the gain.
	gain := min(mostGain, float64(level*(255-found))/float64((255-level)*max(found, 1)))
	if gain < leastGain {
		return
	}
	var factors [256]uint32 // in 65536ths
	for v := range factors {
		factors[v] = uint32(65536 * gain / (1 + (gain-1)*float64(v)/255))
	}
	for p := range slices.Chunk(pixels.Pix, 4) {
		factor := factors[max(p[0], p[1], p[2])]
		for c, v := range p[:3] {
			p[c] = uint8((uint32(v)*factor + 1<<15) >> 16)
		}
	}
}
