package art

import (
	"image"
	"slices"
)

// brighten mends a dark photo, which paper would show darker still. It first uses
// the room above its highlights, and then lifts its shadows. Black and every hue stay.
func brighten(pixels *image.NRGBA) {
	const (
		// A photo is dark if so many of its pixels are under this level. Half would
		// not do: a well-lit face may have dark skin, hair or clothes.
		darkShare, level      = 0.7, 135.0
		highShare, white      = 0.995, 240
		mostStretch, mostLift = 1.7, 2 // night stays night, and its noise stays hidden
	)
	var counts [256]int
	for p := range slices.Chunk(pixels.Pix, 4) {
		counts[max(p[0], p[1], p[2])]++
	}
	under := func(share float64) float64 {
		v := 0
		for rest := int(share * float64(len(pixels.Pix)/4)); rest > counts[v]; v++ {
			rest -= counts[v]
		}
		return float64(max(v, 1))
	}
	found := under(darkShare)
	if found >= level {
		return
	}
	odds := func(v float64) float64 { return v / (255 - v) }
	stretch := max(1, min(mostStretch, white/under(highShare), level/found))
	lift := min(mostLift, odds(level)/odds(stretch*found))
	var factors [256]uint32 // in 65536ths
	for v := 1; v < len(factors); v++ {
		stretched := min(255, stretch*float64(v))
		factors[v] = uint32(65536 * lift * stretched / (1 + (lift-1)*stretched/255) / float64(v))
	}
	for p := range slices.Chunk(pixels.Pix, 4) {
		factor := factors[max(p[0], p[1], p[2])]
		for c, v := range p[:3] {
			p[c] = uint8((uint32(v)*factor + 1<<15) >> 16)
		}
	}
}
