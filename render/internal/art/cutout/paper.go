package cutout

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// paperGround finds a sheet of paper that fills the picture, or lies in the
// middle of it. Light changes gently across paper and leaves its hue alone,
// whereas a drawn line is a sudden change.
func paperGround(k sketch) *ground {
	const leastBare = 0.2
	if k.isTiny() {
		return nil
	}
	bare, usual := barePaper(k.small)
	share := float64(bare.count()) / float64(len(bare.on))
	if share < leastBare/2 {
		return nil
	}
	edges, isSheet := sheetEdges(bare)
	edges, clearOfTable := withoutStrips(k.small, edges)
	core := bare.shrunk(1)
	g := &ground{sketch: k, colour: [3]uint8{255, 255, 255}, paper: true, light: lightOn(k.small, core), edges: edges}
	lit := g.isLitPaper(k.small, core)
	g.light.softenSteps(k.small, core)
	sky := int(usual[2])-int(usual[0]) > luma(usual)/5 // bluer than daylight makes paper
	pale := luma(usual) >= 120 && saturation(usual) <= 0.36
	hull, _ := areaAndCentre(hullOf(bare))
	fills := share > 0.5 && hull > 0.75*float64(len(bare.on))
	switch {
	case clearOfTable && lit && !sky && (isSheet && pale || (isSheet || fills) && g.bearsStrokes()):
		g.trust = sure
	case lit && (isSheet && !sky || share > 0.4 && g.bearsStrokes()):
		g.trust = likely
	}
	return g
}

// isLitPaper tells paper from a flag's white stripe, on which no light falls,
// and from a grey wall or sky, before which things may be lighter than it.
func (g *ground) isLitPaper(sketch *image.NRGBA, bare mask) bool {
	const lighter, mostLighter = 1.25, 0.002
	bounds := bare.bounds()
	middle := bounds.Inset(min(bounds.Dx(), bounds.Dy()) / 5)
	var margin histogram
	for i, on := range bare.on {
		if on && !bare.point(i).In(middle) {
			margin[luma(pixel(sketch, i))]++
		}
	}
	lightest, glaring := margin.quantile(0.99), 0
	for y := range bare.h {
		from, to := sheetAcross(g.edges, float64(y)+0.5)
		for x := range bare.w {
			i := y*bare.w + x
			if float64(x) >= from && float64(x+1) <= to && float32(luma(pixel(sketch, i))) > lighter*min(float32(lightest), g.light.cells[i][1]) {
				glaring++
			}
		}
	}
	return lightest > margin.quantile(0.01) && float64(glaring) <= mostLighter*float64(len(bare.on))
}

const (
	dimmest  = 80  // the luma of paper in a poor photo
	tinted   = 0.6 // the saturation of brown paper in lamplight
	hueSlack = 0.075
)

// barePaper is the largest smooth, pale stretch of the picture, together with
// others of its kind that a line, a fold or the edge of a shadow cuts off from it.
func barePaper(sketch *image.NRGBA) (bare mask, usual []uint8) {
	const deepShade, sameLight, rounds = 0.4, 0.92, 8
	bare = newMask(sketch.Rect.Size())
	regions := slices.DeleteFunc(smoothIn(sketch).regions(), func(r region) bool { return r.area() < len(bare.on)/500 })
	if len(regions) == 0 {
		return bare, nil
	}
	// Paper is lighter than a plain table, even where the table takes more room.
	weight := func(r region) float64 { return float64(r.area()) * math.Pow(float64(luma(medianColour(sketch, r))), 3) }
	main := slices.MaxFunc(regions, func(a, b region) int { return cmp.Compare(weight(a), weight(b)) })
	usual = medianColour(sketch, main)
	if luma(usual) < dimmest || saturation(usual) > tinted {
		return bare, nil
	}
	add := func(r region) {
		for i := range r.pixels {
			p := pixel(sketch, i)
			slack := hueSlack
			if luma(p) > luma(usual) {
				slack *= 2 // no ink makes paper lighter, but a second lamp does
			}
			bare.on[i] = hueDistance(p, usual) <= slack && float64(luma(p)) >= deepShade*float64(luma(usual))
		}
	}
	add(main)
	// A shadow falls from beyond the picture, whereas a grey that is drawn lies within it.
	fillsPicture := bare.alongSides(main) > (bare.w+bare.h)/2
	regions = slices.DeleteFunc(regions, func(r region) bool {
		return r[0] == main[0] || hueDistance(medianColour(sketch, r), usual) > hueSlack/2
	})
	for range rounds {
		if len(regions) == 0 {
			break
		}
		light, near, before := lightOn(sketch, bare), bare.grown(5), len(regions)
		regions = slices.DeleteFunc(regions, func(r region) bool {
			var found, expected float32
			// The light is known best just across the line.
			beside := near.countIn(r) > 0
			for i := range r.pixels {
				if near.on[i] || !beside {
					found, expected = found+float32(pixel(sketch, i)[1]), expected+light.cells[i][1]
				}
			}
			isPaper := found >= sameLight*expected || fillsPicture && bare.alongSides(r) > bare.w/10
			if isPaper {
				add(r)
			}
			return isPaper
		})
		if len(regions) == before {
			break
		}
	}
	return bare, usual
}

