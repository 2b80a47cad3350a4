package graph

import (
	"math"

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

// outline is the badge's edge. It stays within the unit circle.
func (d digit) outline() draw.Path {
	var p draw.Path
	switch d {
	case 1:
		const radius, drop = 0.76, 0.14
		open := math.Acos(radius / (1 + drop))
		p.MoveTo(draw.Pt(0, -1))
		p.Arc(draw.Pt(0, drop), radius, open-math.Pi/2, 2*(math.Pi-open))
	case 2:
		const waist = 0.74
		radius := (1 + waist*waist) / (2 * waist)
		half := math.Asin(1 / radius)
		p.Arc(draw.Pt(0, radius-waist), radius, -math.Pi/2-half, 2*half)
		p.Arc(draw.Pt(0, waist-radius), radius, math.Pi/2-half, 2*half)
		p = p.Transform(draw.Rotate(-math.Pi / 6))
	case 3:
		p.MoveTo(pen.Spoke(1, 0, 3))
		for i := range 3 {
			p.QuadTo(pen.Spoke(0.86, 2*i+1, 6), pen.Spoke(1, i+1, 3))
		}
	case 4:
		return draw.Centred(1.49, 1.49).Rounded(0.14)
	case 5, 6:
		corners := make([]draw.Point, d)
		for i := range corners {
			corners[i] = pen.Spoke(0.95, i, int(d))
		}
		return draw.Polygon(corners...)
	case 7:
		corners := make([]draw.Point, 14)
		for i := range corners {
			corners[i] = pen.Spoke(1-0.28*float64(i%2), i, 14)
		}
		return draw.Polygon(corners...)
	}
	p.Close()
	return p
}

// skeleton is the numeral as the path of a round pen, 100 high around the
// origin. The 6 is smaller and stands on a bar, so it is never read as a 9.
func (d digit) skeleton() draw.Path {
	pt := draw.Pt
	var p draw.Path
	switch d {
	case 1:
		return draw.Polyline(pt(-20, -30), pt(7, -50), pt(7, 50))
	case 2:
		p.Arc(pt(0, -22), 28, -2.85, 3.55)
		p.LineTo(pt(-28, 50))
		p.LineTo(pt(31, 50))
	case 3:
		p.Arc(pt(-1, -26), 24, -2.7, 2.7+math.Pi/2)
		p.LineTo(pt(-7, -2))
		p.LineTo(pt(2, -2))
		p.Arc(pt(2, 24), 26, -math.Pi/2, math.Pi)
		p.CubicTo(pt(-12, 50), pt(-23, 46), pt(-29, 35))
	case 4:
		return draw.Polyline(pt(35, 24), pt(-36, 24), pt(17, -50), pt(17, 50))
	case 5:
		p = draw.Polyline(pt(25, -50), pt(-19, -50), pt(-24, -5))
		p.Arc(pt(-1, 19), 31, -2.2, 4.85)
	case 6:
		p.MoveTo(pt(12, -58))
		p.Arc(pt(0, 3), 26, -2.55, -2*math.Pi)
		p.MoveTo(pt(-23, 57))
		p.LineTo(pt(23, 57))
	case 7:
		return draw.Polyline(pt(-30, -48), pt(30, -48), pt(-9, 52))
	}
	return p
}

// numeral draws the digit with the given height.
func (d digit) numeral(centre draw.Point, height float64, colour draw.Colour) draw.Item {
	const weight = 19 // of the pen, in the skeleton's units
	k := height / (100 + weight)
	return pen.Line(d.skeleton().Transform(draw.Place(centre, k)), colour, weight*k)
}

// badge draws the digit on its shape, within radius of centre.
func (d digit) badge(centre draw.Point, radius float64, rim draw.Colour) []draw.Item {
	width := min(0.07*radius, 0.2+0.035*radius)
	radius -= width / 2
	shape := pen.Line(d.outline().Transform(draw.Place(centre, radius)), rim, width)
	shape.Fill = d.colour()
	return []draw.Item{shape, d.numeral(d.middle(centre, radius), 0.9*radius, pen.InkOn(d.colour()))}
}

// ghost draws the badge empty, for a digit that a card lacks.
func (d digit) ghost(centre draw.Point, radius float64, colour draw.Colour) []draw.Item {
	width := 0.07 * radius
	radius -= width / 2
	return []draw.Item{
		pen.Line(d.outline().Transform(draw.Place(centre, radius)), colour, width),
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
