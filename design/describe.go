package design

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
)

// where names cards as their owner would look them up: by line if each has
// its own, or else by name.
func (d *Deck) where(cards ...int) string {
	noun := "line"
	if slices.ContainsFunc(cards, func(c int) bool { return d.Cards[c].Line == 0 }) {
		noun = "card"
	}
	names := make([]string, len(cards))
	for i, c := range cards {
		if names[i] = strconv.Itoa(d.Cards[c].Line); noun == "card" {
			names[i] = bare(cmp.Or(d.Cards[c].Name, strconv.Itoa(c+1)))
		}
	}
	if len(cards) > 1 {
		noun += "s"
	}
	return noun + " " + message.And(names)
}

// describeShare says what some cards, whose symbols are sorted, have in common.
func (d *Deck) describeShare(cards []int) string {
	var shared []string
	for _, s := range d.Cards[cards[0]].Symbols {
		if textfile.All(cards, func(c int) bool { _, holds := slices.BinarySearch(d.Cards[c].Symbols, s); return holds }) {
			shared = append(shared, bare(d.Symbols[s]))
		}
	}
	if len(shared) == 0 {
		return d.where(cards...) + " share no symbol"
	}
	return fmt.Sprintf("%s share %s: %s", d.where(cards...), message.Count(len(shared), "symbol"), message.Few(shared))
}

// bare makes text from a file safe and short enough for a message, and quotes it only if it needs that.
func bare(text string) string {
	if quoted := fmt.Sprintf("%.40q", text); text == "" || quoted != `"`+text+`"` || strings.ContainsAny(text, " ,") {
		return quoted
	}
	return text
}
