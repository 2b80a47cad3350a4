package supply

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press/internal/settings"
	"github.com/deckpress/deckpress/render/spec"
)

const (
	// Unless more are asked for, a card holds no more than can be taken in at a glance.
	mostWords, mostPictures = 8, 10
	// Each face of a generated source takes a calculation, and a dozen are enough for one match.
	mostCalculations = 6
	// No deck that is left to us has more on a card, unless it must have many cards.
	mostOfSmall = 12
	// fewestCards make a game.
	fewestCards = 5
)

// sizes lists the design's sizes with up to so many symbols on a card, or else its smallest.
// In each, every symbol matches, and there are the cards that were asked for.
func (c *Chooser) sizes(mostPerCard int) []design.Size {
	least := max(c.Cards, fewestCards)
	if c.PerCard == settings.ForAll || c.Fill.Pool == settings.None {
		least = c.Cards
	}
	sizes := slices.DeleteFunc(design.Sizes(c.Design), func(s design.Size) bool { return s.Padded || s.Cards < least })
	if over := slices.IndexFunc(sizes, func(s design.Size) bool { return s.PerCard > mostPerCard }); over >= 0 {
		sizes = sizes[:max(over, 1)]
	}
	return sizes
}

// sizesFor lists the sizes that suit a kind of symbols.
func (c *Chooser) sizesFor(described []spec.Symbol) []design.Size {
	usual, _ := design.Named(c.Design)
	switch {
	case c.PerCard > 0:
		return slices.DeleteFunc(usual.Sizes(), func(s design.Size) bool { return s.PerCard != c.PerCard })
	case c.PerCard == settings.ForAll:
		return c.sizes(math.MaxInt)
	case usual.Rule.Cards == 2 && textfile.All(described, func(s spec.Symbol) bool { return settings.IsLesson(s.Place) }):
		return c.sizes(mostCalculations)
	case textfile.All(described, isStock) && !c.Pair && !slices.ContainsFunc(described, isRead):
		return c.sizes(usual.PerCard)
	case c.Pair || slices.ContainsFunc(described, isRead):
		return c.sizes(mostWords)
	}
	return c.sizes(max(mostPictures, usual.PerCard))
}

// smallestFor picks the smallest size that takes n symbols, or else the largest. Without sizes it gives the zero Size, the design's usual one.
func (c *Chooser) smallestFor(sizes []design.Size, n int) (size design.Size) {
	for _, size = range sizes {
		if size.Symbols >= n && c.symbolsIn(size) >= n {
			break
		}
	}
	return size
}

// sizeFor picks the smallest deck that takes all the symbols. It goes one size
// down where they would not fill it, and the rest is mere stock or nothing may fill it up.
func (c *Chooser) sizeFor(own material) design.Size {
	sizes, n := own.sizes, cmp.Or(own.long, len(own.symbols))
	size := c.smallestFor(sizes, n)
	at := slices.Index(sizes, size)
	if at < 1 || c.symbolsIn(size) <= n {
		return size
	}
	if smaller := sizes[at-1]; own.wanted < len(own.symbols) && own.wanted <= c.symbolsIn(smaller) {
		return smaller
	}
	if c.Fill.Pool == settings.None && len(c.Pools()) == 0 {
		if deck, err := c.build(size.PerCard); err == nil && c.shortDeck(deck, own) == nil {
			return sizes[at-1]
		}
	}
	return size
}

// symbolsIn counts the symbols on the cards that are kept of a deck.
func (c *Chooser) symbolsIn(size design.Size) int {
	if c.Cards != 0 || c.AddOn {
		if deck, err := c.build(size.PerCard); err == nil {
			if part, err := deck.Subset(cmp.Or(c.Cards, len(deck.Cards))); err == nil {
				return len(part.Symbols)
			}
		}
	}
	return size.Symbols
}

