package cutout

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A scene is a part of a picture, shrunk and told into ground and ink.
type scene struct {
	*ground
	part      image.Rectangle
	pixels    *image.NRGBA
	strength  []uint8 // how far each pixel is from the ground's colour
	tolerance uint8   // the strength of grain and noise
	ink       mask
	squares   mask // where a checkerboard shows
	lossy     bool
	// drawn is set for a drawing on paper, even if a scanner has made the paper pure white.
	drawn bool
}

// overview takes the first look at a ground, and finishes the work on paper that most photos are spared.
func (g *ground) overview() *scene {
	if g.paper {
		g.light.softenSteps(g.small, g.bare)
	}
	return g.survey(g.frame, overviewSide)
}

// closeUp looks again at the ink of an overview, in as many pixels as are wanted.
func (s *scene) closeUp(maxSide int) *scene {
	if longSide(s.frame) <= min(overviewSide, maxSide) {
		return s
	}
	return s.survey(s.around(s.ink.bounds()), maxSide)
}

// around maps a rectangle of an overview to the picture, with room for the faint end of a line that it missed.
func (s *scene) around(r image.Rectangle) image.Rectangle {
	return s.inPicture(r).Inset(-1 - 2*longSide(s.frame)/overviewSide).Intersect(s.frame)
}

func (g *ground) survey(part image.Rectangle, maxSide int) *scene {
	s := g.sceneOf(g.picture.Shrink(part, maxSide), part)
	if g.clear {
		return s
	}
	if g.paper && part == g.frame {
		g.ruled = slices.DeleteFunc(slices.Clone(rulingDirections[:]), func(along image.Point) bool { return !s.isRuled(along) })
	}
	for _, along := range g.ruled {
		s.dropRuling(along)
	}
	if s.lossy && g.board == nil {
		s.dropHalos()
	}
	const widestLine = 0.02 // of the drawing's length
	s.drawn = g.paper || g.white() && g.board == nil && s.ink.lineWidth() < widestLine*float64(longSide(s.ink.bounds()))
	s.dropDust()
	return s
}

// sceneOf takes over the pixels of a part, and marks as ink whatever stands out from the ground.
func (g *ground) sceneOf(pixels *image.NRGBA, part image.Rectangle) *scene {
	s := &scene{ground: g, part: part, pixels: pixels, tolerance: max(6, g.noise), lossy: g.picture.Lossy}
	if g.paper {
		g.evenOut(s.pixels, part)
	}
	s.ink = newMask(s.pixels.Rect.Size())
	s.strength = make([]uint8, len(s.ink.on))
	if g.board != nil {
		s.findBoard()
		return s
	}
	var faint bitmap.Histogram
	for i := range s.strength {
		strength := bitmap.Difference(pixel(s.pixels, i), g.colour[:])
		if g.clear {
			strength = pixel(s.pixels, i)[3]
		}
		if s.strength[i] = strength; strength > 0 && strength < 24 {
			faint[strength]++
		}
	}
	if g.paper {
		s.tolerance = uint8(min(44, max(8+3*int(faint.Quantile(0.5)), s.grain())))
	}
	s.ink = s.strongerThan(s.tolerance)
	return s
}

func (s *scene) strongerThan(least uint8) mask {
	return maskOf(s.ink.size(), func(i int) bool { return s.strength[i] > least })
}

// strengthIn is the strength that the given share of some pixels do not exceed.
func (s *scene) strengthIn(m mask, share float64) uint8 {
	var strengths bitmap.Histogram
	for i := range m.pixels {
		strengths[s.strength[i]]++
	}
	return strengths.Quantile(share)
}

