package lesson

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render/spec"
)

// sums gives the numbers up to a limit, as sums and differences that stay within it.
func sums(argument string, _ notation) ([]spec.Symbol, error) {
	limit, ok := numberIn(argument, 6, 1000)
	if !ok {
		return nil, errors.New("give the largest number, from 6 to 1000")
	}
	// What is added or taken away is units, tens or hundreds, which a child can do at the game's pace.
	var values, steps []int
	for n := limit; n > 1; n-- {
		values = append(values, n)
		if len(strings.TrimRight(strconv.Itoa(n), "0")) == 1 {
			steps = append(steps, n)
		}
	}
	steps = append(steps, 1)

	var symbols []spec.Symbol
	for _, value := range append(spread(values, 0), 1, 0) {
		var added, taken, dots []spec.Face
		if limit <= 20 {
			dots = append(dots, drawn("dots:%d", value))
		}
		for _, step := range spread(steps, 3*value) {
			if step < value && !slices.Contains(added, word("%d+%d", step, value-step)) {
				added = append(added, word("%d+%d", value-step, step))
			}
			if value+step <= limit {
				taken = append(taken, word("%d−%d", value+step, step))
			}
		}
		symbols = append(symbols, symbol(strconv.Itoa(value), []spec.Face{word("%d", value)}, added, taken, dots))
	}
	return symbols, nil
}
