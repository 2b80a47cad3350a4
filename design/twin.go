package design

import "slices"

// twin builds a biplane: a deck in which any two cards share exactly two
// symbols, with 4, 5, 6 or 9 symbols per card.
func twin(perCard int) *Deck {
	var cards [][]int
	switch perCard {
	case 4:
		cards = shifts([]int{0, 3, 5, 6}, 7)
	case 5:
		cards = shifts(powers(2, 11), 11)
	case 6:
		cards = rookMoves(4)
	case 9:
		cards = shifts(powers(4, 37), 37)
	}
	return numbered(twinName, twinRule, cards)
}

// powers lists the distinct non-zero n-th powers mod m.
func powers(n, m int) []int {
	var found []int
	for x := 1; x < m; x++ {
		power := 1
		for range n {
			power = power * x % m
		}
		if !slices.Contains(found, power) {
			found = append(found, power)
		}
	}
	return found
}

// shifts lists the m translates of a set mod m.
func shifts(set []int, m int) [][]int {
	cards := make([][]int, m)
	for i := range cards {
		for _, s := range set {
			cards[i] = append(cards[i], (s+i)%m)
		}
		slices.Sort(cards[i])
	}
	return cards
}

// rookMoves lists, for each cell of an n×n grid, the other cells of its row
// and column.
func rookMoves(n int) [][]int {
	cards := make([][]int, n*n)
	for a := range cards {
		for b := range cards {
			if (a/n == b/n) != (a%n == b%n) {
				cards[a] = append(cards[a], b)
			}
		}
	}
	return cards
}

func twinSizes() []Size {
	var sizes []Size
	for _, k := range []int{4, 5, 6, 9} {
		n := k*(k-1)/2 + 1
		sizes = append(sizes, Size{PerCard: k, Cards: n, Symbols: n})
	}
	return sizes
}
