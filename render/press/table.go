package press

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// readTable reads the table that the design option names, which may also be a mistyped design.
func (j *Job) readTable() (*design.Deck, error) {
	defer j.files.Close()
	if err := checkDesign(j.files, ".", j.design); err != nil {
		return nil, err
	}
	f, err := open(j.files, j.design)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, message.Errorf("%s is a folder, not a deck; for a deck of its pictures, make dobble with {symbols} %[1]s", j.design)
	}
	deck, err := design.Read(f, j.rule)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", j.design, err)
	}
	return deck, nil
}

// checkDesign refuses a bare word that is neither a design nor a file in folder.
func checkDesign(fsys fs.FS, folder, name string) error {
	if _, err := fs.Stat(fsys, path.Join(folder, name)); err == nil || !isTable(name) || strings.ContainsAny(name, `./\`) {
		return nil
	}
	_, err := design.Build(name, 0)
	return err
}

// chooseForTable finds a symbol for each name in somebody's deck.
func (j *Job) chooseForTable(ctx context.Context) error {
	err := j.Deck.Verify()
	for _, note := range j.Deck.Notes {
		// Where the rule is broken, a skipped line may be the cause.
		j.warn(message.Warning{Kind: message.Reading, Note: err == nil, Symbols: message.About(j.design), Text: errors.New(note)})
	}
	if err != nil {
		if broken, ok := errors.AsType[*design.RuleError](err); ok && broken.Wrong == broken.Total {
			err = message.Errorf("%w\nif each line is a symbol rather than a card, make dobble with {symbols} %s", err, j.design)
		}
		return blamef(designOption, "%s: %w", j.design, err)
	}
	nameless := isNameless(j.Deck)
	drawn, err := j.drawsFaces(namesConnections(j.Deck))
	if err != nil {
		return err
	}
	if drawn {
		return j.keepCards()
	}
	names := slices.Clone(j.Deck.Symbols) // before {cards} drops any
	if err := j.keepCards(); err != nil {
		return err
	}
	j.list.Numbered = nameless && !namesConnections(j.Deck)
	own, err := j.loadOwn(ctx)
	if err != nil {
		return err
	}
	if len(own) == 0 && slices.Contains(j.namedPools(), numberPool) {
		return j.useNumbers(nameless)
	}

	matched, unused := matchNames(names, own)
	if !j.namesSymbols() {
		if matched, err = j.matchNeighbours(ctx, names, nameless); err != nil {
			return blame(designOption, err)
		}
	}
	if j.list.Numbered && len(unused) > 0 && len(matched) < len(names) {
		if numbered, spare := j.matchNumbers(names, own); len(numbered) > len(matched) {
			j.leaveOut(spare, "symbols", fmt.Errorf("%s has no symbol of that number", j.design))
			if err := j.useByName(numbered, nameless); err != nil {
				return err
			}
			for i, symbol := range j.Symbols {
				j.Deck.Symbols[i] = symbol.Name()
			}
			return nil
		}
	}
	if len(unused) > 0 && (len(matched) == 0 || nameless && len(matched) < len(names)) {
		j.notef("symbols", "your symbols are not named like those of %s, so they take their places in order", j.design)
		return j.useInOrder(own)
	}
	j.leaveOut(unused, "symbols", fmt.Errorf("%s does not name all your symbols", j.design))
	if nameless && len(matched) == 0 {
		if !j.namesSymbols() && !j.Deck.Rule.Graph {
			j.notef("symbols", "%s only numbers its symbols, so they get icons; {symbols} numbers prints the numbers", j.design)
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