// shortDeck gives the cards that show just the user's symbols, where those are better than
// filling: for words and sums if they are two thirds of all cards, and else on request. Otherwise it is nil.
func (c *Chooser) shortDeck(deck *design.Deck, own material) *design.Deck {
	unfilled := c.Fill.Pool == settings.None || c.Fill.Pool == "" && len(own.symbols) > 0 && kindOf(own.symbols, c.Load.Lang) != pictures
	if !unfilled || c.Cards != 0 || c.PerCard == settings.ForAll || len(c.Pools()) > 0 {
		return nil
	}
	short := just(deck, len(own.symbols))
	if asked := c.Fill.Pool == settings.None && c.PerCard > 0; short != nil && !asked && 3*len(short.Cards) < 2*len(deck.Cards) {
		return nil
	}
	return short
}

// just drops the symbols that cost the fewest cards, until n are left. It is nil if no game remains, or no symbol need go.
func just(deck *design.Deck, n int) *design.Deck {
	if deck.Rule.Graph || n >= len(deck.Symbols) {
		return nil
	}
	short := deck
	for len(short.Symbols) > n {
		holders := holders(short.Cards, len(short.Symbols))
		slices.Reverse(holders) // of the rarest symbols, the last one goes
		rest, rarest := *short, len(holders)-1-slices.Index(holders, slices.Min(holders))
		rest.Cards = slices.DeleteFunc(slices.Clone(rest.Cards), func(card design.Card) bool { return slices.Contains(card.Symbols, rarest) })
		short, _ = rest.Subset(len(rest.Cards)) // which drops the symbols that no card shows
		if len(rest.Cards) < fewestCards || len(short.Symbols) < n {
			return nil
		}
	}
	for i := range short.Cards {
		short.Cards[i].Name = deck.Cards[i].Name
	}
	return short
}

// offerExact finds the settings for a deck of just n symbols.
func (c *Chooser) offerExact(n int) {
	if settings.IsTable(c.Design) || c.Cards != 0 || c.AddOn {
		return
	}
	for _, size := range c.sizes(mostOfSmall) {
		if size.Symbols < n {
			continue
		}
		if deck, err := c.build(size.PerCard); err == nil && (size.Symbols == n || just(deck, n) != nil) {
			c.Supply.Exact = settings.Values{"per-card": {strconv.Itoa(size.PerCard)}, "fill": {settings.None}}
			return
		}
	}
}

// part gives the symbols of the part that is asked for, in a deck with room for so
// many. The last part goes on from the list's start, so that it needs no filling.
func (c *Chooser) part(own material, room int) []render.Symbol {
	total, supply := cmp.Or(own.long, own.wanted), &c.Supply
	if total <= room {
		return own.symbols[:min(len(own.symbols), room)]
	}
	symbols := own.symbols[:own.wanted]
	if own.long == 0 {
		symbols = rotated(symbols, (c.Part-1)%total*room)
	}
	used := symbols[:min(len(symbols), room)]
	supply.Parts, supply.Spare = (total+room-1)/room, symbols[len(used):]
	c.offerExact(total)
	if c.Part <= supply.Parts {
		c.Log.Add(message.Warning{Kind: message.LeftOut, Note: true, Option: "part", Text: message.Errorf(
			"your %d symbols make %d decks of %d, and this is number %d; {part} chooses another", total, supply.Parts, room, c.Part)})
	}
	return used
}

func (c *Chooser) notePadding() {
	sizes := design.Sizes(c.Design)
	i := slices.IndexFunc(sizes, func(s design.Size) bool { return s.PerCard == c.PerCard })
	switch order := c.PerCard - 1; {
	case i < 0 || !sizes[i].Padded:
	case order == 6 || order == 10:
		c.Log.Notef("per-card", "no full deck with %d per card exists (a projective plane of order %d), so this is the largest we can prove: %d cards, some of whose symbols match nothing", c.PerCard, order, sizes[i].Cards)
	default:
		c.Log.Notef("per-card", "no full deck with %d per card is known (a projective plane of order %d), so this is the largest we can prove: %d cards, some of whose symbols match nothing", c.PerCard, order, sizes[i].Cards)
	}
}

// noteLesson says that a full deck takes only some of the values that were asked for.
func (c *Chooser) noteLesson(own material) {
	if taken := len(c.Deck.Symbols); c.PerCard == 0 && len(own.symbols) > taken && slices.ContainsFunc(c.Sources, settings.IsLesson) {
		c.Log.Notef("per-card", "a full deck takes %d of these %d values; a larger {per-card} takes more", taken, c.Listed)
	}
}
