package art

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

// A drawnKind draws faces such as "pie:3/4" from their numbers, in the icons' style and at about their size.
type drawnKind struct {
	name    string
	divider string // between its two numbers; with none it takes one
	allows  func(a, b int) bool
	usage   string // what allows does allow
	draw    func(a, b int, colour draw.Colour) []draw.Item
	em      float64 // of its smallest numerals, if it has any
}

var drawnKinds = []drawnKind{fractionKind, pieKind, clockKind, dotsKind}

// The widths of the icons' outlines and inner lines.
const (
	outerLine = 3.4
	innerLine = 2.4
)

// drawnCell wants a digit after the colon, since "pie: Kuchen" is a word and its translation.
var drawnCell = regexp.MustCompile(`^([a-z]+) ?: ?(-?\d.*)$`)

// ParseDrawn reads a cell such as "clock:3:30". It is not ok if the cell asks for no drawn face.
func ParseDrawn(cell string) (face spec.Face, ok bool, err error) {
	kind, a, b, err := readDrawn(cell)
	switch {
	case kind == nil:
		return spec.Face{}, false, nil
	case err != nil:
		return spec.Face{}, true, err
	}
	return spec.Face{Drawn: kind.write(a, b)}, true, nil
}

func readDrawn(cell string) (kind *drawnKind, a, b int, err error) {
	parts := drawnCell.FindStringSubmatch(strings.ToLower(TidyName(cell)))
	for _, kind := range drawnKinds {
		if parts == nil || parts[1] != kind.name {
			continue
		}
		first, second := parts[2], "0"
		if kind.divider != "" {
			first, second, _ = strings.Cut(first, kind.divider)
		}
		a, errA := strconv.Atoi(strings.TrimSpace(first))
		b, errB := strconv.Atoi(strings.TrimSpace(second))
		if errA != nil || errB != nil || min(a, b) < 0 || kind.divider == ":" && len(second) != 2 || !kind.allows(a, b) {
			err = fmt.Errorf("cannot draw %.40q; write %s", cell, kind.usage)
		}
		return &kind, a, b, err
	}
	return nil, 0, 0, fmt.Errorf("cannot draw %.40q; write fraction:3/4, pie:3/4, clock:3:30 or dots:7", cell)
}

// write spells a face in one way.
func (k *drawnKind) write(a, b int) string {
	switch k.divider {
	case "":
		return fmt.Sprintf("%s:%d", k.name, a)
	case ":":
		return fmt.Sprintf("%s:%d:%02d", k.name, a, b)
	}
	return fmt.Sprintf("%s:%d%s%d", k.name, a, k.divider, b)
}

// drawDrawn also gives the size of the drawing's smallest numerals. The colour
// follows from the spelling and not from the value, so it gives no match away.
func drawDrawn(cell string) (drawing *draw.Drawing, em float64, err error) {
	kind, a, b, err := readDrawn(cell)
	if err != nil {
		return nil, 0, err
	}
	colour := draw.RGB(numberFills[crc32.ChecksumIEEE([]byte(kind.write(a, b)))%uint32(len(numberFills))])
	return &draw.Drawing{Items: kind.draw(a, b, colour)}, kind.em, nil
}

func outlined(path draw.Path, fill draw.Colour) draw.Shape {
	shape := draw.Stroked(path, outlineInk, outerLine)
	shape.Fill = fill
	return shape
}

// pale is a ground on which dark marks stand out.
func pale(colour draw.Colour) draw.Colour { return colour.Mix(draw.White, 0.6) }

// numeral is the middle line of a number's digits, centred on a point.
func numeral(n int, centre draw.Point, height float64) draw.Path {
	const spacing = 26
	path := numeralsOf(strconv.Itoa(n), spacing)
	return path.Transform(draw.Translate(path.Bounds().Centre().Mul(-1)).Then(draw.Place(centre, height/100)))
}
