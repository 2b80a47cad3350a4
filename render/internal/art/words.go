package art

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/spec"
)

// A word is a face that is set in type: a word, a phrase, a sum or an emoji.
type word struct {
	fonts  *text.Fonts
	ink    draw.Colour
	reason inkReason
}

func newWord(described spec.Face, opts Options) (face *Face, name string, err error) {
	name = TidyName(described.Word)
	if length := utf8.RuneCountInString(name); length > maxWordLength {
		return nil, "", fmt.Errorf("%.30q… has %d characters, and the limit for a symbol is %d; give each word or phrase a line of its own",
			name, length, maxWordLength)
	}
	described.Word = name
	w := word{fonts: opts.Fonts}
	w.ink, w.reason = inkOf(described)
	face = &Face{Source: strconv.Quote(name), Spec: described, kind: w, identity: identity{word: wordKey(name)}}
	return face, name, w.set(face, plainly)
}

func (w word) print(f *Face, p Print) {
	_ = w.set(f, p) // it has been set before, and colours cannot make that fail
}

func (w word) set(f *Face, p Print) (err error) {
	style := w.style(p)
	if strings.ContainsFunc(f.Spec.Word, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.Sm) }) {
		f.Ink = style.Ink
	}
	f.Drawing, err = w.fonts.Word(f.Spec.Word, style)
	return err
}

// TidyName composes accents, which macOS stores apart, and leaves single spaces between words.
func TidyName(name string) string {
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return norm.NFC.String(strings.Join(strings.FieldsFunc(name, blank), " "))
}

// wordKey is the same for words that differ only in case or spacing. A space
// between digits counts, as "1 1/2" is not "11/2".
func wordKey(word string) string {
	var key []rune
	spaced := false
	for _, r := range strings.ToLower(word) {
		switch {
		case unicode.IsSpace(r):
			spaced = true
			continue
		case unicode.Is(unicode.Variation_Selector, r), strings.ContainsRune("\u00ad\u200b\u200e\u200f\u2060\ufeff", r):
			continue // invisible
		case r == 'ς':
			r = 'σ'
		case r == '’':
			r = '\''
		case spaced && unicode.IsDigit(r) && len(key) > 0 && unicode.IsDigit(key[len(key)-1]):
			key = append(key, ' ')
		}
		key, spaced = append(key, r), false
	}
	return string(key)
}
