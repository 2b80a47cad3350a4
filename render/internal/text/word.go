package text

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/render/internal/draw"
)

const (
	// WordSize is the em of what Word draws.
	WordSize = 100
	// edgeWidth is how far an edge shows beyond its letter, in ems.
	edgeWidth = 0.035
)

// A WordStyle says how Word draws.
type WordStyle struct {
	Ink     draw.Colour
	Edge    draw.Colour // of a line round the letters; the zero Colour draws none
	Upright bool        // it will not be turned, and so needs no mark
}

// Word draws a word or phrase as a symbol. A phrase is wrapped into a compact
// shape, and what would read as something else when turned is marked at its foot.
func (f *Fonts) Word(s string, style WordStyle) (*draw.Drawing, error) {
	const size = WordSize
	// A sum, or a word in a script without spaces, is harder to read once broken.
	unbroken := 8.0
	if strings.ContainsAny(s, " -") && strings.ContainsFunc(s, unicode.IsLetter) {
		unbroken = 4
	}
	lines, err := f.compact(strings.TrimSpace(s), true, func(width, height float64) float64 {
		if height == 1 && width <= unbroken {
			return 0
		}
		return -math.Hypot(width, 1.3*height)
	})
	if err != nil {
		return nil, err
	}
	var edges, items []draw.Item
	ink, baseline := draw.Nowhere, 0.0
	for _, l := range lines {
		block := setLines([]line{l}, Style{Size: size, Colour: style.Ink, Align: Centre})
		if block.Ink.Empty() {
			continue
		}
		// Lines stand as close as their letters allow, so that a phrase is seen as one symbol.
		if !ink.Empty() {
			baseline = max(baseline+0.88*size, ink.Max.Y+0.06*size-block.Ink.Min.Y)
		}
		items = append(items, block.At(draw.Pt(0, baseline)))
		if style.Edge != (draw.Colour{}) {
			edge := setLines([]line{l}, Style{Size: size, Colour: style.Edge, Align: Centre, edge: true})
			edges = append(edges, edge.At(draw.Pt(0, baseline)))
		}
		ink = ink.Union(draw.Translate(draw.Pt(0, baseline)).ApplyRect(block.Ink))
	}
	if ink.Empty() {
		return nil, fmt.Errorf("cannot print %+q: it has no visible characters; remove it", s)
	}
	if s = strings.TrimSpace(clean(s)); !style.Upright && misleadsWhenTurned(s) {
		mark := underline(ink, baseline, size)
		if changesWhenUnderlined(s) {
			mark = tile(ink, size)
		}
		items = append(items, draw.Shape{Path: mark, Fill: orBlack(style.Ink), EvenOdd: true})
		if edges != nil {
			edges = append(edges, draw.Stroked(mark, style.Edge, 2*edgeWidth*size))
		}
	}
	return &draw.Drawing{Items: append(edges, items...)}, nil
}

// underline keeps closer to its word than another symbol can come.
func underline(ink draw.Rect, baseline, size float64) draw.Path {
	rule := draw.XYWH(ink.Min.X, max(baseline, ink.Max.Y)+0.04*size, ink.W(), 0.09*size)
	return rule.Rounded(rule.H() / 2)
}

// tile is a frame with a heavy foot, like a key on a keyboard.
func tile(ink draw.Rect, size float64) draw.Path {
	room := ink.Union(draw.Translate(ink.Centre()).ApplyRect(draw.Centred(0.55*size, 0.55*size))).Grow(0.12 * size)
	edge := room.Grow(0.035 * size)
	edge.Max.Y += 0.12 * size
	return append(edge.Rounded(0.155*size), room.Rounded(0.12*size)...)
}

// changesWhenUnderlined is true of what a line beneath makes into something else: < into ≤, + into ±, Λ into Δ, 干 into 王.
func changesWhenUnderlined(s string) bool {
	alphabetic := func(c rune) bool {
		return c != 'Λ' && unicode.In(c, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Digit)
	}
	return !strings.ContainsFunc(s, alphabetic) || strings.ContainsFunc(s, func(c rune) bool { return unicode.Is(unicode.Sm, c) })
}

// Characters that look like themselves upside down, pairs that look like each
// other, and characters that on their own look like another at some other angle.
const (
	symmetric = "018losxzHINOSXZ +-−–×÷=:/|%" + "ΖΗΘΙΝΞΟΦΧθοχ" + "ЖИНОФХжинофх" + "一二十口日目田中工王三"
	opposites = "69" + "bq" + "dp" + "nu" + "mw" + "MW" + "<>" + "()" + "[]" + "{}" + "≤≥" + "⊂⊃" + "∧∨" + "VΛ" + "LГ" + "←→" + "↑↓" + "▲▼" + "∩∪" + "٧٨" + "۷۸" + "士干" + "由甲"
	sideways  = "CEHINUZ" + `+×÷%∞-−–|/\^`
)

// misleadsWhenTurned reports whether s reads as other text from across the table.
// Text that reads the same, such as "69" or "pod", misleads nobody.
func misleadsWhenTurned(s string) bool {
	upright := []rune(s)
	if len(upright) == 1 && strings.Contains(sideways, s) {
		return true
	}
	pairs := []rune(opposites)
	var turned []rune
	for _, c := range slices.Backward(upright) {
		if i := slices.Index(pairs, c); i >= 0 {
			c = pairs[i^1]
		} else if !strings.ContainsRune(symmetric, c) {
			return false
		}
		if unicode.IsUpper(c) && len(turned) > 0 && unicode.IsLower(turned[len(turned)-1]) {
			return false // no word has its capital at the end
		}
		turned = append(turned, c)
	}
	// Nobody takes 10 for 01 or 1/10 for 01/1, but 60 could be taken for 9.
	if turned[0] == '0' && strings.Trim(s, "018/:") == "" && upright[0] != '0' {
		return false
	}
	return !slices.Equal(upright, turned)
}
