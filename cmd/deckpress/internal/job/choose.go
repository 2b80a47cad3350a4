package job

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

const hoffmanSingleton = "hoffman-singleton"

// chooseForDesign builds the design in the size that suits the symbols.
func (j *Job) chooseForDesign(ctx context.Context) error {
	if j.given("rule") {
		return blamef("rule", "--rule is for a table from a file, and %s has its own; leave it out", j.design)
	}
	if err := CheckAddOn(j.design, j.addOn); err != nil {
		return err
	}
	// An impossible size is refused before any picture is read.
	var err error
	if j.Deck, err = Build(j.design, j.perCard, j.addOn); err != nil {
		return err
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
		if j.Deck, err = Build(j.design, j.perCardFor(len(own)), j.addOn); err != nil {
			return err
		}
	}
	if err := j.keepCards(); err != nil {
		return err
	}
	j.notePadding()
	return j.useInOrder(own)
}

// CheckAddOn refuses --add-on for a deck that has none.
func CheckAddOn(name string, addOn bool) error {
	if addOn && name != hoffmanSingleton {
		return blamef("add-on", "only %s has an add-on; leave out --add-on", hoffmanSingleton)
	}
	return nil
}

// Build makes a design, with the add-on that [CheckAddOn] has allowed.
func Build(name string, perCard int, addOn bool) (*design.Deck, error) {
	deck, err := design.Build(name, perCard)
	if err == nil && addOn {
		deck = design.HoffmanSingletonWithAddOn()
	}
	return deck, blame("per-card", err)
}

// drawsFaces decides between drawn faces and symbols.
func (j *Job) drawsFaces(byDefault bool) (bool, error) {
	if !j.Deck.Rule.Graph && j.faces != unsaidFaces {
		return false, blamef("faces", "--faces is for the graph decks, %s and petersen; leave it out", hoffmanSingleton)
	}
	return j.faces == drawnFaces || j.Deck.Rule.Graph && byDefault && j.faces == unsaidFaces && len(j.symbols) == 0, nil
}

func (j *Job) keepCards() (err error) {
	if j.cards != 0 {
		if j.Deck, err = j.Deck.Subset(j.cards); err != nil {
			return blame("cards", err)
		}
	}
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
	j.notef("no full deck with %d per card %s (a projective plane of order %d), so this is the largest we can prove: %d cards, some of whose symbols match nothing",
		j.perCard, why, j.perCard-1, sizes[i].Cards)
}

// exactAdvice says how many more or fewer than n symbols make a deck that needs no filling.
func (j *Job) exactAdvice(n int) string {
	if isTable(j.design) || j.cards != 0 || j.addOn || n == len(j.Deck.Symbols) {
		return ""
	}
	var fewer, more string
	for _, size := range j.wholeSizes() {
		deck := fmt.Sprintf("(%d cards of %d)", size.Cards, size.PerCard)
		switch {
		case size.Symbols == n:
			return fmt.Sprintf("--per-card %d would make an exact deck of %d cards", size.PerCard, size.Cards)
		case size.Symbols < n:
			fewer = fmt.Sprintf("%d fewer %s", n-size.Symbols, deck)
		case more == "":
			more = fmt.Sprintf("%d more %s", size.Symbols-n, deck)
		}
	}
	return phrase.Or(slices.DeleteFunc([]string{more, fewer}, func(s string) bool { return s == "" })) + " would make an exact deck"
}

// useInOrder gives the deck's symbols to the user's, first to first, and fills the rest.
func (j *Job) useInOrder(own []render.Symbol) error {
	need := len(j.Deck.Symbols)
	used := own[:min(len(own), need)]
	if len(own) > 0 {
		j.Supply.Advice = j.exactAdvice(len(own))
	}
	j.leaveOut(own[len(used):], j.Supply.withAdvice(fmt.Sprintf("the deck takes %d of your %d symbols", need, len(own))))
	filling, err := j.fillUp(used, need-len(used))
	if err != nil {
		return err
	}
	j.Symbols = slices.Concat(used, filling)
	for i, symbol := range j.Symbols {
		j.Deck.Symbols[i] = symbol.Name()
	}
	return nil
}

// leaveOut names every symbol that will not be printed.
func (j *Job) leaveOut(symbols []render.Symbol, why string) {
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
	j.warnf("%s. Left out: %s", why, strings.Join(names, ", "))
}
