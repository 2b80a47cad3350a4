package sheet

import (
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A punch is aimed through its window, which shows just the card. A ring lies
// around the cut, so the punch is centred when no part of the ring shows.
const (
	ringGap   draw.Length = 0.8 // from the cut to the ring
	ringWidth draw.Length = 1
	punchRoom draw.Length = 3 // around each card, for its ring and for scissors
)

// punchGuides draws the rings, and a line under each row along which to cut the sheet into strips that a punch can reach across.
func (l layout) punchGuides() []draw.Item {
	var rings, strips draw.Path
	var rows []float64
	block := l.block()
	for _, card := range l.cards() {
		rings = append(rings, card.Grow(ringGap+ringWidth/2).Path()...)
		if y := card.Bounds().Max.Y + l.surround().MM() - lineWidth; !slices.Contains(rows, y) {
			rows, strips = append(rows, y), append(strips, draw.Polyline(draw.Pt(block.Min.X, y), draw.Pt(block.Max.X, y))...)
		}
	}
	return []draw.Item{draw.Stroked(rings, l.outlineInk(), ringWidth.MM()), dashed(strips)}
}
