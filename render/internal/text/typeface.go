package text

import (
	"sync"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// em is the size at which text is shaped and glyphs are kept.
const em = 1000

// A typeface shapes text in one font and keeps the glyphs that it has drawn.
type typeface struct {
	mu       sync.Mutex // go-text's faces keep unguarded caches
	face     *font.Face
	borrowed map[font.GID]loan
	shaper   *harfbuzz.Font
	buffer   *harfbuzz.Buffer
	glyphs   map[font.GID]*glyph
	painted  map[paintedGlyph]*draw.Drawing

	// These take the place of a font, where letterer is set.
	letterer Letterer
	bold     bool
	pieces   map[piece]placed
}

// A glyph has its origin on the baseline and y downwards.
type glyph struct {
	outline draw.Path
	picture *draw.Drawing // instead of the outline, where the glyph has colours of its own
	ink     draw.Rect
	trim    float64 // taken off the font's advance
}

type paintedGlyph struct {
	*glyph
	colour draw.Colour
	edge   bool
}

// newTypeface sets a variable font to the given weight; other fonts have only their own.
func newTypeface(parsed *parsedFont, weight font.Weight) *typeface {
	face := font.NewFace(parsed.Font)
	face.SetVariations([]font.Variation{{Tag: ot.MustNewTag("wght"), Value: float32(weight)}})
	shaper := harfbuzz.NewFont(face)
	shaper.XScale, shaper.YScale = em, em
	return &typeface{
		face: face, borrowed: parsed.borrowed, shaper: shaper, buffer: harfbuzz.NewBuffer(),
		glyphs: map[font.GID]*glyph{}, painted: map[paintedGlyph]*draw.Drawing{},
	}
}

// A placed glyph stands on a line of text.
type placed struct {
	*glyph
	typeface *typeface
	at       draw.Point // from the pen's position
	advance  float64
	cluster  int  // index of its first rune
	repeated bool // the glyph before it has drawn it
}

// shape turns a run of the text into glyphs from left to right. A glyph that the font lacks is nil.
func (r run) shape(text []rune) (glyphs []placed) {
	t := r.typeface
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.letterer != nil {
		return r.letter(text)
	}
	defer func() {
		if recover() != nil { // a damaged font lacks the glyphs that go-text stumbles over
			t.buffer, glyphs = harfbuzz.NewBuffer(), []placed{{cluster: r.from}}
		}
	}()
	b := t.buffer
	b.Clear()
	b.AddRunes(text, r.from, r.to-r.from)
	b.Props = harfbuzz.SegmentProperties{Script: r.script, Language: r.tongue.tag, Direction: harfbuzz.LeftToRight}
	if r.rightToLeft() {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	b.Shape(t.shaper, nil)
	glyphs = make([]placed, len(b.Info))
	for i, info := range b.Info {
		pos := b.Pos[i]
		glyphs[i] = placed{t.glyph(info.Glyph), t, draw.Pt(float64(pos.XOffset), -float64(pos.YOffset)), float64(pos.XAdvance), info.Cluster, false}
		if g := &glyphs[i]; g.glyph != nil && g.advance > 0 {
			g.advance -= g.trim
		}
	}
	return glyphs
}

func (t *typeface) glyph(id font.GID) *glyph {
	g, known := t.glyphs[id]
	if !known && id != 0 {
		if items := t.colourGlyph(id); items != nil {
			g = &glyph{picture: &draw.Drawing{Items: items}, ink: draw.Bounds(items, draw.Identity)}
		} else {
			outline := t.outline(id).Transform(t.fromFontUnits())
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

// outline is in the font's own coordinates, and empty for a glyph that has none.
func (t *typeface) outline(id font.GID) draw.Path {
	outline, _ := t.face.GlyphDataOutline(id)
	var path draw.Path
	for i, s := range outline.Segments {
		arg := func(i int) draw.Point { return draw.Pt(float64(s.Args[i].X), float64(s.Args[i].Y)) }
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
	return path
}

// paint returns the one Drawing of a glyph, or of its edge, in a colour.
func (t *typeface) paint(g *glyph, colour draw.Colour, edge bool) *draw.Drawing {
	if g.picture != nil {
		return g.picture
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	key := paintedGlyph{g, colour, edge}
	if t.painted[key] == nil {
		shape := draw.Filled(g.outline, colour)
		if edge {
			shape = draw.Stroked(g.outline, colour, 2*edgeWidth*em)
		}
		t.painted[key] = &draw.Drawing{Items: []draw.Item{shape}}
	}
	return t.painted[key]
}
