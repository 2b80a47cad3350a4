package extras

import (
	"math"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// ruleCards deals passages out to cards, and sets them in centred lines that follow the edge.
type ruleCards struct {
	deck  Deck
	frame float64 // from the edge to the frame
	inset float64 // from the edge to the text
	size  float64 // of the body type
	ink   inks
	title text.Block

	// The same texts are tried in many sizes and places.
	measured map[styledText][]word
	lengths  map[styledText]float64
	widths   map[int]float64 // by steps from the middle of the card
}

type styledText struct {
	text string
	bold bool
}

// A word is what stays on one line, with the space or line end after it.
type word struct {
	text           string
	width, advance float64 // in ems, without and with that space
}

// A setting is a card's worth of passages, placed but not yet drawn.
type setting struct {
	top, bottom float64
	parts       []func() []draw.Item
}

// Type sizes and spaces, as multiples of the body size.
const (
	headingSize = 1.22
	titleSize   = 2.1
	logoSize    = 3
	leading     = 1.27
)

// width is the longest centred line that fits between two heights.
func (r *ruleCards) width(top, bottom float64) float64 {
	const step = 0.1
	steps := int(math.Ceil(max(math.Abs(top), math.Abs(bottom)) / step))
	if _, known := r.widths[steps]; !known {
		outline := r.deck.Card.Outline
		r.widths[steps] = 2 * decor.Largest(outline.Bounds().Max.X, func(x float64) bool { return outline.Depth(draw.Pt(x, float64(steps)*step)).MM() >= r.inset })
	}
	return r.widths[steps]
}

func (r *ruleCards) measure(s string, bold bool) []word {
	key := styledText{s, bold}
	if r.measured[key] == nil {
		for _, w := range words(s) {
			bare := strings.TrimRightFunc(w, unicode.IsSpace)
			width := r.ems(bare, bold)
			r.measured[key] = append(r.measured[key], word{w, width, width + r.ems(strings.Trim(w[len(bare):], "\n"), bold)})
		}
	}
	return r.measured[key]
}

func (r *ruleCards) ems(word string, bold bool) float64 {
	key := styledText{word, bold}
	if _, known := r.lengths[key]; !known {
		r.lengths[key] = max(0, r.deck.Texts.Set(word, text.Style{Size: 1, Bold: bold}).Box.W())
	}
	return r.lengths[key]
}

// wrap breaks words into lines from y down, each at most a share of the room at its height.
func (r *ruleCards) wrap(words []word, size, y, share float64) (lines [][]word) {
	for ; len(words) > 0; y += leading * size {
		room := r.width(y+0.15*size, y+1.15*size) * share / size
		n := 0
		for ended := false; n < len(words) && words[n].width <= room && !ended; n++ {
			room, ended = room-words[n].advance, strings.HasSuffix(words[n].text, "\n")
		}
		if n == 0 {
			return nil
		}
		lines, words = append(lines, words[:n]), words[n:]
	}
	return lines
}

func (r *ruleCards) addText(s *setting, b block) bool {
	if b.text == "" {
		return true
	}
	style := text.Style{Size: r.size, Colour: r.ink.body, Align: text.Centre}
	switch b.role {
	case heading:
		style.Size, style.Bold, style.Colour = headingSize*r.size, true, r.ink.accent
	case remark:
		style.Colour = r.ink.accent
	}
	top, words := s.bottom, r.measure(b.text, style.Bold)
	lines := r.wrap(words, style.Size, top, 1)
	// What could stand on one line lower down is not broken by the narrow top of a card.
	if lines == nil || b.role != prose && len(lines) > 1 && len(r.wrap(words, style.Size, 0, 0.8)) == 1 {
		return false
	}
	s.bottom += float64(len(lines)) * leading * style.Size
	s.parts = append(s.parts, func() (items []draw.Item) {
		// Narrow the lines until one more would be needed, so that no word is left alone on the last.
		for share := 0.98; len(lines) > 1; share -= 0.02 {
			narrower := r.wrap(words, style.Size, top, share)
			if len(narrower) != len(lines) {
				break
			}
			lines = narrower
		}
		for i, line := range lines {
			var joined strings.Builder
			for _, w := range line {
				joined.WriteString(w.text)
			}
			baseline := top + (text.Ascent+float64(i)*leading)*style.Size
			items = append(items, r.deck.Texts.Set(strings.TrimSpace(joined.String()), style).At(draw.Pt(0, baseline)))
		}
		return items
	})
	return true
}

func (r *ruleCards) addTitle(s *setting) bool {
	if logo := r.deck.Look.Logo; logo != nil {
		height := logoSize * r.size
		width := min(height*logo.Aspect(), r.width(s.bottom, s.bottom+height))
		if width < min(height*logo.Aspect(), 2*height) {
			return false
		}
		box := draw.XYWH(-width/2, s.bottom, width, height)
		s.parts = append(s.parts, func() []draw.Item { return []draw.Item{logo.In(box, r.deck.Card.Ground(), r.deck.Look.Palette())} })
		s.bottom += height + 0.4*r.size
	}
	title := r.title
	if title.Ink.Empty() {
		return true
	}
	height := title.Ink.H()
	if r.width(s.bottom, s.bottom+height) < title.Ink.W() {
		return false
	}
	at := draw.Pt(0, s.bottom+height/2)
	s.parts = append(s.parts, func() []draw.Item { return []draw.Item{title.At(at)} })
	s.bottom += height + 0.55*r.size
	return true
}

// addFigure places the first arrangement that fits at the given scale.
func (r *ruleCards) addFigure(s *setting, fig *figure, scale float64) bool {
	if fig == nil {
		return true
	}
	outline := r.deck.Card.Outline
	top := s.bottom + 0.5*r.size
arrangements:
	for _, arrangement := range fig.arrangements {
		bounds := extent(outline, arrangement)
		centres := make([]draw.Point, len(arrangement))
		for i, centre := range arrangement {
			centres[i] = centre.Mul(scale).Add(draw.Pt(0, top-bounds.Min.Y*scale))
			for _, corner := range outline.Core {
				if outline.Depth(centres[i].Add(corner.Mul(scale))).MM() < r.inset+outline.Radius.MM()*scale {
					continue arrangements
				}
			}
		}
		s.bottom = top + bounds.H()*scale + 0.5*r.size
		s.parts = append(s.parts, func() []draw.Item { return fig.draw(r.deck, centres, scale, r.ink.accent) })
		return true
	}
	return false
}

// A spacing is what may be stretched to fill a card.
type spacing struct {
	scale float64 // of the miniatures
	gap   float64 // between passages, as a multiple of the body size
}

// setFrom sets the passages downwards from top, or returns nil if they do not fit.
func (r *ruleCards) setFrom(top float64, passages []passage, space spacing) *setting {
	s := &setting{top: top, bottom: top}
	for i, p := range passages {
		if i > 0 {
			s.bottom += space.gap * r.size
		}
		for _, b := range p {
			if b.role == title && !r.addTitle(s) || !r.addText(s, b) || !r.addFigure(s, b.figure, space.scale) {
				return nil
			}
		}
	}
	return s
}

// set finds the setting that stands nearest the middle of the card, or returns nil.
func (r *ruleCards) set(passages []passage, space spacing) (best *setting) {
	highest := r.deck.Card.Outline.Bounds().Min.Y + r.inset
	for top := highest; top < 0; top -= highest / 36 {
		s := r.setFrom(top, passages, space)
		if s != nil && (best == nil || math.Abs(s.top+s.bottom) < math.Abs(best.top+best.bottom)) {
			best = s
		}
		if s != nil && s.top+s.bottom > 0 {
			break
		}
	}
	return best
}
