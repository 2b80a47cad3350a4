// Package supply matches a deck with the user's symbols: it chooses the deck's
// size, cuts a long list into parts, and fills a short one up.
package supply

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/press/internal/mix"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
	"github.com/deckpress/deckpress/render/spec"
)

// A Supply tells where a deck's symbols came from.
type Supply struct {
	Own, Icons, Numbers int
	Parts               int             // the decks that the user's symbols make
	Spare               []render.Symbol // those of the user's that were drawn, but are not in this deck
	// Exact, if not nil, holds the settings for a deck of just the user's symbols.
	Exact settings.Values
}

// A Chooser finds the deck and its symbols for some settings. It settles those of the cards that depend on the symbols.
type Chooser struct {
	*settings.Parsed
	Files fs.FS
	// Loading gives the options for pictures that span a share of the card.
	Loading func(share float64) render.LoadOptions
	Log     *report.Log
	// MaxPlacements, if not 0, bounds the symbols on all cards together.
	MaxPlacements int

	// These are set by Choose, also in part if it fails.
	Deck    *design.Deck
	Symbols []render.Symbol // one for each of the deck's; nil where faces are drawn
	Supply  Supply
	Listed  int           // the symbols of the sources, before any were merged
	Filling settings.Fill // which gives the same filling again

	// byOrder is set once symbols have taken their places by order alone. A table
	// that names its symbols says which share a card, and mixing respects that.
	byOrder bool
	// pairsAlready is set if there was nothing to pair, so that the filling alone does not get names.
	pairsAlready bool
}

// Choose begins with the deck of [Chooser.Whole].
func (c *Chooser) Choose(ctx context.Context, whole *design.Deck) error {
	c.Deck, c.Supply = whole, Supply{Parts: 1}
	if err := c.findSymbols(ctx); err != nil {
		return err
	}
	if parts := c.Supply.Parts; c.Part > parts {
		return report.Blamef("part", "there is no part %d, as the symbols make %s; give {part} %d at most", c.Part, message.Count(parts, "deck"), parts)
	}
	if c.Symbols != nil && c.Mix {
		c.mix()
	}
	if c.Load.Captions && !c.shows(func(f spec.Face) bool { return f.File+f.Icon != "" }) {
		c.Log.Warnf(message.Ineffective, "captions", "{captions} does nothing, since the cards show no picture and no icon")
	}
	if !c.Given("rotate") && c.shows(func(f spec.Face) bool { return strings.HasPrefix(f.Drawn, "clock:") }) {
		c.Card.Rotate = 20 // a child reads a clock upright, and so need turn the card only once
	}
	if c.Match == settings.Across || c.Match == "" && c.suitsPiles() {
		c.Card.Match = render.MatchAcross
	}
	return report.Blame(settings.Design, c.Deck.Verify())
}

func (c *Chooser) shows(face func(spec.Face) bool) bool {
	return slices.ContainsFunc(c.Symbols, func(s render.Symbol) bool { return slices.ContainsFunc(s.Faces(), face) })
}

// findSymbols finds none for a graph deck whose faces are drawn.
func (c *Chooser) findSymbols(ctx context.Context) error {
	table, graph := settings.IsTable(c.Design), c.Deck.Rule.Graph
	if graph && c.Faces == "" {
		if c.Faces = settings.Drawn; c.NamesSymbols() || table && !namesConnections(c.Deck) {
			c.Faces = settings.Icons
		}
	}
	switch {
	case !table && c.Given("rule"):
		return report.Blamef("rule", "{rule} is for a table from a file, and %s has its own; leave it out", c.Design)
	case !graph && c.Faces != "":
		return report.Blamef("faces", "{faces} is for the graph decks, hoffman-singleton and petersen; leave it out")
	case table:
		return c.chooseForTable(ctx)
	case c.Faces == settings.Drawn:
		return c.keepCards()
	}
	return c.chooseForDesign(ctx)
}

// Whole builds the design, or reads the table, that the settings name: without the user's symbols, and not yet verified.
func (c *Chooser) Whole() (*design.Deck, error) {
	const hasAddOn = "hoffman-singleton"
	switch table := settings.IsTable(c.Design); {
	case table && c.AddOn:
		return nil, report.Blamef("add-on", "%s fixes the cards; leave out {add-on}", c.Design)
	case c.AddOn && c.Design != hasAddOn:
		return nil, report.Blamef("add-on", "only %s has an add-on; leave out {add-on}", hasAddOn)
	case !table:
		return c.build(max(c.PerCard, 0))
	}
	deck, err := c.readTable()
	if err == nil && c.PerCard > 0 {
		return nil, report.Blamef("per-card", "%s fixes the symbols on each card; leave out {per-card}", c.Design)
	}
	return deck, report.Blame(settings.Design, err)
}

