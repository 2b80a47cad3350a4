package design

import (
	"strconv"

	"github.com/deckpress/deckpress/design/internal/words"
	"github.com/deckpress/deckpress/design/message"
)

// where names cards as their owner would look them up: by line if each has
// its own, or else by name.
func (d *Deck) where(cards ...int) string {
	noun := "line"
	for i, c := range cards {
		if line := d.Cards[c].Line; line == 0 || i > 0 && line == d.Cards[cards[i-1]].Line {
			noun = "card"
		}
	}
	names := make([]string, len(cards))
	for i, c := range cards {
		switch card := d.Cards[c]; {
		case noun == "line":
			names[i] = strconv.Itoa(card.Line)
		case card.Name == "":
			names[i] = strconv.Itoa(c + 1)
		default:
			names[i] = words.Bare(card.Name)
		}
	}
	if len(cards) > 1 {
		noun += "s"
	}
	return noun + " " + message.And(names)
}

// symbolList names the first few of some symbols.
func (d *Deck) symbolList(symbols []int) string {
	var names []string
	for _, s := range symbols {
		names = append(names, words.Bare(d.Symbols[s]))
	}
	return message.Few(names)
}

// PerCard gives the fewest and the most symbols on a card.
func (d *Deck) PerCard() (least, most int) {
	for i, card := range d.Cards {
		if n := len(card.Symbols); i == 0 {
			least, most = n, n
		} else {
			least, most = min(least, n), max(most, n)
		}
	}
	return least, most
}
