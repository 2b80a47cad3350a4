package pack

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A pose is where and how large a symbol is, in mm.
type pose struct {
	centre draw.Point
	turn   float64 // see card.angle
	length float64
}

// A symbol is a silhouette with the size it should have on one card.
type symbol struct {
	*Silhouette
	slot    int
	planned float64 // length
	weight  float64 // its share of the card; 1 on average
	inner   bool    // see role
}

// A card is one packing problem and the scratch space for solving it.
type card struct {
	space
	symbols   []symbol // shortest first
	maxTurn   float64
	unit      float64 // the side of a square with one symbol's share of the card
	stiffness float64 // of the spring that holds a symbol to its planned size
	rng       *rand.Rand

	model
	optimiser
}

func newCard(slots []Slot, roles []role, number int, opts Options) *card {
	c := &card{space: newSpace(opts), maxTurn: opts.MaxTurn, rng: rand.New(rand.NewPCG(opts.Seed, uint64(number)))}
	// Those who ask for equal sizes get no freedom of size either.
	c.stiffness = sizeSpring / max(0.05, min(1, math.Log2(max(opts.SizeRatio, 1))))
	c.unit = math.Sqrt(c.wall.area(c.gap/2) / float64(len(slots)))
	lengths, _ := c.plan(slots, roles)
	total := 0.0
	for _, i := range c.rng.Perm(len(slots)) {
		s, length := slots[i].Silhouette, lengths[i]
		weight := s.footprint(length, c.gap)
		c.symbols, total = append(c.symbols, symbol{s, i, length, weight, roles[i].inner}), total+weight
	}
	for i := range c.symbols {
		c.symbols[i].weight *= float64(len(slots)) / total
	}
	slices.SortStableFunc(c.symbols, func(a, b symbol) int { return cmp.Compare(a.planned, b.planned) })
	c.model = newModel(len(slots))
	return c
}

// angle is the angle that a pose's turn stands for, and its derivative. A
// limited angle swings between its limits, so the optimiser needs no bounds.
func (c *card) angle(turn float64) (angle, slope float64) {
	switch {
	case c.maxTurn >= math.Pi:
		return turn, 1
	case c.maxTurn <= 0:
		return 0, 0
	}
	sin, cos := math.Sincos(turn)
	return c.maxTurn * sin, c.maxTurn * cos
}

func (c *card) randomTurn() float64 {
	if c.maxTurn >= math.Pi {
		return 2 * math.Pi * c.rng.Float64()
	}
	return math.Asin(2*c.rng.Float64() - 1)
}

// matrix maps a silhouette to the card.
func (c *card) matrix(p pose) draw.Matrix {
	angle, _ := c.angle(p.turn)
	axis := draw.Polar(p.length, angle)
	return draw.Matrix{A: axis.X, B: axis.Y, C: -axis.Y, D: axis.X, E: p.centre.X, F: p.centre.Y}
}
