package supply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/lesson"
	"github.com/deckpress/deckpress/render/press/internal/report"
	"github.com/deckpress/deckpress/render/press/internal/settings"
	"github.com/deckpress/deckpress/render/spec"
)

// material is the user's symbols, drawn.
type material struct {
	symbols []render.Symbol
	// wanted counts the first symbols, which must all be printed. The others are
	// stock, such as a theme or a times table, of which a deck takes what suits it.
	wanted int
	// long, unless it is 0, counts the pictures of a long folder, of which only this part's are drawn.
	long int
	// sizes suit the whole list, and so every part of it.
	sizes []design.Size
}

// Own draws the symbols of the settings, and then those of every source but the
// stock. With an error come the symbols that could be read.
func (c *Chooser) Own(ctx context.Context) ([]render.Symbol, error) {
	wanted, _, listErr := c.Describe(ctx)
	symbols, err := c.draw(ctx, wanted)
	return symbols, cmp.Or(ctx.Err(), report.Blame("symbols", errors.Join(listErr, err)))
}

func (c *Chooser) loadOwn(ctx context.Context) (own material, err error) {
	wanted, stock, listErr := c.Describe(ctx)
	c.Listed = len(wanted) + len(stock)
	described := slices.Concat(wanted, stock)
	if !settings.IsTable(c.Design) {
		described = c.withResults(described)
		// Drawing takes long, so it stops soon after the deck is full: repeats may yet drop out.
		own.sizes = c.sizesFor(described)
		room := c.symbolsIn(c.smallestFor(own.sizes, len(described)))
		enough := room + room/4
		described = described[:min(len(described), len(wanted)+enough)]
		if len(wanted) > 2*room && textfile.All(wanted, c.isOnePicture) {
			described, own.long = rotated(wanted, (c.Part-1)%len(wanted)*room)[:enough], len(wanted)
		}
	}
	own.symbols, err = c.draw(ctx, c.paired(described, true))
	if rows := len(described); err == nil && 4*len(own.symbols) < rows && kindOf(own.symbols, c.Load.Lang) == sums {
		c.Log.Warnf(message.LeftOut, "columns", "most of these %d symbols are equal, which leaves only %d to match; give each a value of its own, such as 3 + □ = 10", rows, len(own.symbols))
	}
	for _, symbol := range own.symbols {
		if !isStock(symbol.Spec()) {
			own.wanted++
		}
	}
	return own, cmp.Or(ctx.Err(), report.Blame("symbols", errors.Join(listErr, err)))
}

func isStock(symbol spec.Symbol) bool { return settings.IsStock(symbol.Place) }

// isOnePicture reports whether a symbol is a picture that will not turn into several symbols.
func (c *Chooser) isOnePicture(symbol spec.Symbol) bool {
	whole := []spec.Crop{spec.AutoCrop, spec.CircleCrop, spec.RoundedCrop, spec.NoCrop, spec.CutoutCrop}
	return slices.ContainsFunc(symbol.Faces, func(f spec.Face) bool { return f.File != "" && slices.Contains(whole, f.Crop.Or(c.Load.Crop)) })
}

// rotated begins at an index, and goes on from the start.
func rotated[T any](items []T, at int) []T {
	return slices.Concat(items[at%len(items):], items[:at%len(items)])
}