// withoutFineLines closes over dark marks of a pixel or two, such as grain and ruling.
func withoutFineLines(sketch *image.NRGBA) *image.NRGBA {
	row, size := sketch.Stride, len(sketch.Pix)
	from, to := slices.Clone(sketch.Pix), make([]uint8, size)
	for pass, step := range [...]int{4, row, 4, row} {
		for start := 0; start < size; start += row {
			first, end := 0, size
			if step != row {
				first, end = start, start+row
			}
			for i := start; i < start+row; i++ {
				before, after := from[i], from[i]
				if i-step >= first {
					before = from[i-step]
				}
				if i+step < end {
					after = from[i+step]
				}
				if pass < 2 {
					to[i] = max(before, from[i], after)
				} else {
					to[i] = min(before, from[i], after)
				}
			}
		}
		from, to = to, from
	}
	return &image.NRGBA{Pix: from, Stride: row, Rect: sketch.Rect}
}

// smoothIn finds the pale pixels that lie on no line or edge. The soft edge of a
// shadow is steep but hardly bends, so it counts as smooth.
func smoothIn(sketch *image.NRGBA) mask {
	const steepest, sharpestBend, grain = 24, 6, 8
	smooth, blank := newMask(sketch.Rect.Size()), withoutFineLines(sketch)
	for i := range smooth.on {
		p, around := pixel(blank, i), smooth.neighbours(i)
		ok := bitmap.Difference(p, pixel(sketch, i)) <= grain && luma(p) >= dimmest/2 && saturation(p) <= tinted+hueSlack
		for pair := range slices.Chunk(around[:], 2) {
			a, b := pixel(blank, pair[0]), pixel(blank, pair[1])
			between := []uint8{uint8((int(a[0]) + int(b[0])) / 2), uint8((int(a[1]) + int(b[1])) / 2), uint8((int(a[2]) + int(b[2])) / 2)}
			ok = ok && max(bitmap.Difference(p, a), bitmap.Difference(p, b)) <= steepest && bitmap.Difference(p, between) <= sharpestBend/2
		}
		smooth.on[i] = ok
	}
	return smooth
}

func saturation(p []uint8) float64 {
	return 1 - float64(min(p[0], p[1], p[2]))/float64(max(p[0], p[1], p[2], 1))
}

// hueDistance compares two colours as if they were equally bright.
func hueDistance(a, b []uint8) (distance float64) {
	la, lb := float64(max(1, luma(a))), float64(max(1, luma(b)))
	for c := range 3 {
		distance = max(distance, math.Abs(float64(a[c])/la-float64(b[c])/lb))
	}
	return distance
}

func medianColour(m *image.NRGBA, r region) []uint8 {
	var counts [3]histogram
	for i := range r.pixels {
		for c, v := range pixel(m, i)[:3] {
			counts[c][v]++
		}
	}
	return []uint8{counts[0].quantile(0.5), counts[1].quantile(0.5), counts[2].quantile(0.5)}
}

// A histogram counts how often each byte occurs.
type histogram [256]int

// quantile is the least value that at least the given share of all do not exceed.
func (h *histogram) quantile(share float64) uint8 {
	total := 0
	for _, n := range h {
		total += n
	}
	sum := 0
	for v, n := range h {
		if sum += n; float64(sum) >= share*float64(total) {
			return uint8(v)
		}
	}
	return 255
}
