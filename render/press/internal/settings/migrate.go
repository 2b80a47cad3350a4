package settings

import (
	"context"
	_ "embed"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/press/internal/format"
	"github.com/deckpress/deckpress/render/spec"
)

// oldEncoding is how formats 1 and 2 read a text that is not Unicode.
const oldEncoding = "windows-1252"

// Migrate turns settings of format 1 or 2 into those of today, by stating the defaults
// of their day. All that is left of those defaults is in this file.
func Migrate(files fs.FS, s Settings) Settings {
	p, _ := Parse(s) // the job will name any fault
	s.old = true
	old := Values{"mix": {"false"}, "match": {Any}, "spacing": {"2mm"}}
	if IsTable(p.Design) || p.Texts != "" || slices.ContainsFunc(p.Sources, isSymbolFile) {
		old["encoding"] = []string{oldEncoding}
		p.List.Encoding = oldEncoding
	}
	if p.NamesSymbols() && !IsTable(p.Design) {
		old["per-card"] = []string{"all"}
	}

	own := slices.Clone(s.Symbols)
	for _, source := range p.Sources {
		if names, ok := PickedIcons(source); ok {
			icons, _ := render.Icons(p.Load.Lang, names...)
			for _, icon := range icons {
				own = append(own, icon.Spec())
			}
			continue
		}
		if IsPool(source) {
			continue
		}
		reading := oldReading(files, source, p.List)
		if !reflect.DeepEqual(reading, p.List) {
			s.Chosen = Values{chosenLists: append(s.Chosen[chosenLists], recordOf(files, source, reading))}
		}
		listed, _, _ := render.List(context.Background(), files, source, reading)
		own = append(own, listed...)
	}
	d, _ := design.Named(p.Design)
	if IsTable(p.Design) {
		if table, err := source.ReadTable(files, p.Design, oldEncoding, p.Rule); err == nil {
			d.Rule, own = table.Rule, append(own, oldIconsOfTable(table, own, p.Load.Lang)...)
			if !p.NamesSymbols() {
				own = append(own, oldNeighbours(files, path.Dir(filepath.ToSlash(p.Design)), table.Symbols)...)
			}
		}
	}
	switch pools := p.Pools(); {
	case len(pools) > 0 && pools[0] == Numbers:
		old["fill"] = []string{Numbers}
	case p.Fill.Pool == "" && p.Match == Across && d.Rule.Cards == 2 && len(pools) == 0:
		old["fill"] = []string{None}
	case p.Fill.Pool == "", p.Fill.Pool == Icons, len(pools) > 0, !p.NamesSymbols():
		s = s.With(Values{"fill": {Fill{Icons, oldIcons(own, p)}.String()}})
	}
	for option, value := range old {
		if p.Stated.leavesToUs(option) {
			s = s.With(Values{option: value})
		}
	}
	return s
}

// oldReading keeps the lines whole that are now divided at "=", " - " and the like, and lets repeated rows go as they did.
func oldReading(files fs.FS, list string, opts render.ListOptions) render.ListOptions {
	reading, err := render.ReadList(files, list, opts)
	if err != nil && reading.Rows != nil {
		return reading.Options
	}
	dividers := []string{"", None, "tab"}
	if extension := format.Of(list).Extension; extension == ".csv" || extension == ".xlsx" {
		dividers = append(dividers, "comma", "semicolon", "bar")
	}
	if !opts.Each && len(opts.Columns) < 2 && !slices.Contains(dividers, reading.Options.Divider) {
		opts.Divider = None
	}
	return opts
}

// oldIconsOfTable gives the icons that a table names, unless the user's symbols took its places in order.
func oldIconsOfTable(table *design.Deck, own []spec.Symbol, lang string) (icons []spec.Symbol) {
	taken := oldTakenNames(own, lang)
	if len(own) > 0 && !slices.ContainsFunc(table.Symbols, func(name string) bool { return taken[strings.ToLower(name)] }) {
		return nil
	}
	hyphened := strings.NewReplacer(" ", "-", "_", "-").Replace
	for _, icon := range assets.Icons() {
		if slices.ContainsFunc(table.Symbols, func(name string) bool {
			return strings.EqualFold(hyphened(name), icon.Name) || strings.EqualFold(name, icon.In(lang))
		}) {
			icons = append(icons, spec.Symbol{Faces: []spec.Face{{Icon: icon.Name}}})
		}
	}
	return icons
}

