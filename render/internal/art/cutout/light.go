package cutout

import "image"

// A light is the colour that bare paper has, or would have, all over a picture.
type light struct {
	w, h  int
	cells []sample
}

// A sample is red, green and blue, each multiplied by the weight that comes fourth.
type sample [4]float32

// lightOn reads the light where paper is bare, and carries it on beneath the drawing.
func lightOn(sketch *image.NRGBA, bare mask) *light {
	l := &light{bare.w, bare.h, make([]sample, len(bare.on))}
	for i := range bare.pixels {
		p := pixel(sketch, i)
		l.cells[i] = sample{float32(p[0]), float32(p[1]), float32(p[2]), 1}
	}
	l.fill()
	return l
}

// fill gives every cell the weight 1, taking what it lacks from ever coarser copies.
func (l *light) fill() {
	coarse := &light{w: (l.w + 1) / 2, h: (l.h + 1) / 2}
	coarse.cells = make([]sample, coarse.w*coarse.h)
	for i := range l.cells {
		cell := &l.cells[i]
		if weight := cell[3]; weight > 1 {
			*cell = sample{cell[0] / weight, cell[1] / weight, cell[2] / weight, 1}
		}
		for c, v := range cell {
			coarse.cells[i/l.w/2*coarse.w+i%l.w/2][c] += v
		}
	}
	if len(l.cells) == 1 {
		return
	}
	coarse.fill()
	row := make([]sample, coarse.w)
	for y := range l.h {
		coarse.row(row, (float32(y)+0.5)/2)
		for x := range l.w {
			cell, around := &l.cells[y*l.w+x], between(row, (float32(x)+0.5)/2)
			lacking := 1 - cell[3]
			for c := range cell {
				cell[c] += lacking * around[c]
			}
		}
	}
}

// compare gives the mean colour of a region, and that which paper would have there.
// The light is known best near bare paper, so it looks only there if it can.
func (l *light) compare(sketch *image.NRGBA, r region, near mask) (found, expected []uint8) {
	var sums [2]sample
	anywhere := near.countIn(r) == 0
	for i := range r.pixels {
		if anywhere || near.on[i] {
			for c, v := range l.cells[i] {
				sums[0][c], sums[1][c] = sums[0][c]+float32(pixel(sketch, i)[c]), sums[1][c]+v
			}
		}
	}
	mean := func(sum sample) []uint8 {
		count := max(1, sums[1][3])
		return []uint8{uint8(sum[0] / count), uint8(sum[1] / count), uint8(sum[2] / count)}
	}
	return mean(sums[0]), mean(sums[1])
}

// lightestAround is the most green in the light a few cells away.
func (l *light) lightestAround(x, y int) (most float32) {
	const reach = 4
	for _, y := range [...]int{max(y-reach, 0), min(y+reach, l.h-1)} {
		most = max(most, l.cells[y*l.w+max(x-reach, 0)][1], l.cells[y*l.w+min(x+reach, l.w-1)][1])
	}
	return most
}

// softenSteps deals with a fold or a hard shadow, where the light changes too
// suddenly for the sketch to show just where. It assumes the darker side's light
// on both, so that the step comes out white rather than as a line.
func (l *light) softenSteps(sketch *image.NRGBA, bare mask) {
	const reach, step, crease = 4, 0.95, 0.88
	for i := range bare.inverse().pixels {
		at := bare.point(i)
		darkest, lightest := sample{1: 256}, float32(0)
		for y := at.Y - reach; y <= at.Y+reach; y++ {
			for x := at.X - reach; x <= at.X+reach; x++ {
				if bare.has(x, y) {
					cell := l.cells[y*l.w+x]
					if lightest = max(lightest, cell[1]); cell[1] < darkest[1] {
						darkest = cell
					}
				}
			}
		}
		if lightest == 0 || darkest[1] > step*lightest {
			continue
		}
		l.cells[i] = darkest
		if p := pixel(sketch, i); float32(min(p[0], p[1], p[2])) > crease*min(darkest[0], darkest[1], darkest[2]) {
			l.cells[i] = sample{crease * darkest[0], crease * darkest[1], crease * darkest[2], 1}
		}
	}
}

// row fills out with the cells at height y, where the middle of the top row is 0.5.
func (l *light) row(out []sample, y float32) {
	above, below, t := neighbours(y, l.h)
	for x := range out {
		out[x] = mix(&l.cells[above*l.w+x], &l.cells[below*l.w+x], t)
	}
}

func between(row []sample, x float32) sample {
	left, right, t := neighbours(x, len(row))
	return mix(&row[left], &row[right], t)
}

func neighbours(at float32, count int) (low, high int, t float32) {
	at = min(max(at-0.5, 0), float32(count-1))
	low = int(at)
	return low, min(low+1, count-1), at - float32(low)
}

func mix(a, b *sample, t float32) sample {
	return sample{a[0] + t*(b[0]-a[0]), a[1] + t*(b[1]-a[1]), a[2] + t*(b[2]-a[2]), a[3] + t*(b[3]-a[3])}
}

// evenOut turns the paper white in pixels that show a part of the
// frame, and blanks what lies beyond the sheet.
func (g *ground) evenOut(pixels *image.NRGBA, part image.Rectangle) {
	part = part.Sub(g.frame.Min)
	w, h := pixels.Rect.Dx(), pixels.Rect.Dy()
	perX, perY := float32(g.light.w)/float32(g.frame.Dx()), float32(g.light.h)/float32(g.frame.Dy())
	left, stepX := float32(part.Min.X)*perX, float32(part.Dx())*perX/float32(w)
	gains := make([]sample, g.light.w)
	for y := range h {
		atY := (float32(part.Min.Y) + (float32(y)+0.5)*float32(part.Dy())/float32(h)) * perY
		g.light.row(gains, atY)
		for x, colour := range gains {
			gains[x] = sample{255 / max(colour[0], 1), 255 / max(colour[1], 1), 255 / max(colour[2], 1)}
		}
		from, to := sheetAcross(g.edges, float64(atY))
		for x := range w {
			p, atX := pixel(pixels, y*w+x), left+(float32(x)+0.5)*stepX
			if float64(atX) < from || float64(atX) > to {
				p[0], p[1], p[2] = 255, 255, 255
				continue
			}
			gain := between(gains, atX)
			r, g, b := float32(p[0])*gain[0], float32(p[1])*gain[1], float32(p[2])*gain[2]
			// Clipping each channel would bleach a pale colour where the light was taken for too dim.
			fit := 255.4 / max(255, r, g, b)
			p[0], p[1], p[2] = uint8(r*fit), uint8(g*fit), uint8(b*fit)
		}
	}
}
