package design

import "slices"

// likelyRule returns the rule that the deck keeps, or comes closest to.
func (d *Deck) likelyRule() Rule {
	others := slices.DeleteFunc(d.holders(), func(h []int) bool { return len(h) == 2 }) // symbols that are not on two cards
	switch pairs := d.usualShare(2); {
	case pairs == 0 && 2*len(others) < len(d.Symbols):
		return graphRule
	case pairs <= 1:
		return pairRule
	case pairs == 2:
		return twinRule
	default:
		// Where triples keep a rule, pairs keep one too, but the game is in the
		// triples. It is only in the pairs if they alone are right.
		byPairs, byTriples := Rule{Cards: 2, Shared: pairs}, Rule{Cards: 3, Shared: d.usualShare(3)}
		if byTriples.Shared != 1 || d.keeps(byPairs) && !d.keeps(byTriples) {
			return byPairs
		}
		return byTriples
	}
}

func (d *Deck) keeps(rule Rule) bool {
	trial := *d
	trial.Rule = rule
	return trial.Verify() == nil
}

// usualShare returns the number of symbols that groups of a size most often
// share, among a sample of the cards. Ties go to the higher number.
func (d *Deck) usualShare(size int) int {
	const sampled = 60
	sample := Deck{Symbols: d.Symbols}
	n := min(len(d.Cards), sampled)
	for i := range n {
		symbols := slices.Sorted(slices.Values(d.Cards[i*len(d.Cards)/n].Symbols))
		sample.Cards = append(sample.Cards, Card{Symbols: slices.Compact(symbols)})
	}
	tally := make(map[int32]int)
	var usual int32
	eachShare(n, size, sample.holders(), func(_ []int, shared []int32) {
		for _, s := range shared {
			if tally[s]++; tally[s] > tally[usual] || tally[s] == tally[usual] && s > usual {
				usual = s
			}
		}
	})
	return int(usual)
}
