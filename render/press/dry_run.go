package press

import (
	"context"
	"io/fs"
	"slices"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press/internal/format"
)

// dryRun refuses the settings of cards and pages that cannot be met, before any
// picture is decoded or card laid out. Unless settled, the Deck may yet change its size.
func (j *Job) dryRun(settled bool) error {
	plan := j.plan()
	if !plan.NeedsPages() {
		return nil
	}
	for _, file := range []string{j.set.Back.Picture.File, j.set.Logo.File} {
		if _, err := fs.Stat(j.files, file); file != "" && err != nil {
			// Loading says what is wrong, and has nothing to wait for.
			return j.dress(context.Background(), new(render.PageOptions))
		}
	}
	card, page := j.set.Card, j.PageOptions()
	if j.set.Back.Name != "" {
		page.Back = render.SolidBack(nil)
	}
	if !settled {
		page.Extras &= render.Booklet
	}
	// Only then are there as many sheets as there will be.
	countsSheets := settled && j.set.Sheets != nil && card.Width != 0 && page.Extras == 0
	deck, err := j.Deck, error(nil)
	if page.Extras == 0 && !countsSheets {
		card.First = 1
	} else if j.set.Cards != 0 && j.set.Cards < len(deck.Cards) {
		deck, err = deck.Subset(j.set.Cards)
	}
	if err != nil || card.First == 0 && deck.Verify() != nil {
		return nil // a later step says what is wrong with the deck, in the user's names
	}
	doc, err := render.DryRun(deck, card, page)
	if err != nil {
		return err
	}
	if plan.Document = doc; countsSheets {
		if err := plan.CheckSheets(); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(plan.Names(""), func(name string) bool { return format.Of(name).Extension == ".png" }) {
		_, err = doc.Pages[0].PixelSize()
	}
	return err
}
