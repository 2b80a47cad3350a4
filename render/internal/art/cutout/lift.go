package cutout

import (
	"image"
	"image/draw"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// lift makes the ground transparent wherever the ink does not enclose it, and
// trims the result. It returns nil if there is no ink.
func (s *scene) lift() *Figure {
	if s.ink.bounds().Empty() {
		return nil
	}
	if !s.clear {
		s.clearGround()
	}
	bounds := bitmap.FromImage(s.pixels).Visible()
	if bounds.Empty() {
		return nil
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: bounds.Size()})
	draw.Draw(pixels, pixels.Rect, s.pixels, bounds.Min, draw.Src)
	return &Figure{pixels, s.colour}
}

func (s *scene) clearGround() {
	long := longSide(s.ink.bounds())
	gap, fringe := 1, 1
	if s.drawn {
		gap += long / 40 // a child's outline seldom closes
		s.clean(long)
	} else if s.lossy && !s.white() {
		fringe = 2 // JPEG smears colours over two pixels
	}
	outside := s.ink.outside(gap)
	if s.board != nil {
		outside = outside.or(s.squares)
	}
	rim := outside.grown(fringe)
	for i, on := range rim.on {
		switch p := pixel(s.pixels, i); {
		case outside.on[i]:
			copy(p, []uint8{255, 255, 255, 0})
		case on:
			s.unblend(i)
		default:
			p[3] = 255
		}
	}
}

// unblend takes the ground's share out of a pixel on the outline, which would
// otherwise be a fringe on a card of another colour.
func (s *scene) unblend(i int) {
	const reach = 3
	at, full := s.ink.point(i), uint8(1)
	around := image.Rect(at.X-reach, at.Y-reach, at.X+reach+1, at.Y+reach+1).Intersect(s.pixels.Rect)
	for y := around.Min.Y; y < around.Max.Y; y++ {
		full = max(full, slices.Max(s.strength[y*s.ink.w:][around.Min.X:around.Max.X]))
	}
	p, strength := pixel(s.pixels, i), int(s.strength[i])
	if !s.ink.on[i] || strength == 0 {
		p[3] = 128 // where a gap was closed
		return
	}
	for c, ground := range s.colour {
		p[c] = uint8(min(255, max(0, int(ground)+(int(p[c])-int(ground))*int(full)/strength)))
	}
	p[3] = uint8(255 * strength / int(full))
}

// clean turns the paper's grain pure white, and strengthens a drawing of fine
// lines: as a symbol it is a tenth of its size, and pencil would not show.
func (s *scene) clean(long int) {
	const leastWidth, widestLine = 0.014, 0.045 // of the drawing's length
	for i := range s.ink.inverse().pixels {
		copy(pixel(s.pixels, i), s.colour[:])
		s.strength[i] = 0
	}
	// A line's faint fringe makes it no easier to see.
	if width := s.strongerThan(s.strengthIn(s.ink, 0.75) / 2).lineWidth(); width < widestLine*float64(long) {
		s.darken()
		s.thicken((leastWidth*float64(long) - width) / 2)
	}
}

// darken brings the strongest lines up to the strength of print.
func (s *scene) darken() {
	const wanted, mostGain = 190, 3
	gain := min(mostGain, max(1, wanted/float64(s.strengthIn(s.ink, 0.9))))
	for i := range s.ink.pixels {
		s.strength[i] = uint8(min(255, gain*float64(s.strength[i])))
		for c, ground := range s.colour {
			p := pixel(s.pixels, i)
			p[c] = uint8(min(255, max(0, float64(ground)+gain*(float64(p[c])-float64(ground)))))
		}
	}
}

// thicken widens the lines by up to so many pixels on each side. A line takes only
// a small share of the paper between it and the next, so hatching stays as light as it was drawn.
func (s *scene) thicken(by float64) {
	const gapPerStep = 4 // half the width of paper that allows one more pixel
	drawn := s.strongerThan(s.strengthIn(s.ink, 0.75) / 4)
	room := func(step int) mask { return drawn.grown(gapPerStep * step).inverse().grown(gapPerStep*step + 1) }
	// Among hatching, a stroke that happens to stand alone must not become a blot.
	beside := drawn.grown(1).without(drawn)
	open := float64(beside.and(room(1)).count()) / float64(max(1, beside.count()))
	for step := range int(by*min(1, 1.5*open) + 0.5) {
		allowed := room(step + 1)
		s.widen(1, allowed)
		s.widen(s.ink.w, allowed)
	}
}

// widen gives each allowed pixel the colour of the strongest among itself and its two neighbours a step away.
func (s *scene) widen(step int, allowed mask) {
	strength, pixels := slices.Clone(s.strength), slices.Clone(s.pixels.Pix)
	for i, own := range strength {
		if own == 0 {
			continue
		}
		for _, j := range [...]int{i - step, i + step} {
			if j >= 0 && j < len(strength) && allowed.on[j] && own > s.strength[j] && (step > 1 || j/s.ink.w == i/s.ink.w) {
				s.strength[j], s.ink.on[j] = own, true
				copy(pixel(s.pixels, j), pixels[4*i:])
			}
		}
	}
}
