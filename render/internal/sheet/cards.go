package sheet

import (
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// Cards gives each card a page of its own size and bleed, for a print shop.
// A back follows each front, as shops that take one PDF expect. With Manual
// it comes once, at the end of each set, for those that take one picture for all the backs.
func Cards(deck Deck, opts Options) ([]Page, error) {
	if len(deck.Faces) == 0 {
		return nil, errNoCards
	}
	if deck.Back == nil {
		opts.Duplex = Long // there is nothing to fold
	}
	if opts.Duplex == Fold {
		return nil, message.Errorf("{duplex} fold needs sheets of paper; use {duplex} long for a back after each front, or {duplex} manual for one back at the end")
	}
	border := opts.Bleed.MM()
	if opts.Marks {
		border += markGap + markLength + markGap
	}
	size := deck.Outline.Bounds().Grow(border)
	opts.Width, opts.Height, opts.PageMargin = draw.Length(size.W()), draw.Length(size.H()), 0
	place := draw.Translate(size.Min.Mul(-1))
	card := deck.Outline.Transform(place)

	blank := opts.blank()
	blank.Trim = card.Bounds()
	// Past the page, the ground leaves no pale edge in a PNG that is rounded up to whole pixels.
	ground := size.Grow(BackReach(opts).MM())
	if opts.Marks {
		ground = deck.Outline.Bounds().Grow(opts.overrun().MM())
		blank.Bleed = place.ApplyRect(ground)
	}
	var lines []draw.Item
	if opts.Outlines {
		lines = Options{Outlines: true, Background: opts.Background}.cutLines([]draw.Outline{card}, draw.Nowhere)
	}
	if opts.Marks {
		// The marks frame the trim box, whatever the card's shape, as the ground fills that.
		lines = append(lines, hairline(opts.cropMarks([]draw.Outline{{Core: blank.Trim.Corners()}}, draw.Nowhere), markInk))
	}

	var back *draw.Drawing
	if deck.Back != nil {
		back = squaredOff(deck, ground)
	}
	var pages []Page
	for i, face := range deck.Faces {
		front := Page{Page: blank, Cards: 1, Sheet: i + 1}
		front.Page.Cuts = []draw.Path{card.Path()}
		front.Page.Items = append(append(opts.ground(ground.Path().Transform(place)), draw.Use{Drawing: face, Transform: place}), lines...)
		pages = append(pages, front)
		endsSet := i == len(deck.Faces)-1 || deck.BackMarks != nil && deck.BackMarks[i] != deck.BackMarks[i+1]
		if back != nil && (opts.Duplex != Manual || endsSet) {
			behind := Page{Page: blank, Sheet: i + 1, Back: true}
			behind.Page.Items = []draw.Item{draw.Use{Drawing: deck.marked(back, i), Transform: place}}
			pages = append(pages, behind)
		}
	}
	return pages, nil
}
