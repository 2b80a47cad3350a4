// Package lesson generates symbols that teach arithmetic, from sources such as "times:2,5,10".
// A symbol is a value, and its faces are ways to write it, so a match takes a calculation.
package lesson

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/render/spec"
)

// mostFaces is the number of cards on which a symbol lies in a deck of 57.
const mostFaces = 8

// sources has an example of each source, and what makes its symbols from the part after the colon.
var sources = []struct {
	example string
	symbols func(argument string, n notation) ([]spec.Symbol, error)
}{
	{"times:2,5,10", times},
	{"sums:20", sums},
	{"fractions:12", fractions},
	{"clocks:15", clocks},
}

// Examples shows how each source is written.
func Examples() []string {
	var examples []string
	for _, s := range sources {
		examples = append(examples, s.example)
	}
	return examples
}

// Symbols gives at least seven symbols, written as the language lang writes them. The best symbols
// come first, as do the best faces of each. It is not ok if source names none of our sources.
func Symbols(source, lang string) (symbols []spec.Symbol, ok bool, err error) {
	kind, argument, found := strings.Cut(strings.ToLower(source), ":")
	for _, s := range sources {
		if found && strings.HasPrefix(s.example, kind+":") {
			symbols, err := s.symbols(argument, cmp.Or(notations()[lang], notations()["en"]))
			if err != nil {
				return nil, true, fmt.Errorf("%.40s: %w, as in %s", source, err, s.example)
			}
			return symbols, true, nil
		}
	}
	return nil, false, nil
}

// A notation is how a language's schools write. Its texts are formats for [fmt.Sprintf].
type notation struct {
	Product, Quotient string
	Point             string // between the whole and the decimal places
	Percent           string
	Time              string // of the hour and the minute
	Hours             int    // on a digital clock: 12 or 24
}

var notations = assets.Catalogues[notation]("maths")

// numberIn reads a whole number within limits.
func numberIn(text string, least, most int) (n int, ok bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil && least <= n && n <= most
}

func word(format string, args ...any) spec.Face {
	return spec.Face{Word: fmt.Sprintf(format, args...)}
}

func drawn(format string, args ...any) spec.Face {
	return spec.Face{Drawn: fmt.Sprintf(format, args...)}
}

// symbol takes a face from each kind in turn, so that even the first few are varied.
func symbol(name string, kinds ...[]spec.Face) spec.Symbol {
	var faces []spec.Face
	for turn := range mostFaces {
		for _, kind := range kinds {
			if turn < len(kind) && len(faces) < mostFaces && !slices.Contains(faces, kind[turn]) {
				faces = append(faces, kind[turn])
			}
		}
	}
	return spec.Symbol{Name: name, Faces: faces, Spares: true}
}

// withSpares adds faces of the last resort.
func withSpares(s spec.Symbol, faces []spec.Face) spec.Symbol {
	s.Faces = append(s.Faces, faces[:min(len(faces), mostFaces-len(s.Faces))]...)
	return s
}

// spread reorders items so that the first few, however many, lie evenly over them all. It steps
// round by the golden ratio, as leaves do round a stem.
func spread[T any](items []T, first int) []T {
	n := len(items)
	step := int(math.Round(float64(n) / math.Phi))
	for gcd(step, n) > 1 {
		step++
	}
	ordered := make([]T, n)
	for i := range ordered {
		ordered[i] = items[(first+i*step)%n]
	}
	return ordered
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
