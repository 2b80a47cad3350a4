package design

import "fmt"

// The limits lie above the largest deck that Build makes, so that every table
// we write reads back.
const (
	maxPerCard   = 100 // of a built deck
	maxRuleCards = 6
	maxCards     = 10_000
	maxSymbols   = 100_000
	maxCells     = 1_000_000 // of a table: the symbols on all cards, or the whole of a matrix
	maxFileBytes = 16 << 20
	maxWork      = 2e9 // steps of Verify: a few seconds
)

var (
	errTooManyCards   = fmt.Errorf("the table has over %d cards, which is the limit", maxCards)
	errTooManySymbols = fmt.Errorf("the table has over %d symbols, which is the limit", maxSymbols)
	errTooManyCells   = fmt.Errorf("the table has over %d cells, which is the limit", maxCells)
)

func (d *Deck) checkLimits() error {
	switch {
	case len(d.Cards) == 0 || len(d.Symbols) == 0:
		return errNoCards
	case len(d.Cards) > maxCards:
		return errTooManyCards
	case len(d.Symbols) > maxSymbols:
		return errTooManySymbols
	}
	return nil
}
