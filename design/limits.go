package design

import "github.com/deckpress/deckpress/design/internal/table"

// The limits lie above the largest deck that Build makes, so that every table
// we write reads back. Package table has those for symbols and cells.
const (
	maxPerCard   = 100 // of a built deck
	maxRuleCards = 6
	maxCards     = table.MaxCards
	maxFileBytes = 16 << 20
	maxWork      = 2e9 // steps of Verify: a few seconds
)

func (d *Deck) checkLimits() error {
	switch {
	case len(d.Cards) == 0 || len(d.Symbols) == 0:
		return table.ErrNoCards
	case len(d.Cards) > maxCards:
		return table.ErrTooManyCards
	case len(d.Symbols) > table.MaxSymbols:
		return table.ErrTooManySymbols
	}
	return nil
}
