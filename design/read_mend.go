package design

import (
	"errors"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/internal/sift"
	"github.com/deckpress/deckpress/design/internal/words"
)

// faultRate gives the deck the rule, or its likeliest, and returns the share of
// its cards and groups that are wrong.
func (d *Deck) faultRate(rule Rule) float64 {
	const sample = 200 // cards: enough to tell, and quick
	if d.Rule = rule; rule == (Rule{}) {
		d.Rule = d.likelyRule()
	}
	part := *d
	part.Cards = d.Cards[:min(len(d.Cards), sample)]
	err := part.Verify()
	if broken, ok := errors.AsType[*RuleError](err); ok {
		return float64(broken.Wrong+len(broken.Faults)) / float64(broken.Total+len(broken.Faults))
	}
	if err != nil {
		return 1
	}
	return 0
}

// respelled makes one symbol of those with the same key, and shows two such names, if there are any.
func (d *Deck) respelled(key func(name string) string) (merged *Deck, example string) {
	merged = new(*d)
	merged.Symbols, merged.Cards = nil, slices.Clone(d.Cards)
	index, moved := make(map[string]int), make([]int, len(d.Symbols))
	for s, name := range d.Symbols {
		if first, seen := index[key(name)]; !seen {
			index[key(name)], merged.Symbols = len(merged.Symbols), append(merged.Symbols, name)
		} else if example == "" {
			example = words.Quoted(merged.Symbols[first]) + " and " + words.Quoted(name)
		}
		moved[s] = index[key(name)]
	}
	for i, c := range d.Cards {
		merged.Cards[i].Symbols = make([]int, len(c.Symbols))
		for j, s := range c.Symbols {
			merged.Cards[i].Symbols[j] = moved[s]
		}
	}
	return merged, example
}

// withCaseMended takes "Cat" and "cat" for one symbol if the rule then holds
// better. A sound deck of capital and small letters stays as it is.
func (d *Deck) withCaseMended() *Deck {
	merged, example := d.respelled(strings.ToLower)
	if example == "" || merged.faultRate(d.Rule) >= d.faultRate(d.Rule) {
		return d
	}
	merged.Notes = append(merged.Notes, "names that differ only in case, such as "+example+", were read as one symbol")
	return merged
}

// noteOddColumn points to a column that has no heading to tell it by, and that
// breaks no rule: the same remark on every card, or a name that each has for itself.
func (d *Deck) noteOddColumn() {
	const smallest = 7 // cards of a whole deck in which pairs share two symbols
	if d.Design != "" || len(d.Cards) < smallest {
		return
	}
	holders := d.holders()
	own := func(s int) bool { return len(holders[s]) == 1 }
	if s := slices.IndexFunc(holders, func(h []int) bool { return len(h) == len(d.Cards) }); s >= 0 && d.Rule.Shared > 1 {
		d.Notes = append(d.Notes, words.Quoted(d.Symbols[s])+" is on every card; if it is no symbol, remove its column")
	} else if first := d.Cards[0].Symbols; sift.All(d.Cards, func(c Card) bool { return sift.Count(c.Symbols, own) == 1 }) {
		name := d.Symbols[first[slices.IndexFunc(first, own)]]
		d.Notes = append(d.Notes, "each card has a symbol of its own, such as "+words.Quoted(name)+"; if that is its name, remove the column")
	}
}
