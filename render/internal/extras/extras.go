// Package extras draws what comes with a deck besides its cards: rule cards,
// the legend, the answers and the box.
package extras

import "github.com/deckpress/deckpress/render/internal/decor"

// A Deck is the finished deck that the extras describe.
type Deck decor.Deck
