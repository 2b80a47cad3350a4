package press

import (
	"context"
	"fmt"
	"slices"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

const hoffmanSingleton = "hoffman-singleton"

// Design builds the design, or reads the table, that the settings name: whole,
// without the user's symbols, and not yet verified.
func (j *Job) Design() (*design.Deck, error) {
	switch table := isTable(j.design); {
	case table && j.addOn:
		return nil, blamef("add-on", "%s fixes the cards; leave out {add-on}", j.design)
	case j.addOn && j.design != hoffmanSingleton:
		return nil, blamef("add-on", "only %s has an add-on; leave out {add-on}", hoffmanSingleton)
	case !table:
		return j.build(j.perCard)
	}
	deck, err := j.readTable()
	if err == nil && j.perCard != 0 {
		return nil, blamef("per-card", "%s fixes the symbols on each card; leave out {per-card}", j.design)
	}
	return deck, blame(designOption, err)
}

func (j *Job) build(perCard int) (*design.Deck, error) {
	deck, err := design.Build(j.design, perCard)
	if err == nil && j.addOn {
		deck = design.HoffmanSingletonWithAddOn()
	}
	return deck, blame("per-card", err)
}

// chooseForDesign builds the design in the size that suits the symbols.
func (j *Job) chooseForDesign(ctx context.Context) error {
	if j.given("rule") {
		return blamef("rule", "{rule} is for a table from a file, and %s has its own; leave it out", j.design)
	}
	drawn, err := j.drawsFaces(true)
	if err != nil {
		return err
	}
	if drawn {
		return j.keepCards()
	}

	own, err := j.loadOwn(ctx)
	if err != nil {
		return err
	}
	if j.perCard == 0 && len(own) > 0 {
		if j.Deck, err = j.build(j.perCardFor(len(own))); err != nil {
			return err
		}
	}
	if err := j.keepCards(); err != nil {
		return err
	}
	j.notePadding()
	return j.useInOrder(own)
}

// drawsFaces decides between drawn faces and symbols.
func (j *Job) drawsFaces(byDefault bool) (bool, error) {
	switch graph := j.Deck.Rule.Graph; {
	case !graph && j.faces != unsaidFaces:
		return false, blamef("faces", "{faces} is for the graph decks, %s and petersen; leave it out", hoffmanSingleton)
	case graph && j.faces == unsaidFaces && byDefault && !j.namesSymbols():
		j.faces = drawnFaces
	case graph && j.faces == unsaidFaces:
		j.faces = iconFaces
	}
	if j.faces == drawnFaces && len(j.stated.Symbols) > 0 {
		j.warnf(message.LeftOut, "faces", "the cards are drawn, so your symbols are not on them; to print those, use {faces} icons")
	}
	return j.faces == drawnFaces, nil
}

func (j *Job) keepCards() (err error) {
	whole := j.Deck
	if j.cards != 0 {
		if j.Deck, err = j.Deck.Subset(j.cards); err != nil {
			return blame("cards", err)
		}
	}
	j.warnUnplayable(whole)
	placements := 0
	for _, card := range j.Deck.Cards {
		placements += len(card.Symbols)
	}
	if most := j.env.MaxPlacements; most != 0 && placements > most {
		return blamef("per-card", "these %d cards hold %d symbols together, and the limit here is %d; choose a smaller deck, or use the command line",
			len(j.Deck.Cards), placements, most)
	}
	return nil
}

// wholeSizes lists the sizes in which every symbol matches, and which have the cards that were asked for.
func (j *Job) wholeSizes() []design.Size {
	return slices.DeleteFunc(design.Sizes(j.design), func(s design.Size) bool { return s.Padded || s.Cards < j.cards })
}

// perCardFor picks the smallest deck that uses n symbols or, where nothing may
// fill it up, the largest that they fill. 0 is the design's usual size.
func (j *Job) perCardFor(n int) int {
	perCard := 0
	for _, size := range j.wholeSizes() {
		if perCard != 0 && size.Symbols > n && len(j.pools()) == 0 && j.symbolsIn(size) > n {
			break
		}
		perCard = size.PerCard
		if size.Symbols >= n && j.symbolsIn(size) >= n {
			break
		}
	}
	return perCard
}

// symbolsIn counts the symbols on the cards that are kept of a deck.
func (j *Job) symbolsIn(size design.Size) int {
	if j.cards != 0 {
		if deck, err := design.Build(j.design, size.PerCard); err == nil {
			if part, err := deck.Subset(j.cards); err == nil {
				return len(part.Symbols)
			}
		}
	}
	return size.Symbols
}

func (j *Job) notePadding() {
	sizes := design.Sizes(j.design)
	i := slices.IndexFunc(sizes, func(s design.Size) bool { return s.PerCard == j.perCard })
	if i < 0 || !sizes[i].Padded {
		return
	}
	why := "is known"
	if order := j.perCard - 1; order == 6 || order == 10 {
		why = "exists"
	}
	j.notef("per-card", "no full deck with %d per card %s (a projective plane of order %d), so this is the largest we can prove: %d cards, some of whose symbols match nothing",
		j.perCard, why, j.perCard-1, sizes[i].Cards)
}

// useInOrder gives the deck's symbols to the user's, first to first, and fills the rest.
func (j *Job) useInOrder(own []render.Symbol) error {
	need := len(j.Deck.Symbols)
	used := own[:min(len(own), need)]
	if len(own) > 0 {
		j.Supply.Advice = j.exactAdvice(len(own))
	}
	j.leaveOut(own[len(used):], "per-card", j.Supply.withAdvice(fmt.Errorf("the deck takes %d of your %d symbols", need, len(own))))
	filling, err := j.fillUp(used, need-len(used))
	if err != nil {
		return err
	}
	j.Symbols, j.inOrder = slices.Concat(used, filling), true
	for i, symbol := range j.Symbols {
		j.Deck.Symbols[i] = symbol.Name()
	}
	return nil
}

// leaveOut names every symbol that will not be printed.
func (j *Job) leaveOut(symbols []render.Symbol, option string, why error) {
	if len(symbols) == 0 {
		return
	}
	names := make([]string, len(symbols))
	for i, symbol := range symbols {
		names[i] = symbol.Name()
		if faces := symbol.Faces(); len(faces) == 1 && faces[0].File != "" {
			names[i] = faces[0].File
		}
	}
	j.Supply.Spare = append(j.Supply.Spare, symbols...)
	j.warn(message.Warning{Kind: message.LeftOut, Symbols: message.About(names...), Option: option, Text: message.Errorf("left out, as %w", why)})
}
