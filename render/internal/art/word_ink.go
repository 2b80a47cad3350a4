package art

import (
	"hash/crc32"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/meaning"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/spec"
)

// An inkReason says why a word has its ink.
type inkReason int

const (
	byChance  inkReason = iota
	byOption            // one ink for all words
	byMeaning           // the word names a colour
	byWish              // the face has a colour of its own
)

func inkOf(described spec.Face) (draw.Colour, inkReason) {
	if own := described.Colour; own != (spec.Colour{}) {
		return draw.Colour{R: own.R, G: own.G, B: own.B, A: 255}, byWish
	}
	if rgb, ok := meaning.Colour(described.Word); ok {
		return draw.RGB(rgb), byMeaning
	}
	return wordInk(described.Word), byChance
}

// wordInk comes from the word itself: it stays when the list is edited, and does not
// give away which sum belongs to which result, or which capital to which small letter.
func wordInk(s string) draw.Colour {
	hash := func(s string) int { return int(crc32.ChecksumIEEE([]byte(s)) >> 1) }
	ink := hash(wordKey(s)) % text.Inks
	if s != strings.ToLower(s) {
		ink += 1 + hash(s)%(text.Inks-1)
	}
	return text.Ink(ink)
}

// style makes the word read on its background. An ink that is there for
// a reason is kept exactly, and gets an edge where it would not show.
func (w word) style(p Print) text.WordStyle {
	const leastContrast = 3
	// Black, white and grey contradict no colour's name.
	if p.WordInk != (draw.Colour{}) && (w.reason == byChance || w.reason == byMeaning && isNeutral(p.WordInk)) {
		w.ink, w.reason = p.WordInk, byOption
	}
	style := text.WordStyle{Ink: w.ink, Upright: p.Upright}
	switch {
	case w.reason == byChance:
		style.Ink = text.Legible(w.ink, p.Background)
	case text.Contrast(w.ink, p.Background) >= leastContrast:
	case text.Contrast(draw.White, p.Background) > text.Contrast(draw.Black, p.Background):
		style.Edge = draw.White
	default:
		style.Edge = draw.Black
	}
	return style
}

func isNeutral(c draw.Colour) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < 24 }
