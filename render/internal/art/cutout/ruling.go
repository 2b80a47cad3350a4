package cutout

import (
	"image"
)

// The ways in which paper may be ruled, as a step along its lines.
var rulingDirections = [...]image.Point{{1, 0}, {0, 1}}

// faintLines finds thin marks that run straight in about the given direction:
// all of them, and those that go on for longer than a pencil's stroke.
func (s *scene) faintLines(along image.Point) (all, long mask) {
	const widest, shortest = 0.004, 0.016 // half of each, as shares of the frame
	frame := float64(longSide(s.frame)) * float64(s.ink.w) / float64(s.part.Dx())
	across := image.Pt(along.Y, along.X)
	faint := s.strongerThan(s.tolerance / 2)
	thin := faint.without(faint.opened(across.Mul(1 + int(widest*frame))))
	straight := faint.grownBy(across.Mul(1 + int(widest*frame/3))).opened(along.Mul(1 + int(shortest*frame)))
	all = thin.and(straight)
	for _, r := range straight.regions() {
		straight.set(r, float64(longSide(straight.boundsOf(r))) > frame/5 || straight.alongSides(r) > 0)
	}
	return all, thin.and(straight)
}

// rulingStrength is the most that a line of the ruling stands out, as most lines are the ruling's.
func (s *scene) rulingStrength(lines mask) uint8 {
	return uint8(min(255, 3*int(s.strengthIn(lines, 0.75))/2))
}

// isRuled reports whether faint lines run right across the sheet, past the
// drawing on both sides, which hatching does not.
func (s *scene) isRuled(along image.Point) bool {
	const strongest = 140
	if s.shareCrossed(s.ink, along) < 0.5 { // a quick look spares most sheets the search
		return false
	}
	lines, _ := s.faintLines(along)
	return s.shareCrossed(lines, along) > 0.8 && s.rulingStrength(lines) <= strongest
}

// shareCrossed probes the sheet across a direction, and tells how many probes meet several lines.
func (s *scene) shareCrossed(lines mask, along image.Point) float64 {
	const leastLines, probes = 4, 40
	across, length := image.Pt(along.Y, along.X), lines.w*along.X+lines.h*along.Y
	onSheet, crossed := 0, 0
	for probe := range probes {
		count, seen := 0, false
		for at := along.Mul((2*probe + 1) * length / (2 * probes)); at.In(s.pixels.Rect); at = at.Add(across) {
			seen = seen || s.depthOnSheet(at) > 0
			if before := at.Sub(across); lines.has(at.X, at.Y) && !lines.has(before.X, before.Y) {
				count++
			}
		}
		if seen {
			if onSheet++; count >= leastLines {
				crossed++
			}
		}
	}
	return float64(crossed) / float64(max(onSheet, 1))
}

// dropRuling rubs out the paper's own lines, except where the drawing runs over them.
func (s *scene) dropRuling(along image.Point) {
	all, lines := s.faintLines(along)
	drawn := s.strongerThan(s.rulingStrength(lines)).grown(1)
	s.ink = s.ink.without(lines.without(drawn))
	// What is left of a line that came and went belongs to no drawing.
	track := lines.or(all.without(drawn)).grownBy(along.Mul(4).Add(image.Pt(1, 1)))
	for _, r := range s.ink.regions() {
		s.ink.set(r, 5*track.countIn(r) < 4*r.area())
	}
	if 6*drawn.and(s.ink).count() < s.ink.count() {
		s.sure = false // so faint a pencil loses lines with the ruling
	}
}
