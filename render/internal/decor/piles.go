package decor

import (
	"math"
	"sort"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// LeastPileMargin is the narrowest margin that has room for a PileBorder or the mark of a set.
const LeastPileMargin = 2 * draw.Millimetre

// PileBorder is the row of dots, within the margin, by which players sort the cards into two piles.
func PileBorder(card Card) *draw.Drawing {
	const pitch = 3.6
	radius := min(0.5, card.Margin.MM()/6)
	edge := newRim(card.Outline, card.Margin.MM()-2.2*radius)
	count := 12 * max(1, math.Round(edge.length()/pitch/12)) // as symmetric as a square or a hexagon
	var dots draw.Path
	for dot := range int(count) {
		dots = append(dots, draw.Circle(edge.at(float64(dot)*edge.length()/count), radius)...)
	}
	return &draw.Drawing{Items: []draw.Item{draw.Filled(dots, classic.readOn(card.Ground()))}}
}

// A rim runs round a card at one depth, clockwise from the top, in steps small enough to measure along on any shape.
type rim struct {
	points []draw.Point
	along  []float64
}

func newRim(outline draw.Outline, depth float64) rim {
	const steps = 1440
	r := rim{make([]draw.Point, steps+1), make([]float64, steps+1)}
	for i := range r.points {
		way := draw.Polar(1, 2*math.Pi*(float64(i)/steps-0.25))
		r.points[i] = way.Mul(Largest(outline.Bounds().Max.Len(), func(r float64) bool { return outline.Depth(way.Mul(r)).MM() >= depth }))
		if i > 0 {
			r.along[i] = r.along[i-1] + r.points[i].Sub(r.points[i-1]).Len()
		}
	}
	return r
}

func (r rim) length() float64 { return r.along[len(r.along)-1] }

// at is the point at a distance from the top, which may be negative.
func (r rim) at(distance float64) draw.Point {
	return r.points[sort.SearchFloat64s(r.along, math.Mod(distance+r.length(), r.length()))%len(r.points)]
}
