package supply

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press/internal/settings"
)

// numberedName splits "img07" or "7_cat" at its last number.
var numberedName = regexp.MustCompile(`^(.*?)(\d+)\D*$`)

// byNumber finds for a table's numbers the keys that have them: img1, img2 and so
// on. It takes the series that fits best, if that has most of the numbers and,
// unless it has all, no others. Where one of the two counts from 0, shift is
// what a key has more than its symbol.
func byNumber(names, keys []string) (found map[string]int, shift int) {
	series := make(map[string]map[int]int)
	for i, key := range slices.Backward(keys) {
		if m := numberedName.FindStringSubmatch(key); m != nil {
			prefix := folded(m[1])
			if series[prefix] == nil {
				series[prefix] = make(map[int]int)
			}
			n, _ := strconv.Atoi(m[2]) // one that is too large matches nothing
			series[prefix][n] = i
		}
	}
	for _, prefix := range slices.Sorted(maps.Keys(series)) {
		for _, by := range []int{0, 1, -1} {
			hits := make(map[string]int)
			for _, name := range names {
				if n, err := strconv.Atoi(name); err == nil {
					if i, ok := series[prefix][n+by]; ok {
						hits[name] = i
					}
				}
			}
			_, fromZero := series[prefix][0]
			aligned := by == 0 || by == 1 && slices.Contains(names, "0") && !fromZero || by == -1 && fromZero
			if fits := len(hits) == len(names) || len(hits) == len(series[prefix]) && 2*len(hits) > len(names); aligned && fits && len(hits) > len(found) {
				found, shift = hits, by
			}
		}
	}
	return found, shift
}

// matchNumbers pairs a table's numbers with the rows or pictures that have them.
// It finds nothing where the symbols are better taken in order.
func (c *Chooser) matchNumbers(names []string, symbols []render.Symbol) (matched map[string]render.Symbol, unused []render.Symbol) {
	keys := make([]string, len(symbols))
	for i, symbol := range symbols {
		if keys[i] = symbol.Spec().Label; symbol.Faces()[0].File != "" {
			keys[i] = cmp.Or(keys[i], settings.Stem(symbol.Faces()[0].File))
		}
	}
	found, shift := byNumber(names, keys)
	inOrder := !slices.ContainsFunc(names, func(name string) bool { i, ok := found[name]; return ok && i != slices.Index(names, name) })
	if len(found) < len(names) && (inOrder || 4*len(found) < 3*len(symbols)) {
		return nil, symbols
	}
	matched, taken := make(map[string]render.Symbol), make(map[int]bool)
	for name, i := range found {
		matched[name], taken[i] = symbols[i], true
	}
	for i, symbol := range symbols {
		if !taken[i] {
			unused = append(unused, symbol)
		}
	}
	first := names[slices.IndexFunc(names, func(name string) bool { _, ok := found[name]; return ok })]
	c.noteNumbers(first, matched[first].Name(), shift)
	return matched, unused
}

func (c *Chooser) noteNumbers(number, example string, shift int) {
	counting := map[int]string{1: " from 0, and yours count from 1", -1: " from 1, and yours count from 0"}[shift]
	c.Log.Notef("symbols", "%s numbers its symbols%s, so each takes yours by its number: symbol %s is %q, and so on", c.Design, counting, number, example)
}
