package text

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// inks are equally light, half-way between paper and black, so that they read on both.
var inks = [...]uint32{0xe5332a, 0x2476e3, 0x1c8d3f, 0xd65f00, 0x9a55e0, 0x008994, 0xdf3390, 0xa56c2c, 0x697994}

// Ink is the i-th of a cycle of strong, printable colours for words and numbers.
func Ink(i int) draw.Colour { return draw.RGB(inks[(i%len(inks)+len(inks))%len(inks)]) }

// Word draws a word or phrase as a symbol. A phrase is wrapped into a compact
// shape, and what would read as something else upside down is underlined.
func (f *Fonts) Word(s string, colour draw.Colour) (*draw.Drawing, error) {
	const size = 100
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
	var items []draw.Item
	ink, baseline := draw.Nowhere, 0.0
	for _, l := range lines {
		block := setLines([]line{l}, Style{Size: size, Colour: colour, Align: Centre})
		if block.Ink.Empty() {
			continue
		}
		// Lines stand as close as their letters allow, so that a phrase is seen as one symbol.
		if !ink.Empty() {
			baseline = max(baseline+size, ink.Max.Y+0.06*size-block.Ink.Min.Y)
		}
		items = append(items, block.At(draw.Pt(0, baseline)))
		ink = ink.Union(draw.Translate(draw.Pt(0, baseline)).ApplyRect(block.Ink))
	}
	if ink.Empty() {
		return nil, fmt.Errorf("cannot print %+q: it has no visible characters; remove it", s)
	}
	if misleadsWhenTurned(strings.TrimSpace(clean(s))) {
		// The line keeps closer to its word than another symbol can come.
		rule := draw.XYWH(ink.Min.X, max(baseline, ink.Max.Y)+0.04*size, ink.W(), 0.09*size)
		items = append(items, draw.Filled(rule.Rounded(rule.H()/2), orBlack(colour)))
	}
	return &draw.Drawing{Items: items}, nil
}

// Characters that look like themselves upside down, pairs that look like each
// other, and characters that on their own look like another at some other angle.
const (
	symmetric = "018losxzHINOSXZ +-−–×÷=:/|%" + "ΖΗΘΙΝΞΟΦΧθοχ" + "ЖИНОФХжинофх" + "一二十口日目田中工王三"
	opposites = "69" + "bq" + "dp" + "nu" + "mw" + "MW" + "<>" + "()" + "[]" + "≤≥" + "VΛ" + "LГ" + "←→" + "↑↓" + "▲▼" + "∩∪" + "٧٨" + "۷۸" + "士干" + "由甲"
	sideways  = "CEHINUZ+×"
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
	// Nobody takes 10 for 01, but 60 could be taken for 9.
	if turned[0] == '0' && strings.Trim(s, "018") == "" && upright[0] != '0' {
		return false
	}
	return !slices.Equal(upright, turned)
}
