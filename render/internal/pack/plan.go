package pack

import (
	"context"
	"math"
	"math/rand/v2"
)

const (
	// inkSpread is added to the gap and the margin, in mm, so that they survive the
	// width of the cut line and the rounding of two edges to whole dots at 200 dpi.
	inkSpread = 0.25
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
	return space{newWall(opts), opts.Gap.MM() + inkSpread, opts.shortest()}
}

// shortest is the least length to aim at, given that a sharp tip may not print.
func (o Options) shortest() float64 { return max(o.MinLength.MM()+inkSpread, speck) }

// A role is what a symbol is dealt on one card.
type role struct {
	size  float64 // beside the others on the card
	inner bool    // kept away from the edge
}

// dealRoles shares out sizes and places evenly, whatever the symbols' shapes.
// Left to the search, a crescent would lie along the edge of every card.
func dealRoles(ctx context.Context, cards [][]Slot, opts Options) ([][]role, error) {
	rng := rand.New(rand.NewPCG(opts.Seed, math.MaxUint64))
	sizes, err := dealSizes(ctx, cards, opts, rng)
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
			roles[c][i] = role{opts.sizeAt(sizes[c][i]), rank < innerPlaces(len(card))}
		}
	}
	return roles, evenScales(ctx, cards, roles, newSpace(opts))
}

// sizeAt is the size, beside the others on a card, of a level from 0 to 1.
func (o Options) sizeAt(level float64) float64 {
	return math.Pow(max(o.SizeRatio, 1), ratioSurplus*level)
}

// dealSizes deals levels of size several times, all equally fair, and keeps the
// deal whose palest card promises the most ink. Otherwise some card would show
// a bicycle, a spider and an anchor, all large.
func dealSizes(ctx context.Context, cards [][]Slot, opts Options, rng *rand.Rand) (best [][]float64, err error) {
	const mostDeals, mostSlotsDealt = 32, 20_000
	mostInk := math.Inf(-1)
	for range max(1, min(mostDeals, mostSlotsDealt/max(1, len(cards)*mostSlots(cards)))) {
		levels, err := dealLevels(ctx, cards, rng)
		if err != nil {
			return nil, err
		}
		least := 1.0
		for c, card := range cards {
			least = min(least, inkShare(card, levels[c], opts))
		}
		if least > mostInk {
			best, mostInk = levels, least
		}
	}
	return best, nil
}

// inkShare is how much is ink of the room that symbols take at these levels, gaps aside.
func inkShare(slots []Slot, levels []float64, opts Options) float64 {
	if len(slots) == 0 {
		return 1
	}
	ink, room := 0.0, 0.0
	for i, slot := range slots {
		s := slot.Silhouette
		length := opts.sizeAt(levels[i]) / s.bulk
		ink, room = ink+s.ink*length*length, room+s.footprint(length, 0)
	}
	return ink / room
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
