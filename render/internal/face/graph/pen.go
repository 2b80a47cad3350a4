package graph

import (
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

var (
	ink    = draw.RGB(0x1d2433)
	grey   = draw.RGB(0x687083)
	accent = draw.RGB(0x1560bd)
	mist   = draw.RGB(0xc9ced9)
)

// hairline is the thinnest line that is sure to print.
const hairline = 0.25 * draw.PrinterPoint

// inkOn is the colour to write with on a ground.
func inkOn(ground draw.Colour) draw.Colour {
	if ground.Luma() < 0.5 {
		return draw.White
	}
	return ink
}

// line strokes a path that is already in millimetres.
func line(path draw.Path, colour draw.Colour, width float64) draw.Shape {
	return draw.Stroked(path, colour, max(width, hairline.MM()))
}

// turned turns items about the origin, then moves it to p.
func turned(items []draw.Item, radians float64, p draw.Point) draw.Item {
	return draw.Group{Items: items, Transform: draw.Rotate(radians).Then(draw.Translate(p))}
}

// centred sets a bold name in the middle of box, as large as fits.
func centred(name string, box draw.Rect, colour draw.Colour) draw.Item {
	block := text.Label(name, text.Style{Size: 1, Bold: true, Colour: colour})
	capitals := draw.XYWH(block.Ink.Min.X, -text.CapHeight, block.Ink.W(), text.CapHeight)
	return draw.Group{Items: block.Items, Transform: draw.Fit(capitals, box)}
}
