package cutout

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// A scene is a part of a picture, shrunk and told into ground and ink.
type scene struct {
	*ground
	part      image.Rectangle
	pixels    *image.NRGBA
	strength  []uint8 // how far each pixel is from the ground's colour
	tolerance uint8   // the strength of grain and noise
	ink       mask
	lossy     bool
	// drawn is set for a drawing on paper, even if a scanner has made the paper pure white.
	drawn bool
}

func survey(p *bitmap.Picture, g *ground, part image.Rectangle, maxSide int) *scene {
	s := &scene{ground: g, part: part, pixels: p.Shrink(part, maxSide), tolerance: 6, lossy: p.Lossy}
	if g.paper {
		g.evenOut(s.pixels, part, p.Bounds())
	}
	s.ink = newMask(s.pixels.Rect.Size())
	s.strength = make([]uint8, len(s.ink.on))
	var faint histogram
	for i := range s.strength {
		strength := bitmap.Difference(pixel(s.pixels, i), g.colour[:])
		if s.strength[i] = strength; strength > 0 && strength < 24 {
			faint[strength]++
		}
	}
	if g.paper {
		s.tolerance = min(32, 8+3*faint.quantile(0.5))
	}
	for i, strength := range s.strength {
		s.ink.on[i] = strength > s.tolerance
	}
	if s.lossy {
		s.dropHalos()
	}
	const widestLine = 0.02 // of the drawing's length
	s.drawn = g.paper || g.white() && s.ink.lineWidth() < widestLine*float64(longSide(s.ink.bounds()))
	s.dropDust(part == p.Bounds())
	return s
}

// dropHalos clears the faint ripples that JPEG and sharpening leave beside strong lines.
func (s *scene) dropHalos() {
	const block, leastPatch = 8, 3
	strongest := uint8(64)
	if s.paper {
		strongest = 20 // a pencil line may run beside a felt pen's
	}
	// peaks holds the greatest strength in each block, with a spare block all round.
	across := s.ink.w/block + 3
	peaks := make([]uint8, across*(s.ink.h/block+3))
	blockOf := func(i int) int { return (i/s.ink.w/block+1)*across + i%s.ink.w/block + 1 }
	for i, on := range s.ink.on {
		if on {
			peaks[blockOf(i)] = max(peaks[blockOf(i)], s.strength[i])
		}
	}
	weak, faint := newMask(s.ink.size()), newMask(s.ink.size())
	for i, on := range s.ink.on {
		if on && s.strength[i] <= strongest {
			weak.on[i] = true
			b := blockOf(i)
			peak := max(slices.Max(peaks[b-across-1:][:3]), slices.Max(peaks[b-1:][:3]), slices.Max(peaks[b+across-1:][:3]))
			faint.on[i] = s.strength[i] < peak/3
		}
	}
	// Ripples come and go, so an even patch is a pale part of the figure.
	for _, p := range ring(s.pixels.Rect) {
		weak.on[p.Y*weak.w+p.X] = false // or a thin strip along the side would pass for a patch
	}
	pale := weak.shrunk(leastPatch).grown(2 * leastPatch)
	for i, on := range faint.on {
		if on && !pale.on[i] {
			s.ink.on[i] = false
		}
	}
}

// dropDust clears what is too slight to be meant. Marks are weighed together
// with their neighbours, so the grains of a crayon and the dot on an i stay.
func (s *scene) dropDust(wholePicture bool) {
	long := longSide(s.pixels.Rect)
	reach, leastShare, clear := 1, 0.0, 2*s.tolerance
	if s.drawn {
		reach, leastShare, clear = 1+long/100, 0.004, s.tolerance+s.tolerance/2
	}
	// Loose grains must not link a speck to the drawing.
	marks := newMask(s.ink.size())
	for _, r := range s.ink.regions() {
		wide := r.area() > long*long/400
		for i := range r.pixels {
			marks.on[i] = wide && !s.paper || s.strength[i] > clear
		}
	}
	groups := marks.grown(reach).regions()
	weights, total := make([]int, len(groups)), 0
	for g, group := range groups {
		for i := range group.pixels {
			if marks.on[i] {
				weights[g] += int(s.strength[i])
			}
		}
		total += weights[g]
	}
	kept := newMask(s.ink.size())
	for g, group := range groups {
		extent := s.ink.boundsOf(group)
		telling := float64(weights[g]) >= leastShare*float64(total) || longSide(extent) >= long/25+2*reach
		// A scanner leaves a shadow along the sheet's edge.
		alongEdge := s.paper && wholePicture && !extent.Overlaps(s.pixels.Rect.Inset(long/30+reach))
		kept.set(group, telling && !alongEdge)
	}
	for _, r := range s.ink.regions() {
		meant := false
		for i := range r.pixels {
			if meant = kept.on[i]; meant {
				break
			}
		}
		s.ink.set(r, meant)
	}
}

