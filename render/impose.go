package render

import (
	"cmp"
	"errors"
	"slices"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/extras"
	"github.com/deckpress/deckpress/render/internal/extras/booklet"
	"github.com/deckpress/deckpress/render/internal/ink"
	"github.com/deckpress/deckpress/render/internal/sheet"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/internal/wording"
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
	texts, err := opts.texts()
	if err != nil {
		return nil, err
	}
	deck, printer := cards.dressed(opts.Look, opts.Back, opts.Bleed)
	opts.Title = cmp.Or(opts.Title, texts.Title(deck.Table))
	deck.Title, deck.Fonts, deck.Texts = text.Phrase{Words: opts.Title, Fonts: opts.Fonts}, opts.Fonts, texts
	if err := deck.Title.Check(true); err != nil {
		return nil, blame("title", err)
	}
	deck.Copies, deck.Age = opts.Copies, opts.Age
	if opts.Extras != 0 && len(deck.Faces) < len(deck.Table.Cards) && opts.Only == nil {
		return nil, optionErrorf("extras", "extras need the whole deck, not only its first cards")
	}

	sheetOpts := opts.sheet(deck.Card.Background, texts)
	back, backWarnings := opts.Back.draw(deck, sheet.BackReach(sheetOpts))
	if opts.Layout == Sheets {
		// A full sheet decides how many rule cards there are, so their room is ample.
		all := sheet.Deck{Outline: deck.Card.Outline, Back: back, Faces: make([]*draw.Drawing, max(1, opts.Copies)*len(deck.Table.Cards))}
		if opts.Extras&Rules != 0 {
			all.Faces = make([]*draw.Drawing, 2*len(all.Faces)+20)
			deck.PerSheet = sheet.PerSheet(all, sheetOpts)
		}
		if opts.Spread && back != nil {
			sheetOpts.Spacing = sheet.Spread(all, sheetOpts)
			opts.Spacing = sheetOpts.Spacing
		}
	}
	if opts.Only != nil {
		opts.Extras = 0
	}
	set, err := opts.oneSet(deck)
	if err != nil {
		return nil, err
	}
	printed, err := opts.allSets(deck, set, back, printer)
	if err != nil {
		return nil, err
	}

	layOut := [...]func(sheet.Deck, sheet.Options) ([]sheet.Page, error){Sheets: sheet.Sheets, CardPerPage: sheet.Cards, Tabletop: sheet.Tabletop}[opts.Layout]
	pages, err := layOut(printed, sheetOpts)
	if fit, ok := errors.AsType[*sheet.FitError](err); ok {
		return nil, blame(fit.Option, fit.Err)
	} else if err != nil {
		return nil, blame("duplex", err) // a page of one card cannot be folded
	}
	for i := range pages {
		pages[i].Page = printer.Page(pages[i].Page)
	}
	doc := opts.document(pages, back != nil)
	for i, page := range doc.Pages {
		if opts.Layout == CardPerPage && page.Cards > 0 && opts.Only == nil && (page.Sheet-1)%len(set) >= len(deck.Faces) {
			doc.Pages[i].Extra = Rules
		}
	}
	doc.Findings = message.Merge(slices.Concat(cards.warnings, backWarnings))
	return doc, blame("extras", doc.addExtras(extras.Deck(deck), len(set), slices.Compact(printed.BackMarks), printer, opts))
}

// oneSet gives the faces that each set has: the cards that are asked for, and the rule cards.
func (o PageOptions) oneSet(deck decor.Deck) (faces []*draw.Drawing, err error) {
	for _, card := range o.Only {
		if card < 0 || card >= len(deck.Faces) {
			return nil, optionErrorf("only", "there is no card %d; the deck has %d", card+1, len(deck.Faces))
		}
		faces = append(faces, deck.Faces[card])
	}
	if o.Extras&Rules != 0 {
		faces, err = extras.Rules(extras.Deck(deck))
	}
	if o.Only == nil {
		faces = slices.Concat(deck.Faces, faces)
	}
	return faces, blame("extras", err)
}

// allSets gives the sets one after the other, each with its marks if there are several.
func (o PageOptions) allSets(deck decor.Deck, set []*draw.Drawing, back *draw.Drawing, printer *ink.Printer) (sheet.Deck, error) {
	all := sheet.Deck{Outline: deck.Card.Outline, Back: back}
	switch {
	case o.Copies <= 1:
		all.Faces = set
		return all, nil
	case o.Layout == Tabletop:
		return all, optionErrorf("copies", "Tabletop Simulator copies a deck by itself; leave out {copies}")
	case deck.Card.Margin < decor.LeastPileMargin:
		return all, optionErrorf("margin", "{copies} marks each set at the edge of its cards, which needs a {margin} of %v or more", decor.LeastPileMargin)
	}
	for i := range o.Copies {
		onFront, onBack := deck.SetMarks(i)
		printer.Keep(onFront, onBack)
		for _, face := range set {
			all.Faces, all.BackMarks = append(all.Faces, sheet.Stacked(face, onFront)), append(all.BackMarks, onBack)
		}
	}
	return all, nil
}

