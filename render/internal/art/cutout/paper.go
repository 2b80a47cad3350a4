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
	const leastBare = 0.1 // of the picture
	if k.isTiny() {
		return nil
	}
	bare, usual := barePaper(k.small)
	if bare.share() < leastBare {
		return nil
	}
	edges, isSheet := sheetEdges(bare)
	edges, clearOfTable := withoutStrips(k.small, edges)
	core := bare.shrunk(1)
	g := &ground{sketch: k, colour: [3]uint8{255, 255, 255}, paper: true, bare: core, light: lightOn(k.small, core), edges: edges}
	g.sure = clearOfTable && g.isSurelyPaper(bare, usual, isSheet)
	return g
}

// isSurelyPaper is true of anything on a whole sheet of one hue, and of strokes on any paper that mostly shows.
func (g *ground) isSurelyPaper(bare mask, usual []uint8, isSheet bool) bool {
	// A drawing that was cropped close runs to the sides, but still has paper all round.
	hull, _ := areaAndCentre(hullOf(bare))
	allRound := hull > 0.75*float64(len(bare.on)) && bare.share() >= 0.5
	sky := int(usual[2])-int(usual[0]) > luma(usual)/5 // bluer than daylight makes paper
	return (isSheet || allRound) && !sky && g.isLitPaper() && (isSheet && g.hasOneHue(usual) || g.strokeShare() >= mostlyStrokes)
}

// hasOneHue is false for paper under two lamps, but also for a wall and the white shirt before it.
func (g *ground) hasOneHue(usual []uint8) bool {
	strays := g.bare.where(func(i int) bool { return hueDistance(pixel(g.small, i), usual) > hueSlack/2 })
	return 7*strays.count() < g.bare.count()
}

// isLitPaper tells paper from a flag's white stripe, on which no light falls,
// and from a grey wall or sky, before which things may be lighter than it.
func (g *ground) isLitPaper() bool {
	const lighter, mostLighter = 1.25, 0.002
	sketch, bare := g.small, g.bare
	bounds := bare.bounds()
	middle := bounds.Inset(min(bounds.Dx(), bounds.Dy()) / 5)
	var margin bitmap.Histogram
	for i := range bare.pixels {
		if !bare.point(i).In(middle) {
			margin[luma(pixel(sketch, i))]++
		}
	}
	lightest, glaring := margin.Quantile(0.99), 0
	for y := range bare.h {
		from, to := sheetAcross(g.edges, float64(y)+0.5)
		for x := range bare.w {
			i := y*bare.w + x
			glares := func(light float32) bool {
				return float32(luma(pixel(sketch, i))) > lighter*min(float32(lightest), light)
			}
			// Just where a hard shadow ends is not known, so the light may be that of either side.
			if float64(x) >= from && float64(x+1) <= to && glares(g.light.cells[i][1]) && glares(g.light.lightestAround(x, y)) {
				glaring++
			}
		}
	}
	return lightest > margin.Quantile(0.01) && float64(glaring) <= mostLighter*float64(len(bare.on))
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
		own := medianColour(sketch, r)
		for i := range r.pixels {
			p := pixel(sketch, i)
			slack := hueSlack
			if 8*luma(p) > 9*luma(own) {
				slack *= 2 // no ink makes paper lighter, but a second lamp does
			}
			bare.on[i] = hueDistance(p, own) <= slack && float64(luma(p)) >= deepShade*float64(luma(usual))
		}
	}
	add(main)
	// A shadow falls from beyond the picture, whereas a grey that is drawn lies within it.
	fillsPicture := bare.alongSides(main) > (bare.w+bare.h)/2
	regions = slices.DeleteFunc(regions, func(r region) bool {
		slack := hueSlack / 2 // within the picture, a pale tint is coloured pencil
		if bare.alongSides(r) > 0 {
			slack = 2 * hueSlack
		}
		return r[0] == main[0] || hueDistance(medianColour(sketch, r), usual) > slack
	})
	for range rounds {
		if len(regions) == 0 {
			break
		}
		light, near, before := lightOn(sketch, bare), bare.grown(5), len(regions)
		regions = slices.DeleteFunc(regions, func(r region) bool {
			found, expected := light.compare(sketch, r, near)
			shaded := fillsPicture && bare.alongSides(r) > bare.w/10
			isPaper := hueDistance(found, expected) <= hueSlack/2 && (shaded || float64(found[1]) >= sameLight*float64(expected[1]))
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

// smoothIn finds the pale pixels that lie on no line or edge. The soft edge of a
// shadow is steep but hardly bends, so it counts as smooth, as does the usual grain of the picture.
func smoothIn(sketch *image.NRGBA) mask {
	const steepest, leastGrain, mostGrain = 24, 3, 6
	smooth := newMask(sketch.Rect.Size())
	bends := make([]uint8, len(smooth.on))
	var usual bitmap.Histogram
	for i := range smooth.on {
		p, around := pixel(sketch, i), smooth.neighbours(i)
		ok := luma(p) >= dimmest*3/4 && saturation(p) <= tinted+hueSlack
		for pair := 0; ok && pair < len(around); pair += 2 {
			a, b := pixel(sketch, around[pair]), pixel(sketch, around[pair+1])
			between := []uint8{uint8((int(a[0]) + int(b[0])) / 2), uint8((int(a[1]) + int(b[1])) / 2), uint8((int(a[2]) + int(b[2])) / 2)}
			ok, bends[i] = max(bitmap.Difference(p, a), bitmap.Difference(p, b)) <= steepest, max(bends[i], bitmap.Difference(p, between))
		}
		if smooth.on[i] = ok; ok {
			usual[bends[i]]++
		}
	}
	grain := min(max(2*int(usual.Quantile(0.4)), leastGrain), mostGrain)
	return smooth.where(func(i int) bool { return int(bends[i]) <= grain })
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
	var counts [3]bitmap.Histogram
	for i := range r.pixels {
		for c, v := range pixel(m, i)[:3] {
			counts[c][v]++
		}
	}
	return []uint8{counts[0].Quantile(0.5), counts[1].Quantile(0.5), counts[2].Quantile(0.5)}
}
