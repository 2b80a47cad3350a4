// Package words phrases counts, lists and names for messages.
package words

import (
	"fmt"
	"strconv"
	"strings"
)

// Plural gives "1 card" or "2 cards".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Spelled gives a small number as a word.
func Spelled(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	if n < 0 || n >= len(words) {
		return strconv.Itoa(n)
	}
	return words[n]
}

// Series gives "a, b and c", with last in the place of "and".
func Series(items []string, last string) string {
	n := len(items)
	if n < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:n-1], ", ") + " " + last + " " + items[n-1]
}

// Quoted makes text from a file safe and short enough for a message.
func Quoted(s string) string {
	const longest = 40
	if runes := []rune(s); len(runes) > longest {
		s = string(runes[:longest]) + "…"
	}
	return strconv.Quote(s)
}

// Bare is Quoted without the quotes, for a name that needs none.
func Bare(s string) string {
	q := Quoted(s)
	if s != "" && q == `"`+s+`"` && !strings.ContainsAny(s, " ,") {
		return s
	}
	return q
}
