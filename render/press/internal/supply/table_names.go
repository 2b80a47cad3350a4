package supply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/mark"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
	"github.com/deckpress/deckpress/render/spec"
)

// folded is the same for "Ice cream", "ice-cream" and "ice_cream", and for "07" and "7".
func folded(name string) string {
	if n, err := strconv.ParseUint(name, 10, 64); err == nil {
		return strconv.FormatUint(n, 10)
	}
	runes := []rune(strings.ToLower(norm.NFC.String(name)))
	for i := 1; i < len(runes)-1; i++ {
		// In "7-3" the hyphen is a minus.
		if runes[i] == '_' || runes[i] == '-' && unicode.IsLetter(runes[i-1]) {
			runes[i] = ' '
		}
	}
	return string(runes)
}

// matchNames pairs names with the symbols that are so named or whose file is.
// An exact name goes before one that is spelled a little differently.
func matchNames(names []string, symbols []render.Symbol) (matched map[string]render.Symbol, unused []render.Symbol) {
	matched = make(map[string]render.Symbol)
	type candidate struct {
		render.Symbol
		aliases []string
	}
	var open []candidate
	copies := make(map[string]int)
	for _, symbol := range symbols {
		// Our own tables tell two pictures of one name apart as "x" and "x (2)".
		copies[symbol.Name()]++
		open = append(open, candidate{symbol, append(aliases(symbol), fmt.Sprintf("%s (%d)", symbol.Name(), copies[symbol.Name()]))})
	}
	for _, key := range []func(string) string{norm.NFC.String, folded} {
		wanted := make(map[string]string)
		for _, name := range slices.Backward(names) {
			if _, done := matched[name]; !done {
				wanted[key(name)] = name
			}
		}
		open = slices.DeleteFunc(open, func(c candidate) bool {
			for _, alias := range c.aliases {
				if name, ok := wanted[key(alias)]; ok {
					matched[name] = c.Symbol
					delete(wanted, key(alias))
					return true
				}
			}
			return false
		})
	}
	for _, c := range open {
		unused = append(unused, c.Symbol)
	}
	return matched, unused
}

// aliases lists what a table may call a symbol: its file's path from any
// folder on, and its name.
func aliases(symbol render.Symbol) (names []string) {
	for file := filepath.ToSlash(symbol.Faces()[0].File); file != ""; _, file, _ = strings.Cut(file, "/") {
		names = append(names, file)
	}
	return append(names, symbol.Name())
}

// neighbourFiles gives for each name the picture beside the table that it stands for, or "".
func (c *Chooser) neighbourFiles(names []string, nameless bool) []string {
	folder := path.Dir(filepath.ToSlash(c.Design))
	entries, _ := fs.ReadDir(c.Files, folder) // a folder that cannot be listed has no pictures for us
	pictures := make(map[string]string)
	for _, entry := range slices.Backward(entries) {
		if name := entry.Name(); art.NamedAsPicture(name) && !entry.IsDir() {
			pictures[folded(name)], pictures[folded(settings.Stem(name))] = name, name
		}
	}
	// A table may count from 0 while its pictures count from 1.
	shifted := nameless && slices.Contains(names, "0") && pictures["0"] == ""
	files := make([]string, len(names))
	for i, name := range names {
		if n, err := strconv.Atoi(name); shifted && err == nil {
			name = strconv.Itoa(n + 1)
		}
		candidates := []string{pictures[folded(name)]}
		if art.NamedAsPicture(name) {
			candidates = []string{name, candidates[0]}
		}
		for _, candidate := range candidates {
			file := path.Join(folder, candidate)
			if info, err := fs.Stat(c.Files, file); err == nil && !info.IsDir() && !mark.InFile(c.Files, file) {
				files[i] = cmp.Or(files[i], file)
			}
		}
	}
	if shifted && slices.ContainsFunc(files, func(file string) bool { return file != "" }) {
		c.Log.Notef("symbols", "%s counts from 0 and its pictures from 1, so symbol 0 gets picture 1, and so on", c.Design)
	}
	if nameless && !slices.ContainsFunc(files, func(file string) bool { return file != "" }) {
		return c.numberedNeighbours(names, folder, slices.Compact(slices.Sorted(maps.Values(pictures))))
	}
	return files
}

