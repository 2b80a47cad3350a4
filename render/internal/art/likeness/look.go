package likeness

import (
	"image"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
)

// A Look is a drawing in few pixels. Two are compared by laying one over the
// other, so that their ink has the same middle and the same spread.
type Look struct {
	pixels *image.RGBA
	ground [3]uint8
	colour [3]float64 // the mean of its ink
	// The ink's middle, its second moments, and how much of it there is.
	centre           draw.Point
	xx, xy, yy, area float64
}

// LookAt paints a drawing on a ground, at least so many pixels to its unit.
// All that is lighter than paper, which is 1 at most, becomes white, as in a photocopier.
func LookAt(d *draw.Drawing, leastScale float64, ground draw.Colour, paper float64) *Look {
	const side, longest = 48, 600
	box := draw.Bounds(d.Items, draw.Identity)
	l := &Look{pixels: new(image.RGBA)}
	if long := max(box.W(), box.H()); !box.Empty() {
		scale := min(max(side/long, leastScale), longest/long)
		l.pixels = raster.Render(d.Items, draw.Translate(box.Min.Mul(-1)).Then(draw.Scale(scale, scale)), int(box.W()*scale)+1, int(box.H()*scale)+1)
	}
	under, gain := [3]int{int(ground.R), int(ground.G), int(ground.B)}, int(256/paper)
	for c, v := range under {
		l.ground[c] = uint8(min(255, v*gain>>8))
	}
	for y := range l.pixels.Rect.Dy() {
		for x := range l.pixels.Rect.Dx() {
			pixel := l.pixels.Pix[y*l.pixels.Stride+4*x:][:4]
			if pixel[3] == 0 {
				copy(pixel, l.ground[:])
				continue
			}
			ink, p := float64(pixel[3])/255, draw.Pt(float64(x)+0.5, float64(y)+0.5)
			for c, v := range under {
				l.colour[c] += float64(min(int(pixel[3]), int(pixel[c])*gain>>8))
				pixel[c] = uint8(min(255, (int(pixel[c])+v*int(255-pixel[3])/255)*gain>>8))
			}
			l.area, l.centre = l.area+ink, l.centre.Add(p.Mul(ink))
			l.xx, l.xy, l.yy = l.xx+ink*p.X*p.X, l.xy+ink*p.X*p.Y, l.yy+ink*p.Y*p.Y
		}
	}
	l.centre = l.centre.Mul(1 / l.area)
	for c := range l.colour {
		l.colour[c] /= l.area
	}
	const ofPixel = 1.0 / 12
	l.xx, l.yy = l.xx/l.area-l.centre.X*l.centre.X+ofPixel, l.yy/l.area-l.centre.Y*l.centre.Y+ofPixel
	l.xy = l.xy/l.area - l.centre.X*l.centre.Y
	return l
}

// A Care says how much two looks may differ.
type Care struct {
	Stretch float64 // the most by which their proportions may differ, as a factor
	Shift   int     // how many pixels a detail may lie from its place
	Levels  int     // by how much its colour may differ
	Share   float64 // of the pixels, which may be found nowhere
}

// Akin reports whether the mean colours of two looks are within so many levels, whatever their pose.
func (l *Look) Akin(m *Look, slack float64) bool {
	return max(math.Abs(l.colour[0]-m.colour[0]), math.Abs(l.colour[1]-m.colour[1]), math.Abs(l.colour[2]-m.colour[2])) <= slack
}

// Unlike is the Difference of looks that differ by more than a Care allows.
const Unlike = 1.0

// Difference is the share of the pixels that do not agree when l is turned or mirrored by pose, and laid over m.
func (l *Look) Difference(pose draw.Matrix, m *Look, care Care) float64 {
	spread := func(a, b float64) float64 { return a*a*l.xx + 2*a*b*l.xy + b*b*l.yy }
	across, down := math.Sqrt(m.xx/spread(pose.A, pose.C)), math.Sqrt(m.yy/spread(pose.B, pose.D))
	const mostWeight = 1.3 // by which one may be bolder
	if weight := l.area * across * down / m.area; !(max(across/down, down/across) <= care.Stretch && max(weight, 1/weight) <= mostWeight) {
		return Unlike
	}
	onto := draw.Translate(l.centre.Mul(-1)).Then(pose).Then(draw.Scale(across, down)).Then(draw.Translate(m.centre))
	missed := l.missedIn(m, onto, care)
	if missed == Unlike {
		return Unlike
	}
	back, _ := onto.Inverse()
	return max(missed, m.missedIn(l, back, care))
}

// missedIn takes the pixels in a scattered order, so that a few suffice to tell most looks apart.
func (l *Look) missedIn(m *Look, onto draw.Matrix, care Care) float64 {
	const stride, speck = 1_000_003, 2 // a prime above any count of pixels
	width, count := l.pixels.Rect.Dx(), len(l.pixels.Pix)/4
	misses, at, step := 0, 0, stride%count
	for seen := range count {
		if at += step; at >= count {
			at -= count
		}
		p := onto.Apply(draw.Pt(float64(at%width)+0.5, float64(at/width)+0.5))
		if !m.has([3]uint8(l.pixels.Pix[4*at:]), int(math.Floor(p.X)), int(math.Floor(p.Y)), care) {
			if misses++; float64(misses) > speck+care.Share*float64(min(count, 3*seen)) {
				return Unlike
			}
		}
	}
	return float64(misses) / float64(count)
}

// has reports whether the colour lies between those round a pixel, as that of a smoothed edge does.
func (l *Look) has(colour [3]uint8, x, y int, care Care) bool {
	const all = 0b111111
	// sides has two bits for each channel: the pixel is no darker, and it is no lighter.
	sides := func(x, y int) (bits int) {
		pixel := l.ground
		if image.Pt(x, y).In(l.pixels.Rect) {
			pixel = [3]uint8(l.pixels.Pix[y*l.pixels.Stride+4*x:])
		}
		for c, v := range pixel {
			if int(v)+care.Levels >= int(colour[c]) {
				bits |= 1 << c
			}
			if int(v)-care.Levels <= int(colour[c]) {
				bits |= 8 << c
			}
		}
		return bits
	}
	found := sides(x, y)
	for dy := -care.Shift; dy <= care.Shift && found != all; dy++ {
		for dx := -care.Shift; dx <= care.Shift; dx++ {
			found |= sides(x+dx, y+dy)
		}
	}
	return found == all
}
