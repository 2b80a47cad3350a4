// Package supply matches a deck with the user's symbols: it chooses the deck's
// size, cuts a long list into parts, and fills a short one up.
package supply

import (
	"context"
	"io/fs"
	"slices"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/press/internal/mix"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
)

// A Supply tells where a deck's symbols came from.
type Supply struct {
	Own, Icons, Numbers int
	Parts               int             // the decks that the user's symbols make
	Spare               []render.Symbol // those of the user's that were drawn, but are not in this deck
	// Exact, if not nil, holds the settings for a deck of just the user's symbols.
	Exact settings.Values
}

// A Choice is a deck with its symbols, and what was decided on the way.
type Choice struct {
	Deck    *design.Deck
	Symbols []render.Symbol // one for each of the deck's; nil where faces are drawn
	Supply  Supply

	Listed int           // the symbols of the sources, before any were merged
	Fill   settings.Fill // which gives the same filling again
	Across bool          // the cards match in two piles
}

// A Chooser makes the Choice for some settings.
type Chooser struct {
	*settings.Parsed
	Files fs.FS
	// Loading gives the options for pictures that span a share of the card.
	Loading func(share float64) render.LoadOptions
	Log     *report.Log
	// MaxPlacements, if not 0, bounds the symbols on all cards together.
	MaxPlacements int

	chosen Choice
	// byOrder is set once symbols have taken their places by order alone. A table
	// that names its symbols says which share a card, and mixing respects that.
	byOrder bool
}

// Choose begins with the deck of [Chooser.Whole]. With an error comes the choice so far.
func (c *Chooser) Choose(ctx context.Context, whole *design.Deck) (Choice, error) {
	c.chosen = Choice{Deck: whole, Supply: Supply{Parts: 1}}
	choose := c.chooseForDesign
	if settings.IsTable(c.Design) {
		choose = c.chooseForTable
	}
	if err := choose(ctx); err != nil {
		return c.chosen, err
	}
	if parts := c.chosen.Supply.Parts; c.Part > parts {
		return c.chosen, report.Blamef("part", "there is no part %d, as the symbols make %s; give {part} %d at most", c.Part, message.Count(parts, "deck"), parts)
	}
	if c.chosen.Symbols != nil && c.Mix {
		c.mix()
	}
	if c.Load.Captions && !slices.ContainsFunc(c.chosen.Symbols, showsAPicture) {
		c.Log.Warnf(message.Ineffective, "captions", "{captions} does nothing, since the cards show no picture and no icon")
	}
	if !c.Given("rotate") && slices.ContainsFunc(c.chosen.Symbols, showsAClock) {
		c.Card.Rotate = 20 // a child reads a clock upright, and so need turn the card only once
	}
	c.chosen.Across = c.Match == settings.Across || c.Match == "" && c.suitsPiles()
	return c.chosen, report.Blame(settings.Design, c.chosen.Deck.Verify())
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
	if c.Given("rule") {
		return report.Blamef("rule", "{rule} is for a table from a file, and %s has its own; leave it out", c.Design)
	}
	if drawn, err := c.drawsFaces(true); err != nil {
		return err
	} else if drawn {
		return c.keepCards()
	}
	own, err := c.loadOwn(ctx)
	if err != nil {
		return err
	}
	if c.PerCard <= 0 && len(own.symbols) > 0 {
		if c.chosen.Deck, err = c.build(c.sizeFor(own).PerCard); err != nil {
			return err
		}
	}
	if short := c.shortDeck(c.chosen.Deck, own); short != nil {
		c.Log.Notef("fill", "your %d symbols need no filling, but make %d cards and not %d; for all the cards, add %d more",
			len(own.symbols), len(short.Cards), len(c.chosen.Deck.Cards), len(c.chosen.Deck.Symbols)-len(own.symbols))
		c.chosen.Deck = short
	}
	if err := c.keepCards(); err != nil {
		return err
	}
	c.notePadding()
	c.noteSmallStock(own)
	return c.useInOrder(ctx, own)
}

// drawsFaces decides between drawn faces and symbols.
func (c *Chooser) drawsFaces(byDefault bool) (bool, error) {
	switch graph := c.chosen.Deck.Rule.Graph; {
	case !graph && c.Faces != "":
		return false, report.Blamef("faces", "{faces} is for the graph decks, hoffman-singleton and petersen; leave it out")
	case graph && c.Faces == "" && byDefault && !c.NamesSymbols():
		c.Faces = settings.Drawn
	case graph && c.Faces == "":
		c.Faces = settings.Icons
	}
	if c.Faces == settings.Drawn && len(c.Stated.Symbols) > 0 {
		c.Log.Warnf(message.LeftOut, "faces", "the cards are drawn, so your symbols are not on them; to print those, use {faces} icons")
	}
	return c.Faces == settings.Drawn, nil
}

func (c *Chooser) keepCards() error {
	whole := c.chosen.Deck
	if c.Cards != 0 {
		kept, err := whole.Subset(c.Cards)
		if err != nil {
			return report.Blame("cards", err)
		}
		c.chosen.Deck = kept
	}
	c.warnUnplayable(whole)
	placements := 0
	for _, card := range c.chosen.Deck.Cards {
		placements += len(card.Symbols)
	}
	if c.MaxPlacements != 0 && placements > c.MaxPlacements {
		return report.Blamef("per-card", "these %d cards hold %d symbols together, and the limit here is %d; choose a smaller deck, or use the command line",
			len(c.chosen.Deck.Cards), placements, c.MaxPlacements)
	}
	return nil
}

// useInOrder gives the deck's symbols to the user's, first to first, and fills the rest.
func (c *Chooser) useInOrder(ctx context.Context, own material) error {
	deck := c.chosen.Deck
	used := c.part(own, len(deck.Symbols))
	filling, err := c.fillUp(ctx, used, len(deck.Symbols)-len(used))
	if err != nil {
		return err
	}
	c.chosen.Symbols, c.byOrder = slices.Concat(used, filling), true
	for i, symbol := range c.chosen.Symbols {
		deck.Symbols[i] = symbol.Name()
	}
	return nil
}

// mix deals the symbols anew and reorders the cards. The symbols keep their order, and so does the legend.
func (c *Chooser) mix() {
	deck := c.chosen.Deck
	if c.byOrder {
		deck.Cards = mix.Dealt(deck, c.chosen.Supply.Own)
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
	const fewestCards = 4
	deck, symbols := c.chosen.Deck, c.chosen.Symbols
	if own := c.chosen.Supply.Own; own > 0 && c.byOrder {
		symbols = symbols[:own]
	}
	return deck.Rule.Cards == 2 && !deck.Rule.Graph && len(deck.Cards) >= fewestCards &&
		draw.Length(c.Card.Margin) >= decor.LeastPileMargin && all(symbols, render.Symbol.Paired)
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