// numberedNeighbours gives for each of a table's numbers the picture such as img7.png, or "".
func (c *Chooser) numberedNeighbours(names []string, folder string, pictures []string) []string {
	pictures = slices.DeleteFunc(pictures, func(name string) bool {
		return !numberedName.MatchString(settings.Stem(name)) || mark.InFile(c.Files, path.Join(folder, name))
	})
	stems := make([]string, len(pictures))
	for i, name := range pictures {
		stems[i] = settings.Stem(name)
	}
	found, shift := byNumber(names, stems)
	files, noted := make([]string, len(names)), false
	for i, name := range names {
		if at, ok := found[name]; ok {
			if files[i] = path.Join(folder, pictures[at]); !noted {
				c.noteNumbers(name, files[i], shift)
			}
			noted = true
		}
	}
	return files
}

// matchNeighbours loads the pictures beside the table that it names.
func (c *Chooser) matchNeighbours(ctx context.Context, names []string, nameless bool) (map[string]render.Symbol, error) {
	var described []spec.Symbol
	nameOf := make(map[string]string) // by file
	for i, file := range c.neighbourFiles(names, nameless) {
		if file != "" {
			described = append(described, spec.Symbol{Faces: []spec.Face{{File: file}}})
			nameOf[file] = cmp.Or(nameOf[file], names[i])
		}
	}
	found, err := c.draw(ctx, described)
	matched := make(map[string]render.Symbol)
	for _, symbol := range found {
		matched[nameOf[symbol.Faces()[0].File]] = symbol
	}
	return matched, err
}

// useByName gives each name without a picture its icon, or else prints it as a
// word. A mere number, or any name where the sources have a pool, is filled instead.
func (c *Chooser) useByName(ctx context.Context, matched map[string]render.Symbol, nameless bool) error {
	icons := make(map[string]assets.Icon)
	for _, icon := range assets.Icons() {
		icons[folded(icon.Name)] = icon
	}
	for _, icon := range assets.Icons() {
		icons[folded(icon.In(c.Load.Lang))] = icon
	}
	usedIcons := make(map[string]bool)
	for _, symbol := range matched {
		for _, face := range symbol.Faces() {
			usedIcons[face.Icon] = true
		}
	}
	c.warnOfLikeNames()
	c.chosen.Symbols = make([]render.Symbol, len(c.chosen.Deck.Symbols))
	var named []render.Symbol
	var open []int
	var asWords []string
	var faults []error
	for i, name := range c.chosen.Deck.Symbols {
		var found []render.Symbol
		var err error
		symbol, isOwn := matched[name]
		switch icon, isIcon := icons[folded(name)]; {
		case isOwn:
			found = []render.Symbol{symbol}
		case isIcon && !usedIcons[icon.Name]:
			usedIcons[icon.Name] = true
			found, err = c.draw(ctx, c.paired(describeIcons([]string{icon.Name}), false))
		case nameless || len(c.namedPools()) > 0:
			open = append(open, i)
		default:
			if art.NamedAsPicture(name) {
				c.Log.Warnf(message.Reading, "symbols", "%s names the picture %s, which is missing or was left out, so its name is printed; give its folder to {symbols}", c.Design, name)
			}
			asWords = append(asWords, name)
			found, err = c.draw(ctx, []spec.Symbol{{Faces: []spec.Face{{Word: name}}}})
		}
		if faults = append(faults, err); len(found) > 0 {
			c.chosen.Symbols[i], named = found[0], append(named, found[0])
		}
	}
	if err := errors.Join(faults...); err != nil {
		return report.Blamef(settings.Design, "%s: %w", c.Design, err)
	}
	if len(asWords) > 0 && len(asWords) < len(c.chosen.Symbols) {
		c.Log.Notef("symbols", "printed as words, since no picture or icon is so named: %s", message.Few(asWords))
	}
	filling, err := c.fillUp(ctx, named, len(open))
	for k, symbol := range filling {
		c.chosen.Symbols[open[k]], c.chosen.Deck.Symbols[open[k]] = symbol, symbol.Name()
	}
	return err
}

// warnOfLikeNames points to symbols that the table tells apart but players may not.
func (c *Chooser) warnOfLikeNames() {
	seen := make(map[string]string)
	var pairs []string
	for _, name := range c.chosen.Deck.Symbols {
		if first, ok := seen[folded(name)]; ok {
			pairs = append(pairs, strconv.Quote(first)+" and "+strconv.Quote(name))
		}
		seen[folded(name)] = name
	}
	if pairs != nil {
		c.Log.Warnf(message.Alike, "", "%s has different symbols that players may take for a match: %s", c.Design, message.Few(pairs))
	}
}
