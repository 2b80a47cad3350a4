package decor

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// LeastPileMargin is the narrowest margin that has room for a PileBorder.
const LeastPileMargin = 2 * draw.Millimetre

// PileBorder is the row of dots, within the margin, by which players sort the cards into two piles.
func PileBorder(card Card) *draw.Drawing {
	const pitch = 3.6
	radius := min(0.5, card.Margin.MM()/6)
	depth := card.Margin.MM() - 2.2*radius
	// The ring is walked in small steps, so that the dots are evenly spaced on any shape.
	const steps = 1440
	ring, along := make([]draw.Point, steps+1), make([]float64, steps+1)
	for i := range ring {
		way := draw.Polar(1, 2*math.Pi*(float64(i)/steps-0.25))
		ring[i] = way.Mul(largest(card.Outline.Bounds().Max.Len(), func(r float64) bool { return card.Outline.Depth(way.Mul(r)).MM() >= depth }))
		if i > 0 {
			along[i] = along[i-1] + ring[i].Sub(ring[i-1]).Len()
		}
	}
	count := 12 * max(1, math.Round(along[steps]/pitch/12)) // as symmetric as a square or a hexagon
	var dots draw.Path
	for i, dot := 0, 0.0; dot < count; i++ {
		if along[i] >= dot*along[steps]/count {
			dots = append(dots, draw.Circle(ring[i], radius)...)
			dot++
		}
	}
	return &draw.Drawing{Items: []draw.Item{draw.Filled(dots, classic.readOn(card.Ground()))}}
}
