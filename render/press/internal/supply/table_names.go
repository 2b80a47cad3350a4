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
	// Our own tables tell two pictures of one name apart as "x" and "x (2)".
	copies, called := make(map[string]int), make([][]string, len(symbols))
	for i, symbol := range symbols {
		copies[symbol.Name()]++
		called[i] = append(aliases(symbol), fmt.Sprintf("%s (%d)", symbol.Name(), copies[symbol.Name()]))
	}
	for _, key := range []func(string) string{norm.NFC.String, folded} {
		wanted := make(map[string]string)
		for _, name := range slices.Backward(names) {
			if _, done := matched[name]; !done {
				wanted[key(name)] = name
			}
		}
		unused = nil
		for i, symbol := range symbols {
			if at := slices.IndexFunc(called[i], func(alias string) bool { return wanted[key(alias)] != "" }); at >= 0 {
				alias := key(called[i][at])
				matched[wanted[alias]], wanted[alias], called[i] = symbol, "", nil
			} else if called[i] != nil {
				unused = append(unused, symbol)
			}
		}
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

// neighbourFiles gives, by name, the pictures beside the table that its names stand for.
func (c *Chooser) neighbourFiles(names []string, nameless bool) map[string]string {
	folder := path.Dir(filepath.ToSlash(c.Design))
	isPicture := func(name string) bool {
		info, err := fs.Stat(c.Files, path.Join(folder, name))
		return art.NamedAsPicture(name) && err == nil && !info.IsDir() && !mark.InFile(c.Files, path.Join(folder, name))
	}
	entries, _ := fs.ReadDir(c.Files, folder) // a folder that cannot be listed has no pictures for us
	pictures, files := make(map[string]string), make(map[string]string)
	for _, entry := range slices.Backward(entries) {
		if name := entry.Name(); art.NamedAsPicture(name) && !entry.IsDir() {
			pictures[folded(name)], pictures[folded(settings.Stem(name))] = name, name
		}
	}
	// A table may count from 0 while its pictures count from 1.
	shifted := nameless && slices.Contains(names, "0") && pictures["0"] == ""
	for _, name := range names {
		sought := name
		if n, err := strconv.Atoi(name); shifted && err == nil {
			sought = strconv.Itoa(n + 1)
		}
		candidates := []string{sought, pictures[folded(sought)]}
		if i := slices.IndexFunc(candidates, isPicture); i >= 0 {
			files[name] = path.Join(folder, candidates[i])
		}
	}
	if shifted && len(files) > 0 {
		c.Log.Notef("symbols", "%s counts from 0 and its pictures from 1, so symbol 0 gets picture 1, and so on", c.Design)
	}
	if !nameless || len(files) > 0 {
		return files
	}

	// Then the numbers may be those of pictures such as img7.png.
	var numbered, stems []string
	for _, name := range slices.Compact(slices.Sorted(maps.Values(pictures))) {
		if stem := settings.Stem(name); numberedName.MatchString(stem) && isPicture(name) {
			numbered, stems = append(numbered, path.Join(folder, name)), append(stems, stem)
		}
	}
	found, shift := byNumber(names, stems)
	for name, at := range found {
		files[name] = numbered[at]
	}
	if i := slices.IndexFunc(names, func(name string) bool { return files[name] != "" }); i >= 0 {
		c.noteNumbers(names[i], files[names[i]], shift)
	}
	return files
}

// matchNeighbours loads the pictures beside the table that it names.
func (c *Chooser) matchNeighbours(ctx context.Context, names []string, nameless bool) (map[string]render.Symbol, error) {
	var described []spec.Symbol
	files, nameOf := c.neighbourFiles(names, nameless), make(map[string]string)
	for _, name := range names {
		if file := files[name]; file != "" {
			described = append(described, spec.Symbol{Faces: []spec.Face{{File: file}}})
			nameOf[file] = cmp.Or(nameOf[file], name)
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
	c.Symbols = make([]render.Symbol, len(c.Deck.Symbols))
	var named []render.Symbol
	var open []int
	var asWords []string
	var faults []error
	for i, name := range c.Deck.Symbols {
		var found []render.Symbol
		var err error
		symbol, isOwn := matched[name]
		switch icon, isIcon := icons[folded(name)]; {
		case isOwn:
			found = []render.Symbol{symbol}
		case isIcon && !usedIcons[icon.Name]:
			usedIcons[icon.Name] = true
			found, err = c.draw(ctx, c.paired(describeIcons([]string{icon.Name}), false))
		case nameless || len(c.Pools()) > 0:
			open = append(open, i)
		default:
			if art.NamedAsPicture(name) {
				c.Log.Warnf(message.Reading, "symbols", "%s names the picture %s, which is missing or was left out, so its name is printed; give its folder to {symbols}", c.Design, name)
			}
			asWords = append(asWords, name)
			found, err = c.draw(ctx, []spec.Symbol{{Faces: []spec.Face{{Word: name}}}})
		}
		if faults = append(faults, err); len(found) > 0 {
			c.Symbols[i], named = found[0], append(named, found[0])
		}
	}
	if err := errors.Join(faults...); err != nil {
		return report.Blamef(settings.Design, "%s: %w", c.Design, err)
	}
	if len(asWords) > 0 && len(asWords) < len(c.Symbols) {
		c.Log.Notef("symbols", "printed as words, since no picture or icon is so named: %s", message.Few(asWords))
	}
	filling, err := c.fillUp(ctx, named, len(open))
	for k, symbol := range filling {
		c.Symbols[open[k]], c.Deck.Symbols[open[k]] = symbol, symbol.Name()
	}
	return err
}

// warnOfLikeNames points to symbols that the table tells apart but players may not.
func (c *Chooser) warnOfLikeNames() {
	seen := make(map[string]string)
	var pairs []string
	for _, name := range c.Deck.Symbols {
		if first, ok := seen[folded(name)]; ok {
			pairs = append(pairs, strconv.Quote(first)+" and "+strconv.Quote(name))
		}
		seen[folded(name)] = name
	}
	if pairs != nil {
		c.Log.Warnf(message.Alike, "", "%s has different symbols that players may take for a match: %s", c.Design, message.Few(pairs))
	}
}
