package render

import (
	"cmp"
	"fmt"
	"math"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
)

const (
	sharpDPI = 150
	// tinySymbol is the length under which even a bold icon is hard to name.
	tinySymbol draw.Length = 5
)

// printWarnings lists what will disappoint on paper.
func printWarnings(symbols []art.Symbol, cards [][]decor.Spot) []message.Warning {
	var warnings []message.Warning
	largest := make(map[*draw.Drawing]decor.Spot)
	smallest := make(map[*draw.Drawing]float64) // scales
	shortest := tinySymbol
	for _, spots := range cards {
		for _, spot := range spots {
			shortest = min(shortest, spot.Length)
			smallest[spot.Drawing] = min(cmp.Or(smallest[spot.Drawing], math.Inf(1)), spot.Transform.Stretch())
			if spot.Length > largest[spot.Drawing].Length {
				largest[spot.Drawing] = spot
			}
		}
	}
	if shortest < tinySymbol {
		warnings = append(warnings, message.Warning{Kind: message.Quality, Option: "size", Text: message.Errorf(
			"the smallest symbol is only %.1fmm long; use a larger {size}, a smaller {gap} or fewer {per-card}", shortest.MM())})
	}
	for _, symbol := range symbols {
		for _, f := range symbol.Faces {
			if spot, ok := largest[f.Drawing]; ok {
				blurred := blurWarning(f.Source, f.Drawing, spot.Transform)
				if blurred != nil && f.Spec.Word != "" {
					blurred[0].Note, blurred[0].Text = true, message.Errorf("a little soft, as the font has its emoji only as small pictures; SVG files of them are sharp")
				}
				warnings = append(warnings, blurred...)
				warnings = append(warnings, captionWarning(f, smallest[f.Drawing])...)
			}
		}
	}
	return warnings
}

// captionWarning warns if a face's caption is hard to read at the given scale.
func captionWarning(f *art.Face, scale float64) []message.Warning {
	const pointsPerInch, leastPoints = 72, 5
	points := draw.Length(f.CaptionEm() * scale).Pixels(pointsPerInch)
	if points == 0 || points >= leastPoints {
		return nil
	}
	return []message.Warning{{
		Kind: message.Quality, Option: "size", Symbols: []message.Subject{{Name: f.Source, Detail: fmt.Sprintf("%.1f pt", math.Floor(10*points)/10)}},
		Text: message.Errorf("the caption is hard to read, at under %d pt; shorten it, or use a larger {size} or fewer {per-card}", leastPoints),
	}}
}

// blurWarning warns, at most once, if a picture in the drawing has too few pixels for its size under m.
func blurWarning(source string, drawing *draw.Drawing, m draw.Matrix) []message.Warning {
	lowest := math.Inf(1)
	draw.EachPicture(drawing.Items, m, func(picture draw.Picture, m draw.Matrix) {
		width, _ := picture.Size(m)
		lowest = min(lowest, float64(picture.Bitmap.Pixels.Rect.Dx())/draw.Length(width).Pixels(1))
	})
	if lowest >= sharpDPI {
		return nil
	}
	return []message.Warning{{
		Kind: message.Quality, Symbols: []message.Subject{{Name: source, Detail: fmt.Sprintf("%d dpi", int(lowest))}},
		Text: message.Errorf("will look blurred, at under %d dpi; use a larger copy if you have one", sharpDPI),
	}}
}
