package press

import (
	"context"
	"io/fs"
	"slices"

	"github.com/deckpress/deckpress/render"
)

// deckIsSettled reports whether the deck is known before the user's symbols are counted.
func (j *Job) deckIsSettled() bool { return j.perCard != 0 || isTable(j.design) || !j.namesSymbols() }

// dryRun refuses the settings of cards and pages that cannot be met, before any
// picture is decoded or card laid out. Unless settled, the Deck may yet change its size.
func (j *Job) dryRun(settled bool) error {
	outputs := j.outputsOr("")
	if !j.needsPages(outputs) {
		return nil
	}
	for _, file := range []string{j.back.picture.File, j.logo.File} {
		if _, err := fs.Stat(j.files, file); file != "" && err != nil {
			// Loading says what is wrong, and has nothing to wait for.
			return j.dress(context.Background(), new(render.PageOptions))
		}
	}
	card, page := j.card, j.page
	page.Title, page.Fonts = j.printedTitle(), j.fonts
	if j.back != (back{}) {
		page.Back = render.SolidBack(nil)
	}
	if !settled {
		page.Extras &= render.Booklet
	}
	// Only then are there as many sheets as there will be.
	countsSheets := settled && j.sheets != nil && card.Width != 0 && page.Extras == 0
	deck, err := j.Deck, error(nil)
	if page.Extras == 0 && !countsSheets {
		card.First = 1
	} else if j.cards != 0 && j.cards < len(deck.Cards) {
		deck, err = deck.Subset(j.cards)
	}
	if err != nil || card.First == 0 && deck.Verify() != nil {
		return nil // a later step says what is wrong with the deck, in the user's names
	}
	doc, err := render.DryRun(deck, card, page)
	if err != nil {
		return err
	}
	if countsSheets {
		if err := j.checkSheetsOf(doc); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(outputs, func(name string) bool { return formatOf(name) == pngFormat }) {
		_, err = doc.Pages[0].PixelSize()
	}
	return err
}
