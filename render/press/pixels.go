package press

import (
	"cmp"
	"context"
	"math"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

// draw draws symbols with as many pixels as they need, and drops what is there twice.
func (j *Job) draw(ctx context.Context, described []spec.Symbol) ([]render.Symbol, error) {
	share := j.largestSymbol(len(described))
	symbols, warnings, err := render.NewSymbols(ctx, j.files, described, j.loadOptions(share))
	if larger := j.largestSymbol(len(symbols)); err == nil && larger > share { // repeats made the deck smaller
		symbols, warnings, err = render.NewSymbols(ctx, j.files, described, j.loadOptions(larger))
	}
	j.warn(warnings...)
	return symbols, err
}

// loadOptions keeps enough pixels for a picture that spans the given share of a card.
func (j *Job) loadOptions(share float64) render.LoadOptions {
	const (
		// Smaller cards and fewer dots get the usual pixels, which the cache may hold already.
		usualCard, usualDPI = 88 * render.Millimetre, 300
		// Sizes come in steps, so that the cache outlives a small change of card.
		step, most = 32, 8192
	)
	side := cmp.Or(max(j.card.Width, j.card.Height), usualCard)
	pixels := share * max(float64(side/render.Inch)*j.page.DPI, float64(usualCard/render.Inch)*usualDPI)
	opts := j.load
	opts.Fonts, opts.Convert, opts.Decode, opts.Progress = j.fonts, j.env.Convert, j.env.Decode, j.progress("Reading pictures")
	opts.MaxSide = int(min(math.Ceil(pixels/step)*step, most))
	if !j.given("rim") {
		opts.Rims = render.PhotoRims
	}
	if j.env.Cache != nil {
		opts.Cache = j.env.Cache.pictures
	}
	return opts
}

// largestSymbol is the share of a card's width that a picture may span, in the
// deck for so many symbols. It is the same for all the small decks, which so share
// the cache and have pixels to spare. In a large deck it falls, so that all its
// pictures together take about the same memory, but never under what a long one needs.
func (j *Job) largestSymbol(symbols int) float64 {
	const usual, inARow, longPicture = 0.72, 8, 1.65
	perCard := j.perCard
	if perCard == 0 {
		perCard = j.perCardFor(symbols)
	}
	if j.given("size-ratio") || j.given("min-symbol") {
		return usual
	}
	if !j.given("size") {
		perCard = min(perCard, 30) // beyond that the card grows instead
	}
	n := float64(max(perCard, 1))
	return min(usual, max(inARow/n, longPicture/math.Sqrt(n)))
}
