// Package cutout lifts a figure off a plain background: clip art off its flat
// colour, or a drawing off the paper on which it was photographed. When in
// doubt it leaves a picture whole.
package cutout

import (
	"image"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

const (
	sketchSide   = 160 // pixels in which the background is sought
	overviewSide = 640 // pixels in which the figure is sought; a pencil line still shows
)

// A Figure is what stood on a plain background.
type Figure struct {
	Pixels *image.NRGBA // trimmed, and transparent where the background was
	Ground [3]uint8     // the background's colour; white for paper
}

// Find returns the figure in a picture, with at most maxSide pixels along either
// side. If there is none, it returns the part that is worth showing as a photo.
func Find(p *bitmap.Picture, maxSide int) (figure *Figure, photo image.Rectangle) {
	whole := p.Bounds()
	g := findGround(p)
	if g == nil {
		return nil, whole
	}
	s := survey(p, g, whole, overviewSide)
	part := s.inPicture(s.ink.bounds())
	switch {
	case part.Empty():
		return nil, whole
	case s.isPhoto():
		return nil, s.photoPart()
	case g.isFlag(whole):
		return nil, whole
	case !s.canLift():
		return nil, g.surroundings(part, whole)
	}
	// The overview may have missed the faint end of a line.
	part = part.Inset(-1 - 2*longSide(whole)/overviewSide).Intersect(whole)
	if longSide(whole) > min(overviewSide, maxSide) {
		s = survey(p, g, part, maxSide)
	}
	if s.isRagged() {
		return nil, g.surroundings(part, whole)
	}
	pixels := s.lift()
	if pixels == nil {
		return nil, whole
	}
	return &Figure{pixels, g.colour}, image.Rectangle{}
}

// Trim returns a picture's bounds without the plain margins around a photo.
func Trim(p *bitmap.Picture) image.Rectangle {
	if g := findGround(p); g != nil && !g.paper {
		if s := survey(p, g, p.Bounds(), overviewSide); s.isPhoto() {
			return s.photoPart()
		}
	}
	return p.Bounds()
}

func findGround(p *bitmap.Picture) *ground {
	const leastSide = 12
	sketch := p.Shrink(p.Bounds(), sketchSide)
	if min(sketch.Rect.Dx(), sketch.Rect.Dy()) < leastSide {
		return nil
	}
	if g := flatGround(sketch); g != nil {
		return g
	}
	return paperGround(sketch)
}

func longSide(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

// pixel returns the four bytes of the i-th pixel of an image without padding.
func pixel(m *image.NRGBA, i int) []uint8 { return m.Pix[4*i : 4*i+4 : 4*i+4] }

func luma(p []uint8) int { return (77*int(p[0]) + 150*int(p[1]) + 29*int(p[2])) >> 8 }
