package pack

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

const (
	// inkSpread is added to the gap and the margin, in mm, so that they survive
	// the rounding of ink to a printer's dots and the width of the cut line.
	inkSpread = 0.12
	// speck is the length in mm below which a symbol no longer counts as placed.
	speck = 1.0
	// crowdDensity is the share of a card that symbols with their gaps can be expected to fill.
	crowdDensity = 0.8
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
	weight  float64 // its share of the card's ink; 1 on average
}

// A card is one packing problem and the scratch space for solving it.
type card struct {
	symbols   []symbol // shortest first
	wall      wall
	gap       float64
	minLength float64
	maxTurn   float64
	unit      float64 // the side of a square with one symbol's share of the card
	stiffness float64 // of the spring that holds a symbol to its planned size
	rng       *rand.Rand

	model
	optimiser
}

func newCard(slots []Slot, levels []float64, number int, opts Options) *card {
	c := &card{
		wall:      newWall(opts),
		gap:       opts.Gap.MM() + inkSpread,
		minLength: max(opts.MinLength.MM(), speck),
		maxTurn:   opts.MaxTurn,
		rng:       rand.New(rand.NewPCG(opts.Seed, uint64(number))),
	}
	ratio := max(opts.SizeRatio, 1)
	// Those who ask for equal sizes get no freedom of size either.
	c.stiffness = tStiff / max(0.05, min(1, math.Log2(ratio)))
	c.unit = math.Sqrt(c.wall.area(c.gap/2) / float64(len(slots)))
	for _, i := range c.rng.Perm(len(slots)) {
		s := slots[i].Silhouette
		size := math.Pow(ratio, levels[i]*tRatio)*(1-tLinear) + tLinear*(1+(math.Pow(ratio, tRatio)-1)*levels[i])
		c.symbols = append(c.symbols, symbol{Silhouette: s, slot: i, planned: size / s.bulk})
	}
	c.plan()
	c.model = newModel(len(slots))
	return c
}

// plan scales the planned lengths until they about fill the card, and holds each
// between the shortest allowed and the longest that the card can take.
func (c *card) plan() {
	longest := max(0.9*c.wall.span(), c.minLength)
	length := func(s symbol, scale float64) float64 { return max(c.minLength, min(longest, s.planned*scale)) }
	low, high := 0.0, longest
	for range 30 {
		scale, needed := (low+high)/2, 0.0
		for _, s := range c.symbols {
			l := length(s, scale)
			needed += s.area*l*l + s.perimeter*l*c.gap/2 + math.Pi*c.gap*c.gap/4
		}
		if needed > crowdDensity*c.wall.area(c.gap/2) {
			high = scale
		} else {
			low = scale
		}
	}
	total := 0.0
	for i := range c.symbols {
		s := &c.symbols[i]
		s.planned = length(*s, low)
		s.weight = math.Pow(s.planned*s.bulk, tWeight) * math.Pow(s.bulk, tBulk)
		total += s.weight
	}
	for i := range c.symbols {
		c.symbols[i].weight *= float64(len(c.symbols)) / total
	}
	slices.SortStableFunc(c.symbols, func(a, b symbol) int { return cmp.Compare(a.planned, b.planned) })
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
