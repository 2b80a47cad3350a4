package press

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// namedPools lists the pools among the sources.
func (j *Job) namedPools() []pool {
	var named []pool
	for _, source := range j.sources {
		if p, ok := pools.find(source); ok && isPool(source) {
			named = append(named, p)
		}
	}
	return named
}

// pools lists, in order, what may make up for too few symbols.
func (j *Job) pools() []pool {
	order := j.namedPools()
	if !j.namesSymbols() {
		order = append(order, iconPool)
	}
	if j.fill != noPool {
		order = append(order, j.fill, numberPool)
	}
	return order
}

// fillUp gives count symbols that are named unlike the user's.
func (j *Job) fillUp(own []render.Symbol, count int) ([]render.Symbol, error) {
	j.Supply.Own = len(own)
	taken := takenNames(own, j.load.Lang)
	var filling []render.Symbol
	for _, pool := range j.pools() {
		switch lacking := count - len(filling); pool {
		case iconPool:
			icons, err := j.freeIcons(taken, lacking)
			if err != nil {
				return nil, err
			}
			filling, j.Supply.Icons = append(filling, icons...), j.Supply.Icons+len(icons)
		case numberPool:
			filling, j.Supply.Numbers = append(filling, freeNumbers(taken, lacking)...), j.Supply.Numbers+lacking
		}
	}
	if have := len(own) + len(filling); len(filling) < count {
		cure := message.Errorf("{fill} icons")
		if j.card.Match == render.MatchAcross {
			cure = message.Errorf("{match} any with {fill} icons") // which have no second face
		}
		if j.perCard != 0 {
			cure = message.Errorf("%w or a smaller {per-card}", cure)
		}
		return nil, blamef("fill", "the deck takes %d symbols, and with {fill} none it has only %d; add %d more, or use %w",
			len(own)+count, have, count-len(filling), cure)
	}
	j.noteFilling()
	return filling, nil
}

// A nameSet holds names, whatever their case.
type nameSet map[string]bool

func (s nameSet) hasAny(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return s[strings.ToLower(name)] })
}

// claim takes all the names, unless one is taken.
func (s nameSet) claim(names ...string) bool {
	if s.hasAny(names) {
		return false
	}
	for _, name := range names {
		s[strings.ToLower(name)] = true
	}
	return true
}

// takenNames is what players would call the symbols: the photo "our cats 2" and
// the icon of a cat would look like a match.
func takenNames(symbols []render.Symbol, lang string) nameSet {
	taken := nameSet{}
	for _, symbol := range symbols {
		names := []string{symbol.Name()}
		for _, face := range symbol.Faces() {
			names = append(names, face.Word, face.Icon, stem(face.File))
		}
		for _, name := range names {
			taken.claim(name)
			if n, ok := numberMeant(name, lang); ok {
				taken.claim(strconv.Itoa(n))
			}
			for _, r := range name {
				if unicode.IsSymbol(r) {
					taken.claim(string(r))
				}
			}
			words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
			for _, word := range append(words, strings.Join(words, " ")) {
				taken.claim(word)
				taken.claim(strings.TrimSuffix(word, "s"))
			}
		}
	}
	return taken
}

func (j *Job) freeIcons(taken nameSet, most int) ([]render.Symbol, error) {
	own := maps.Clone(taken) // without the icons chosen here: Spanish bread is no frying "pan"
	var names []string
	for _, icon := range assets.Icons() {
		// People name their files in their own language, whatever --lang says.
		var called []string
		// Later languages count only when chosen, so that they change no deck that is printed already.
		for _, lang := range []string{"en", "de", "fr", "es", "hu", j.load.Lang} {
			called = append(called, icon.In(lang))
		}
		if len(names) < most && !own.hasAny(lookalikes[icon.Name]) && taken.claim(called...) {
			names = append(names, icon.In(j.load.Lang))
		}
	}
	if names == nil {
		return nil, nil
	}
	icons, err := render.Icons(j.load.Lang, names...)
	if err != nil {
		return nil, fmt.Errorf("built-in icons: %w", err)
	}
	return icons, nil
}

func freeNumbers(taken nameSet, count int) []render.Symbol {
	var numbers []render.Symbol
	for n := 1; len(numbers) < count; n++ {
		if taken.claim(strconv.Itoa(n)) {
			numbers = append(numbers, render.Numbers(n, 1)...)
		}
	}
	return numbers
}
