package job

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// Stem is a file's name without folder and extension.
func Stem(name string) string {
	base := path.Base(filepath.ToSlash(name))
	return strings.TrimSuffix(base, path.Ext(base))
}

// ReadTable reads the table that the argument name stands for, which may also be a mistyped design.
func ReadTable(fsys fs.FS, name string, rule design.Rule) (*design.Deck, error) {
	if err := CheckDesign(fsys, name); err != nil {
		return nil, err
	}
	f, err := open(fsys, name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a deck; for a deck of its pictures, use: deckpress make dobble --symbols %[1]s", name)
	}
	deck, err := design.Read(f, rule)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return deck, nil
}

// CheckDesign refuses a bare word that is neither a design nor a file.
func CheckDesign(fsys fs.FS, name string) error {
	if _, err := fs.Stat(fsys, name); err == nil || !isTable(name) || strings.ContainsAny(name, `./\`) {
		return nil
	}
	_, err := design.Build(name, 0)
	return err
}

// chooseForTable reads somebody's deck, and finds a symbol for each of its names.
func (j *Job) chooseForTable(ctx context.Context) (err error) {
	if j.perCard != 0 {
		return blamef("per-card", "%s fixes the symbols on each card; leave out --per-card", j.design)
	}
	if j.addOn {
		return blamef("add-on", "%s fixes the cards; leave out --add-on", j.design)
	}
	if j.Deck, err = ReadTable(j.env.Files, j.design, j.rule); err != nil {
		return blame(DesignOption, err)
	}
	if err := j.Deck.Verify(); err != nil {
		return blamef(DesignOption, "%s: %w", j.design, err)
	}
	nameless := isNameless(j.Deck)
	drawn, err := j.drawsFaces(namesConnections(j.Deck))
	if err != nil {
		return err
	}
	if err := j.keepCards(); err != nil || drawn {
		return err
	}
	own, err := j.loadOwn(ctx)
	if err != nil {
		return err
	}

	matched, unused := matchNames(j.Deck.Symbols, own)
	switch {
	case len(own) > 0 && (len(unused) == len(own) || nameless && len(unused) > 0 && len(matched) < len(j.Deck.Symbols)):
		j.notef("your symbols are not named like those of %s, so they take their places in order", j.design)
		return j.useInOrder(own)
	case len(own) == 0 && slices.Contains(j.namedPools(), numberPool):
		return j.useInOrder(nil)
	}
	j.leaveOut(unused, j.design+" does not name all your symbols")
	if len(j.symbols) == 0 {
		if err := j.matchNeighbours(ctx, matched); err != nil {
			return blame(DesignOption, err)
		}
	}
	if nameless && len(matched) == 0 {
		return j.useInOrder(nil)
	}
	return j.useByName(matched, nameless)
}

// isNameless reports whether a table from elsewhere merely counts its symbols, or they are a graph's connections.
func isNameless(deck *design.Deck) bool {
	return namesConnections(deck) || deck.Design == "" && !slices.ContainsFunc(deck.Symbols, func(name string) bool {
		n, err := strconv.Atoi(name)
		return err != nil || n < 0 || n > 2*len(deck.Symbols)
	})
}

// namesConnections reports whether the symbols are named like "123-456", as those of a drawn deck are.
func namesConnections(deck *design.Deck) bool {
	return deck.Rule.Graph && deck.Design != "" && !slices.ContainsFunc(deck.Symbols, func(name string) bool { return !strings.Contains(name, "-") })
}

func folded(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// matchNames pairs names, by index, with the symbols that are so named or whose file is.
// An exact name goes before one that differs in case.
func matchNames(names []string, symbols []render.Symbol) (matched map[int]render.Symbol, unused []render.Symbol) {
	matched = make(map[int]render.Symbol)
	for _, key := range []func(string) string{norm.NFC.String, folded} {
		wanted := make(map[string]int)
		for i, name := range slices.Backward(names) {
			if _, done := matched[i]; !done {
				wanted[key(name)] = i
			}
		}
		symbols = slices.DeleteFunc(slices.Clone(symbols), func(symbol render.Symbol) bool {
			file := filepath.ToSlash(symbol.Faces()[0].File)
			for _, name := range []string{file, path.Base(file), symbol.Name()} {
				if i, ok := wanted[key(name)]; ok {
					matched[i] = symbol
					delete(wanted, key(name))
					return true
				}
			}
			return false
		})
	}
	return matched, symbols
}

var pictureExtensions = strings.Fields(".png .jpg .jpeg .svg .svgz .webp .gif .bmp .tif .tiff .heic .heif .avif")

func isPictureName(name string) bool {
	return slices.Contains(pictureExtensions, strings.ToLower(path.Ext(name)))
}

// matchNeighbours looks beside the table for the pictures that it names.
func (j *Job) matchNeighbours(ctx context.Context, matched map[int]render.Symbol) error {
	folder := path.Dir(filepath.ToSlash(j.design))
	entries, _ := fs.ReadDir(j.env.Files, folder)
	pictures := make(map[string]string)
	for _, entry := range slices.Backward(entries) {
		if name := entry.Name(); isPictureName(name) {
			pictures[folded(name)], pictures[folded(Stem(name))] = name, name
		}
	}
	var faults []error
	for i, name := range j.Deck.Symbols {
		file, ok := pictures[folded(name)]
		if !ok && !isPictureName(name) {
			continue
		}
		if !ok {
			file = name
		}
		file = path.Join(folder, file)
		if _, err := fs.Stat(j.env.Files, file); err != nil || output.IsOurs(j.env.Files, file) {
			continue
		}
		symbols, err := j.loadFile(ctx, file)
		if faults = append(faults, err); len(symbols) == 1 {
			matched[i] = symbols[0]
		}
	}
	return errors.Join(faults...)
}

// useByName gives each name without a picture its icon, or else prints it as a
// word. A mere number, or any name where --symbols has a pool, is filled instead.
func (j *Job) useByName(matched map[int]render.Symbol, nameless bool) error {
	icons := make(map[string]assets.Icon)
	for _, icon := range assets.Icons() {
		icons[icon.Name], icons[folded(icon.In(j.lang))] = icon, icon
	}
	usedIcons := nameSet{}
	j.Symbols = make([]render.Symbol, len(j.Deck.Symbols))
	var named []render.Symbol
	var open []int
	var faults []error
	for i, name := range j.Deck.Symbols {
		var found []render.Symbol
		var err error
		symbol, isOwn := matched[i]
		switch icon, isIcon := icons[folded(name)]; {
		case isOwn:
			found = []render.Symbol{symbol}
		case isIcon && usedIcons.claim(icon.Name):
			found, err = render.Icons(j.lang, icon.In(j.lang))
		case nameless || len(j.namedPools()) > 0:
			open = append(open, i)
		default:
			if isPictureName(name) {
				j.warnf("%s names the picture %s, which was not found, so its name is printed; give its folder to --symbols", j.design, name)
			}
			found, err = render.Words(j.fonts, name)
		}
		if faults = append(faults, err); len(found) > 0 {
			j.Symbols[i], named = found[0], append(named, found[0])
		}
	}
	if err := errors.Join(faults...); err != nil {
		return blamef(DesignOption, "%s: %w", j.design, err)
	}
	filling, err := j.fillUp(named, len(open))
	for k, symbol := range filling {
		j.Symbols[open[k]], j.Deck.Symbols[open[k]] = symbol, symbol.Name()
	}
	return err
}
