// Package cutout lifts figures off a plain background: clip art off its flat
// colour or painted-in checkerboard, or a drawing off the paper on which it was
// photographed.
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

// Auto looks for a figure within a frame of an opaque picture, and gives it at most maxSide
// pixels along either side. When in doubt it gives none, and instead the part that is worth showing.
func Auto(p *bitmap.Picture, frame image.Rectangle, maxSide int) (*Figure, image.Rectangle) {
	g := findGround(p, frame)
	if !g.sure {
		return nil, frame
	}
	s := g.overview()
	if inner := s.mountedPaper(); inner != nil && inner.strokeShare() > mostlyStrokes {
		if figure, photo := inner.overview().judge(maxSide); figure != nil || !inner.sure {
			return figure, photo
		}
	}
	return s.judge(maxSide)
}

// judge lifts the figure that an overview shows, unless it is better left on its ground.
func (s *scene) judge(maxSide int) (*Figure, image.Rectangle) {
	part := s.inPicture(s.ink.bounds())
	switch {
	case part.Empty(), !s.sure:
		return nil, s.frame
	case s.isPhoto():
		return nil, s.photoPart()
	case s.isFlag(), s.isBlackAndWhitePhoto():
		return nil, s.frame
	case !s.canLift():
		return nil, s.surroundings(part)
	}
	if s = s.closeUp(maxSide); s.isRagged() {
		return nil, s.surroundings(part)
	}
	return s.lift(), s.frame
}

// Force lifts what a frame holds off the likeliest background, and returns nil
// only if nothing stands out from that. A frame round a figure of a sheet, as
// Split gives, yields that figure without what its neighbours poke into it.
func Force(p *bitmap.Picture, frame image.Rectangle, maxSide int) *Figure {
	if frame != p.Bounds() {
		if s := forcedOverview(p, p.Bounds()).figuresIn(frame, maxSide); s != nil {
			return s.lift()
		}
	}
	s := forcedOverview(p, frame)
	if s.ink.bounds().Empty() {
		return nil
	}
	return s.closeUp(maxSide).lift()
}

// Split returns a frame for each separate figure within a frame, in reading order,
// and whether it seems to be several that touch.
func Split(p *bitmap.Picture, frame image.Rectangle) (frames []image.Rectangle, touching []bool) {
	s := forcedOverview(p, frame)
	figures := inReadingOrder(s.figures())
	for _, f := range figures {
		frames, touching = append(frames, s.around(f.box)), append(touching, s.isSeveral(f, figures))
	}
	return frames, touching
}

// Margins returns a frame without the plain margins around a photo.
func Margins(p *bitmap.Picture, frame image.Rectangle) image.Rectangle {
	if g := flatGround(sketchOf(p, frame)); g != nil {
		if s := g.overview(); s.isPhoto() {
			return s.photoPart()
		}
	}
	return frame
}

func forcedOverview(p *bitmap.Picture, frame image.Rectangle) *scene {
	if visible := p.VisibleIn(frame); !visible.Empty() {
		frame = visible
	}
	s := findGround(p, frame).overview()
	if inner := s.mountedPaper(); inner != nil {
		return inner.overview()
	}
	return s
}

func longSide(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// pixel returns the four bytes of the i-th pixel of an image without padding.
func pixel(m *image.NRGBA, i int) []uint8 { return m.Pix[4*i : 4*i+4 : 4*i+4] }

func luma(p []uint8) int { return (77*int(p[0]) + 150*int(p[1]) + 29*int(p[2])) >> 8 }
