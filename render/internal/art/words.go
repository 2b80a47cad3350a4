package art

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/meaning"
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
	face = &Face{Source: strconv.Quote(name), Spec: described, kind: w, identity: identity{word: spelled(name)}, word: wordKey(name)}
	face.values = meaning.Values(name, opts.Lang)
	face.icon, _ = meaning.IconNamed(name, opts.Lang)
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.Sm) }) {
		face.letters, face.Ink = []rune(face.identity.word), w.style(plainly).Ink
	} else {
		face.icon = meaning.IconShown(name)
	}
	face.Drawing, err = w.fonts.Word(name, w.style(plainly))
	return face, name, err
}

func (w word) print(f *Face, p Print) *draw.Drawing {
	style := w.style(p)
	if f.isLettered() {
		f.Ink = style.Ink
	}
	drawing, _ := w.fonts.Word(f.Spec.Word, style) // it has been set before, and colours cannot make that fail
	return drawing
}

func (f *Face) isLettered() bool { return f.letters != nil }

// TidyName composes accents, which macOS stores apart, and leaves single spaces between words.
func TidyName(name string) string {
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return norm.NFC.String(strings.Join(strings.FieldsFunc(name, blank), " "))
}

// spelled is the same for words that differ only in how they are stored, such as fish and ﬁsh.
func spelled(word string) string {
	var plain strings.Builder
	for _, r := range word {
		switch {
		case unicode.Is(unicode.Variation_Selector, r), strings.ContainsRune("\u00ad\u200b\u200e\u200f\u2060\ufeff", r): // invisible
		case r == '’':
			plain.WriteByte('\'')
		case 'ﬀ' <= r && r <= 'ﬆ', '！' <= r && r <= '～', r == 'ĳ': // ligatures and wide forms
			plain.WriteString(norm.NFKC.String(string(r)))
		default:
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

var longWord, idleMark = regexp.MustCompile(`\pL{3}`), regexp.MustCompile(`(\pL)(?:[-‐‑](\pL)|[.,;]$)`)

// wordKey is the same for words that differ only in case, spacing, hyphens or a closing stop or comma.
// A space between digits counts, as "1 1/2" is not "11/2", and so does the hyphen of a-b.
func wordKey(word string) string {
	if strings.ContainsAny(word, "-‐‑.,;") && longWord.MatchString(word) {
		word = idleMark.ReplaceAllString(word, "$1$2")
	}
	key := ""
	for part := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(spelled(word)), "ς", "σ")) {
		if key != "" && unicode.IsDigit(rune(key[len(key)-1])) && unicode.IsDigit(rune(part[0])) {
			key += " "
		}
		key += part
	}
	return key
}
