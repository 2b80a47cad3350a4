package design

import (
	"slices"

	"github.com/deckpress/deckpress/design/internal/gf"
)

const cubePerCard = 7

// Mobee returns a deck in which any three cards share exactly one symbol.
// With 7 symbols per card it is the cube; with q(q+1) for a prime power q, up
// to 100, it is the Möbius plane of order q. Cards are the points, and symbols
// are the planes of the cube or the circles.
func Mobee(perCard int) (*Deck, error) { return buildSize(mobeeName, perCard) }

func mobee(perCard int) *Deck {
	if perCard == cubePerCard {
		return numbered(mobeeName, tripleRule, transpose(cubePlanes(), 8))
	}
	q := 2
	for q*(q+1) < perCard {
		q++
	}
	return numbered(mobeeName, tripleRule, transpose(mobiusCircles(q), q*q+1))
}

// cubePlanes lists the sets of four corners whose coordinates XOR to zero.
func cubePlanes() [][]int {
	var planes [][]int
	for _, c := range combinations(8, 4) {
		if c[0]^c[1]^c[2]^c[3] == 0 {
			planes = append(planes, c)
		}
	}
	return planes
}

// mobiusCircles lists the images of GF(q) and ∞ under the Möbius maps of
// GF(q²). The circles through ∞ are the lines a + b·GF(q), and z ↦ c + 1/z
// turns those into the circles through c.
func mobiusCircles(q int) [][]int {
	field := gf.New(q * q)
	subfield := field.Subfield(q)
	infinity := q * q
	var lines [][]int
	for a := range q * q {
		for b := 1; b < q*q; b++ {
			line := []int{infinity}
			for _, t := range subfield {
				line = append(line, field.Add(a, field.Mul(b, t)))
			}
			lines = append(lines, line)
		}
	}
	lines = distinctSets(lines)

	circles := slices.Clone(lines)
	for c := range q * q {
		for _, line := range lines {
			circle := make([]int, len(line))
			for i, z := range line {
				switch z {
				case 0:
					circle[i] = infinity
				case infinity:
					circle[i] = c
				default:
					circle[i] = field.Add(c, field.Inv(z))
				}
			}
			circles = append(circles, circle)
		}
	}
	return distinctSets(circles)
}

// distinctSets sorts sets, inside and out, and drops the repeats.
func distinctSets(sets [][]int) [][]int {
	for _, set := range sets {
		slices.Sort(set)
	}
	slices.SortFunc(sets, slices.Compare)
	return slices.CompactFunc(sets, slices.Equal)
}

// combinations lists the sets of k numbers below n in lexicographic order.
func combinations(n, k int) [][]int {
	if k == 0 {
		return [][]int{nil}
	}
	var sets [][]int
	for _, head := range combinations(n, k-1) {
		first := 0
		if len(head) > 0 {
			first = head[len(head)-1] + 1
		}
		for last := first; last < n; last++ {
			sets = append(sets, append(slices.Clone(head), last))
		}
	}
	return sets
}

func mobeeSizes() []Size {
	var sizes []Size
	for q := 2; q*(q+1) <= maxPerCard; q++ {
		if gf.IsOrder(q) {
			sizes = append(sizes, Size{PerCard: q * (q + 1), Cards: q*q + 1, Symbols: q * (q*q + 1)})
		}
	}
	return slices.Insert(sizes, 1, Size{PerCard: cubePerCard, Cards: 8, Symbols: 14})
}
