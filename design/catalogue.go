package design

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/internal/words"
	"github.com/deckpress/deckpress/design/message"
)

// A Size is one deck that a design can give.
type Size struct {
	PerCard, Cards, Symbols int
	Padded                  bool // some symbols stand on one card only, and so match nothing
}

const (
	dobbleName           = "dobble"
	mobeeName            = "mobee"
	hoffmanSingletonName = "hoffman-singleton"
	twinName             = "twin"
	petersenName         = "petersen"
)

var designRules = map[string]Rule{
	dobbleName: pairRule, mobeeName: tripleRule, hoffmanSingletonName: graphRule, twinName: twinRule, petersenName: graphRule,
}

// Names lists the designs that Build knows.
func Names() []string {
	return []string{dobbleName, mobeeName, hoffmanSingletonName, twinName, petersenName}
}

// Title returns the name of the deck's game, for print. A table from elsewhere
// gets a plain one.
func (d *Deck) Title() string {
	switch {
	case d.Design == dobbleName:
		return "Dobble"
	case d.Design == mobeeName:
		return "Møbee"
	case d.Design == hoffmanSingletonName:
		return "Hoffman-Singleton"
	case d.Design == twinName:
		return "Twin"
	case d.Design == petersenName:
		return "Petersen"
	case d.Rule.Graph:
		return "Connections"
	}
	return "Find the Match"
}

// Sizes lists a design's decks in rising order, up to 100 symbols per card.
// It returns nil for an unknown design.
func Sizes(name string) []Size {
	switch name {
	case dobbleName:
		return dobbleSizes()
	case mobeeName:
		return mobeeSizes()
	case hoffmanSingletonName:
		return []Size{{PerCard: 7, Cards: 50, Symbols: 175}}
	case twinName:
		return twinSizes()
	case petersenName:
		return []Size{{PerCard: 3, Cards: 10, Symbols: 15}}
	}
	return nil
}

// Build makes the named design with perCard symbols on each card, or in its
// usual size if perCard is 0. An error gives the nearest request that works.
func Build(name string, perCard int) (*Deck, error) {
	var usual int
	var build func() *Deck
	switch name {
	case dobbleName:
		usual, build = 8, func() *Deck { return dobble(perCard) }
	case mobeeName:
		usual, build = 12, func() *Deck { return mobee(perCard) }
	case hoffmanSingletonName:
		usual, build = 7, HoffmanSingleton
	case twinName:
		usual, build = 6, func() *Deck { return twin(perCard) }
	case petersenName:
		usual, build = 3, Petersen
	default:
		return nil, unknownDesign(name)
	}
	if perCard == 0 {
		perCard = usual
	}
	if err := checkSize(name, perCard); err != nil {
		return nil, err
	}
	return build(), nil
}

// checkSize explains why a design has no deck of perCard symbols per card.
func checkSize(name string, perCard int) error {
	sizes := Sizes(name)
	var all, nearest []string
	for i, s := range sizes {
		if s.PerCard == perCard {
			return nil
		}
		all = append(all, strconv.Itoa(s.PerCard))
		below := s.PerCard < perCard && (i == len(sizes)-1 || sizes[i+1].PerCard > perCard)
		above := s.PerCard > perCard && (i == 0 || sizes[i-1].PerCard < perCard)
		if below || above {
			nearest = append(nearest, fmt.Sprintf("%d (%d cards)", s.PerCard, s.Cards))
		}
	}
	offered := message.Or(all)
	if name == dobbleName {
		offered = all[0] + " to " + all[len(all)-1]
	}
	return message.Errorf("%s is built with %s symbols per card, not %d; the nearest is {per-card} %s",
		name, offered, perCard, message.Or(nearest))
}

func unknownDesign(name string) error {
	typed := strings.NewReplacer("ø", "o", "ö", "o", " ", "", "-", "", "_", "", "!", "").Replace(strings.ToLower(name))
	guess := map[string]string{"spotit": dobbleName, "hs": hoffmanSingletonName, "mobius": mobeeName, "biplane": twinName}[typed]
	hint := message.Hint(cmp.Or(guess, typed), Names())
	return fmt.Errorf("unknown design %s%s; the designs are %s", words.Quoted(name), hint, message.And(Names()))
}