// grain is how far bare paper strays from white: a little over twice what one pixel in ten does.
func (s *scene) grain() int {
	const stride = 7
	var strays bitmap.Histogram
	for i := 0; i < len(s.strength); i += stride {
		if at := s.inSketch(s.ink.point(i)); s.bare.has(int(at.X), int(at.Y)) {
			strays[s.strength[i]]++
		}
	}
	return int(strays.Quantile(0.9)) * 9 / 4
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
	for i := range s.ink.pixels {
		peaks[blockOf(i)] = max(peaks[blockOf(i)], s.strength[i])
	}
	weak := s.ink.where(func(i int) bool { return s.strength[i] <= strongest })
	faint := weak.where(func(i int) bool {
		b := blockOf(i)
		peak := max(slices.Max(peaks[b-across-1:][:3]), slices.Max(peaks[b-1:][:3]), slices.Max(peaks[b+across-1:][:3]))
		return s.strength[i] < peak/3
	})
	// Ripples come and go, so an even patch is a pale part of the figure.
	for _, p := range ring(s.pixels.Rect) {
		weak.on[p.Y*weak.w+p.X] = false // or a thin strip along the side would pass for a patch
	}
	pale := weak.shrunk(leastPatch).grown(2 * leastPatch)
	s.ink = s.ink.without(faint.without(pale))
}

// dropDust clears what is too slight to be meant. Marks are weighed together
// with their neighbours, so the grains of a crayon and the dot on an i stay.
func (s *scene) dropDust() {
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
	weights, peaks, total := make([]int, len(groups)), make([]uint8, len(groups)), 0
	for g, group := range groups {
		for i := range group.pixels {
			if marks.on[i] {
				weights[g], peaks[g] = weights[g]+int(s.strength[i]), max(peaks[g], s.strength[i])
			}
		}
		total += weights[g]
	}
	kept := newMask(s.ink.size())
	for g, group := range groups {
		extent := s.ink.boundsOf(group)
		telling := float64(weights[g]) >= leastShare*float64(total) || longSide(extent) >= long/25+2*reach
		// A crease or the rim of a shadow is far fainter than any pen.
		stain := s.paper && peaks[g] < min(3*s.tolerance, slices.Max(peaks)/4)
		kept.set(group, telling && !stain && !s.hugsEdge(group, marks))
	}
	for _, r := range s.ink.regions() {
		s.ink.set(r, kept.countIn(r) > 0)
	}
}

// hugsEdge reports whether the marks of a group lie along the paper's edge,
// as does a scanner's shadow, or the table where the sheet curls.
func (s *scene) hugsEdge(group region, marks mask) bool {
	if !s.paper {
		return false
	}
	toSketch := float64(longSide(s.small.Rect)*s.part.Dx()) / float64(longSide(s.frame)*s.ink.w)
	band := max(float64(longSide(s.small.Rect))/25, toSketch*float64(longSide(marks.boundsOf(group)))/14)
	var all, further int
	for i := range group.pixels {
		if marks.on[i] {
			if all += int(s.strength[i]); s.depthOnSheet(marks.point(i)) > band {
				further += int(s.strength[i])
			}
		}
	}
	return 20*further < all
}

// depthOnSheet is how far a pixel lies from the sheet's edge or the frame's, in the pixels of the sketch.
func (s *scene) depthOnSheet(p image.Point) float64 {
	at, size := s.inSketch(p), s.small.Rect.Size()
	depth := min(at.X, at.Y, float64(size.X)-at.X, float64(size.Y)-at.Y)
	for _, e := range s.edges {
		depth = min(depth, e.inward.Dot(at)-e.offset)
	}
	return depth
}

func (s *scene) inSketch(p image.Point) draw.Point {
	at := s.inPicture(image.Rectangle{Min: p}).Min.Sub(s.frame.Min)
	return draw.Pt(float64(at.X), float64(at.Y)).Mul(float64(longSide(s.small.Rect)) / float64(longSide(s.frame)))
}

// inPicture maps a rectangle of the scene's pixels to the picture's.
func (s *scene) inPicture(r image.Rectangle) image.Rectangle {
	scaled := func(p image.Point) image.Point {
		return image.Pt(p.X*s.part.Dx()/s.ink.w, p.Y*s.part.Dy()/s.ink.h).Add(s.part.Min)
	}
	return image.Rectangle{scaled(r.Min), scaled(r.Max)}
}
