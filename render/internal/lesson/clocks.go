package lesson

import (
	"errors"
	"fmt"
	"slices"

	"github.com/deckpress/deckpress/render/spec"
)

// clocks gives the times on a dial, a step apart. One pile of cards has the clocks
// and the other the digits, so every match is the reading of a clock.
func clocks(argument string, n notation) ([]spec.Symbol, error) {
	step, _ := numberIn(argument, 5, 60)
	if !slices.Contains([]int{5, 10, 15, 20, 30, 60}, step) {
		return nil, errors.New("give a step of 60, 30, 20, 15, 10 or 5 minutes")
	}
	var symbols []spec.Symbol
	for minutes := 60; minutes < 13*60; minutes += step {
		hour, minute := minutes/60, minutes%60
		digits := func(hour int) spec.Face { return spec.Face{Word: fmt.Sprintf(n.Time, hour, minute), Second: true} }
		faces := []spec.Face{drawn("clock:%d:%02d", hour, minute), digits(hour)}
		if n.Hours == 24 && hour < 12 {
			faces = append(faces, digits(hour+12))
		}
		symbols = append(symbols, spec.Symbol{Name: digits(hour).Word, Faces: faces, Spares: true})
	}
	return spread(symbols, 0), nil
}
