package render

import (
	"slices"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/decor"
)

// A Match says which faces of a symbol meet when two cards match.
type Match int

const (
	// MatchAny mixes the faces on every card.
	MatchAny Match = iota
	// MatchAcross gives half the cards only first faces and the others, which get
	// a dotted border, only second faces. Two cards from different piles so match
	// a picture with its word, or a sum with its result. Several faces of one side
	// take turns, and a symbol with one face shows it in both piles.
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
func (m Match) deal(deck *design.Deck, symbols []art.Symbol, margin Length) (shown [][]*art.Face, piles []int, err error) {
	if m == MatchAny {
		return dealFaces(deck, symbols), nil, nil
	}
	if err := checkAcross(symbols, margin); err != nil {
		return nil, nil, err
	}
	wanted := make([][2]int, len(symbols))
	for i, symbol := range symbols {
		if !symbol.Spec.Spares && len(symbol.Faces) > 1 {
			wanted[i] = [2]int{len(symbol.OnSide(0)), len(symbol.OnSide(1))}
		}
	}
	piles, shown = splitInTwo(deck, wanted), make([][]*art.Face, len(deck.Cards))
	turns, held := make([][2]int, len(symbols)), make([][2]int, len(symbols))
	for c, card := range deck.Cards {
		for _, symbol := range card.Symbols {
			held[symbol][piles[c]]++
		}
	}
	for c, card := range deck.Cards {
		for _, symbol := range card.Symbols {
			// Any split of seven cards leaves a symbol in one pile. Its other face then goes on its last card.
			side := piles[c]
			last := held[symbol][1-side] == 0 && turns[symbol][side] == max(1, held[symbol][side]-1)
			faces, others := symbols[symbol].OnSide(side), symbols[symbol].OnSide(1-side)
			if faces == nil || last && others != nil {
				side, faces = 1-side, others
			}
			shown[c] = append(shown[c], faces[turns[symbol][side]%len(faces)])
			turns[symbol][side]++
		}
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

func checkAcross(symbols []art.Symbol, margin Length) error {
	switch {
	case !slices.ContainsFunc(symbols, func(s art.Symbol) bool { return len(s.Faces) > 1 }):
		return optionErrorf("match", "{match} across needs symbols with two faces, such as a picture and its word, and these have one; give {symbols} a list with two columns, or use {match} any")
	case margin < decor.LeastPileMargin:
		return optionErrorf("margin", "{match} across marks one pile with a dotted border, which needs a {margin} of %v or more; widen it, or use {match} any", decor.LeastPileMargin)
	}
	return nil
}

// dealFaces has a symbol use its faces equally often, and within that gives each card a mix.
// A symbol with more faces than cards shows the first.
func dealFaces(deck *design.Deck, symbols []art.Symbol) [][]*art.Face {
	uses := make([][]int, len(symbols))
	for _, card := range deck.Cards {
		for _, symbol := range card.Symbols {
			if len(uses[symbol]) < len(symbols[symbol].Faces) {
				uses[symbol] = append(uses[symbol], 0)
			}
		}
	}
	shown := make([][]*art.Face, len(deck.Cards))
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
			shown[c] = append(shown[c], symbols[symbol].Faces[best])
		}
	}
	return shown
}

// dropUnprinted takes the faces that got no turn from their symbols.
func dropUnprinted(symbols []art.Symbol, shown [][]*art.Face) (warnings []message.Warning) {
	printed := make(map[*art.Face]bool)
	for _, face := range slices.Concat(shown...) {
		printed[face] = true
	}
	for i, symbol := range symbols {
		if !slices.ContainsFunc(symbol.Faces, func(face *art.Face) bool { return printed[face] }) {
			continue // it is on no card
		}
		merged := len(symbol.Faces) > 2 && symbol.Paired() // so that others stand in for a face
		symbols[i].Faces = slices.DeleteFunc(symbol.Faces, func(face *art.Face) bool {
			if !printed[face] && !symbol.Spec.Spares {
				warnings = append(warnings, message.Warning{Kind: message.LeftOut, Note: merged, Symbols: message.About(face.Source), Option: "per-card",
					Text: message.Errorf("these faces are not printed, as a symbol shows one face on each of its cards; a larger {per-card} gives it more cards")})
			}
			return !printed[face]
		})
	}
	return message.Merge(warnings)
}
