package pack

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A deal gives each slot of a deck a level of size.
type deal struct {
	cards   [][]Slot
	levels  [][]float64
	opts    Options
	spots   [][]spot
	numbers map[int]int // by symbol, the index into spots
}

// dealSizes looks, among deals that are equally fair, for one whose palest card promises
// the most ink. Otherwise some card would show a bicycle, a spider and an anchor, all large.
func dealSizes(ctx context.Context, cards [][]Slot, opts Options, rng *rand.Rand) ([][]float64, error) {
	const mostDeals, mostSlotsDealt = 16, 2000
	var best [][]float64
	d := deal{cards: cards, opts: opts}
	d.spots, d.numbers = spotsBySymbol(cards)
	mostInk := math.Inf(-1)
	for range max(1, min(mostDeals, mostSlotsDealt/max(1, len(cards)*mostSlots(cards)))) {
		var err error
		if d.levels, err = dealLevels(ctx, cards, rng); err != nil {
			return nil, err
		}
		if _, least := d.palest(); least > mostInk {
			best, mostInk = d.levels, least
		}
	}
	d.levels = best
	d.liftPalest(rng)
	return d.levels, nil
}

// inkShare is how much is ink of the room that a card's symbols take, gaps aside.
func (d *deal) inkShare(card int) float64 {
	if len(d.cards[card]) == 0 {
		return 1
	}
	ink, room := 0.0, 0.0
	for i, slot := range d.cards[card] {
		s := slot.Silhouette
		length := d.opts.sizeAt(d.levels[card][i]) / s.bulk
		ink, room = ink+s.ink*length*length, room+s.footprint(length, 0)
	}
	return ink / room
}

func (d *deal) palest() (card int, share float64) {
	share = math.Inf(1)
	for c := range d.cards {
		if s := d.inkShare(c); s < share {
			card, share = c, s
		}
	}
	return card, share
}

// liftPalest exchanges two levels on the palest card, and along the chain of cards
// that this upsets, wherever that leaves them all with more ink than it had.
func (d *deal) liftPalest(rng *rand.Rand) {
	const tries, mostCards = 300, 100 // a larger deck has so many symbols on a card that they even out
	if len(d.cards) == 0 || len(d.cards) > mostCards {
		return
	}
	palest, least := d.palest()
	for range tries {
		n := len(d.cards[palest])
		if n < 2 {
			return
		}
		chain := d.chain(palest, rng.IntN(n), rng.IntN(n))
		d.exchange(chain)
		if chain == nil || slices.ContainsFunc(chain, func(l link) bool { return d.inkShare(l.card) <= least }) {
			d.exchange(chain)
		} else {
			palest, least = d.palest()
		}
	}
}

// A link is two slots of a card that exchange their levels.
type link struct{ card, a, b int }

func (d *deal) exchange(chain []link) {
	for _, l := range chain {
		levels := d.levels[l.card]
		levels[l.a], levels[l.b] = levels[l.b], levels[l.a]
	}
}

// chain is Kempe's: the exchanges that begin with the given one and leave every
// symbol with the levels that it had. It is nil if there are none.
func (d *deal) chain(card, a, b int) []link {
	from, to := d.levels[card][a], d.levels[card][b]
	chain := []link{{card, a, b}}
	for from != to {
		last := chain[len(chain)-1]
		giver := d.cards[last.card][last.a].Symbol
		if giver == d.cards[card][b].Symbol {
			return chain
		}
		// It has lost one level for the other, and gets it back on another card.
		own := d.spots[d.numbers[giver]]
		next := slices.IndexFunc(own, func(at spot) bool {
			return d.levels[at.card][at.slot] == to && !slices.ContainsFunc(chain, func(l link) bool { return l.card == at.card })
		})
		if next < 0 {
			break
		}
		at := own[next]
		other := slices.Index(d.levels[at.card], from)
		if other < 0 {
			break
		}
		chain = append(chain, link{at.card, other, at.slot})
	}
	return nil
}
