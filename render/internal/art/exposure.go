package art

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// brighten mends a dark photo, which paper would show darker still. It first uses
// the room above its highlights, and then lifts its shadows. Black and every hue stay.
func brighten(pixels *image.NRGBA, faces []draw.Rect) {
	const (
		highShare, white      = 0.995, 240
		mostStretch, mostLift = 1.7, 2 // night stays night, and its noise stays hidden
	)
	// A photo is dark if most of it is under some level. Half would not do, as a well-lit subject may be dark itself.
	found, level := levelOf(pixels, 0.7, pixels.Rect), 135.0
	if faces != nil {
		// Faces go by their highlights, which skin of every tone has in good light.
		var middles []image.Rectangle
		for _, face := range faces {
			middles = append(middles, rounded(face.Grow(-face.W()/5)))
		}
		found, level = levelOf(pixels, 0.98, middles...), 180
	}
	if found >= level {
		return
	}
	odds := func(v float64) float64 { return v / (255 - v) }
	stretch := max(1, min(mostStretch, white/levelOf(pixels, highShare, pixels.Rect), level/found))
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

// levelOf is the brightness that a share of the pixels in some parts do not exceed.
func levelOf(pixels *image.NRGBA, share float64, parts ...image.Rectangle) float64 {
	var counts bitmap.Histogram
	for _, part := range parts {
		part = part.Intersect(pixels.Rect)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			for p := range slices.Chunk(pixels.Pix[pixels.PixOffset(part.Min.X, y):][:4*part.Dx()], 4) {
				counts[max(p[0], p[1], p[2])]++
			}
		}
	}
	return float64(max(1, counts.Quantile(share)))
}
