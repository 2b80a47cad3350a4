package cutout

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// A ground is what lies behind a figure: one flat colour, or paper.
type ground struct {
	colour [3]uint8 // paper counts as white, once its light is evened out

	paper bool
	light *light
	edges []edge // of the sheet, where the table shows beyond it
}

// white includes cream and the palest greys.
func (g *ground) white() bool { return luma(g.colour[:]) >= 225 && slices.Min(g.colour[:]) >= 205 }
func (g *ground) black() bool { return slices.Max(g.colour[:]) <= 24 }

// isFlag reports whether the ground is a strong colour in the proportions of a flag, from 3:2 to 2:1.
func (g *ground) isFlag(whole image.Rectangle) bool {
	aspect := float64(whole.Dx()) / float64(whole.Dy())
	return aspect > 1.45 && aspect < 2.05 && !g.black() && saturation(g.colour[:]) >= 0.6
}

// surroundings is what to show of a figure that has to keep its ground.
func (g *ground) surroundings(figure, whole image.Rectangle) image.Rectangle {
	if g.paper {
		return whole
	}
	// A square around a small figure; but a flag keeps its proportions.
	side := longSide(figure) * 4 / 3
	if side > min(whole.Dx(), whole.Dy())*3/4 {
		return whole
	}
	corner := figure.Min.Add(figure.Max).Sub(image.Pt(side, side)).Div(2)
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}.Intersect(whole)
}

// flatGround finds a colour that runs round the picture with no more variation than compression leaves.
func flatGround(sketch *image.NRGBA) *ground {
	const slack = 2
	border := ring(sketch.Rect)
	at := func(p image.Point) []uint8 { return sketch.Pix[sketch.PixOffset(p.X, p.Y):] }
	w, h := sketch.Rect.Dx()-1, sketch.Rect.Dy()-1
	corners := []image.Point{{0, 0}, {w, 0}, {w, h}, {0, h}}
	matches := func(points []image.Point, colour []uint8) (n int) {
		for _, p := range points {
			if bitmap.Difference(at(p), colour) <= slack {
				n++
			}
		}
		return n
	}
	best, most := &ground{}, 0
	for _, corner := range corners {
		if n := matches(border, at(corner)); n > most {
			best.colour, most = [3]uint8(at(corner)), n
		}
	}
	share, cornersMet := float64(most)/float64(len(border)), matches(corners, best.colour[:])
	switch {
	case share >= 0.9:
	// Clip art is often cut so close that it touches the sides, and a photo may have bars on only two.
	case best.white() && (cornersMet == 4 && share >= 0.2 || cornersMet == 3 && share >= 0.5):
	case best.black() && cornersMet == 4 && share >= 0.4:
	default:
		return nil
	}
	return best
}
