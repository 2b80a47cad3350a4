package pack

import (
	"context"
	"math"
	"math/rand/v2"
)

const (
	// inkSpread is added to the gap and the margin, in mm, so that they survive
	// the rounding of ink to a printer's dots and the width of the cut line.
	inkSpread = 0.2
	// speck is the length in mm below which a symbol no longer counts as placed.
	speck = 1.0
	// crowdDensity is the share of a card that symbols with their gaps can be expected to fill.
	crowdDensity = 0.8
	// ratioSurplus widens the planned sizes by what the search will even out.
	ratioSurplus = 1.05
)

// A space is the room that all cards of a deck offer, in mm.
type space struct {
	wall      wall
	gap       float64
	minLength float64
}

func newSpace(opts Options) space {
	return space{newWall(opts), opts.Gap.MM() + inkSpread, max(opts.MinLength.MM(), speck)}
}

// A role is what a symbol is dealt on one card.
type role struct {
	size  float64 // beside the others on the card
	inner bool    // kept away from the edge
}

// dealRoles shares out sizes and places evenly, whatever the symbols' shapes.
// Left to the search, a crescent would lie along the edge of every card.
func dealRoles(ctx context.Context, cards [][]Slot, opts Options) ([][]role, error) {
	rng := rand.New(rand.NewPCG(opts.Seed, math.MaxUint64))
	sizes, err := dealLevels(ctx, cards, rng)
	if err != nil {
		return nil, err
	}
	places, err := dealLevels(ctx, cards, rng)
	if err != nil {
		return nil, err
	}
	roles := make([][]role, len(cards))
	for c, card := range cards {
		roles[c] = make([]role, len(card))
		for i := range card {
			rank := int(math.Round(places[c][i] * float64(len(card)-1)))
			roles[c][i] = role{math.Pow(max(opts.SizeRatio, 1), ratioSurplus*sizes[c][i]), rank < innerPlaces(len(card))}
		}
	}
	return roles, evenScales(ctx, cards, roles, newSpace(opts))
}

// innerPlaces is how many of n symbols are sure to find room away from the edge.
func innerPlaces(n int) int {
	if n < 7 {
		return 0
	}
	return (n - 3) / 3
}

// evenScales makes up for the company a symbol keeps. One that takes much room
// for its size, such as a ring, shrinks every card it is on, and so itself.
func evenScales(ctx context.Context, cards [][]Slot, roles [][]role, room space) error {
	const (
		mostChange = 0.15 // of a logarithm
		surplus    = 1.2  // a symbol that grows shrinks its cards again
	)
	sums, counts := make(map[int]float64), make(map[int]float64)
	mean := 0.0
	for c, card := range cards {
		if err := ctx.Err(); err != nil {
			return err
		}
		if len(card) == 0 {
			continue
		}
		_, scale := room.plan(card, roles[c])
		mean += math.Log(scale) / float64(len(cards))
		for _, slot := range card {
			sums[slot.Symbol] += math.Log(scale)
			counts[slot.Symbol]++
		}
	}
	for c, card := range cards {
		for i, slot := range card {
			lack := mean - sums[slot.Symbol]/counts[slot.Symbol]
			roles[c][i].size *= math.Exp(max(-mostChange, min(mostChange, surplus*lack)))
		}
	}
	return nil
}

// plan finds the scale at which the roles' sizes about fill a card or one symbol
// spans it, and the lengths at that scale, raised to the shortest allowed.
func (r *space) plan(slots []Slot, roles []role) (lengths []float64, scale float64) {
	longest := max(0.9*r.wall.span(), r.minLength)
	available := crowdDensity * r.wall.area(r.gap/2)
	lengths = make([]float64, len(slots))
	low, high := 0.0, math.Inf(1)
	for i, slot := range slots {
		high = min(high, longest*slot.Silhouette.bulk/roles[i].size)
	}
	for range 20 {
		scale = (low + high) / 2
		needed := 0.0
		for i, slot := range slots {
			lengths[i] = max(r.minLength, scale*roles[i].size/slot.Silhouette.bulk)
			needed += slot.Silhouette.footprint(lengths[i], r.gap)
		}
		if needed > available {
			high = scale
		} else {
			low = scale
		}
	}
	return lengths, scale
}

// footprint is about the area that a symbol takes in a crowd, with half the gap around it.
func (s *Silhouette) footprint(length, gap float64) float64 {
	return s.area*length*length + s.perimeter*length*gap/2 + math.Pi*gap*gap/4
}
