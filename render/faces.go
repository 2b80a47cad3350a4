package render

import (
	"slices"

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
func (m Match) deal(deck *design.Deck, symbols []Symbol, margin Length) (shown [][]int, piles []int, err error) {
	if m == MatchAny {
		return dealFaces(deck, symbols), nil, nil
	}
	if err := checkAcross(symbols, margin); err != nil {
		return nil, nil, err
	}
	sides, wanted := make([][2][]int, len(symbols)), make([][2]int, len(symbols))
	for i, symbol := range symbols {
		for f := range symbol.art.Faces {
			side := symbol.art.Side(f)
			sides[i][side] = append(sides[i][side], f)
			if !symbol.art.Spec.Spares && len(symbol.art.Faces) > 1 {
				wanted[i][side]++
			}
		}
	}
	piles, shown = splitInTwo(deck, wanted), make([][]int, len(deck.Cards))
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
			if sides[symbol][side] == nil || last && sides[symbol][1-side] != nil {
				side = 1 - side
			}
			faces := sides[symbol][side]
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

func checkAcross(symbols []Symbol, margin Length) error {
	switch {
	case !slices.ContainsFunc(symbols, func(s Symbol) bool { return len(s.art.Faces) > 1 }):
		return optionErrorf("match", "{match} across needs symbols with two faces, such as a picture and its word, and these have one; give {symbols} a list with two columns, or use {match} any")
	case draw.Length(margin) < decor.LeastPileMargin:
		return optionErrorf("margin", "{match} across marks one pile with a dotted border, which needs a {margin} of %v or more; widen it, or use {match} any", decor.LeastPileMargin)
	}
	return nil
}

// dealFaces has a symbol use its faces equally often, and within that gives each card a mix.
// A symbol with more faces than cards shows the first.
func dealFaces(deck *design.Deck, symbols []Symbol) [][]int {
	uses := make([][]int, len(symbols))
	for _, card := range deck.Cards {
		for _, symbol := range card.Symbols {
			if len(uses[symbol]) < len(symbols[symbol].art.Faces) {
				uses[symbol] = append(uses[symbol], 0)
			}
		}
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

// withoutUnprinted takes the faces that got no turn from their symbols, and numbers those shown anew.
func withoutUnprinted(deck *design.Deck, symbols []Symbol, shown [][]int) ([]Symbol, []message.Warning) {
	used := make([][]int, len(symbols))
	for c, card := range deck.Cards {
		for i, symbol := range card.Symbols {
			used[symbol] = append(used[symbol], shown[c][i])
		}
	}
	symbols = slices.Clone(symbols)
	var warnings []message.Warning
	for i := range symbols {
		slices.Sort(used[i])
		used[i] = slices.Compact(used[i])
		symbol := &symbols[i].art
		all := *symbol
		symbol.Faces, symbol.Spec.Faces = nil, nil
		for f, face := range all.Faces {
			if used[i] == nil || slices.Contains(used[i], f) {
				symbol.Faces, symbol.Spec.Faces = append(symbol.Faces, face), append(symbol.Spec.Faces, all.Spec.Faces[f])
			} else if !symbol.Spec.Spares {
				// Where equal rows were merged, others stand in for it.
				merged := len(all.Faces) > 2 && all.Paired()
				warnings = append(warnings, message.Warning{Kind: message.LeftOut, Note: merged, Symbols: message.About(face.Source), Option: "per-card",
					Text: message.Errorf("these faces are not printed, as a symbol shows one face on each of its cards; a larger {per-card} gives it more cards")})
			}
		}
	}
	for c, card := range deck.Cards {
		for i, symbol := range card.Symbols {
			shown[c][i] = slices.Index(used[symbol], shown[c][i])
		}
	}
	return symbols, message.Merge(warnings)
}
