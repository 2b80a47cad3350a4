package graph

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// Label draws a card's name in a disc. A triad's rim has the colours of its
// digits, a fano is grey, and an add-on is a negative like its card.
func Label(name string, centre draw.Point, radius float64) []draw.Item {
	if isFano(name) {
		fill := pen.Mist
		if isAddOn(name) {
			fill = pen.Ink
		}
		return []draw.Item{pen.Disc(centre, radius, fill), pen.Centred(name, draw.Around(centre, 1.55*radius, 0.66*radius), pen.InkOn(fill))}
	}
	items := []draw.Item{pen.Disc(centre, radius, draw.White)}
	sweep := 2 * math.Pi / float64(len(name))
	for i, d := range digitsOf(name) {
		var arc draw.Path
		arc.Arc(centre, 0.87*radius, math.Pi/2+sweep*float64(i), sweep)
		rim := pen.Line(arc, d.colour(), 0.15*radius)
		rim.Stroke.Cap = draw.ButtCap
		items = append(items, rim)
	}
	return append(items, pen.Centred(name, draw.Around(centre, 1.36*radius, 0.66*radius), pen.Ink))
}
