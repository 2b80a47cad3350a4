package text

import (
	"bytes"
	"sync"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// em is the size at which text is shaped and glyphs are kept.
const em = 1000

// A typeface shapes text in one font and keeps the glyphs that it has drawn.
type typeface struct {
	mu      sync.Mutex // go-text's faces keep unguarded caches
	face    *font.Face
	shaper  *harfbuzz.Font
	buffer  *harfbuzz.Buffer
	glyphs  map[font.GID]*glyph
	painted map[paintedGlyph]*draw.Drawing
}

// A glyph has its origin on the baseline and y downwards.
type glyph struct {
	outline draw.Path
	ink     draw.Rect
}

// A pen is how outlines are painted. Spread thickens every stem by that much.
type pen struct {
	colour draw.Colour
	spread float64
}

type paintedGlyph struct {
	*glyph
	pen
}

var regular, bold = builtIn(goregular.TTF), builtIn(gobold.TTF)

func builtIn(ttf []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		face, err := font.ParseTTF(bytes.NewReader(ttf))
		if err != nil {
			panic("text: the built-in font is damaged: " + err.Error())
		}
		return newTypeface(face)
	})
}

func newTypeface(face *font.Face) *typeface {
	shaper := harfbuzz.NewFont(face)
	shaper.XScale, shaper.YScale = em, em
	return &typeface{
		face: face, shaper: shaper, buffer: harfbuzz.NewBuffer(),
		glyphs: map[font.GID]*glyph{}, painted: map[paintedGlyph]*draw.Drawing{},
	}
}

// A placed glyph stands on a line of text.
type placed struct {
	*glyph
	typeface *typeface
	at       draw.Point // from the pen's position
	advance  float64
	cluster  int // index of its first rune
}

// shape turns text[from:to] into glyphs from left to right. A glyph that the font lacks is nil.
func (t *typeface) shape(text []rune, from, to int, script language.Script, rightToLeft bool) []placed {
	t.mu.Lock()
	defer t.mu.Unlock()
	b := t.buffer
	b.Clear()
	b.AddRunes(text, from, to-from)
	b.Props = harfbuzz.SegmentProperties{Script: script, Direction: harfbuzz.LeftToRight}
	if rightToLeft {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	b.Shape(t.shaper, nil)
	glyphs := make([]placed, len(b.Info))
	for i, info := range b.Info {
		pos := b.Pos[i]
		glyphs[i] = placed{t.glyph(info.Glyph), t, draw.Pt(float64(pos.XOffset), -float64(pos.YOffset)), float64(pos.XAdvance), info.Cluster}
	}
	return glyphs
}

func (t *typeface) glyph(id font.GID) *glyph {
	g, known := t.glyphs[id]
	if !known && id != 0 {
		if outline, ok := t.outline(id); ok {
			g = &glyph{outline: outline, ink: outline.Bounds()}
		}
		t.glyphs[id] = g
	}
	return g
}

// fromFontUnits maps the font's own coordinates, which grow upwards, to ours.
func (t *typeface) fromFontUnits() draw.Matrix {
	k := em / float64(t.face.Upem())
	return draw.Scale(k, -k)
}

func (t *typeface) outline(id font.GID) (draw.Path, bool) {
	outline, ok := t.face.GlyphDataOutline(id)
	m := t.fromFontUnits()
	var path draw.Path
	for i, s := range outline.Segments {
		arg := func(i int) draw.Point { return m.Apply(draw.Pt(float64(s.Args[i].X), float64(s.Args[i].Y))) }
		switch {
		case s.Op == ot.SegmentOpMoveTo || i == 0:
			if i > 0 {
				path.Close()
			}
			path.MoveTo(arg(0))
		case s.Op == ot.SegmentOpLineTo:
			path.LineTo(arg(0))
		case s.Op == ot.SegmentOpQuadTo:
			path.QuadTo(arg(0), arg(1))
		case s.Op == ot.SegmentOpCubeTo:
			path.CubicTo(arg(0), arg(1), arg(2))
		}
	}
	if len(path) > 0 {
		path.Close()
	}
	return path, ok
}

// paint returns the one Drawing of a glyph in a pen.
func (t *typeface) paint(g *glyph, p pen) *draw.Drawing {
	t.mu.Lock()
	defer t.mu.Unlock()
	key := paintedGlyph{g, p}
	if t.painted[key] == nil {
		t.painted[key] = &draw.Drawing{Items: []draw.Item{draw.Filled(g.outline, p.colour)}}
	}
	return t.painted[key]
}