// oldNeighbours gives the series of pictures, such as 1_cat.png, that stood for most of a table's numbers.
func oldNeighbours(files fs.FS, folder string, numbers []string) []spec.Symbol {
	numbered := regexp.MustCompile(`^(.*?)(\d+)\D*$`)
	series := make(map[string][]spec.Symbol)
	entries, _ := fs.ReadDir(files, folder) // a folder that cannot be listed had no pictures
	for _, entry := range entries {
		m := numbered.FindStringSubmatch(strings.ToLower(Stem(entry.Name())))
		if m == nil || !art.NamedAsPicture(entry.Name()) {
			continue
		}
		n, _ := strconv.Atoi(m[2]) // either side may count from 0
		if slices.ContainsFunc([]int{n - 1, n, n + 1}, func(n int) bool { return slices.Contains(numbers, strconv.Itoa(n)) }) {
			series[m[1]] = append(series[m[1]], spec.Symbol{Faces: []spec.Face{{File: entry.Name()}}})
		}
	}
	for _, prefix := range slices.Sorted(maps.Keys(series)) {
		if 2*len(series[prefix]) > len(numbers) {
			return series[prefix]
		}
	}
	return nil
}

// lookalikes has a line for each icon: its name, and the other words and emoji that kept it out of a deck.
//
//go:embed format2-lookalikes.txt
var lookalikes string

// oldIcons names the icons that filled a deck up, or is nil if they are simply the first of today's.
func oldIcons(own []spec.Symbol, p *Parsed) (names []string) {
	const icons = 200
	need := icons + 1
	if d, err := design.Named(p.Design); err == nil {
		if p.PerCard == 0 && len(own) == 0 {
			p.PerCard = d.PerCard
		}
		for _, size := range slices.Backward(d.Sizes()) {
			if size.PerCard == p.PerCard || p.PerCard == 0 && p.Cards == 0 && !size.Padded && size.Symbols >= len(own) {
				need = size.Symbols
			}
		}
	}
	taken, plain := oldTakenNames(own, p.Load.Lang), need <= icons
	for _, icon := range assets.Icons()[:icons] {
		if len(names) == need {
			break
		}
		_, others, _ := strings.Cut("\n"+lookalikes, "\n"+icon.Name+" ")
		others, _, _ = strings.Cut(others, "\n")
		called := strings.Fields(others)
		for _, lang := range []string{"en", "de", "fr", "es", "hu", p.Load.Lang} {
			called = append(called, strings.ToLower(icon.In(lang)))
		}
		if slices.ContainsFunc(called, func(name string) bool { return taken[name] }) {
			plain = false
		} else {
			names = append(names, icon.Name)
		}
	}
	if plain {
		return nil
	}
	return names
}

func oldTakenNames(own []spec.Symbol, lang string) map[string]bool {
	taken := make(map[string]bool)
	for _, symbol := range own {
		names := []string{symbol.Name}
		for _, face := range symbol.Faces {
			names = append(names, face.Word, face.Icon, Stem(face.File))
		}
		if len(symbol.Faces) > 0 && symbol.Name == "" {
			names[0] = assets.Icon{Name: symbol.Faces[0].Icon}.In(lang)
		}
		for _, name := range names {
			name = strings.ToLower(name)
			words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
			for _, word := range append(words, strings.Join(words, " ")) {
				taken[word], taken[strings.TrimSuffix(word, "s")] = true, true
			}
			for _, r := range name {
				taken[string(r)] = taken[string(r)] || unicode.IsSymbol(r)
			}
			taken[name] = true
		}
	}
	return taken
}
