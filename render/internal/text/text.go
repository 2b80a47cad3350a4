// Package text shapes words in any script and draws them as outlines.
package text

import (
	"cmp"
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// Align says on which side of x=0 a line stands.
type Align uint8

const (
	Left   Align = iota // the line begins at x=0
	Centre              // its middle is there
	Right               // it ends there
)

// The measures of a line, as fractions of Style.Size.
const (
	Ascent    = 0.95 // from the top of a line to its baseline
	Leading   = 1.25 // from one baseline to the next
	CapHeight = 0.72 // of the built-in capitals and digits
)

// A Style says how text is set.
type Style struct {
	Size   float64 // the em
	Bold   bool
	Colour draw.Colour // the zero Colour is black
	Align  Align
	Width  float64 // lines wrap here; 0 never wraps

	edge bool // draw a line along the letters, and not their fill
}

// A Block is set text with its first baseline at y=0. Every glyph is a Use of a shared Drawing.
type Block struct {
	Items []draw.Item
	Box   draw.Rect // the lines' widths and heights
	Ink   draw.Rect // what is painted; draw.Nowhere if nothing is
	Size  float64   // the em
}

// At moves the block's origin to p.
func (b Block) At(p draw.Point) draw.Item {
	return draw.Group{Items: b.Items, Transform: draw.Translate(p)}
}

// Set shapes a user's text, which may hold line ends. A character that no font has is an error.
func (f *Fonts) Set(s string, style Style) (Block, error) {
	paragraphs, err := f.paragraphs(s, style.Bold)
	if err != nil {
		return Block{}, err
	}
	var lines []line
	for _, p := range paragraphs {
		spans := []span{{0, len(p.text)}}
		if width := style.Width / style.Size * em; width > 0 && p.width(spans[0]) > width {
			spans = p.wrap(p.breaksWithin(width), width)
		}
		for _, s := range spans {
			lines = append(lines, line{p, s})
		}
	}
	return setLines(lines, style), nil
}

// Label sets the program's own text in the built-in font. A character that it lacks becomes "?".
func Label(s string, style Style) Block {
	for s = clean(s); ; {
		block, err := (*Fonts)(nil).Set(s, style)
		missing, ok := errors.AsType[*missingError](err)
		if !ok {
			return block
		}
		s = strings.ReplaceAll(s, missing.character, "?")
	}
}

// add puts a line of glyphs on a baseline.
func (b *Block) add(glyphs []placed, baseline float64, style Style) {
	k := style.Size / em
	width := 0.0
	for _, g := range glyphs {
		width += g.advance * k
	}
	x := -width * float64(style.Align) / 2
	b.Box = b.Box.Union(draw.XYWH(x, baseline-Ascent*style.Size, width, Leading*style.Size))
	for _, g := range glyphs {
		if g.glyph != nil && !g.repeated && !g.ink.Empty() && !(style.edge && g.picture != nil) {
			m := draw.Matrix{A: k, D: k, E: x + g.at.X*k, F: baseline + g.at.Y*k}
			b.Items = append(b.Items, draw.Use{Drawing: g.typeface.paint(g.glyph, cmp.Or(style.Colour, draw.Black), style.edge), Transform: m})
			b.Ink = b.Ink.Union(m.ApplyRect(g.ink))
		}
		x += g.advance * k
	}
}

// clean composes accents, as macOS file names need, and leaves "\n" the only control character.
func clean(s string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\u2028' || r == '\u2029':
			return '\n'
		case r == '\r':
			return -1
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, s))
}
