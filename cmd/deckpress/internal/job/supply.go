package job

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
	"github.com/deckpress/deckpress/render"
)

// A Supply tells where a deck's symbols came from.
type Supply struct {
	Own, Icons, Numbers int
	Advice              string // how to get a deck that takes exactly the user's symbols
}

// Notes say what filled the deck up, unless that goes without saying.
func (s Supply) Notes() []string {
	var added []string
	if s.Icons > 0 {
		added = append(added, phrase.Count(s.Icons, "built-in icon"))
	}
	if s.Numbers > 0 {
		added = append(added, phrase.Count(s.Numbers, "number"))
	}
	switch {
	case s.Own > 0 && added != nil:
		return []string{s.withAdvice(fmt.Sprintf("filled up your %s with %s", phrase.Count(s.Own, "symbol"), phrase.And(added)))}
	case len(added) == 2:
		return []string{"the icons ran out, so the deck is filled up with numbers: it has " + phrase.And(added)}
	}
	return nil
}

func (s Supply) withAdvice(message string) string {
	if s.Advice == "" {
		return message
	}
	return message + "; " + s.Advice
}

// loadOwn reads every source of --symbols but the pools, and drops what is there twice.
func (j *Job) loadOwn(ctx context.Context) ([]render.Symbol, error) {
	var own []render.Symbol
	var faults []error
	for _, source := range j.symbols {
		symbols, err := j.loadSource(ctx, source)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		own, faults = append(own, symbols...), append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, blame("symbols", err)
	}
	own, warnings := render.Distinct(own)
	j.Warnings = append(j.Warnings, warnings...)
	return own, nil
}

// Load reads one source of --symbols as a job would. With an error come the symbols that could be read.
func Load(ctx context.Context, settings Settings, env Env, source string) (symbols []render.Symbol, warnings []string, err error) {
	j, err := newJob(settings, env)
	if err == nil {
		symbols, err = j.loadSource(ctx, source)
	}
	return symbols, j.Warnings, err
}

func (j *Job) loadSource(ctx context.Context, source string) ([]render.Symbol, error) {
	if names, ok := strings.CutPrefix(source, pickedIcons); ok {
		return PickIcons(j.lang, names)
	}
	if IsPool(source) {
		if _, err := fs.Stat(j.env.Files, source); err == nil {
			j.warnf("--symbols %s is the built-in set; for your own folder of that name, give --symbols ./%[1]s", source)
		}
		return nil, nil
	}
	return j.loadFile(ctx, source)
}

func (j *Job) loadFile(ctx context.Context, name string) ([]render.Symbol, error) {
	symbols, warnings, err := render.Load(ctx, j.env.Files, name, j.loadOptions(j.largestSymbol()))
	j.Warnings = append(j.Warnings, warnings...)
	return symbols, err
}

// largestSymbol is the share of a card's width that a picture may span. It is
// the same for all the usual decks, which so share the cache. Crowded cards
// have small symbols and hundreds of them, so there it saves much memory.
func (j *Job) largestSymbol() float64 {
	const usual, crowded = 0.72, 16
	if j.perCard < crowded || j.given("size-ratio") || j.given("min-symbol") {
		return usual
	}
	perCard := j.perCard
	if !j.given("size") {
		perCard = min(perCard, 30) // beyond that the card grows instead
	}
	return 1.7 / math.Sqrt(float64(perCard))
}

// PickIcons gives the icons of a list such as "cat,key".
func PickIcons(lang, list string) ([]render.Symbol, error) {
	var names []string
	for name := range strings.SplitSeq(list, ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, errors.New(`no icon is named; write it like icons:cat,key, and see "deckpress icons" for the names`)
	}
	return render.Icons(lang, names...)
}

// namedPools lists the pools among --symbols.
func (j *Job) namedPools() []pool {
	var named []pool
	for _, source := range j.symbols {
		if p, ok := pools.find(source); ok && IsPool(source) {
			named = append(named, p)
		}
	}
	return named
}

// pools lists, in order, what may make up for too few symbols.
func (j *Job) pools() []pool {
	order := j.namedPools()
	if len(j.symbols) == 0 {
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
	taken := takenNames(own)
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
		cure := "--fill icons"
		if j.perCard != 0 {
			cure += " or a smaller --per-card"
		}
		return nil, blamef("fill", "the deck takes %d symbols, and with --fill none it has only %d; add %d more, or use %s",
			len(own)+count, have, count-len(filling), cure)
	}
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
func takenNames(symbols []render.Symbol) nameSet {
	taken := nameSet{}
	for _, symbol := range symbols {
		names := []string{symbol.Name()}
		for _, face := range symbol.Faces() {
			names = append(names, face.Word, face.Icon, Stem(face.File))
		}
		for _, name := range names {
			taken.claim(name)
			if n, ok := numberMeant(name); ok {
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
		for _, lang := range assets.Languages() {
			called = append(called, icon.In(lang))
		}
		if len(names) < most && !own.hasAny(lookalikes[icon.Name]) && taken.claim(called...) {
			names = append(names, icon.In(j.lang))
		}
	}
	if names == nil {
		return nil, nil
	}
	icons, err := render.Icons(j.lang, names...)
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
