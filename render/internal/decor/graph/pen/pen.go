// Package pen has the colours and strokes that the graph decks' cards and their booklet share.
package pen

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// The colours of all but digits.
var (
	Ink    = draw.RGB(0x1d2433)
	Grey   = draw.RGB(0x687083)
	Accent = draw.RGB(0x1560bd)
	Mist   = draw.RGB(0xc9ced9)
)

// hairline is the thinnest line that is sure to print.
const hairline = 0.25 * draw.PrinterPoint

// InkOn is the colour to write with on a ground.
func InkOn(ground draw.Colour) draw.Colour {
	if ground.Luma() < 0.5 {
		return draw.White
	}
	return Ink
}

// Line strokes a path that is already in millimetres.
func Line(path draw.Path, colour draw.Colour, width float64) draw.Shape {
	return draw.Stroked(path, colour, max(width, hairline.MM()))
}

// Turned turns items about the origin, then moves it to p.
func Turned(items []draw.Item, radians float64, p draw.Point) draw.Item {
	return draw.Group{Items: items, Transform: draw.Rotate(radians).Then(draw.Translate(p))}
}

// Centred sets a bold name in the middle of box, as large as fits.
func Centred(name string, box draw.Rect, colour draw.Colour) draw.Item {
	block := text.Label(name, text.Style{Size: 1, Bold: true, Colour: colour})
	capitals := draw.XYWH(block.Ink.Min.X, -text.CapHeight, block.Ink.W(), text.CapHeight)
	return draw.Group{Items: block.Items, Transform: draw.Fit(capitals, box)}
}

// Spoke is the i-th of n points around the origin, clockwise from the top.
func Spoke(radius float64, i, n int) draw.Point {
	return draw.Polar(radius, 2*math.Pi*float64(i)/float64(n)-math.Pi/2)
}

// Spread is how far from their middle n badges of radius 1 stand when they touch.
func Spread(n int) float64 { return 1 / math.Sin(math.Pi/float64(n)) }

// Disc is a circle with a dark rim.
func Disc(centre draw.Point, radius float64, fill draw.Colour) draw.Item {
	shape := Line(draw.Circle(centre, 0.97*radius), Ink, 0.06*radius)
	shape.Fill = fill
	return shape
}
