package supply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
)

// readTable reads the table that the design option names, which may also be a mistyped design.
func (c *Chooser) readTable() (*design.Deck, error) {
	if err := settings.CheckDesign(c.Files, ".", c.Design); err != nil {
		return nil, err
	}
	if info, err := fs.Stat(c.Files, c.Design); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w; check its name and folder", c.Design, message.Cause(err))
	} else if info.IsDir() {
		return nil, message.Errorf("%s is a folder, not a deck; for a deck of its pictures, make dobble with {symbols} %[1]s", c.Design)
	}
	deck, err := source.ReadTable(c.Files, c.Design, c.List.Encoding, c.Rule)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Design, err)
	}
	return deck, nil
}

// chooseForTable finds a symbol for each name in somebody's deck.
func (c *Chooser) chooseForTable(ctx context.Context) error {
	err := c.Deck.Verify()
	for _, note := range c.Deck.Notes {
		// Where the rule is broken, a skipped line may be the cause.
		c.Log.Add(message.Warning{Kind: message.Reading, Note: err == nil, Symbols: message.About(c.Design), Text: errors.New(note)})
	}
	if err != nil {
		if broken, ok := errors.AsType[*design.RuleError](err); ok && broken.Wrong == broken.Total {
			err = message.Errorf("%w\nif each line is a symbol rather than a card, make dobble with {symbols} %s", err, c.Design)
		}
		return report.Blamef(settings.Design, "%s: %w", c.Design, err)
	}
	nameless, names := isNameless(c.Deck), slices.Clone(c.Deck.Symbols) // before {cards} drops any
	if err := c.keepCards(); err != nil || c.Faces == settings.Drawn {
		return err
	}
	c.List.Numbered = nameless && !namesConnections(c.Deck)
	loaded, err := c.loadOwn(ctx)
	own := loaded.symbols
	if err != nil {
		return err
	}
	if len(own) == 0 && slices.Contains(c.Pools(), settings.Numbers) {
		return c.useNumbers(ctx, nameless)
	}

	matched, unused := matchNames(names, own)
	if !c.NamesSymbols() {
		if matched, err = c.matchNeighbours(ctx, names, nameless); err != nil {
			return report.Blame(settings.Design, err)
		}
	}
	if c.List.Numbered && len(unused) > 0 && len(matched) < len(names) {
		if numbered, spare := c.matchNumbers(names, own); len(numbered) > len(matched) {
			c.leaveOut(spare, message.Errorf("left out, as %s has no symbol of that number", c.Design))
			err := c.useByName(ctx, numbered, nameless)
			c.nameAfterSymbols()
			return err
		}
	}
	if len(unused) > 0 && (len(matched) == 0 || nameless && len(matched) < len(names)) {
		c.Log.Notef("symbols", "your symbols are not named like those of %s, so they take their places in order", c.Design)
		return c.useInOrder(ctx, loaded)
	}
	c.leaveOut(unused, message.Errorf("left out, as %s does not name all your symbols", c.Design))
	if nameless && len(matched) == 0 {
		if !c.NamesSymbols() && !c.Deck.Rule.Graph {
			c.Log.Notef("symbols", "%s only numbers its symbols, so they get icons; {symbols} numbers prints the numbers", c.Design)
		}
		return c.useInOrder(ctx, material{})
	}
	return c.useByName(ctx, matched, nameless)
}

// leaveOut names the symbols that will not be printed.
func (c *Chooser) leaveOut(symbols []render.Symbol, why error) {
	var names []string
	for _, symbol := range symbols {
		names = append(names, cmp.Or(symbol.Faces()[0].File, symbol.Name()))
	}
	if c.Supply.Spare = symbols; names != nil {
		c.Log.Add(message.Warning{Kind: message.LeftOut, Symbols: message.About(names...), Option: "symbols", Text: why})
	}
}

// useNumbers prints a table's own numbers, or else counts its symbols from 1.
func (c *Chooser) useNumbers(ctx context.Context, nameless bool) error {
	if !nameless || namesConnections(c.Deck) {
		return c.useInOrder(ctx, material{})
	}
	for _, name := range c.Deck.Symbols {
		n, _ := strconv.Atoi(name) // isNameless has tried it
		c.Symbols = append(c.Symbols, render.Numbers(n, 1)...)
	}
	return nil
}

// isNameless reports whether a table from elsewhere merely counts its symbols, or they are a graph's connections.
func isNameless(deck *design.Deck) bool {
	return namesConnections(deck) || deck.Design == "" && textfile.All(deck.Symbols, func(name string) bool {
		n, err := strconv.Atoi(name)
		return err == nil && 0 <= n && n <= 2*len(deck.Symbols)
	})
}

// namesConnections reports whether the symbols are named like "123-456", as those of a drawn deck are.
func namesConnections(deck *design.Deck) bool {
	return deck.Rule.Graph && deck.Design != "" && textfile.All(deck.Symbols, func(name string) bool { return strings.Contains(name, "-") })
}
