package message

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Count gives "1 card" or "2 cards".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// And gives "a, b and c".
func And(items []string) string { return series(items, " and ") }

// Or gives "a, b or c".
func Or(items []string) string { return series(items, " or ") }

func series(items []string, last string) string {
	if n := len(items) - 1; n > 0 {
		return strings.Join(items[:n], ", ") + last + items[n]
	}
	return strings.Join(items, "")
}

// Hint gives " (did you mean x?)" for the known word nearest to the typed one,
// or nothing if none is near.
func Hint(typed string, known []string) string {
	const longestWord = 64
	bare := func(word string) string { return strings.TrimLeft(strings.ToLower(word), "-") }
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	typed = bare(typed)
	length := utf8.RuneCountInString(typed)
	if length > longestWord {
		return ""
	}
	allowed := float64(min(max(2, 1+length/4), length/2))
	best, least := "", allowed+2
	for _, word := range known {
		other := bare(word)
		distance := float64(levenshtein.ComputeDistance(typed, other))
		switch {
		case distance == 2 && slices.Equal(letters(typed), letters(other)):
			distance = 0.5 // two letters swapped, the likeliest slip
		case distance <= allowed:
		case min(length, len(other)) >= 3 && (strings.Contains(typed, other) || strings.Contains(other, typed)):
			distance = allowed + 1 // part of a word, or a word with more to it, is the last resort
		default:
			continue
		}
		if distance < least {
			best, least = word, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %s?)", best)
}