func (c *Chooser) build(perCard int) (*design.Deck, error) {
	deck, err := design.Build(c.Design, perCard)
	if err == nil && c.AddOn {
		deck = design.HoffmanSingletonWithAddOn()
	}
	return deck, report.Blame("per-card", err)
}

// chooseForDesign builds the design in the size that suits the symbols.
func (c *Chooser) chooseForDesign(ctx context.Context) error {
	own, err := c.loadOwn(ctx)
	if err != nil {
		return err
	}
	if c.PerCard <= 0 && len(own.symbols) > 0 {
		if c.Deck, err = c.build(c.sizeFor(own).PerCard); err != nil {
			return err
		}
	}
	if short := c.shortDeck(c.Deck, own); short != nil {
		c.Log.Notef("fill", "your %d symbols need no filling, but make %d cards and not %d; for all the cards, add %d more",
			len(own.symbols), len(short.Cards), len(c.Deck.Cards), len(c.Deck.Symbols)-len(own.symbols))
		c.Deck = short
	}
	if err := c.keepCards(); err != nil {
		return err
	}
	c.notePadding()
	c.noteLesson(own)
	return c.useInOrder(ctx, own)
}

func (c *Chooser) keepCards() error {
	whole := c.Deck
	if c.Cards != 0 {
		kept, err := whole.Subset(c.Cards)
		if err != nil {
			return report.Blame("cards", err)
		}
		c.Deck = kept
	}
	c.warnUnplayable(whole)
	placements := 0
	for _, card := range c.Deck.Cards {
		placements += len(card.Symbols)
	}
	if c.MaxPlacements != 0 && placements > c.MaxPlacements {
		return report.Blamef("per-card", "these %d cards hold %d symbols together, and the limit here is %d; choose a smaller deck, or use the command line",
			len(c.Deck.Cards), placements, c.MaxPlacements)
	}
	return nil
}

// useInOrder gives the deck's symbols to the user's, first to first, and fills the rest.
func (c *Chooser) useInOrder(ctx context.Context, own material) error {
	used := c.part(own, len(c.Deck.Symbols))
	filling, err := c.fillUp(ctx, used, len(c.Deck.Symbols)-len(used))
	c.Symbols, c.byOrder = slices.Concat(used, filling), true
	c.nameAfterSymbols()
	return err
}

func (c *Chooser) nameAfterSymbols() {
	for i, symbol := range c.Symbols {
		c.Deck.Symbols[i] = symbol.Name()
	}
}

// mix deals the symbols anew and reorders the cards. The symbols keep their order, and so does the legend.
func (c *Chooser) mix() {
	deck := c.Deck
	if c.byOrder {
		deck.Cards = mix.Dealt(deck, c.Supply.Own)
	}
	cards := mix.Ordered(deck)
	if !settings.IsTable(c.Design) && !deck.Rule.Graph { // where a name only counts the cards
		for i := range cards {
			cards[i].Name = deck.Cards[i].Name
		}
	}
	deck.Cards = cards
}

// suitsPiles reports whether the user's symbols are all pairs, and the cards can show that in two piles.
func (c *Chooser) suitsPiles() bool {
	deck, symbols := c.Deck, c.Symbols
	if own := c.Supply.Own; own > 0 && c.byOrder {
		symbols = symbols[:own]
	}
	// Of the symbols that lie on two or three cards, several would fall in one pile, and never be a match. In the deck of 7 it is just one.
	splits := len(deck.Cards) == 7 || !slices.ContainsFunc(holders(deck.Cards, len(deck.Symbols)), func(n int) bool { return n == 2 || n == 3 })
	return deck.Rule.Cards == 2 && !deck.Rule.Graph && splits && draw.Length(c.Card.Margin) >= decor.LeastPileMargin && textfile.All(symbols, render.Symbol.Paired)
}

// holders counts the cards of each symbol.
func holders(cards []design.Card, symbols int) []int {
	counts := make([]int, symbols)
	for _, card := range cards {
		for _, symbol := range card.Symbols {
			counts[symbol]++
		}
	}
	return counts
}
