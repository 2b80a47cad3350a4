package extras

import (
	"slices"

	"github.com/deckpress/deckpress/design"
)

// shared lists the symbols that stand on all the given cards.
func shared(table *design.Deck, cards ...int) []int {
	symbols := slices.Clone(table.Cards[cards[0]].Symbols)
	for _, card := range cards[1:] {
		symbols = slices.DeleteFunc(symbols, func(s int) bool { return !slices.Contains(table.Cards[card].Symbols, s) })
	}
	return symbols
}

// Neighbours lists for each card of a graph deck the cards connected to it.
func Neighbours(table *design.Deck) [][]int {
	holders := make([][]int, len(table.Symbols))
	all := make([][]int, len(table.Cards))
	for c, card := range table.Cards {
		for _, symbol := range card.Symbols {
			for _, other := range holders[symbol] {
				all[c], all[other] = append(all[c], other), append(all[other], c)
			}
			holders[symbol] = append(holders[symbol], c)
		}
	}
	for _, cards := range all {
		slices.Sort(cards)
	}
	return all
}

// moore reports whether a graph deck is whole, so that any two unconnected cards have a go-between.
func moore(next [][]int) bool {
	degree := len(next[0])
	return degree > 1 && len(next) == degree*degree+1 && !slices.ContainsFunc(next, func(cards []int) bool { return len(cards) != degree })
}

// chain finds three cards of which each is connected to the next, or returns nil.
func chain(next [][]int) []int {
	for middle, others := range next {
		if len(others) > 1 {
			return []int{others[0], middle, others[(len(others)+1)/2]} // of a triad, one of each kind
		}
	}
	return nil
}

// Pentagon finds a cycle of five cards, or returns nil.
func Pentagon(next [][]int) []int {
	var extend func(path []int) []int
	extend = func(path []int) []int {
		last := path[len(path)-1]
		if len(path) == 5 {
			if slices.Contains(next[last], path[0]) {
				return path
			}
			return nil
		}
		for _, card := range next[last] {
			if card > path[0] && !slices.Contains(path, card) {
				if found := extend(append(path, card)); found != nil {
					return found
				}
			}
		}
		return nil
	}
	for first := range next {
		if found := extend([]int{first}); found != nil {
			return found
		}
	}
	return nil
}

// groups yields every choice of size cards out of count, in rising order. The slice is reused.
func groups(count, size int) func(yield func([]int) bool) {
	return func(yield func([]int) bool) {
		group := make([]int, size)
		var choose func(place, from int) bool
		choose = func(place, from int) bool {
			if place == size {
				return yield(group)
			}
			for card := from; card <= count-(size-place); card++ {
				if group[place] = card; !choose(place+1, card+1) {
					return false
				}
			}
			return true
		}
		choose(0, 0)
	}
}

// groupCount is how many choices groups yields; as a float it cannot overflow.
func groupCount(count, size int) float64 {
	n := 1.0
	for i := range size {
		n = n * float64(count-i) / float64(i+1)
	}
	return n
}