// Describe lists the symbols that are wanted, and the stock, whose sources take turns. It decodes no picture.
func (c *Chooser) Describe(ctx context.Context) (wanted, stock []spec.Symbol, err error) {
	wanted = slices.Clone(c.Stated.Symbols)
	var stocks [][]spec.Symbol
	var faults []error
	addStock := func(source string, symbols []spec.Symbol) {
		for i := range symbols {
			symbols[i].Place = source
		}
		stocks = append(stocks, symbols)
	}
	for _, source := range c.Sources {
		names, picked := settings.PickedIcons(source)
		switch {
		case picked && names == nil:
			faults = append(faults, errors.New("no icon is named; write it like icons:cat,key or icons:animals"))
		case picked:
			for _, name := range names {
				icons, err := c.iconsMeant(name)
				if faults = append(faults, err); settings.IsTheme(name) {
					addStock(settings.Icons+":"+name, describeIcons(icons))
				} else {
					wanted = append(wanted, describeIcons(icons)...)
				}
			}
		case settings.IsPool(source):
			if _, err := fs.Stat(c.Files, source); err == nil {
				c.Log.Warnf(message.Reading, "symbols", "{symbols} %s is the built-in set; for your own folder of that name, give {symbols} ./%[1]s", source)
			}
		case settings.IsLesson(source):
			symbols, _, err := lesson.Symbols(source, c.Load.Lang)
			addStock(source, symbols)
			faults = append(faults, err)
		default:
			symbols, warnings, err := render.List(ctx, c.Files, source, c.Reading(c.Files, source))
			wanted, faults = append(wanted, symbols...), append(faults, err)
			c.Log.Add(warnings...)
		}
	}
	for turn := 0; len(stocks) > 0; turn++ {
		stocks = slices.DeleteFunc(stocks, func(symbols []spec.Symbol) bool { return turn >= len(symbols) })
		for _, symbols := range stocks {
			stock = append(stock, symbols[turn])
		}
	}
	return wanted, stock, errors.Join(faults...)
}

// iconsMeant gives the English names of the icons of a theme, or that of the one icon of a name, such as "Katze".
func (c *Chooser) iconsMeant(name string) ([]string, error) {
	if settings.IsTheme(name) {
		return iconNames(assets.Theme(strings.ToLower(name))), nil
	}
	icons, err := render.Icons(c.Load.Lang, name)
	if err == nil {
		return []string{icons[0].Spec().Faces[0].Icon}, nil
	}
	if settings.IsTheme(name + "s") {
		err = fmt.Errorf("there is no icon %q; for the theme, write icons:%[1]ss", name)
	}
	return nil, err
}

func iconNames(icons []assets.Icon) (names []string) {
	for _, icon := range icons {
		names = append(names, icon.Name)
	}
	return names
}

func describeIcons(names []string) (described []spec.Symbol) {
	for _, name := range names {
		described = append(described, spec.Symbol{Faces: []spec.Face{{Icon: name}}})
	}
	return described
}

// draw draws symbols with as many pixels as they need, and merges doubles.
func (c *Chooser) draw(ctx context.Context, described []spec.Symbol) ([]render.Symbol, error) {
	share := c.largestSymbol(len(described))
	symbols, warnings, err := render.NewSymbols(ctx, c.Files, described, c.Loading(share))
	if larger := c.largestSymbol(len(symbols)); err == nil && larger > share { // repeats made the deck smaller
		symbols, warnings, err = render.NewSymbols(ctx, c.Files, described, c.Loading(larger))
	}
	if c.Log.Add(warnings...); err == nil && c.Migrated() && len(symbols) < len(described) {
		c.Log.Warnf(message.Chosen, "", "doubles now count once, so the symbols after them may lie on other cards than when this deck was saved; do not mix old and new sheets")
	}
	return symbols, err
}

// largestSymbol is the share of a card's width that a picture may span, in the
// deck for so many symbols. It is the same for all the small decks, which so share
// the cache and have pixels to spare. In a large deck it falls, so that all its
// pictures together take about the same memory, but never under what a long one needs.
func (c *Chooser) largestSymbol(symbols int) float64 {
	const usual, inARow, longPicture = 0.72, 8, 1.65
	perCard := c.PerCard
	switch perCard {
	case settings.ForAll:
		perCard = c.smallestFor(c.sizes(math.MaxInt), symbols).PerCard
	case 0:
		perCard = c.smallestFor(c.sizes(0), symbols).PerCard // which only the number of cards makes large
	}
	if perCard <= mostOfSmall || c.Given("size-ratio") || c.Given("min-symbol") {
		return usual
	}
	if !c.Given("size") {
		perCard = min(perCard, 30) // beyond that the card grows instead
	}
	n := float64(perCard)
	return min(usual, max(inARow/n, longPicture/math.Sqrt(n)))
}
