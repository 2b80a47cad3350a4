package art

import (
	"hash/crc32"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/meaning"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/spec"
)

// A word is what it takes to set a face's text again.
type word struct {
	text   string
	fonts  *text.Fonts
	style  text.WordStyle
	reason inkReason
}

func newWord(s string, own spec.Colour, fonts *text.Fonts) *word {
	w := &word{text: s, fonts: fonts, style: text.WordStyle{Ink: wordInk(s)}}
	if own != (spec.Colour{}) {
		w.style.Ink, w.reason = draw.Colour{R: own.R, G: own.G, B: own.B, A: 255}, byWish
	} else if rgb, ok := meaning.Colour(s); ok {
		w.style.Ink, w.reason = draw.RGB(rgb), byMeaning
	}
	return w
}

// An inkReason says why a word has its ink.
type inkReason int

const (
	byChance  inkReason = iota
	byOption            // one ink for all words
	byMeaning           // the word names a colour
	byWish              // the face has a colour of its own
)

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

// on draws the word so that it reads on a background. An ink that is there for
// a reason is kept exactly, and gets an edge where it would not show.
func (w word) on(background draw.Colour) (*draw.Drawing, error) {
	const leastContrast = 3
	switch {
	case w.reason == byChance:
		w.style.Ink = text.Legible(w.style.Ink, background)
	case text.Contrast(w.style.Ink, background) >= leastContrast:
	case text.Contrast(draw.White, background) > text.Contrast(draw.Black, background):
		w.style.Edge = draw.White
	default:
		w.style.Edge = draw.Black
	}
	return w.fonts.Word(w.text, w.style)
}

// wordOn is the drawing of a word's face on a background.
func (f *Face) wordOn(background draw.Colour) *draw.Drawing {
	drawing, _ := f.word.on(background) // it has been set before, and colours cannot make that fail
	return drawing
}

// Lettered gives the symbol with its words in one ink, unless that is the zero Colour, and
// with no mark at the foot of upright words and numbers. On then draws the words.
func (s Symbol) Lettered(ink draw.Colour, upright bool) Symbol {
	faces := make([]*Face, len(s.Faces))
	for i, f := range s.Faces {
		faces[i] = new(*f)
		switch {
		case f.word != nil:
			w := *f.word
			w.style.Upright = upright
			// Black, white and grey contradict no colour's name.
			if ink != (draw.Colour{}) && (w.reason == byChance || w.reason == byMeaning && isNeutral(ink)) {
				w.style.Ink, w.reason = ink, byOption
			}
			faces[i].word = &w
		case upright && f.isNumber():
			faces[i].Drawing = drawNumber(f.Text, false)
		}
	}
	s.Faces = faces
	return s
}

func isNeutral(c draw.Colour) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < 24 }

// Ink is the colour of the face's letters, if it is a word and more than emoji.
func (f *Face) Ink() (ink draw.Colour, lettered bool) {
	isLetter := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.Sm) }
	if f.word == nil || !strings.ContainsFunc(f.Text, isLetter) {
		return draw.Colour{}, false
	}
	return f.word.style.Ink, true
}
