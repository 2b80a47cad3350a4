package render

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A Match says which faces of a symbol meet when two cards match.
type Match int

const (
	// MatchAny mixes the faces on every card.
	MatchAny Match = iota
	// MatchAcross gives half the cards only first faces and the others, which get
	// a dotted border, only second faces. Two cards from different piles so match
	// a picture with its word, or a sum with its result.
	MatchAcross
)

// Pile tells whether card i shows only first faces (1) or only second faces (2).
// It is 0 unless the cards were made with [MatchAcross].
func (c *Cards) Pile(i int) int {
	if c.deck.Piles == nil {
		return 0
	}
	return 1 + c.deck.Piles[i]
}

// deal picks the face that each card shows of each of its symbols. The piles are nil for MatchAny.
func (m Match) deal(deck *design.Deck, symbols []Symbol, margin Length) (shown [][]int, piles []int, err error) {
	if m == MatchAny {
		return dealFaces(deck, symbols), nil, nil
	}
	if err := checkAcross(symbols, margin); err != nil {
		return nil, nil, err
	}
	piles = splitInTwo(deck)
	for c, card := range deck.Cards {
		shown = append(shown, slices.Repeat([]int{piles[c]}, len(card.Symbols)))
	}
	return shown, piles, nil
}

// check refuses two piles for a game that is not played with pairs of cards.
func (m Match) check(rule design.Rule) error {
	switch {
	case m != MatchAcross:
		return within("match", m, MatchAny, MatchAcross)
	case rule.Graph:
		return optionErrorf("match", "{match} across is for matching games, and in a graph deck most cards do not match; use dobble or twin, or {match} any")
	case rule.Cards != 2:
		return optionErrorf("match", "{match} across pairs a card of one pile with a card of the other, but in this deck %v; use dobble or twin, or {match} any", rule)
	}
	return nil
}

func checkAcross(symbols []Symbol, margin Length) error {
	var single []string
	for _, symbol := range symbols {
		if len(symbol.art.Faces) < 2 {
			single = append(single, strconv.Quote(symbol.Name()))
		}
	}
	switch {
	case len(single) == len(symbols):
		return optionErrorf("match", "{match} across needs symbols with two faces, such as a picture and its word, and these have one; give {symbols} a list with two columns, or use {match} any")
	case single != nil:
		const mostNamed = 8
		if len(single) > mostNamed+1 {
			single = append(single[:mostNamed], fmt.Sprint(len(single)-mostNamed, " more"))
		}
		return optionErrorf("match", "{match} across needs two faces for every symbol, and there is only one for %s; give each a second face or leave it out, and use {fill} none", message.And(single))
	case draw.Length(margin) < decor.LeastPileMargin:
		return optionErrorf("margin", "{match} across marks one pile with a dotted border, which needs a {margin} of %v or more", decor.LeastPileMargin)
	}
	return nil
}

// dealFaces has a symbol use its faces equally often, and within that gives each card a mix.
func dealFaces(deck *design.Deck, symbols []Symbol) [][]int {
	uses := make([][]int, len(symbols))
	for i, symbol := range symbols {
		uses[i] = make([]int, len(symbol.art.Faces))
	}
	shown := make([][]int, len(deck.Cards))
	for c, card := range deck.Cards {
		onCard := make(map[int]int)
		for _, symbol := range card.Symbols {
			best := 0
			for f, used := range uses[symbol] {
				if least := uses[symbol][best]; used < least || used == least && onCard[f] < onCard[best] {
					best = f
				}
			}
			uses[symbol][best]++
			onCard[best]++
			shown[c] = append(shown[c], best)
		}
	}
	return shown
}
