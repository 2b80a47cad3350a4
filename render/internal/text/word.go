package text

import (
	"fmt"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// inks are dark enough to read on white and light enough to read on black.
var inks = [...]uint32{0xd92b2b, 0x1668d0, 0x1c8a3c, 0xe06a00, 0x8a44cc, 0x00868f, 0xd42a86, 0x96602c, 0x566478}

// Ink is the i-th of a cycle of strong, printable colours for words and numbers.
func Ink(i int) draw.Colour { return draw.RGB(inks[(i%len(inks)+len(inks))%len(inks)]) }

// Word draws a word or phrase as a symbol.
func (f *Fonts) Word(s string, colour draw.Colour) (*draw.Drawing, error) {
	block, err := f.Set(s, Style{Size: 100, Bold: true, Colour: colour, Align: Centre, Width: 900})
	if err != nil {
		return nil, err
	}
	if block.Ink.Empty() {
		return nil, fmt.Errorf("cannot print %q: it has no visible characters", s)
	}
	return &draw.Drawing{Items: block.Items}, nil
}
