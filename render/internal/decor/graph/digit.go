package graph

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/art/svg"
	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A digit is one of 1 to 7. It is told by three marks at once: its numeral,
// its colour, and a badge with as many corners as it counts. So neither a grey
// printer nor a seat across the table hides it.
type digit uint8

// digitsOf reads a checked name such as "136".
func digitsOf(name string) []digit {
	digits := make([]digit, len(name))
	for i := range digits {
		digits[i] = digit(name[i] - '0')
	}
	return digits
}

// The hues follow Okabe and Ito's palette for colour-blind readers, spread
// further in lightness so that badges of like shape differ in grey.
var digitColours = [...]draw.Colour{
	1: draw.RGB(0x7cc8f2), // a drop of water
	2: draw.RGB(0xf7e64a), // a lemon
	3: draw.RGB(0x009e73),
	4: draw.RGB(0xcc4400),
	5: draw.RGB(0x7a1f5c),
	6: draw.RGB(0xf0a01e), // a honeycomb cell
	7: draw.RGB(0x1560bd),
}

func (d digit) colour() draw.Colour { return digitColours[d] }

// outlines are the edges of the badges, as SVG writes paths. They stay within 100 of the origin.
var outlines = [...]string{
	1: "M0 -100 L56.6 -36.7 A76 76 0 1 1 -56.6 -36.7 Z",
	2: "M-86.6 50 A104.6 104.6 0 0 1 86.6 -50 A104.6 104.6 0 0 1 -86.6 50 Z",
	3: "M0 -100 Q74.5 -43 86.6 50 Q0 86 -86.6 50 Q-74.5 -43 0 -100 Z",
	4: "M-74.5 -60.5 a14 14 0 0 1 14 -14 h121 a14 14 0 0 1 14 14 v121 a14 14 0 0 1 -14 14 h-121 a14 14 0 0 1 -14 -14 Z",
	5: "M0 -95 L90.4 -29.4 55.8 76.9 -55.8 76.9 -90.4 -29.4 Z",
	6: "M0 -95 L82.3 -47.5 82.3 47.5 0 95 -82.3 47.5 -82.3 -47.5 Z",
	7: "M0 -100 L31.2 -64.9 78.2 -62.3 70.2 -16 97.5 22.3 56.3 44.9 43.4 90.1 0 72 " +
		"-43.4 90.1 -56.3 44.9 -97.5 22.3 -70.2 -16 -78.2 -62.3 -31.2 -64.9 Z",
}

// skeletons are the numerals as the paths of a round pen, 100 high around the
// origin. The 6 is smaller and stands on a bar, so it is never read as a 9.
var skeletons = [...]string{
	1: "M-20 -30 L7 -50 7 50",
	2: "M-26.8 -30 A28 28 0 1 1 21.4 -4 L-28 50 31 50",
	3: "M-22.7 -36.3 A24 24 0 1 1 -1 -2 L-7 -2 2 -2 A26 26 0 0 1 2 50 C-12 50 -23 46 -29 35",
	4: "M35 24 L-36 24 17 -50 17 50",
	5: "M25 -50 L-19 -50 -24 -5 -19.2 -6.1 A31 31 0 1 1 -28.3 33.6",
	6: "M12 -58 L-21.6 -11.5 A26 26 0 0 0 21.6 17.5 A26 26 0 0 0 -21.6 -11.5 M-23 57 L23 57",
	7: "M-30 -48 L30 -48 -9 52",
}

// pathAt places one of those, scaled by k.
func pathAt(data string, centre draw.Point, k float64) draw.Path {
	path, _, _ := svg.ParsePath(data)
	return path.Transform(draw.Place(centre, k))
}

// numeral draws the digit with the given height.
func (d digit) numeral(centre draw.Point, height float64, colour draw.Colour) draw.Item {
	const weight = 19 // of the pen, in the skeleton's units
	k := height / (100 + weight)
	return pen.Line(pathAt(skeletons[d], centre, k), colour, weight*k)
}

// badge draws the digit on its shape, within radius of centre.
func (d digit) badge(centre draw.Point, radius float64, rim draw.Colour) []draw.Item {
	width := min(0.07*radius, 0.2+0.035*radius)
	radius -= width / 2
	shape := pen.Line(pathAt(outlines[d], centre, radius/100), rim, width)
	shape.Fill = d.colour()
	return []draw.Item{shape, d.numeral(d.middle(centre, radius), 0.9*radius, pen.InkOn(d.colour()))}
}

// ghost draws the badge empty, for a digit that a card lacks.
func (d digit) ghost(centre draw.Point, radius float64, colour draw.Colour) []draw.Item {
	width := 0.07 * radius
	radius -= width / 2
	return []draw.Item{
		pen.Line(pathAt(outlines[d], centre, radius/100), colour, width),
		d.numeral(d.middle(centre, radius), 0.9*radius, colour),
	}
}

// middle is where the numeral looks centred on its badge.
func (d digit) middle(centre draw.Point, radius float64) draw.Point {
	if d == 1 {
		centre.Y += 0.1 * radius
	}
	return centre
}

// Measures of a chip, as fractions of its height.
const (
	chipCell   = 0.65 // the width of one digit
	chipCorner = 0.24
)

// chip is a card's name as a strip of coloured cells around the origin. A
// triad's index and its entry on a fano are the same chip, to be matched by eye.
func chip(digits []digit, height float64, rim draw.Colour) []draw.Item {
	width, corner := 0.045*height, chipCorner*height
	box := draw.Centred(chipCell*height*float64(len(digits)), height).Grow(-width / 2)
	cell := box.W() / float64(len(digits))
	var cells, numerals []draw.Item
	for i, d := range digits {
		// Each cell runs on under the next, so no seam shows between them.
		rest := box
		rest.Min.X += cell * float64(i)
		path := rest.Rounded(corner)
		if i > 0 {
			path = draw.Polyline(draw.Pt(rest.Min.X, rest.Max.Y), rest.Min)
			path.Arc(draw.Pt(rest.Max.X-corner, rest.Min.Y+corner), corner, -math.Pi/2, math.Pi/2)
			path.Arc(draw.Pt(rest.Max.X-corner, rest.Max.Y-corner), corner, 0, math.Pi/2)
			path.Close()
		}
		cells = append(cells, draw.Filled(path, d.colour()))
		numerals = append(numerals, d.numeral(draw.Pt(rest.Min.X+cell/2, 0), 0.64*height, pen.InkOn(d.colour())))
	}
	return append(append(cells, numerals...), pen.Line(box.Rounded(corner), rim, width))
}
