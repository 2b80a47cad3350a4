package message

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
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

// Spelled gives a small number as a word.
func Spelled(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	if n < 0 || n >= len(words) {
		return strconv.Itoa(n)
	}
	return words[n]
}

// And gives "a, b and c".
func And(items []string) string { return series(items, " and ") }

// Or gives "a, b or c".
func Or(items []string) string { return series(items, " or ") }

// Few gives "a, b, c and 9 more": three examples at most, and fewer of long ones,
// so that a message stays short enough to be read.
func Few(examples []string) string { return Reader{}.few(examples) }

// Examples are [Few] as an argument of [Errorf], where they can be translated.
type Examples []string

func (e Examples) String() string { return Few(e) }

func (r Reader) few(examples []string) string {
	const most, room = 3, 150
	shown := ""
	for i, example := range examples {
		example = elided(example, room)
		if i == most || i > 0 && utf8.RuneCountInString(shown+example) > room {
			return fmt.Sprintf(r.format("%s and %d more"), shown, len(examples)-i)
		}
		if i > 0 {
			shown += ", "
		}
		shown += example
	}
	return shown
}

// Join is [errors.Join] for the first few of the faults, and counts the rest.
func Join(faults ...error) error {
	return errors.Join(few(slices.DeleteFunc(slices.Clone(faults), func(err error) bool { return err == nil }))...)
}

// moreFaults counts those that are not shown.
type moreFaults int

func (n moreFaults) Error() string { return fmt.Sprintf("and %d more", int(n)) }

func few(faults []error) []error {
	const most = 3
	length := 0
	for i, fault := range faults {
		_, counted := fault.(moreFaults)
		if length += utf8.RuneCountInString(fault.Error()) + 1; !counted && (i == most || i > 0 && length > longest-20) {
			return append(faults[:i:i], moreFaults(len(faults)-i))
		}
	}
	return faults
}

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
