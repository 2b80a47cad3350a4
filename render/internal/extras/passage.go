package extras

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"

	"github.com/deckpress/deckpress/render/internal/wording"
)

// A passage is a piece of the rules that stays together on one card, if one can hold it.
type passage []block

// A block is a text or a figure. An empty one takes no room.
type block struct {
	role   role
	text   string
	keys   []string // of the texts in it
	figure *figure
}

// A role is the way in which a block is set.
type role int

const (
	prose role = iota
	heading
	remark // under a heading or the title
	title  // the deck's
)

func (d Deck) say(role role, key string, values ...wording.Value) block {
	return block{role: role, text: d.Texts.Get(key, values...), keys: []string{key}}
}

// and runs another text on from the block's.
func (b block) and(next block) block {
	b.text, b.keys = strings.TrimSpace(b.text+" "+next.text), slices.Concat(b.keys, next.keys)
	return b
}

func (p passage) keys() (keys []string) {
	for _, b := range p {
		keys = append(keys, b.keys...)
	}
	return keys
}

// split parts a passage that is too long for a card, or returns nil. A figure keeps its caption.
func (p passage) split() []passage {
	if i := slices.IndexFunc(p, func(b block) bool { return b.figure != nil }); i > 0 {
		return []passage{p[:i], p[i:]}
	}
	longest := 0
	for i, b := range p {
		if len(b.text) > len(p[longest].text) {
			longest = i
		}
	}
	first, second := p[longest], p[longest]
	if first.text, second.text = halves(first.text); first.text == "" || first.role == heading {
		return nil
	}
	return []passage{append(slices.Clone(p[:longest]), first), append(passage{second}, p[longest+1:]...)}
}

// halves cuts a text near its middle, after a sentence if it has two. The first half of one word is empty.
func halves(s string) (first, second string) {
	cut, at, least := 0, 0, 2*len(s)
	for _, word := range words(s) {
		at += len(word)
		cost := max(at, len(s)-at)
		if last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(word)); !unicode.Is(unicode.Sentence_Terminal, last) {
			cost += len(s)
		}
		if at < len(s) && cost < least {
			cut, least = at, cost
		}
	}
	return strings.TrimSpace(s[:cut]), s[cut:]
}

// words cuts a text wherever a line may end, in any script. Each keeps the space after it.
func words(s string) (all []string) {
	var breaks segmenter.Segmenter
	breaks.Init([]rune(s))
	for lines := breaks.LineIterator(); lines.Next(); {
		all = append(all, string(lines.Line().Text))
	}
	return all
}
