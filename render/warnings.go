package render

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/face"
)

const (
	sharpDPI   = 150
	largerCopy = "use a larger copy if you have one"
	// tinySymbol is the length under which even a bold icon is hard to name.
	tinySymbol draw.Length = 5
)

// printWarnings lists what will disappoint on paper.
func printWarnings(symbols []Symbol, cards [][]face.Spot, background draw.Colour) []string {
	var warnings []string
	largest := make(map[*draw.Drawing]face.Spot)
	shortest := tinySymbol
	for _, spots := range cards {
		for _, spot := range spots {
			shortest = min(shortest, spot.Length)
			if spot.Length > largest[spot.Drawing].Length {
				largest[spot.Drawing] = spot
			}
		}
	}
	if shortest < tinySymbol {
		warnings = append(warnings, fmt.Sprintf(
			"the smallest symbol is only %.1fmm long; use a larger --size, a smaller --gap or fewer --per-card", shortest.MM()))
	}
	for _, symbol := range symbols {
		for _, f := range symbol.art.Faces {
			if spot, ok := largest[f.Drawing]; ok {
				cure := largerCopy
				if f.Text != "" {
					cure = "the font has the emoji only as a small picture; for a sharp one, use an SVG file of it"
				}
				warnings = append(warnings, blurWarning(f.Source, cure, f.Drawing, spot.Transform)...)
				if f.VanishesOn(background) {
					warnings = append(warnings, vanishWarning(f.Source, background))
				}
			}
		}
	}
	return append(warnings, unprintedWarning(symbols, largest)...)
}

// unprintedWarning names the faces that get no turn, as their symbol is on too few cards.
func unprintedWarning(symbols []Symbol, printed map[*draw.Drawing]face.Spot) []string {
	var lists []string
	for _, symbol := range symbols {
		var left []string
		for _, f := range symbol.art.Faces {
			if _, ok := printed[f.Drawing]; !ok {
				left = append(left, strconv.Quote(cmp.Or(f.Text, f.File, f.Icon)))
			}
		}
		if len(left) > 0 && len(left) < len(symbol.art.Faces) {
			lists = append(lists, fmt.Sprintf("%s of %q", strings.Join(left, ", "), symbol.Name()))
		}
	}
	if lists == nil {
		return nil
	}
	return []string{"a symbol shows one face on each of its cards, so use fewer faces or a larger deck. Not printed: " + strings.Join(lists, "; ")}
}

func vanishWarning(source string, background draw.Colour) string {
	other := "lighter"
	if background.Luma() > 0.6 {
		other = "darker"
	}
	return fmt.Sprintf("%s will be hard to see, as it has parts in nearly the colour of the cards; use a %s --background, or replace it", source, other)
}

// blurWarning warns, at most once, if a picture in the drawing has too few pixels for its size under m.
func blurWarning(source, cure string, drawing *draw.Drawing, m draw.Matrix) []string {
	lowest := math.Inf(1)
	draw.EachPicture(drawing.Items, m, func(picture draw.Picture, m draw.Matrix) {
		width, _ := picture.Size(m)
		lowest = min(lowest, float64(picture.Bitmap.Pixels.Rect.Dx())/draw.Length(width).Pixels(1))
	})
	if lowest >= sharpDPI {
		return nil
	}
	return []string{fmt.Sprintf("%s will print at %d dpi, which looks blurred under %d dpi; %s",
		source, int(lowest), sharpDPI, cure)}
}
