package job

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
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

func (w words[T]) String() string { return phrase.Or(w.names()) }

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
		return value, fmt.Errorf("%q is not known%s; use %v", text, phrase.Hint(text, w.names()), w)
	}
	return value, nil
}

type paperSize struct{ width, height render.Length }

var (
	shapes = words[render.Shape]{{"round", render.Round}, {"square", render.Square}, {"hex", render.Hex}, {"rect", render.Rect}}
	crops  = words[render.Crop]{{"auto", render.AutoCrop}, {"circle", render.CircleCrop}, {"rounded", render.RoundedCrop}, {"whole", render.NoCrop}}
	pools  = words[pool]{{"icons", iconPool}, {"numbers", numberPool}}
	papers = words[paperSize]{
		{"a4", paperSize{210, 297}}, {"letter", paperSize{8.5 * render.Inch, 11 * render.Inch}},
		{"a3", paperSize{297, 420}}, {"legal", paperSize{8.5 * render.Inch, 14 * render.Inch}},
		{"a5", paperSize{148, 210}}, {"tabloid", paperSize{11 * render.Inch, 17 * render.Inch}},
	}
	layouts = words[render.Layout]{{"card", render.CardPerPage}, {"tabletop", render.Tabletop}}
	extras  = words[render.Extras]{
		{"rules", render.Rules}, {"legend", render.Legend}, {"answers", render.Answers},
		{"booklet", render.Booklet}, {"box", render.Box}, {"none", 0},
	}
)

const (
	pickedIcons = "icons:"
	patternBack = "pattern"
	noBack      = "none"
)

func isTable(text string) bool { return !slices.Contains(design.Names(), text) }

// IsPool reports whether a source of --symbols is a whole built-in set.
func IsPool(source string) bool { return slices.Contains(pools.names(), source) }

func isSymbolFile(source string) bool {
	return !IsPool(source) && !strings.HasPrefix(source, pickedIcons)
}

func isBackFile(text string) bool {
	b, err := parseBack(text)
	return err == nil && b.picture != ""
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
	n, err := strconv.ParseFloat(text, 64)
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

func parseLength(text string) (render.Length, error) {
	length, err := render.ParseLength(text)
	if err == nil && length < 0 {
		err = fmt.Errorf("%q is below 0; use 0 or more", text)
	}
	return length, err
}

// parseSides reads "63x88mm" or, with a height of 0, "85mm". A unit at the end counts for both sides.
func parseSides(text string) (width, height render.Length, err error) {
	sides := strings.Split(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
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

func parseSize(s *Settings, text string) (err error) {
	if text != "auto" {
		s.card.Width, s.card.Height, err = parseSides(text)
	}
	return err
}

func parsePaper(s *Settings, text string) error {
	if layout, ok := layouts.find(text); ok {
		s.page.Layout = layout
		return nil
	}
	paper, ok := papers.find(text)
	if !ok {
		paper.width, paper.height, _ = parseSides(text)
	}
	if paper.height == 0 {
		names := slices.Concat(papers.names(), layouts.names())
		return fmt.Errorf("%q is not known%s; use %s, or a size such as 320x450mm", text, phrase.Hint(text, names), strings.Join(names, ", "))
	}
	s.page.PaperWidth, s.page.PaperHeight = paper.width, paper.height
	return nil
}

func parseColour(text string) (color.Color, error) {
	if named, ok := colornames.Map[strings.ToLower(text)]; ok {
		return named, nil
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 && digits != text {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return nil, fmt.Errorf("%q is not a colour%s; write it like '#ffe9b0', in quotes, or give a name such as ivory",
			text, phrase.Hint(text, colornames.Names))
	}
	return color.RGBA{rgb[0], rgb[1], rgb[2], 255}, nil
}

func parseBack(text string) (back, error) {
	switch colour, err := parseColour(text); {
	case text == noBack:
		return back{}, nil
	case text == patternBack:
		return back{ready: render.PatternBack()}, nil
	case err == nil:
		return back{ready: render.SolidBack(colour)}, nil
	case text == "" || text[0] == '#' && !strings.Contains(text, "."):
		return back{}, err
	}
	return back{picture: text}, nil
}

func parseBackOffset(s *Settings, text string) error {
	x, y, _ := strings.Cut(text, ",")
	var errX, errY error
	s.page.BackOffsetX, errX = render.ParseLength(x)
	s.page.BackOffsetY, errY = render.ParseLength(y)
	if errX != nil || errY != nil {
		return fmt.Errorf("%q is not two lengths; write it like 1.5,-0.5", text)
	}
	return nil
}

func parseExtras(s *Settings, text string) error {
	for name := range strings.SplitSeq(text, ",") {
		extra, err := extras.parse(name)
		if err != nil {
			return err
		}
		s.page.Extras |= extra
	}
	return nil
}

func parseSheets(text string) ([]sheetRange, error) {
	if text == "all" {
		return nil, nil
	}
	var ranges []sheetRange
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.Atoi(strings.TrimSpace(from))
		last, errLast := strconv.Atoi(strings.TrimSpace(to))
		if errFirst != nil || errLast != nil || first < 1 || last < first {
			return nil, fmt.Errorf("%q is not a list of sheets; write it like 3 or 1,4-6", text)
		}
		ranges = append(ranges, sheetRange{first, last})
	}
	return ranges, nil
}
