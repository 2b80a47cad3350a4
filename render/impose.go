package render

import (
	"cmp"
	"errors"
	"slices"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/extras"
	"github.com/deckpress/deckpress/render/internal/face"
	"github.com/deckpress/deckpress/render/internal/face/graph"
	"github.com/deckpress/deckpress/render/internal/sheet"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/internal/write"
)

// Impose lays the cards out on pages, with their backs, and adds the extras.
func Impose(cards *Cards, opts PageOptions) (*Document, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	if cards == nil || cards.Len() == 0 {
		return nil, errors.New("there are no cards; make them with Arrange or DrawGraph")
	}
	deck := cards.deck
	opts.Title = cmp.Or(opts.Title, deck.Table.Title())
	deck.Title, deck.Fonts = opts.Title, opts.Fonts.text()
	if _, err := deck.Fonts.Set(deck.Title, text.Style{Size: 1}); err != nil {
		return nil, blame("title", err)
	}
	if opts.Extras != 0 && len(deck.Faces) < len(deck.Table.Cards) {
		return nil, optionErrorf("extras", "extras need the whole deck, not only its first cards")
	}

	printed := sheet.Deck{Outline: deck.Card.Outline, Faces: deck.Faces}
	if opts.Extras&Rules != 0 {
		rules, err := extras.Rules(extras.Deck(deck))
		if err != nil {
			return nil, blame("extras", err)
		}
		printed.Faces = slices.Concat(deck.Faces, rules)
	}
	sheetOpts := opts.sheet(deck.Card.Background)
	back, backWarnings, err := opts.Back.draw(deck, sheet.BackReach(sheetOpts))
	if err != nil {
		return nil, err
	}
	printed.Back = back

	layOut := sheet.Sheets
	switch opts.Layout {
	case CardPerPage:
		layOut = sheet.Cards
	case Tabletop:
		layOut = sheet.Tabletop
	}
	pages, err := layOut(printed, sheetOpts)
	if err != nil {
		return nil, blame("size", err)
	}
	doc := opts.document(pages, back != nil)
	doc.Findings = message.Merge(slices.Concat(cards.warnings, backWarnings))
	doc.Warnings = worded(doc.Findings)
	return doc, blame("extras", doc.addExtras(extras.Deck(deck), len(printed.Faces), opts))
}

// Calibration is a two-sided sheet from which the user reads off the
// printer's BackOffsetX and BackOffsetY.
func Calibration(opts PageOptions) (*Document, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	opts.Title = cmp.Or(opts.Title, "Calibration")
	pages, err := sheet.Calibration(opts.sheet(draw.White))
	if err != nil {
		return nil, blame("paper", err)
	}
	return opts.document(pages, true), nil
}

func (o PageOptions) sheet(background draw.Colour) sheet.Options {
	return sheet.Options{
		Width: draw.Length(o.PaperWidth), Height: draw.Length(o.PaperHeight),
		PageMargin: draw.Length(o.PageMargin), Spacing: draw.Length(o.Spacing), Bleed: draw.Length(o.Bleed),
		Outlines: o.CutLines&Outlines != 0, Marks: o.CutLines&CropMarks != 0,
		Duplex:     [...]sheet.Duplex{LongEdge: sheet.Long, ShortEdge: sheet.Short, Manual: sheet.Manual, Fold: sheet.Fold}[o.Duplex],
		BackOffset: draw.Pt(float64(o.BackOffsetX), float64(o.BackOffsetY)),
		Background: background, Title: o.Title, Fonts: o.Fonts.text(),
	}
}

func (o PageOptions) paper() face.Paper {
	return face.Paper{
		Width: draw.Length(min(o.PaperWidth, o.PaperHeight)), Height: draw.Length(max(o.PaperWidth, o.PaperHeight)),
		Margin: draw.Length(o.PageMargin),
	}
}

func (o PageOptions) document(pages []sheet.Page, backs bool) *Document {
	doc := &Document{opts: write.Options{Title: o.Title, DPI: o.DPI}}
	if backs && o.Layout == Sheets {
		switch o.Duplex {
		case LongEdge:
			doc.opts.Duplex = write.LongEdge
		case ShortEdge:
			doc.opts.Duplex = write.ShortEdge
		}
	}
	lines := draw.Thickener{}
	for _, page := range pages {
		opts := doc.opts
		opts.DPI = cmp.Or(page.DPI, opts.DPI)
		doc.Pages = append(doc.Pages, Page{
			Sheet: page.Sheet, Back: page.Back, Cards: len(page.Cuts), page: lines.Page(page.Page), cuts: page.Cuts, opts: opts,
		})
	}
	return doc
}

// addExtras appends the extras that have pages of their own.
func (d *Document) addExtras(deck extras.Deck, cardsInBox int, opts PageOptions) error {
	booklet := func(deck extras.Deck, paper face.Paper) ([]draw.Page, error) {
		return graph.Booklet(face.Deck(deck), paper)
	}
	box := func(deck extras.Deck, paper face.Paper) ([]draw.Page, error) {
		return extras.Box(deck, cardsInBox, draw.Length(opts.CardThickness), paper)
	}
	if opts.Extras&Booklet != 0 && !deck.Table.Rule.Graph {
		return optionErrorf("extras", "the booklet is about the graph decks, hoffman-singleton and petersen; leave it out of {extras}")
	}
	lines := draw.Thickener{}
	for _, extra := range []struct {
		which Extras
		draw  func(extras.Deck, face.Paper) ([]draw.Page, error)
	}{{Legend, extras.Legend}, {Answers, extras.Answers}, {Booklet, booklet}, {Box, box}} {
		if opts.Extras&extra.which == 0 {
			continue
		}
		pages, err := extra.draw(deck, opts.paper())
		if err != nil {
			return err
		}
		for i, page := range pages {
			d.addPage(lines.Page(page), i == 0 || extra.which == Box)
		}
	}
	return nil
}

// addPage appends a page. Where the printer prints both sides, one that needs
// a sheet of its own may first get a blank back for the sheet before.
func (d *Document) addPage(page draw.Page, ownSheet bool) {
	last := d.Pages[len(d.Pages)-1]
	if d.opts.Duplex != write.Simplex && !last.Back {
		back := Page{Sheet: last.Sheet, Back: true, page: page, opts: d.opts}
		if !ownSheet {
			d.Pages = append(d.Pages, back)
			return
		}
		back.page = draw.Page{Width: last.page.Width, Height: last.page.Height}
		d.Pages = append(d.Pages, back)
	}
	sheets := slices.MaxFunc(d.Pages, func(a, b Page) int { return a.Sheet - b.Sheet }).Sheet
	d.Pages = append(d.Pages, Page{Sheet: sheets + 1, page: page, opts: d.opts})
}
