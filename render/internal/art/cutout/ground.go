package cutout

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// A sketch is a frame of a picture, shrunk until only its broad areas show.
type sketch struct {
	picture *bitmap.Picture
	frame   image.Rectangle
	small   *image.NRGBA
}

func sketchOf(p *bitmap.Picture, frame image.Rectangle) sketch {
	return sketch{p, frame, p.Shrink(frame, sketchSide)}
}

// isTiny reports whether there are too few pixels to tell a ground from a figure.
func (k sketch) isTiny() bool { return min(k.small.Rect.Dx(), k.small.Rect.Dy()) < 12 }

// A ground is what lies behind a figure: one flat colour, unless it is one of the other kinds.
type ground struct {
	sketch
	colour [3]uint8 // paper counts as white, once its light is evened out
	noise  uint8    // how far a flat colour strays
	sure   bool     // it is safe to take away, and not just the best that a photo has to offer

	clear bool // the picture is transparent there
	board *board
	paper bool
	bare  mask // the part of the sketch on which the light was read
	light *light
	ruled []image.Point // the directions of its lines
	edges []edge        // of the sheet, where the table shows beyond it
}

func findGround(p *bitmap.Picture, frame image.Rectangle) *ground {
	k := sketchOf(p, frame)
	for _, kind := range []func(sketch) *ground{clearGround, boardGround, flatGround, paperGround} {
		if g := kind(k); g != nil {
			return g
		}
	}
	return borderGround(k)
}

// clearGround finds transparency that is more than a soft edge.
func clearGround(k sketch) *ground {
	var alphas bitmap.Histogram
	for i := 3; i < len(k.small.Pix); i += 4 {
		alphas[k.small.Pix[i]]++
	}
	if alphas.Quantile(0.02) > 0 {
		return nil
	}
	return &ground{sketch: k, colour: [3]uint8{255, 255, 255}, clear: true}
}

// borderGround takes the usual colour along the sides for the ground, however much it varies.
func borderGround(k sketch) *ground {
	var border region
	for _, p := range append(ring(k.small.Rect), image.Point{}) {
		i := p.Y*k.small.Rect.Dx() + p.X
		border = append(border, run{i, i + 1})
	}
	g := &ground{sketch: k, colour: [3]uint8(medianColour(k.small, border))}
	var strays bitmap.Histogram
	for i := range border.pixels {
		strays[bitmap.Difference(pixel(k.small, i), g.colour[:])]++
	}
	g.noise = 12 + 2*min(strays.Quantile(0.75), 24)
	return g
}

// white includes cream and the palest greys.
func (g *ground) white() bool { return luma(g.colour[:]) >= 225 && slices.Min(g.colour[:]) >= 205 }
func (g *ground) black() bool { return slices.Max(g.colour[:]) <= 24 }

// isFlag reports whether the ground is a strong colour in the proportions of a flag, from 3:2 to 2:1.
func (g *ground) isFlag() bool {
	aspect := float64(g.frame.Dx()) / float64(g.frame.Dy())
	return aspect > 1.45 && aspect < 2.05 && !g.black() && saturation(g.colour[:]) >= 0.6
}

// surroundings is what to show of a figure that has to keep its ground.
func (g *ground) surroundings(figure image.Rectangle) image.Rectangle {
	whole := g.frame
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
func flatGround(k sketch) *ground {
	const slack = 2
	if k.isTiny() {
		return nil
	}
	border := ring(k.small.Rect)
	at := func(p image.Point) []uint8 { return k.small.Pix[k.small.PixOffset(p.X, p.Y):] }
	w, h := k.small.Rect.Dx()-1, k.small.Rect.Dy()-1
	corners := []image.Point{{0, 0}, {w, 0}, {w, h}, {0, h}}
	matches := func(points []image.Point, colour []uint8) (n int) {
		for _, p := range points {
			if bitmap.Difference(at(p), colour) <= slack {
				n++
			}
		}
		return n
	}
	best, most := &ground{sketch: k, sure: true}, 0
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
