package extras

import (
	"math"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A flow sets passages in centred lines that follow the edge of a card.
type flow struct {
	deck  Deck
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

// inside reports whether p is clear of the card's margin.
func (f *flow) inside(p draw.Point) bool { return f.deck.Card.Outline.Depth(p).MM() >= f.inset }

// width is the longest centred line that fits between two heights.
func (f *flow) width(top, bottom float64) float64 {
	const step = 0.1
	steps := int(math.Ceil(max(math.Abs(top), math.Abs(bottom)) / step))
	if width, known := f.widths[steps]; known {
		return width
	}
	low, high := 0.0, f.deck.Card.Outline.Bounds().Max.X
	for high-low > step {
		if middle := (low + high) / 2; f.inside(draw.Pt(middle, float64(steps)*step)) {
			low = middle
		} else {
			high = middle
		}
	}
	f.widths[steps] = 2 * low
	return 2 * low
}

func (f *flow) measure(s string, bold bool) []word {
	key := styledText{s, bold}
	if f.measured[key] == nil {
		for _, w := range words(s) {
			bare := strings.TrimRightFunc(w, unicode.IsSpace)
			width := f.ems(bare, bold)
			f.measured[key] = append(f.measured[key], word{w, width, width + f.ems(strings.Trim(w[len(bare):], "\n"), bold)})
		}
	}
	return f.measured[key]
}

func (f *flow) ems(word string, bold bool) float64 {
	key := styledText{word, bold}
	if _, known := f.lengths[key]; !known {
		f.lengths[key] = max(0, f.deck.Texts.Set(word, text.Style{Size: 1, Bold: bold}).Box.W())
	}
	return f.lengths[key]
}

// wrap breaks words into lines from y down, each at most a share of the room at its height.
func (f *flow) wrap(words []word, size, y, share float64) (lines [][]word) {
	for ; len(words) > 0; y += leading * size {
		room := f.width(y+0.15*size, y+1.15*size) * share / size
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

func (f *flow) addText(s *setting, b block) bool {
	if b.text == "" {
		return true
	}
	style := text.Style{Size: f.size, Colour: f.ink.body, Align: text.Centre}
	switch b.role {
	case heading:
		style.Size, style.Bold, style.Colour = headingSize*f.size, true, f.ink.accent
	case remark:
		style.Colour = f.ink.accent
	}
	top, words := s.bottom, f.measure(b.text, style.Bold)
	lines := f.wrap(words, style.Size, top, 1)
	// What could stand on one line lower down is not broken by the narrow top of a card.
	if lines == nil || b.role != prose && len(lines) > 1 && len(f.wrap(words, style.Size, 0, 0.8)) == 1 {
		return false
	}
	s.bottom += float64(len(lines)) * leading * style.Size
	s.parts = append(s.parts, func() (items []draw.Item) {
		// Narrow the lines until one more would be needed, so that no word is left alone on the last.
		for share := 0.98; len(lines) > 1; share -= 0.02 {
			narrower := f.wrap(words, style.Size, top, share)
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
			items = append(items, f.deck.Texts.Set(strings.TrimSpace(joined.String()), style).At(draw.Pt(0, baseline)))
		}
		return items
	})
	return true
}

func (f *flow) addTitle(s *setting) bool {
	if logo := f.deck.Look.Logo; logo != nil {
		height := logoSize * f.size
		width := min(height*logo.Aspect(), f.width(s.bottom, s.bottom+height))
		if width < min(height*logo.Aspect(), 2*height) {
			return false
		}
		box := draw.XYWH(-width/2, s.bottom, width, height)
		s.parts = append(s.parts, func() []draw.Item { return []draw.Item{logo.In(box, f.deck.Card.Ground(), f.deck.Look.Palette())} })
		s.bottom += height + 0.4*f.size
	}
	title := f.title
	if title.Ink.Empty() {
		return true
	}
	height := title.Ink.H()
	if f.width(s.bottom, s.bottom+height) < title.Ink.W() {
		return false
	}
	at := draw.Pt(0, s.bottom+height/2)
	s.parts = append(s.parts, func() []draw.Item { return []draw.Item{title.At(at)} })
	s.bottom += height + 0.55*f.size
	return true
}

// addFigure places the first arrangement that fits at the given scale.
func (f *flow) addFigure(s *setting, fig *figure, scale float64) bool {
	if fig == nil {
		return true
	}
	outline := f.deck.Card.Outline
	top := s.bottom + 0.5*f.size
arrangements:
	for _, arrangement := range fig.arrangements {
		bounds := extent(outline, arrangement)
		centres := make([]draw.Point, len(arrangement))
		for i, centre := range arrangement {
			centres[i] = centre.Mul(scale).Add(draw.Pt(0, top-bounds.Min.Y*scale))
			for _, corner := range outline.Core {
				if outline.Depth(centres[i].Add(corner.Mul(scale))).MM() < f.inset+outline.Radius.MM()*scale {
					continue arrangements
				}
			}
		}
		s.bottom = top + bounds.H()*scale + 0.5*f.size
		s.parts = append(s.parts, func() []draw.Item { return fig.draw(f.deck, centres, scale, f.ink.accent) })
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
func (f *flow) setFrom(top float64, passages []passage, space spacing) *setting {
	s := &setting{top: top, bottom: top}
	for i, p := range passages {
		if i > 0 {
			s.bottom += space.gap * f.size
		}
		for _, b := range p {
			if b.role == title && !f.addTitle(s) || !f.addText(s, b) || !f.addFigure(s, b.figure, space.scale) {
				return nil
			}
		}
	}
	return s
}

// set finds the setting that stands nearest the middle of the card, or returns nil.
func (f *flow) set(passages []passage, space spacing) (best *setting) {
	highest := f.deck.Card.Outline.Bounds().Min.Y + f.inset
	for top := highest; top < 0; top -= highest / 36 {
		s := f.setFrom(top, passages, space)
		if s != nil && (best == nil || math.Abs(s.top+s.bottom) < math.Abs(best.top+best.bottom)) {
			best = s
		}
		if s != nil && s.top+s.bottom > 0 {
			break
		}
	}
	return best
}
