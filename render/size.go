package render

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/pack"
)

const (
	usualWidth  Length = 85
	pokerWidth  Length = 63
	pokerHeight Length = 88
	// legibleSymbol is the shortest symbol on a card whose size is left to us.
	legibleSymbol Length = 8
	// mostGrowthForSpace is how much a wide gap or margin may enlarge such a card.
	// Beyond that it is more likely a slip than a wish for huge cards.
	mostGrowthForSpace = 1.25
)

// withUsualSize fills in the width and height that were left at 0.
func (o CardOptions) withUsualSize(graph bool) CardOptions {
	if o.Width == 0 {
		o.Width, o.Height = usualWidth, 0
		if graph || o.Shape == Rect {
			o.Width = pokerWidth
		}
	}
	if o.Shape != Rect {
		o.Height = o.Width
	} else if o.Height == 0 {
		o.Height = o.Width * pokerHeight / pokerWidth
	}
	return o
}

// scaled enlarges the card, up to whole millimetres.
func (o CardOptions) scaled(scale float64) CardOptions {
	if scale > 1 {
		o.Width = Length(math.Ceil(float64(o.Width) * scale))
		o.Height = Length(math.Ceil(float64(o.Height) * scale))
	}
	return o
}

// size is the value of --size.
func (o CardOptions) size() string {
	if o.Shape == Rect {
		return fmt.Sprintf("%gx%v", math.Round(float64(o.Width)*1000)/1000, o.Height)
	}
	return o.Width.String()
}

func (o CardOptions) outline() draw.Outline {
	width, corner := draw.Length(o.Width), draw.Length(o.CornerRadius)
	switch o.Shape {
	case Round:
		return draw.RoundOutline(width)
	case Hex:
		return draw.HexOutline(width, corner)
	}
	return draw.RectOutline(width, draw.Length(o.Height), corner)
}

// checkMargin refuses a margin that leaves next to nothing of the card.
func (o CardOptions) checkMargin() error {
	side := min(o.Width, o.Height)
	if most := Length(math.Floor(float64(side) * 0.4)); o.Margin > most {
		return optionErrorf("margin", "a margin of %v leaves no room on a card of %s; use --margin %v or less, or a larger --size",
			o.Margin, o.size(), most)
	}
	return nil
}

func (o CardOptions) packing() pack.Options {
	return pack.Options{
		Outline: o.outline(), Gap: draw.Length(o.Gap), Margin: draw.Length(o.Margin), MinLength: draw.Length(o.MinSymbol),
		SizeRatio: o.SizeRatio, MaxTurn: float64(min(o.Rotate, 180)) * math.Pi / 180,
		Seed: o.Seed, Effort: o.Effort.packing(), First: o.First, Progress: o.Progress,
	}
}

func (e Effort) packing() pack.Effort {
	return [...]pack.Effort{Normal: pack.Normal, Draft: pack.Draft, Best: pack.Best}[e]
}

// withLegibleSymbols enlarges the card until no symbol is too short to read.
func (o CardOptions) withLegibleSymbols(ctx context.Context, slots [][]pack.Slot) (CardOptions, error) {
	if o.MinSymbol == 0 {
		o.MinSymbol = legibleSymbol
	}
	trial := o
	trial.MinSymbol = min(o.MinSymbol, legibleSymbol)
	scale, err := pack.ScaleFor(ctx, slots, trial.packing())
	if err != nil || scale <= mostGrowthForSpace {
		return o.scaled(scale), err
	}
	usual := DefaultCardOptions()
	if o.Gap <= usual.Gap && o.Margin <= usual.Margin {
		return o.scaled(scale), nil
	}
	trial.Gap, trial.Margin = min(o.Gap, usual.Gap), min(o.Margin, usual.Margin)
	needed, err := pack.ScaleFor(ctx, slots, trial.packing())
	if scale > needed*mostGrowthForSpace {
		scale = needed
	}
	return o.scaled(scale), err
}

// explain turns the packer's refusal into one that names the option at fault
// and a size that works. askedMin is whether MinSymbol was the user's wish.
func (o CardOptions) explain(ctx context.Context, slots [][]pack.Slot, askedMin bool, err error) error {
	small, ok := errors.AsType[*pack.TooSmallError](err)
	if !ok {
		return err
	}
	larger := o.scaled(small.Scale).size()
	if askedMin {
		return optionErrorf("min-symbol", "symbols of %v or more do not fit on a card of %s; use --size %s, or a smaller --min-symbol",
			o.MinSymbol, o.size(), larger)
	}
	option, cure := "gap", "a smaller --gap or --margin"
	if o.Margin > 2*o.Gap {
		option = "margin"
	}
	if gap, ok := o.widestGap(ctx, slots); ok {
		option, cure = "gap", fmt.Sprintf("--gap %v", gap)
	}
	return optionErrorf(option, "%d symbols do not fit on a card of %s with a gap of %v and a margin of %v; use %s, or --size %s",
		len(slots[0]), o.size(), o.Gap, o.Margin, cure, larger)
}

// widestGap searches, in half millimetres, for a narrower gap that leaves room for legible symbols.
func (o CardOptions) widestGap(ctx context.Context, slots [][]pack.Slot) (Length, bool) {
	const step = 0.5
	o.MinSymbol = legibleSymbol
	fits, fails := -1, int(math.Ceil(float64(min(o.Gap, o.Width))/step))
	for fails-fits > 1 {
		middle := (fits + fails) / 2
		o.Gap = Length(middle) * step
		if scale, err := pack.ScaleFor(ctx, slots, o.packing()); err == nil && scale <= 1 {
			fits = middle
		} else {
			fails = middle
		}
	}
	return Length(fits) * step, fits >= 0
}
