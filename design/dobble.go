package design

import "github.com/deckpress/deckpress/design/internal/gf"

// Dobble returns a deck in which any two cards share exactly one symbol, with
// 2 to 100 symbols per card.
//
// Where perCard-1 is a prime power q, or 1, the deck is a projective plane of
// q²+q+1 cards, in David Vielhuber's numbering. No plane is known for other
// sizes. They get the next smaller plane, with each card padded by symbols of
// its own, which are numbered last.
func Dobble(perCard int) (*Deck, error) { return buildSize(dobbleName, perCard) }

func dobble(perCard int) *Deck {
	cards := projectivePlane(planeOrder(perCard))
	next := len(cards)
	for i := range cards {
		for len(cards[i]) < perCard {
			cards[i] = append(cards[i], next)
			next++
		}
	}
	return numbered(dobbleName, pairRule, cards)
}

// planeOrder returns the order of the largest known plane whose lines fit on
// a card.
func planeOrder(perCard int) int {
	q := perCard - 1
	for q > 1 && !gf.IsOrder(q) {
		q--
	}
	return q
}

// projectivePlane lists the lines of the plane of order q. Its points are the
// q+1 directions and then a q×q grid, column by column.
func projectivePlane(q int) [][]int {
	if q == 1 {
		return [][]int{{0, 1}, {0, 2}, {1, 2}}
	}
	field := gf.New(q)
	grid := func(x, y int) int { return q + 1 + q*x + y }
	lines := make([][]int, 0, q*q+q+1)
	addLine := func(direction int, point func(i int) int) {
		line := append(make([]int, 0, q+1), direction)
		for i := range q {
			line = append(line, point(i))
		}
		lines = append(lines, line)
	}
	addLine(0, func(slope int) int { return 1 + slope })
	for x := range q {
		addLine(0, func(y int) int { return grid(x, y) })
	}
	for slope := range q {
		for intercept := range q {
			addLine(1+slope, func(x int) int { return grid(x, field.Add(intercept, field.Mul(slope, x))) })
		}
	}
	return lines
}

func dobbleSizes() []Size {
	var sizes []Size
	for perCard := 2; perCard <= maxPerCard; perCard++ {
		q := planeOrder(perCard)
		cards, padding := q*q+q+1, perCard-(q+1)
		sizes = append(sizes, Size{PerCard: perCard, Cards: cards, Symbols: cards * (1 + padding), Padded: padding > 0})
	}
	return sizes
}
