package art

import (
	"strconv"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

// outlineInk is the dark line round numbers and icons.
var outlineInk = draw.RGB(0x2b2140)

// Numbers gives count whole numbers, beginning with from. They are drawn in the
// style of the icons, among which they may stand.
func Numbers(from, count int) []Symbol {
	symbols := make([]Symbol, max(count, 0))
	for i := range symbols {
		digits := strconv.Itoa(from + i)
		face := &Face{Source: "the number " + digits, Spec: spec.Face{Word: digits}, kind: number{}, identity: identity{word: digits}, values: []string{digits}}
		face.kind.print(face, plainly)
		symbols[i] = single(digits, face)
	}
	return symbols
}

type number struct{}

func (number) print(f *Face, p Print) {
	sticker{drawNumber(f.Spec.Word, p.misleads(f))}.print(f, p)
}

// numerals are the middle lines of the characters, 100 high. Each stroke has
// its start, and then two numbers for a line or six for a curve.
var numerals = map[rune][][][]float64{
	'0': {{{28, 0}, {48, 0, 56, 22, 56, 50}, {56, 78, 48, 100, 28, 100}, {8, 100, 0, 78, 0, 50}, {0, 22, 8, 0, 28, 0}}},
	'1': {{{0, 19}, {26, 0}, {26, 100}}},
	'2': {{{1, 17}, {6, 5, 16, 0, 27, 0}, {43, 0, 53, 11, 53, 26}, {53, 49, 22, 70, 1, 100}, {56, 100}}},
	'3': {{{3, 11}, {9, 3, 17, 0, 26, 0}, {42, 0, 51, 9, 51, 23}, {51, 38, 39, 47, 22, 47}, {43, 47, 55, 57, 55, 73}, {55, 90, 42, 100, 26, 100}, {15, 100, 6, 96, 0, 87}}},
	'4': {{{23, 0}, {0, 68}, {64, 68}}, {{48, 36}, {48, 100}}},
	'5': {{{50, 0}, {9, 0}, {4, 45}, {11, 41, 18, 39, 26, 39}, {44, 39, 55, 51, 55, 69}, {55, 88, 42, 100, 25, 100}, {15, 100, 6, 96, 0, 89}}},
	'6': {{{43, 0}, {17, 7, 0, 36, 0, 69}, {0, 89, 12, 100, 29, 100}, {46, 100, 58, 88, 58, 71}, {58, 54, 46, 43, 30, 43}, {14, 43, 0, 54, 0, 69}}},
	'7': {{{0, 0}, {56, 0}, {37, 29, 24, 62, 18, 100}}},
	'8': {
		{{29, 46}, {14, 46, 4, 37, 4, 23}, {4, 9, 14, 0, 29, 0}, {44, 0, 54, 9, 54, 23}, {54, 37, 44, 46, 29, 46}},
		{{29, 46}, {12, 46, 0, 57, 0, 73}, {0, 89, 12, 100, 29, 100}, {46, 100, 58, 89, 58, 73}, {58, 57, 46, 46, 29, 46}},
	},
	'9': {{{15, 100}, {41, 93, 58, 64, 58, 31}, {58, 11, 46, 0, 29, 0}, {12, 0, 0, 12, 0, 29}, {0, 46, 12, 57, 28, 57}, {44, 57, 58, 46, 58, 31}}},
	'-': {{{0, 54}, {30, 54}}},
}

var numberFills = [...]uint32{0xf4483f, 0x3d90f2, 0x68cc45, 0xff9429, 0xa673e8, 0x2cc4bd, 0xf26ca3, 0xffd930, 0xbd7840}

func drawNumber(digits string, underlined bool) *draw.Drawing {
	const body, outline, spacing, ruleY, ruleBody = 20, 4.5, 31, 127, 8
	var path draw.Path
	left, fill := 0.0, 0
	for _, digit := range digits {
		numeral := numeralPath(digit)
		path = append(path, numeral.Transform(draw.Translate(draw.Pt(left, 0)))...)
		left += numeral.Bounds().Max.X + spacing
		// Each place has its own weight, so that 12 and 21 differ in colour too.
		fill = (2*fill + max(0, int(digit-'0'))) % len(numberFills)
	}
	dark, colour := outlineInk, draw.RGB(numberFills[fill])
	items := []draw.Item{draw.Stroked(path, dark, body+2*outline), draw.Stroked(path, colour, body)}
	if underlined {
		rule := draw.Polyline(draw.Pt(0, ruleY), draw.Pt(left-spacing, ruleY))
		items = append(items, draw.Stroked(rule, dark, ruleBody+2*outline), draw.Stroked(rule, colour, ruleBody))
	}
	return &draw.Drawing{Items: items}
}

func numeralPath(digit rune) (path draw.Path) {
	for _, stroke := range numerals[digit] {
		path.MoveTo(draw.Pt(stroke[0][0], stroke[0][1]))
		for _, n := range stroke[1:] {
			if len(n) == 2 {
				path.LineTo(draw.Pt(n[0], n[1]))
			} else {
				path.CubicTo(draw.Pt(n[0], n[1]), draw.Pt(n[2], n[3]), draw.Pt(n[4], n[5]))
			}
		}
	}
	return path
}