// inPicture maps a rectangle of the scene's pixels to the picture's.
func (s *scene) inPicture(r image.Rectangle) image.Rectangle {
	scaled := func(p image.Point) image.Point {
		return image.Pt(p.X*s.part.Dx()/s.ink.w, p.Y*s.part.Dy()/s.ink.h).Add(s.part.Min)
	}
	return image.Rectangle{scaled(r.Min), scaled(r.Max)}
}

// isPhoto reports whether the ink is a rectangle of many colours: a photo with margins.
func (s *scene) isPhoto() bool {
	const leastFilled, leastColours = 0.8, 24
	border := ring(s.ink.bounds().Inset(1))
	filled, colours := 0, make(map[[3]uint8]bool)
	for _, p := range border {
		if s.ink.has(p.X, p.Y) {
			c := pixel(s.pixels, p.Y*s.ink.w+p.X)
			filled, colours[[3]uint8{c[0] / 2, c[1] / 2, c[2] / 2}] = filled+1, true
		}
	}
	return !s.paper && float64(filled) >= leastFilled*float64(len(border)) && len(colours) >= leastColours
}

// photoPart leaves out the outermost pixels, in which photo and margin blend.
func (s *scene) photoPart() image.Rectangle { return s.inPicture(s.ink.bounds().Inset(1)) }

// canLift reports whether the figure would be whole, and would show, on a white card.
func (s *scene) canLift() bool {
	bounds := s.ink.bounds()
	if s.paper {
		// Anything smaller is dirt on a blank sheet, birds in the sky or skiers in the snow.
		long := longSide(s.pixels.Rect)
		return slices.ContainsFunc(s.ink.grown(1+long/200).regions(), func(r region) bool { return longSide(s.ink.boundsOf(r)) >= long/8 })
	}
	if s.white() {
		return true
	}
	// On any other ground, look just within the figure's outline.
	if bounds.Dx() == s.ink.w || bounds.Dy() == s.ink.h {
		return false
	}
	outside := s.ink.outside(1)
	rim, parts := outside.grown(3), outside.inverse()
	least := parts.count() / 100
	return !slices.ContainsFunc(parts.regions(), func(r region) bool { return r.area() > least && s.needsGround(r, rim) })
}

// needsGround reports whether a part of the figure is pale, fades into the
// ground as a photo does into the night, or is mostly the ground showing through.
func (s *scene) needsGround(part region, rim mask) bool {
	var outline, pale, vague, within, holes int
	for i := range part.pixels {
		if !rim.on[i] {
			if within++; !s.ink.on[i] {
				holes++
			}
		} else if s.ink.on[i] {
			if outline++; slices.Min(pixel(s.pixels, i)[:3]) > 200 {
				pale++
			}
			if s.strength[i] < 24 {
				vague++
			}
		}
	}
	return pale > outline/6 || vague > outline/3 || holes > within/2
}

// isRagged reports whether scraps of a coloured ground would cling to the
// figure, where JPEG has tinted whole blocks beside it.
func (s *scene) isRagged() bool {
	const clearly, smear, mostScraps = 48, 2, 0.02
	if !s.lossy || s.white() {
		return false
	}
	figure := newMask(s.ink.size())
	for i, strength := range s.strength {
		figure.on[i] = strength >= clearly
	}
	near, rim := figure.grown(smear), s.ink.outside(1).grown(1)
	outline, scraps := 0, 0
	for i, on := range s.ink.on {
		if on && rim.on[i] {
			if outline++; !near.on[i] {
				scraps++
			}
		}
	}
	return float64(scraps) > mostScraps*float64(outline)
}
