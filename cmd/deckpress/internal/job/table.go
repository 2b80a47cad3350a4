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
	if err := CheckDesign(fsys, ".", name); err != nil {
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

// CheckDesign refuses a bare word that is neither a design nor a file in folder.
func CheckDesign(fsys fs.FS, folder, name string) error {
	if _, err := fs.Stat(fsys, path.Join(folder, name)); err == nil || !isTable(name) || strings.ContainsAny(name, `./\`) {
		return nil
	}
	_, err := design.Build(name, 0)
	return err
}

// chooseForTable reads somebody's deck, and finds a symbol for each of its names.
func (j *Job) chooseForTable(ctx context.Context) (err error) {
	if j.Deck, err = ReadTable(j.env.Files, j.design, j.rule); err != nil {
		return blame(DesignOption, err)
	}
	if j.perCard != 0 {
		return blamef("per-card", "%s fixes the symbols on each card; leave out --per-card", j.design)
	}
	if j.addOn {
		return blamef("add-on", "%s fixes the cards; leave out --add-on", j.design)
	}
	var notes []string
	for _, note := range j.Deck.Notes {
		notes = append(notes, j.design+": "+note)
	}
	if err := j.Deck.Verify(); err != nil {
		if broken, ok := errors.AsType[*design.RuleError](err); ok && broken.Wrong == broken.Total {
			err = fmt.Errorf("%w\nif each line is a symbol rather than a card, use: deckpress make dobble --symbols %s", err, j.design)
		}
		j.Warnings = append(j.Warnings, notes...) // a skipped line may be the cause
		return blamef(DesignOption, "%s: %w", j.design, err)
	}
	j.Notes = append(j.Notes, notes...)
	nameless := isNameless(j.Deck)
	drawn, err := j.drawsFaces(namesConnections(j.Deck))
	if err != nil {
		return err
	}
	if drawn {
		return j.keepCards()
	}
	names := slices.Clone(j.Deck.Symbols) // before --cards drops any
	if err := j.keepCards(); err != nil {
		return err
	}
	own, err := j.loadOwn(ctx)
	if err != nil {
		return err
	}
	if len(own) == 0 && slices.Contains(j.namedPools(), numberPool) {
		return j.useNumbers(nameless)
	}

	matched, unused := matchNames(names, own)
	if len(j.symbols) == 0 {
		if matched, err = j.matchNeighbours(ctx, names, nameless); err != nil {
			return blame(DesignOption, err)
		}
	}
	if len(unused) > 0 && (len(matched) == 0 || nameless && len(matched) < len(names)) {
		j.notef("your symbols are not named like those of %s, so they take their places in order", j.design)
		return j.useInOrder(own)
	}
	j.leaveOut(unused, j.design+" does not name all your symbols")
	if nameless && len(matched) == 0 {
		if len(j.symbols) == 0 && !j.Deck.Rule.Graph {
			j.notef("%s only numbers its symbols, so they get icons; --symbols numbers prints the numbers", j.design)
		}
		return j.useInOrder(nil)
	}
	return j.useByName(matched, nameless)
}

// useNumbers prints a table's own numbers, or else counts its symbols from 1.
func (j *Job) useNumbers(nameless bool) error {
	if !nameless || namesConnections(j.Deck) {
		return j.useInOrder(nil)
	}
	for _, name := range j.Deck.Symbols {
		n, _ := strconv.Atoi(name) // isNameless has tried it
		j.Symbols = append(j.Symbols, render.Numbers(n, 1)...)
	}
	j.warnOfLikeNames()
	return nil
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
