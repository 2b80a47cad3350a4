package art

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

// Word draws a face that is a word or phrase.
func Word(described spec.Face, opts Options) (*Face, error) {
	word := TidyName(described.Word)
	if length := utf8.RuneCountInString(word); length > maxWordLength {
		return nil, fmt.Errorf("%.30q… has %d characters, and the limit for a symbol is %d; give each word or phrase a line of its own",
			word, length, maxWordLength)
	}
	lettering := newWord(word, described.Colour, opts.Fonts)
	drawing, err := lettering.on(draw.White)
	if err != nil {
		return nil, err
	}
	return &Face{Drawing: drawing, Source: strconv.Quote(word), Text: word, identity: identity{word: wordKey(word)}, word: lettering}, nil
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
