package render

import (
	"errors"
	"image/color"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A Shape is the outline of a card.
type Shape int

// The shapes of cards. A hexagon stands on a corner, and its width is the
// distance between opposite sides.
const (
	Round Shape = iota
	Square
	Hex
	Rect
)

// An Effort is how long [Arrange] searches for a dense layout.
type Effort int

// Draft takes about a tenth of the time of Normal, and Best up to twenty times as long.
const (
	Normal Effort = iota
	Draft
	Best
)

// Degrees measure an angle.
type Degrees float64

// CardOptions say what the cards look like.
type CardOptions struct {
	Shape Shape
	// Width is the size of the card. No card is 0 wide, so 0 asks for the usual
	// size: 85 mm (63 mm for a Rect or a graph deck), or more where symbols
	// would be under 8 mm long.
	Width Length
	// Height counts only for a Rect. 0 gives the proportions of a poker card.
	Height       Length
	CornerRadius Length
	Background   color.Color // nil is white

	Gap       Length  // the least distance between two symbols
	Margin    Length  // the least distance from a symbol to the cut
	MinSymbol Length  // no symbol is shorter
	SizeRatio float64 // the largest symbol on a card to the smallest
	Rotate    Degrees // the greatest turn either way
	Seed      uint64
	Effort    Effort

	// First, if not 0, keeps only the first so many cards, exactly as they come
	// out in the whole deck. It makes a preview quick.
	First int
	// Progress, if not nil, is told how many cards are finished.
	Progress func(done, total int)
}

// DefaultCardOptions gives round cards of the usual size.
func DefaultCardOptions() CardOptions {
	return CardOptions{CornerRadius: 3, Gap: 1.5, Margin: 3, SizeRatio: 2, Rotate: 180, Seed: 1}
}

// A Layout is the way in which cards are put on pages.
type Layout int

// The layouts.
const (
	Sheets      Layout = iota // as many cards as fit on the paper
	CardPerPage               // each page is one card with its bleed, for print shops
	Tabletop                  // the grids that Tabletop Simulator imports
)

// CutLines are the guides for cutting; combine them with |.
type CutLines uint

// The guides for cutting.
const (
	Outlines CutLines = 1 << iota
	CropMarks
)

// Duplex is the way in which backs get behind fronts.
type Duplex int

// The ways to print backs.
const (
	LongEdge  Duplex = iota // the printer flips the sheet on its long edge
	ShortEdge               // or on its short edge
	Manual                  // all fronts come first, then all backs
	Fold                    // front and back lie side by side, to be folded and glued
)

// Extras are what is printed besides the deck; combine them with |.
type Extras uint

// The extras.
const (
	Rules   Extras = 1 << iota // rule cards
	Legend                     // the symbols with their names
	Answers                    // which symbol each group of cards shares
	Booklet                    // puzzles and a poster, for graph decks
	Box                        // a fold-up tuck box
)

// PageOptions say how cards are put on pages.
type PageOptions struct {
	Title string // empty: the name of the deck's design
	Fonts *Fonts // for the title and the symbols' names

	Layout Layout
	// The paper, which is turned where that fits more cards. Extras other than
	// Rules use it in every Layout.
	PaperWidth, PaperHeight Length
	PageMargin              Length // the border that the printer cannot reach
	Spacing                 Length // between cards
	Bleed                   Length // how far the background runs past the cut
	CutLines                CutLines

	Back   *Back // nil prints no backs
	Duplex Duplex
	// The backs move right and down by this much, to correct a printer. See [Calibration].
	BackOffsetX, BackOffsetY Length

	Extras        Extras
	CardThickness Length  // sets the depth of the Box
	DPI           float64 // the resolution of photos and of PNG files
}

// DefaultPageOptions gives A4 sheets with outlines and without backs.
func DefaultPageOptions() PageOptions {
	return PageOptions{
		PaperWidth: 210, PaperHeight: 297, PageMargin: 6.35, Spacing: 2,
		CutLines: Outlines, CardThickness: 0.35, DPI: 300,
	}
}

// An OptionError reports an option that cannot be met.
type OptionError struct {
	// Option is named as on the command line, such as "gap" or "page-margin".
	Option string
	Err    error
}

func (e *OptionError) Error() string { return e.Err.Error() }
func (e *OptionError) Unwrap() error { return e.Err }

func optionErrorf(option, format string, args ...any) error {
	return &OptionError{option, message.Errorf(format, args...)}
}

// blame ties err, if there is one, to an option.
func blame(option string, err error) error {
	if err == nil {
		return nil
	}
	return &OptionError{option, err}
}

// within also refuses NaN.
func within[T ~int | ~float64](option string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return optionErrorf(option, "{"+option+"} %v is out of range; use %v to %v", value, least, most)
}

// withinSide is within for a side of a card or page, which some people count in inches.
func withinSide(option string, side, most Length) error {
	err := within(option, side, smallestCard, most)
	if err != nil && side >= 1 && side < smallestCard {
		return optionErrorf(option, "%w, or write %vin if you mean inches", err, float64(side))
	}
	return err
}

const (
	smallestCard Length = 10
	largestCard  Length = 1000
	largestPaper Length = 5000 // PDF viewers stop at 200 inches
)

func (o CardOptions) check() error {
	side := func(l Length) error {
		if l == 0 {
			return nil
		}
		return withinSide("size", l, largestCard)
	}
	return errors.Join(
		within("shape", o.Shape, Round, Rect),
		side(o.Width),
		side(o.Height),
		within("corner-radius", o.CornerRadius, 0, largestCard),
		within("gap", o.Gap, 0, largestCard),
		within("margin", o.Margin, 0, largestCard),
		within("min-symbol", o.MinSymbol, 0, largestCard),
		within("size-ratio", o.SizeRatio, 1, 10),
		within("rotate", o.Rotate, 0, 360),
		within("effort", o.Effort, Normal, Best),
	)
}

func (o PageOptions) check() error {
	return errors.Join(
		within("paper", o.Layout, Sheets, Tabletop),
		withinSide("paper", o.PaperWidth, largestPaper),
		withinSide("paper", o.PaperHeight, largestPaper),
		within("page-margin", o.PageMargin, 0, largestCard),
		within("spacing", o.Spacing, 0, largestCard),
		within("bleed", o.Bleed, 0, 50),
		within("duplex", o.Duplex, LongEdge, Fold),
		within("back-offset", o.BackOffsetX, -20, 20),
		within("back-offset", o.BackOffsetY, -20, 20),
		within("card-thickness", o.CardThickness, 0.05, 10),
		within("dpi", o.DPI, 10, 2400),
	)
}

// opaque is c as it prints on white paper.
func opaque(c color.Color) draw.Colour {
	if c == nil {
		return draw.White
	}
	r, g, b, a := c.RGBA()
	over := func(v uint32) uint8 { return uint8((v + 0xffff - a) >> 8) }
	return draw.Colour{R: over(r), G: over(g), B: over(b), A: 255}
}
