package text

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
)

// A paragraph is text without line ends, with a font chosen for every rune.
type paragraph struct {
	text   []rune
	runs   []run
	offset []float64 // offset[i] is the width of text[:i]
}

// A run is a stretch of one script, direction and typeface.
type run struct {
	span
	level    bidi.Level
	script   language.Script
	tongue   tongue
	typeface *typeface
}

func (r run) rightToLeft() bool { return r.level%2 == 1 }

// A span is text[from:to].
type span struct{ from, to int }

func (f *Fonts) paragraph(text []rune, heavy bool) (*paragraph, error) {
	p := &paragraph{text: text, offset: make([]float64, len(text)+1)}
	for _, r := range scriptRuns(text) {
		if f != nil {
			r.tongue = f.tongue
		}
		runs, err := f.assign(text, r, heavy)
		if err != nil {
			return nil, err
		}
		p.runs = append(p.runs, runs...)
	}
	for _, g := range p.shape(span{0, len(text)}) {
		p.offset[g.cluster+1] += g.advance
	}
	for i := range text {
		p.offset[i+1] += p.offset[i]
	}
	return p, nil
}

// scriptRuns cuts text where its direction or script changes. Spaces, digits
// and marks go with the letters before them.
func scriptRuns(text []rune) []run {
	var runs []run
	directions := new(bidi.Paragraph).Segment(text, bidi.Neutral)
	for i := range directions.NumRuns() {
		d := directions.Run(i)
		current := run{span: span{d.Start, d.End}, level: d.Level, script: language.Common}
		for at := d.Start; at < d.End; at++ {
			script := language.LookupScript(text[at])
			if !script.Strong() || script == language.Unknown || script == current.script {
				continue
			}
			if current.script != language.Common {
				runs = append(runs, run{span: span{current.from, at}, level: d.Level, script: current.script})
				current.from = at
			}
			current.script = script
		}
		runs = append(runs, current)
	}
	return runs
}

// shape gives the glyphs of one line from left to right.
func (p *paragraph) shape(line span) []placed {
	var runs []run
	var deepest bidi.Level
	for _, r := range p.runs {
		if r.from, r.to = max(r.from, line.from), min(r.to, line.to); r.from < r.to {
			runs, deepest = append(runs, r), max(deepest, r.level)
		}
	}
	for level := deepest; level > 0; level-- {
		for from := 0; from < len(runs); from++ {
			to := from
			for to < len(runs) && runs[to].level >= level {
				to++
			}
			slices.Reverse(runs[from:to])
			from = to
		}
	}
	var glyphs []placed
	for _, r := range runs {
		glyphs = append(glyphs, r.shape(p.text)...)
	}
	return glyphs
}

// trim drops the spaces at the end of a line.
func (p *paragraph) trim(line span) span {
	for line.to > line.from && unicode.IsSpace(p.text[line.to-1]) {
		line.to--
	}
	return line
}

func (p *paragraph) width(line span) float64 {
	line = p.trim(line)
	return p.offset[line.to] - p.offset[line.from]
}

// breaks lists where a line may end, the end of the text included.
func (p *paragraph) breaks() []int {
	var s segmenter.Segmenter
	s.Init(p.text)
	var ends []int
	for lines := s.LineIterator(); lines.Next(); {
		ends = append(ends, lines.Line().Offset+len(lines.Line().Text))
	}
	return ends
}

// graphemes cuts a span into what readers take for single characters.
func graphemes(text []rune, within span) []span {
	var s segmenter.Segmenter
	s.Init(text[within.from:within.to])
	var spans []span
	for all := s.GraphemeIterator(); all.Next(); {
		from := within.from + all.Grapheme().Offset
		spans = append(spans, span{from, from + len(all.Grapheme().Text)})
	}
	return spans
}

// wrap fills lines up to a width, ending them only at the given breaks.
func (p *paragraph) wrap(breaks []int, width float64) []span {
	var lines []span
	var line span
	for _, end := range breaks {
		if line.to > line.from && p.width(span{line.from, end}) > width {
			lines = append(lines, p.trim(line))
			line.from = line.to
		}
		line.to = end
	}
	return append(lines, p.trim(line))
}

// breaksWithin is breaks, with more inside every word that is wider than a line.
func (p *paragraph) breaksWithin(width float64) []int {
	var ends []int
	from := 0
	for _, end := range p.breaks() {
		if word := p.trim(span{from, end}); p.width(word) > width {
			letters := graphemes(p.text, word)
			for _, letter := range letters[:len(letters)-1] {
				ends = append(ends, letter.to)
			}
		}
		ends, from = append(ends, end), end
	}
	return ends
}
