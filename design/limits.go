package design

// The limits lie above the largest deck that Build makes, so that every table
// we write reads back.
const (
	maxPerCard   = 100 // of a built deck
	maxRuleCards = 6
	maxCards     = 10_000
	maxSymbols   = 100_000
	maxEntries   = 1_000_000 // symbols on all cards together
	maxFileBytes = 16 << 20
	maxWork      = 2e9 // steps of Verify: a few seconds
)
