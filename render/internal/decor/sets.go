package decor

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/ink"
)

// MostSets is how many sets have marks that differ in their shapes alone.
const MostSets = len(setColours) * len(setColours)

var setColours = [...]draw.Colour{
	draw.RGB(0xe02d2d), draw.RGB(0x1f6fe0), draw.RGB(0x1e9c3f), draw.RGB(0xffd022),
	draw.RGB(0x8b3fd1), draw.RGB(0xff8a14), draw.RGB(0x1b1d2a), draw.RGB(0xff8fc8),
}

// setShape lies in the unit circle, and is told from the others at any turn.
func setShape(i int) draw.Path {
	star := func(points int, notch float64) draw.Path {
		corners := make([]draw.Point, 2*points)
		for i := range corners {
			corners[i] = draw.Polar([]float64{1.1, notch}[i%2], math.Pi*(float64(i)/float64(points)-0.5))
		}
		return draw.Polygon(corners...).Transform(draw.Translate(draw.Pt(0, 0.45/float64(points))))
	}
	var centre draw.Point
	disc, upright := draw.Circle(centre, 0.88), draw.Centred(0.55, 1.8).Path()
	var moon draw.Path
	moon.Arc(draw.Pt(0, 0.5), 1.15, math.Pi, math.Pi)
	moon.Close()
	return [len(setColours)]draw.Path{
		disc, star(3, 0.55), draw.Centred(1.55, 1.55).Path(), star(5, 0.45),
		slices.Concat(upright, draw.Centred(1.8, 0.55).Path()),
		slices.Concat(disc, draw.Circle(centre, 0.5).Transform(draw.Scale(-1, 1))),
		slices.Concat(upright.Transform(draw.Translate(draw.Pt(-0.55, 0))), upright.Transform(draw.Translate(draw.Pt(0.55, 0)))),
		moon,
	}[i]
}

// SetMarks are what the fronts and the back of a set, counted from 0, carry so that a child can sort the sets:
// a coloured strip with three shapes. It follows the edge, where no symbol lies, and on a front it keeps within the margin.
func (d Deck) SetMarks(set int) (front, back *draw.Drawing) {
	// On a front it ends between two dots of the PileBorder.
	width := min(d.Card.Margin.MM()-0.6, 3.4)
	front = d.setMark(set, d.Card.Margin.MM()-0.3-width/2, width, 9)
	width = min(d.Card.Outline.Depth(draw.Point{}).MM()/7, 4.2)
	return front, d.setMark(set, 1.35*width, width, 3*width)
}

func (d Deck) setMark(set int, depth, width, reach float64) *draw.Drawing {
	const kinds, steps = len(setColours), 24
	outer, middle := set%kinds, (set+set/kinds)%kinds
	colour, shapes := setColours[middle], draw.White
	if d.Look.Ink != ink.Colour {
		colour = draw.Black
	} else if colour.Luma() > 0.6 {
		shapes = draw.Black
	}
	edge := newRim(d.Card.Outline, depth)
	var line []draw.Point
	for i := range steps + 1 {
		line = append(line, edge.at((reach-width/2)*(2*float64(i)/steps-1)))
	}
	strip := draw.Polyline(line...)
	items := []draw.Item{draw.Stroked(strip, draw.White, 1.2*width), draw.Stroked(strip, colour, width)}
	for i, shape := range [...]int{outer, middle, outer} {
		items = append(items, draw.Filled(setShape(shape).Transform(draw.Place(edge.at(0.55*reach*float64(i-1)), 0.43*width)), shapes))
	}
	return &draw.Drawing{Items: items}
}
