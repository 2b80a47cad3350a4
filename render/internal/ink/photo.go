package ink

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// greyPhoto gives a photo in grey, from darkest to white, with its contrast
// lifted. A figure on a transparent ground gets a black rim of so many pixels.
func greyPhoto(photo *image.NRGBA, rim, darkest float64) *image.NRGBA {
	w, h := photo.Rect.Dx(), photo.Rect.Dy()
	light, cover := make([]float32, w*h), make([]float32, w*h)
	var histogram bitmap.Histogram
	for i := range light {
		c := draw.Colour(photo.NRGBAAt(i%w, i/w))
		cover[i] = float32(c.A) / 255
		light[i] = float32(c.Luma()) * cover[i]
		histogram[int(c.Luma()*255)] += int(c.A)
	}
	curve := toneCurve(&histogram)
	// What differs from its surroundings is made to differ more, so a face in shadow keeps its features.
	const localContrast = 0.6
	reach := max(w, h)/24 + 1
	lightAround, coverAround := blurred(light, w, reach), blurred(cover, w, reach)
	var inside []float32
	if rim > 0 && !photo.Opaque() {
		inside = blurred(cover, w, int(min(rim/0.7, float64(w)))+1) // it passes 0.85 at 0.7 of its reach
	}

	grey := image.NewNRGBA(photo.Rect)
	for i, alpha := range cover {
		level := float32(1)
		if alpha > 0 {
			level = light[i] / alpha
			level += localContrast * (level - lightAround[i]/coverAround[i])
			level = curve[int(255*max(0, min(1, level)))]
			if inside != nil && alpha > 0.5 {
				level *= max(0, min(1, (inside[i]-0.8)/0.15))
			}
		}
		v := uint8(255*(darkest+(1-darkest)*float64(level)) + 0.5)
		copy(grey.Pix[4*i:], []uint8{v, v, v, uint8(255*alpha + 0.5)})
	}
	return grey
}

// toneCurve spreads a photo's levels from black to white, and moves its middle
// level towards the one at which a copier parts black from white.
func toneCurve(histogram *bitmap.Histogram) (curve [256]float32) {
	quantile := func(share float64) float64 { return float64(histogram.Quantile(share)) }
	// A picture of nearly one tone is not stretched until its noise shows.
	const leastRange = 80
	black, white := quantile(0.01), quantile(0.99)
	if spare := leastRange - (white - black); spare > 0 {
		black = max(0, min(255-leastRange, black-spare/2))
		white = black + leastRange
	}
	middle := max(0.05, min(0.95, (quantile(0.5)-black)/(white-black)))
	gamma := max(0.55, min(1.3, math.Log(darkestTint)/math.Log(middle)))
	for level := range curve {
		curve[level] = float32(math.Pow(max(0, min(1, (float64(level)-black)/(white-black))), gamma))
	}
	return curve
}

// blurred gives the mean of the square that reaches so far round each value. Beyond the edges lie zeros.
func blurred(values []float32, width, reach int) []float32 {
	for range 2 { // each pass blurs the rows and makes them columns
		height := len(values) / width
		turned := make([]float32, len(values))
		for y := range height {
			row, sum := values[y*width:][:width], 0.0
			for x := -reach; x < width; x++ {
				if x+reach < width {
					sum += float64(row[x+reach])
				}
				if x > reach {
					sum -= float64(row[x-reach-1])
				}
				if x >= 0 {
					turned[x*height+y] = float32(sum / float64(2*reach+1))
				}
			}
		}
		values, width = turned, height
	}
	return values
}
