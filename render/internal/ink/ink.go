// Package ink redraws display lists for a printer or photocopier that has only black.
//
// Whatever tells shapes apart becomes a black line, and the colours between
// the lines become light greys or bare paper. So a copier that turns all to
// black or white loses nothing that the game needs.
package ink

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A Mode says what becomes of colours.
type Mode int

const (
	Colour  Mode = iota // they stay
	Grey                // light greys between black lines
	Outline             // bare paper between black lines
)

const (
	// darkestTint is the luma of the darkest grey, which a copier still takes for paper.
	darkestTint = 0.6
	// pageLine is the width in millimetres of a line that is sure to be copied.
	pageLine = 0.3
	// symbolLine is the width of the lines added to a symbol, as a share of its size.
	symbolLine = 0.02
)

// Paper is the darkest luma that a photocopier leaves white.
func (m Mode) Paper() float64 {
	if m == Colour {
		return 1
	}
	return darkestTint
}

// Tint is what an area of colour c prints as. A tint's tint is itself.
func (m Mode) Tint(c draw.Colour) draw.Colour {
	switch {
	case m == Colour, m == Grey && c.R == c.G && c.G == c.B && c.Luma() >= darkestTint:
		return c
	case m == Outline:
		return draw.Colour{R: 255, G: 255, B: 255, A: c.A}
	}
	const darkestFill = 0.33 // few areas are darker, so the range is spent on the rest
	level := uint8(math.Ceil(255 * (darkestTint + (1-darkestTint)*max(0, min(1, (c.Luma()-darkestFill)/(1-darkestFill))))))
	return draw.Colour{R: level, G: level, B: level, A: c.A}
}

// A Printer redraws each drawing and bitmap once, so that what was shared stays shared.
type Printer struct {
	mode     Mode
	drawings map[*draw.Drawing]*draw.Drawing
	reversed map[*draw.Drawing]*draw.Drawing // letters in white
	bitmaps  map[*draw.Bitmap]*draw.Bitmap
}

// NewPrinter returns a Printer, which is not safe for concurrent use.
func NewPrinter(mode Mode) *Printer {
	return &Printer{mode, map[*draw.Drawing]*draw.Drawing{}, map[*draw.Drawing]*draw.Drawing{}, map[*draw.Bitmap]*draw.Bitmap{}}
}

// Keep tells of drawings that another Printer has redrawn, so that they are left alone.
func (p *Printer) Keep(drawings ...*draw.Drawing) {
	for _, d := range drawings {
		p.drawings[d] = d
	}
}

// Symbol redraws artwork of any size, with lines in proportion to it.
func (p *Printer) Symbol(d *draw.Drawing) *draw.Drawing {
	if p.mode == Colour {
		return d
	}
	box := draw.Bounds(d.Items, draw.Identity)
	return p.drawing(d, pen{width: symbolLine * math.Sqrt(box.W()*box.H()), artwork: true})
}

// Card redraws the face or back of a card, which is in millimetres.
func (p *Printer) Card(d *draw.Drawing) *draw.Drawing {
	if p.mode == Colour {
		return d
	}
	return p.drawing(d, pen{width: pageLine})
}

// Page redraws a page with all that lies on it.
func (p *Printer) Page(page draw.Page) draw.Page {
	if p.mode != Colour {
		page.Items = p.redraw(page.Items, pen{width: pageLine})
	}
	return page
}

func (p *Printer) drawing(d *draw.Drawing, pen pen) *draw.Drawing {
	if p.drawings[d] == nil {
		redrawn := &draw.Drawing{Items: p.redraw(d.Items, pen)}
		p.drawings[d], p.drawings[redrawn] = redrawn, redrawn
	}
	return p.drawings[d]
}

// asLetter gives the one shape of a glyph's drawing. Letters print solid, whatever their colour and size.
func asLetter(d *draw.Drawing) (shape draw.Shape, ok bool) {
	if len(d.Items) == 1 {
		shape, ok = d.Items[0].(draw.Shape)
	}
	return shape, ok && shape.Fill != nil && (!shape.Stroke.Visible() || shape.Stroke.Paint == shape.Fill)
}

func (p *Printer) letter(d *draw.Drawing, shape draw.Shape, onBlack bool) *draw.Drawing {
	known, colour := p.drawings, draw.Black
	if onBlack {
		known, colour = p.reversed, draw.White
	}
	if known[d] == nil {
		if shape.Fill = colour; shape.Stroke.Visible() {
			shape.Stroke.Paint = colour
		}
		known[d] = &draw.Drawing{Items: []draw.Item{shape}}
	}
	return known[d]
}
