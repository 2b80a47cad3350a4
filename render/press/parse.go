package press

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

// A word is one of the things that an option may say, with its meaning.
type word[T comparable] struct {
	name  string
	value T
}

type words[T comparable] []word[T]

func (w words[T]) names() []string {
	names := make([]string, len(w))
	for i, word := range w {
		names[i] = word.name
	}
	return names
}

func (w words[T]) String() string { return message.Or(w.names()) }

func (w words[T]) find(text string) (value T, ok bool) {
	for _, word := range w {
		if strings.EqualFold(word.name, strings.TrimSpace(text)) {
			return word.value, true
		}
	}
	return value, false
}

func (w words[T]) nameOf(value T) (name string, ok bool) {
	for _, word := range w {
		if word.value == value {
			return word.name, true
		}
	}
	return "", false
}

func (w words[T]) parse(text string) (T, error) {
	value, ok := w.find(text)
	if !ok {
		return value, fmt.Errorf("%q is not known%s; use %v", text, message.Hint(text, w.names()), w)
	}
	return value, nil
}

var pools = words[pool]{{"icons", iconPool}, {"numbers", numberPool}}

const pickedIcons = "icons:"

func isTable(text string) bool { return !slices.Contains(design.Names(), text) }

// isPool reports whether a source of symbols is a whole built-in set.
func isPool(source string) bool { return slices.Contains(pools.names(), source) }

func isSymbolFile(source string) bool {
	return !isPool(source) && !strings.HasPrefix(source, pickedIcons)
}

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("the name is empty")
	}
	return text, nil
}

// countOr reads a whole number above 0, or the word that leaves it to us as 0.
func countOr(unsaid string) func(string) (int, error) {
	return func(text string) (int, error) {
		if text == unsaid {
			return 0, nil
		}
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 {
			return 0, fmt.Errorf("%q is no count; use a whole number above 0, or %s", text, unsaid)
		}
		return n, nil
	}
}

func parseNumber(text string) (float64, error) {
	n, err := strconv.ParseFloat(withPoint(text), 64)
	if err != nil || !(n >= 0) || math.IsInf(n, 0) {
		return 0, fmt.Errorf("%q is not a number of 0 or more, such as 2 or 1.5", text)
	}
	return n, nil
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number of 0 or more", text)
	}
	return seed, nil
}

// decimalComma leaves out 1,000, which may be a thousand.
var decimalComma = regexp.MustCompile(`(\d),(\d{1,2}(?:\D|$))`)

// withPoint takes "8,5 cm", as much of the world types it, for "8.5 cm".
func withPoint(text string) string { return decimalComma.ReplaceAllString(text, "$1.$2") }

func parseLength(text string) (render.Length, error) {
	length, err := render.ParseLength(withPoint(text))
	if err == nil && length < 0 {
		err = fmt.Errorf("%q is below 0; use 0 or more", text)
	}
	return length, err
}

// parseSides reads "63x88mm" or, with a height of 0, "85mm". A unit at the end counts for both sides.
func parseSides(text string) (width, height render.Length, err error) {
	sides := strings.Split(strings.ReplaceAll(strings.ToLower(withPoint(text)), "×", "x"), "x")
	if len(sides) > 2 {
		return 0, 0, fmt.Errorf("%q has more than two sides", text)
	}
	const digits = "0123456789. "
	if len(sides) == 2 && strings.Trim(sides[0], digits) == "" {
		sides[0] += strings.TrimLeft(sides[1], digits)
	}
	var lengths [2]render.Length
	for i, side := range sides {
		if lengths[i], err = render.ParseLength(side); err != nil || lengths[i] <= 0 {
			return 0, 0, fmt.Errorf("%q is not a size; write it like 85mm, 3.5in or 63x88mm", text)
		}
	}
	return lengths[0], lengths[1], nil
}

func parseSize(s *parsed, text string) (err error) {
	if text != "auto" {
		s.card.Width, s.card.Height, err = parseSides(text)
	}
	return err
}

func parseColour(text string) (color.Color, error) {
	var colour spec.Colour
	err := colour.UnmarshalText([]byte(text))
	return colour, err
}
