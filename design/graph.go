package design

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// HoffmanSingleton returns Ed Pegg Jr.'s deck of 50 cards: the 35 triads
// "123" to "567", then the 15 fanos "F1" to "F15". Two triads are connected
// when they have no digit in common, and a fano is connected to its seven
// triads. A symbol is a connection, named like "123-456".
func HoffmanSingleton() *Deck {
	return graphDeck(hoffmanSingletonName, append(digitSets(7, 3), fanoNames("F")...))
}

// HoffmanSingletonWithAddOn returns the 50 cards and then the other 15 Fano
// planes, "G1" to "G15", which make a second such graph with the same triads.
// Each triad has ten connections: four triads, three F and three G.
func HoffmanSingletonWithAddOn() *Deck {
	return graphDeck(hoffmanSingletonName, slices.Concat(digitSets(7, 3), fanoNames("F"), fanoNames("G")))
}

// Petersen returns the 10 pairs of digits "12" to "45", connected when they
// have no digit in common.
func Petersen() *Deck {
	return graphDeck(petersenName, digitSets(5, 2))
}

// FanoTriads returns the seven triads of the fano "F1" to "F15" or "G1" to
// "G15", in rising order. It returns nil for any other name.
func FanoTriads(name string) []string {
	return slices.Clone(fanos()[name])
}

// graphDeck connects cards by their names. Sets of digits come before fanos.
func graphDeck(design string, names []string) *Deck {
	d := &Deck{Design: design, Rule: graphRule, Cards: make([]Card, len(names))}
	for i, a := range names {
		d.Cards[i].Name = a
		for j := i + 1; j < len(names); j++ {
			b := names[j]
			triads, isFano := fanos()[b]
			if slices.Contains(triads, a) || !isFano && !strings.ContainsAny(a, b) {
				d.Cards[i].Symbols = append(d.Cards[i].Symbols, len(d.Symbols))
				d.Cards[j].Symbols = append(d.Cards[j].Symbols, len(d.Symbols))
				d.Symbols = append(d.Symbols, a+"-"+b)
			}
		}
	}
	return d
}

// digitSets names the sets of k digits from 1 to n, in rising order.
func digitSets(n, k int) []string {
	var names []string
	for _, set := range combinations(n, k) {
		var name []byte
		for _, digit := range set {
			name = append(name, byte('1'+digit))
		}
		names = append(names, string(name))
	}
	return names
}

func fanoNames(family string) []string {
	names := make([]string, 15)
	for i := range names {
		names[i] = fmt.Sprint(family, i+1)
	}
	return names
}

// fanos holds the 30 Fano planes on the digits 1 to 7. Those that share
// exactly one triad with F1 are F2 to F15, and the rest are G1 to G15, both in
// lexicographic order.
var fanos = sync.OnceValue(func() map[string][]string {
	first := []string{"127", "136", "145", "235", "246", "347", "567"}
	named := map[string][]string{"F1": first}
	f, g := fanoNames("F")[1:], fanoNames("G")
	for _, plane := range fanoPlanes(nil, digitSets(7, 3)) {
		switch len(common(plane, first)) {
		case len(first):
		case 1:
			named[f[0]], f = plane, f[1:]
		default:
			named[g[0]], g = plane, g[1:]
		}
	}
	return named
})

// fanoPlanes lists the ways to extend chosen, from candidates, to seven triads
// of which any two share one digit.
func fanoPlanes(chosen, candidates []string) [][]string {
	if len(chosen) == 7 {
		return [][]string{slices.Clone(chosen)}
	}
	var planes [][]string
	for i, triad := range candidates {
		rest := slices.DeleteFunc(slices.Clone(candidates[i+1:]), func(other string) bool {
			return len(common([]byte(triad), []byte(other))) != 1
		})
		planes = append(planes, fanoPlanes(append(chosen, triad), rest)...)
	}
	return planes
}

// common lists the members of a that are also in b.
func common[T comparable](a, b []T) []T {
	return slices.DeleteFunc(slices.Clone(a), func(x T) bool { return !slices.Contains(b, x) })
}
