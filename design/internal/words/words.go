// Package words spells numbers and quotes names for messages.
package words

import (
	"strconv"
	"strings"
)

// Spelled gives a small number as a word.
func Spelled(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	if n < 0 || n >= len(words) {
		return strconv.Itoa(n)
	}
	return words[n]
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
