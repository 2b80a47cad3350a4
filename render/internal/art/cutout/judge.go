package cutout

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// outline follows the rectangle around the ink. It reports whether that is inked
// nearly all the way round, and in how many colours.
func (s *scene) outline() (solid bool, colours int) {
	const leastFilled = 0.8
	border := ring(s.ink.bounds().Inset(1))
	filled, seen := 0, make(map[[3]uint8]bool)
	for _, p := range border {
		if s.ink.has(p.X, p.Y) {
			c := pixel(s.pixels, p.Y*s.ink.w+p.X)
			filled, seen[[3]uint8{c[0] / 2, c[1] / 2, c[2] / 2}] = filled+1, true
		}
	}
	return !s.paper && filled > 0 && float64(filled) >= leastFilled*float64(len(border)), len(seen)
}

// isPhoto reports whether the ink is a rectangle of many colours: a photo with margins.
func (s *scene) isPhoto() bool {
	const leastColours = 24
	solid, colours := s.outline()
	return solid && colours >= leastColours
}

// isBlackAndWhitePhoto reports whether a picture has no colour, by which a wall or a sky is otherwise
// told from paper, and has shading that no drawing has: in broad areas of ink, or in what was taken for paper.
func (s *scene) isBlackAndWhitePhoto() bool {
	const mostTint, flatFills, dimmestScan = 3, 6, 170
	var tints, paper bitmap.Histogram
	for i := range len(s.small.Pix) / 4 {
		if tints[tint(pixel(s.small, i))]++; s.paper && s.bare.on[i] {
			paper[luma(pixel(s.small, i))]++
		}
	}
	if tints.Quantile(0.99) > mostTint {
		return false
	}
	if s.paper && paper.Quantile(0.5) < dimmestScan {
		return true
	}
	var inks [64]int
	for i := range s.ink.shrunk(3).pixels {
		inks[s.strength[i]/4]++
	}
	slices.Sort(inks[:])
	shaded := 0
	for _, count := range inks[:len(inks)-flatFills] {
		shaded += count
	}
	return 4*shaded > s.ink.count()
}

// mountedPaper finds a sheet that lies on a flat ground: a plain table, or the margins of a screenshot or a scan.
func (s *scene) mountedPaper() *ground {
	solid, _ := s.outline()
	askew := !s.paper && !s.white() && s.board == nil && 4*s.ink.count() > 3*area(s.ink.bounds())
	if !solid && !askew || s.photoPart().Empty() {
		return nil
	}
	if g := paperGround(sketchOf(s.picture, s.photoPart())); g != nil && g.sure {
		return g
	}
	return nil
}

// mostlyStrokes is the strokeShare that tells a drawing from a thing that lies on a floor.
const mostlyStrokes = 0.6

// strokeShare is how much of what is on the paper is as narrow as the stroke of a pen or a crayon.
func (g *ground) strokeShare() float64 {
	const widest = 0.03 // half a stroke's width, of the drawing's length
	pixels := *g.small
	pixels.Pix = slices.Clone(pixels.Pix)
	ink := g.sceneOf(&pixels, g.frame).ink
	reach := 1 + int(widest*float64(longSide(ink.bounds())))
	return 1 - float64(ink.opened(image.Pt(reach, reach)).count())/float64(max(1, ink.count()))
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
	if s.white() || s.board != nil {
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
	const clearly, smear, mostScraps = 47, 2, 0.02
	if !s.lossy || s.white() || s.board != nil {
		return false
	}
	outline := s.ink.and(s.ink.outside(1).grown(1))
	scraps := outline.without(s.strongerThan(clearly).grown(smear))
	return float64(scraps.count()) > mostScraps*float64(outline.count())
}
