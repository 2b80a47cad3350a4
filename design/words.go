package design

import (
	"fmt"
	"strconv"
	"strings"
)

// plural gives "1 card" or "2 cards".
func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// spelled gives a small number as a word.
func spelled(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	if n < 0 || n >= len(words) {
		return strconv.Itoa(n)
	}
	return words[n]
}

// series gives "a, b and c", with last in the place of "and".
func series(items []string, last string) string {
	n := len(items)
	if n < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:n-1], ", ") + " " + last + " " + items[n-1]
}

// quoted makes text from a file safe and short enough for a message.
func quoted(s string) string {
	const longest = 40
	if runes := []rune(s); len(runes) > longest {
		s = string(runes[:longest]) + "…"
	}
	return strconv.Quote(s)
}

// bare is quoted without the quotes, for a name that needs none.
func bare(s string) string {
	q := quoted(s)
	if s != "" && q == `"`+s+`"` && !strings.ContainsAny(s, " ,") {
		return s
	}
	return q
}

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
			names[i] = bare(card.Name)
		}
	}
	if len(cards) > 1 {
		noun += "s"
	}
	return noun + " " + series(names, "and")
}

// symbolList names the first few of some symbols.
func (d *Deck) symbolList(symbols []int) string {
	const most = 8
	var names []string
	for _, s := range symbols[:min(len(symbols), most)] {
		names = append(names, bare(d.Symbols[s]))
	}
	if len(symbols) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}
