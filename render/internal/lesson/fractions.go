package lesson

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render/spec"
)

// fractions gives the fractions from 0 to 1 whose denominators are within a limit.
func fractions(argument string, n notation) ([]spec.Symbol, error) {
	limit, ok := numberIn(argument, 4, 12)
	if !ok {
		return nil, errors.New("give the largest denominator, from 4 to 12")
	}
	var symbols []spec.Symbol
	// Halves come first, then the parts that were asked for, then those with most ways to write them.
	order := []int{2, limit, 4, 3, 1, 6, 5, 10, 8, 12, 9, 0, 7, 11}
	for i, below := range order {
		if below == 0 {
			symbols = append(symbols, fraction(0, 1, limit, n))
		}
		for above := 1; above <= below && below <= limit && slices.Index(order, below) == i; above++ {
			if gcd(above, below) == 1 {
				symbols = append(symbols, fraction(above, below, limit, n))
			}
		}
	}
	return symbols, nil
}

// fraction shows a fraction that is in its lowest terms.
func fraction(above, below, limit int, n notation) spec.Symbol {
	value := big.NewRat(int64(above), int64(below))
	var stacked, pies, decimals, sums []spec.Face
	for times := 1; times*below <= limit; times++ {
		stacked, pies = append(stacked, drawn("fraction:%d/%d", times*above, times*below)), append(pies, drawn("pie:%d/%d", times*above, times*below))
	}
	// The second pie is cut finest, so that it is not just a picture of the second fraction.
	slices.Reverse(pies[1:])
	switch {
	case below == 1:
		stacked[0], pies = word("%d", above), pies[1:]
		decimals = []spec.Face{word(n.Percent, strconv.Itoa(100*above))}
	case 1000%below == 0:
		for _, face := range []spec.Face{word(n.Percent, fmt.Sprint(float64(100*above)/float64(below))), word("%v", float64(above)/float64(below))} {
			decimals = append(decimals, spec.Face{Word: strings.Replace(face.Word, ".", n.Point, 1)})
		}
	}
	if below > 1 {
		sums = append(sums, word("1−%d/%d", below-above, below))
	}
	if above > 1 {
		sums = append(sums, word("%d/%d+%d/%d", above-above/2, below, above/2, below))
	}
	if above+1 < below {
		sums = append(sums, word("%d/%d−1/%d", above+1, below, below))
	}
	return withSpares(symbol(value.RatString(), stacked, pies, decimals), sums)
}
