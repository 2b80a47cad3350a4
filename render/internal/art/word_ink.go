package art

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A word is set text and its ink.
type word struct {
	letters *draw.Drawing // in the placeholder
	ink     draw.Colour
	reason  inkReason
}

// placeholder is the colour in which words are set. No emoji has it.
var placeholder = draw.Colour{R: 1, G: 2, B: 3, A: 254}

// An inkReason says why a word has its ink. Each outranks those before it.
type inkReason int

const (
	byChance inkReason = iota
	byOption           // one ink for all words
	byMeaning          // the word names a colour
	byWish             // the face has a colour of its own
)

// chanceInk comes from the word itself: it stays when the list is edited, and does not
// give away which sum belongs to which result, or which capital to which small letter.
func chanceInk(s string) draw.Colour {
	hash := func(s string) int { return int(crc32.ChecksumIEEE([]byte(s)) >> 1) }
	ink := hash(wordKey(s)) % text.Inks
	if s != strings.ToLower(s) {
		ink += 1 + hash(s)%(text.Inks-1)
	}
	return text.Ink(ink)
}

// on draws the word so that it reads on a background. An ink that is there for
// a reason is kept exactly, and gets an edge where it would not show.
func (w word) on(background draw.Colour) *draw.Drawing {
	const leastContrast, edgeWidth = 3, 0.035 * text.WordSize
	if w.reason == byChance {
		w.ink = text.Legible(w.ink, background)
	}
	letters := repainted(w.letters.Items, w.ink, 0)
	if text.Contrast(w.ink, background) >= leastContrast {
		return &draw.Drawing{Items: letters}
	}
	edge := draw.Black
	if text.Contrast(draw.White, background) > text.Contrast(edge, background) {
		edge = draw.White
	}
	return &draw.Drawing{Items: append(repainted(w.letters.Items, edge, 2*edgeWidth), letters...)}
}

// repainted copies set text with an ink in place of the placeholder, and a line
// of that ink round each letter unless its width is 0. Emoji stay as they are.
func repainted(items []draw.Item, ink draw.Colour, width float64) []draw.Item {
	items = slices.Clone(items)
	for i, item := range items {
		switch item := item.(type) {
		case draw.Shape:
			if item.Fill == placeholder {
				if item.Fill = ink; width > 0 {
					item.Stroke = draw.Stroked(item.Path, ink, width).Stroke
				}
				items[i] = item
			}
		case draw.Use:
			item.Drawing = &draw.Drawing{Items: repainted(item.Drawing.Items, ink, width/item.Transform.Stretch())}
			items[i] = item
		case draw.Group:
			item.Items = repainted(item.Items, ink, width)
			items[i] = item
		}
	}
	return items
}