// Calibration is a two-sided sheet from which the user reads off the
// printer's BackOffsetX and BackOffsetY.
func Calibration(opts PageOptions) (*Document, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	texts, err := opts.texts()
	if err != nil {
		return nil, err
	}
	opts.Title = cmp.Or(opts.Title, texts.Get("titles.calibration"))
	pages, err := sheet.Calibration(opts.sheet(draw.White, texts))
	if err != nil {
		return nil, blame("paper", err)
	}
	return opts.document(pages, true), nil
}

func (o PageOptions) sheet(background draw.Colour, texts *wording.Texts) sheet.Options {
	return sheet.Options{
		Width: o.PaperWidth, Height: o.PaperHeight,
		PageMargin: o.PageMargin, Spacing: o.Spacing, Bleed: o.Bleed, AutoBleed: o.AutoBleed,
		Outlines: o.CutLines&Outlines != 0, Marks: o.CutLines&CropMarks != 0, Cutter: cutters[o.CutLines.tool()],
		Duplex:     [...]sheet.Duplex{LongEdge: sheet.Long, ShortEdge: sheet.Short, Manual: sheet.Manual, Fold: sheet.Fold}[o.Duplex],
		BackOffset: draw.Pt(float64(o.BackOffsetX), float64(o.BackOffsetY)),
		Background: background, Title: text.Phrase{Words: o.Title, Fonts: o.Fonts}, Texts: texts,
	}
}

func (o PageOptions) paper() decor.Paper {
	return decor.Paper{
		Width: min(o.PaperWidth, o.PaperHeight), Height: max(o.PaperWidth, o.PaperHeight),
		Margin: o.PageMargin,
	}
}

func (o PageOptions) document(pages []sheet.Page, backs bool) *Document {
	doc := &Document{Spacing: o.Spacing, opts: write.Options{Title: o.Title, DPI: o.DPI}}
	if o.Profile != nil {
		doc.opts.Printer = o.Profile.printer
	}
	forCricut := o.CutLines&ForCricut != 0
	if backs && o.Layout == Sheets && !forCricut {
		doc.opts.Duplex = map[Duplex]write.Duplex{LongEdge: write.LongEdge, ShortEdge: write.ShortEdge}[o.Duplex]
	}
	lines := draw.Thickener{}
	for _, page := range pages {
		opts := doc.opts
		opts.DPI, opts.Transparent = cmp.Or(page.DPI, opts.DPI), forCricut
		doc.Pages = append(doc.Pages, Page{Sheet: page.Sheet, Back: page.Back, Cards: page.Cards, page: lines.Page(page.Page), opts: opts})
	}
	return doc
}

// addExtras appends the extras that have pages of their own.
func (d *Document) addExtras(deck extras.Deck, cardsInBox int, setMarks []*draw.Drawing, printer *ink.Printer, opts PageOptions) error {
	if setMarks == nil {
		setMarks = []*draw.Drawing{nil}
	}
	boxes := func(deck extras.Deck, paper decor.Paper) (all []draw.Page, err error) {
		forSilhouette := opts.CutLines&ForSilhouette != 0
		if forSilhouette {
			paper.Margin = sheet.SilhouetteMargin
		}
		for _, mark := range setMarks {
			pages, err := extras.Box(deck, mark, cardsInBox, opts.CardThickness, paper)
			if err != nil {
				return nil, err
			}
			for _, page := range pages {
				if forSilhouette {
					page = sheet.ForSilhouette(page, opts.PaperWidth, opts.PaperHeight)
				}
				all = append(all, page)
			}
		}
		return all, nil
	}
	if opts.Extras&Booklet != 0 && !deck.Table.Rule.Graph {
		return optionErrorf("extras", "the booklet is about the graph decks, hoffman-singleton and petersen; leave it out of {extras}")
	}
	lines := draw.Thickener{}
	for _, extra := range []struct {
		which Extras
		draw  func(extras.Deck, decor.Paper) ([]draw.Page, error)
	}{{Legend, extras.Legend}, {Answers, extras.Answers}, {Booklet, booklet.Pages}, {Box, boxes}} {
		if opts.Extras&extra.which == 0 {
			continue
		}
		pages, err := extra.draw(deck, opts.paper())
		if err != nil {
			return err
		}
		for i, page := range pages {
			d.addPage(Page{Extra: extra.which, page: lines.Page(printer.Page(page)), opts: d.opts}, i == 0 || extra.which == Box)
		}
	}
	return nil
}

// addPage appends a page. Where the printer prints both sides, one that needs
// a sheet of its own may first get a blank back for the sheet before.
func (d *Document) addPage(page Page, ownSheet bool) {
	last := d.Pages[len(d.Pages)-1]
	if d.opts.Duplex != write.Simplex && !last.Back {
		if !ownSheet {
			page.Sheet, page.Back = last.Sheet, true
			d.Pages = append(d.Pages, page)
			return
		}
		blank := draw.Page{Width: last.page.Width, Height: last.page.Height}
		d.Pages = append(d.Pages, Page{Sheet: last.Sheet, Back: true, page: blank, opts: d.opts})
	}
	page.Sheet = slices.MaxFunc(d.Pages, func(a, b Page) int { return a.Sheet - b.Sheet }).Sheet + 1
	d.Pages = append(d.Pages, page)
}
