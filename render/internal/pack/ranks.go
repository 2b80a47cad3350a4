package pack

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

// An appearance is one symbol on one card: an edge of the bipartite graph.
type appearance struct {
	card, slot int
	symbol     int // counted from 0 without gaps
	band       int
	level      float64 // from 0 to 1
}

// dealLevels gives each slot a level from 0 to 1. Each card
// has evenly spaced levels, and each symbol an even share of them.
func dealLevels(ctx context.Context, cards [][]Slot, rng *rand.Rand) ([][]float64, error) {
	var all []*appearance
	var degrees []int
	numbers := make(map[int]int)
	byCard := make([][]*appearance, len(cards))
	for c, card := range cards {
		for i, slot := range card {
			if _, seen := numbers[slot.Symbol]; !seen {
				numbers[slot.Symbol], degrees = len(degrees), append(degrees, 0)
			}
			degrees[numbers[slot.Symbol]]++
			all = append(all, &appearance{card: c, slot: i, symbol: numbers[slot.Symbol]})
		}
	}
	if len(all) == 0 {
		return make([][]float64, len(cards)), nil
	}
	rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	bands := min(mostSlots(cards), slices.Max(degrees))
	if err := colourEdges(ctx, all, len(cards), len(degrees), bands, rng); err != nil {
		return nil, err
	}
	for _, a := range all {
		byCard[a.card] = append(byCard[a.card], a)
	}
	for _, card := range byCard {
		slices.SortStableFunc(card, func(a, b *appearance) int { return cmp.Compare(a.band, b.band) })
		for rank, a := range card {
			a.level = 0.5
			if len(card) > 1 {
				a.level = float64(rank) / float64(len(card)-1)
			}
		}
	}
	if err := evenOut(ctx, byCard, degrees, bands); err != nil {
		return nil, err
	}
	levels := make([][]float64, len(cards))
	for c, card := range byCard {
		levels[c] = make([]float64, len(card))
		for _, a := range card {
			levels[c][a.slot] = a.level
		}
	}
	return levels, nil
}

// colourEdges gives each appearance a band, so that every card and every symbol
// has all bands equally often, to within one. Each is split into vertices of at
// most so many edges as there are bands, and Kőnig's theorem does the rest.
func colourEdges(ctx context.Context, all []*appearance, cards, symbols, bands int, rng *rand.Rand) error {
	const free = -1
	var edgeAt [][]int32 // by vertex and band
	ends := make([][2]int, len(all))
	vertex, seen := make([]int, cards+symbols), make([]int, cards+symbols)
	for e, a := range all {
		for side, owner := range [2]int{a.card, cards + a.symbol} {
			if seen[owner]%bands == 0 {
				vertex[owner], edgeAt = len(edgeAt), append(edgeAt, slices.Repeat([]int32{free}, bands))
			}
			seen[owner]++
			ends[e][side] = vertex[owner]
		}
	}
	freeBand := func(u, v, start int) int {
		for i := range bands {
			if band := (start + i) % bands; edgeAt[u][band] == free && edgeAt[v][band] == free {
				return band
			}
		}
		return free
	}
	for e := range all {
		u, v, start := ends[e][0], ends[e][1], rng.IntN(bands)
		band := freeBand(u, v, start)
		if band == free {
			if err := ctx.Err(); err != nil {
				return err
			}
			// Exchange two bands along the path from v, which cannot end at u.
			band = freeBand(u, u, start)
			for at, this, other := v, band, freeBand(v, v, start); ; this, other = other, this {
				edge := edgeAt[at][this]
				edgeAt[at][this], edgeAt[at][other] = edgeAt[at][other], edge
				if edge == free {
					break
				}
				all[edge].band = other
				at = ends[edge][0] + ends[edge][1] - at
			}
		}
		all[e].band, edgeAt[u][band], edgeAt[v][band] = band, int32(e), int32(e)
	}
	return nil
}

// evenOut exchanges levels on a card wherever that brings two symbols nearer to
// the mean and the spread of all levels. A symbol with a full set of bands keeps it.
func evenOut(ctx context.Context, byCard [][]*appearance, degrees []int, bands int) error {
	const passes, evenVariance, spreadWeight = 8, 1.0 / 12, 4
	type bias struct{ mean, spread float64 }
	biases := make([]bias, len(degrees))
	moved := func(a *appearance, from, to float64) bias {
		b, share := biases[a.symbol], 1/float64(degrees[a.symbol])
		return bias{b.mean + (to-from)*share, b.spread + ((to-0.5)*(to-0.5)-(from-0.5)*(from-0.5))*share}
	}
	cost := func(b bias) float64 {
		return b.mean*b.mean + spreadWeight*(b.spread-evenVariance)*(b.spread-evenVariance)
	}
	for _, card := range byCard {
		for _, a := range card {
			biases[a.symbol] = moved(a, 0.5, a.level)
		}
	}
	for pass, changed := 0, true; changed && pass < passes; pass++ {
		changed = false
		for _, card := range byCard {
			if err := ctx.Err(); err != nil {
				return err
			}
			for i, a := range card {
				for _, b := range card[:i] {
					if a.band != b.band && (degrees[a.symbol]%bands == 0 || degrees[b.symbol]%bands == 0) {
						continue
					}
					newA, newB := moved(a, a.level, b.level), moved(b, b.level, a.level)
					if cost(newA)+cost(newB) < cost(biases[a.symbol])+cost(biases[b.symbol])-1e-12 {
						biases[a.symbol], biases[b.symbol] = newA, newB
						a.level, b.level, a.band, b.band = b.level, a.level, b.band, a.band
						changed = true
					}
				}
			}
		}
	}
	return nil
}
