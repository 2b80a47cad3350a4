package extras

import (
	"math"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A passage is a piece of the rules that stays together on one card.
type passage struct {
	title    bool // the deck's title stands first
	heading  string
	lead     string // above the figure
	figure   *figure
	body     string
	optional bool // left out sooner than given a card of its own
}

// A flow sets passages in centred lines that follow the edge of a card.
type flow struct {
	deck   Deck
	inset  float64 // from the edge to the text
	size   float64 // of the body type
	ink    inks
	title  text.Block
	widths map[styledWord]float64
}

type styledWord struct {
	text string
	bold bool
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
	leading     = 1.27
)

// inside reports whether p is clear of the card's margin.
func (f *flow) inside(p draw.Point) bool { return f.deck.Card.Outline.Depth(p).MM() >= f.inset }

// width is the longest centred line that fits between two heights.
func (f *flow) width(top, bottom float64) float64 {
	y := max(math.Abs(top), math.Abs(bottom))
	if !f.inside(draw.Pt(0, y)) {
		return 0
	}
	low, high := 0.0, f.deck.Card.Outline.Bounds().Max.X
	for high-low > 0.1 {
		if middle := (low + high) / 2; f.inside(draw.Pt(middle, y)) {
			low = middle
		} else {
			high = middle
		}
	}
	return 2 * low
}

// measure is the width of a word and the space after it, in ems.
func (f *flow) measure(word string, bold bool) float64 {
	key := styledWord{word, bold}
	if _, known := f.widths[key]; !known {
		f.widths[key] = text.Label(word+" ", text.Style{Size: 1, Bold: bold}).Box.W()
	}
	return f.widths[key]
}

// wrap breaks words into lines from y down, each at most a share of the room at its height.
func (f *flow) wrap(words []string, style text.Style, y, share float64) (lines [][]string) {
	for ; len(words) > 0; y += leading * style.Size {
		room := f.width(y+0.15*style.Size, y+1.15*style.Size)*share/style.Size + f.measure("", style.Bold)
		n := 0
		for ; n < len(words) && f.measure(words[n], style.Bold) <= room; n++ {
			room -= f.measure(words[n], style.Bold)
		}
		if n == 0 {
			return nil
		}
		lines, words = append(lines, words[:n]), words[n:]
	}
	return lines
}

func (f *flow) addText(s *setting, words string, style text.Style) bool {
	if words == "" {
		return true
	}
	style.Align = text.Centre
	top, fields := s.bottom, strings.Split(words, " ")
	lines := f.wrap(fields, style, top, 1)
	if lines == nil || style.Bold && len(lines) > 1 {
		return false
	}
	s.bottom += float64(len(lines)) * leading * style.Size
	s.parts = append(s.parts, func() (items []draw.Item) {
		// Narrow the lines until one more would be needed, so that no word is left alone on the last.
		for share := 0.98; len(lines) > 1; share -= 0.02 {
			narrower := f.wrap(fields, style, top, share)
			if len(narrower) != len(lines) {
				break
			}
			lines = narrower
		}
		for i, line := range lines {
			items = append(items, text.Label(strings.Join(line, " "), style).At(draw.Pt(0, top+(text.Ascent+float64(i)*leading)*style.Size)))
		}
		return items
	})
	return true
}

func (f *flow) addTitle(s *setting) bool {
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
	body := text.Style{Size: f.size, Colour: f.ink.body}
	for i, p := range passages {
		if i > 0 {
			s.bottom += space.gap * f.size
		}
		if p.title && !f.addTitle(s) ||
			!f.addText(s, p.heading, text.Style{Size: headingSize * f.size, Bold: true, Colour: f.ink.accent}) ||
			!f.addText(s, p.lead, body) || !f.addFigure(s, p.figure, space.scale) || !f.addText(s, p.body, body) {
			return nil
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
