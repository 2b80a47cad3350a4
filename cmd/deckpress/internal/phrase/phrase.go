// Package phrase words the program's messages.
package phrase

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode"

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
	typed = strings.ToLower(typed)
	if len(typed) > longestWord {
		return ""
	}
	allowed := min(2, len(strings.TrimLeft(typed, "-"))/2)
	best, least := "", allowed+2
	for _, word := range known {
		distance := levenshtein.ComputeDistance(typed, word)
		if distance > allowed {
			// Part of a word, or a word with more to it, is the last resort.
			a, b := strings.TrimLeft(typed, "-"), strings.TrimLeft(word, "-")
			if min(len(a), len(b)) < 3 || !strings.Contains(a, b) && !strings.Contains(b, a) {
				continue
			}
			distance = allowed + 1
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

// Printable replaces the control characters by which a file's name could steer a terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Cause strips a file error of its system call and path, which the caller words better.
func Cause(err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err
	}
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		return link.Err
	}
	return err
}
