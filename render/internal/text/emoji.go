package text

import (
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// colourGlyph draws a glyph that has colours of its own, or returns nil.
func (t *typeface) colourGlyph(id font.GID) []draw.Item {
	if layered, ok := t.face.GlyphDataColor(id); ok {
		p := &layerPainter{typeface: t, budget: 20_000}
		if items := p.paint(layered.Paint, 0); !p.failed && len(items) > 0 {
			return []draw.Item{draw.Group{Items: items, Transform: t.fromFontUnits()}}
		}
		return nil
	}
	return t.bitmapGlyph(id)
}

// A layerPainter turns a glyph of a COLR table into items, in the font's own coordinates.
type layerPainter struct {
	*typeface
	budget int  // of paints; a damaged table may refer to itself
	white  bool // a mask is being painted
	failed bool // the glyph uses something that we cannot draw
}

func (p *layerPainter) paint(table tables.PaintTable, depth int) (items []draw.Item) {
	if p.budget--; p.budget < 0 || depth > 64 {
		p.failed = true
	}
	if p.failed {
		return nil
	}
	if fill := p.fill(table, draw.Identity); fill != nil {
		side := 16 * float64(p.face.Upem()) // it is as good as endless, and a glyph clips it
		return []draw.Item{draw.Filled(draw.Centred(side, side).Path(), fill)}
	}
	if inner, m, ok := transformed(table); ok {
		return []draw.Item{draw.Group{Items: p.paint(inner, depth+1), Transform: m}}
	}
	switch table := table.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range table {
			items = append(items, draw.Filled(p.outline(font.GID(layer.GlyphID)), p.colour(layer.PaletteIndex, 1)))
		}
	case tables.PaintColrLayers:
		layers, err := p.face.COLR.LayerList.Resolve(table)
		p.failed = err != nil
		for _, layer := range layers {
			items = append(items, p.paint(layer, depth+1)...)
		}
	case tables.PaintGlyph:
		outline := p.outline(font.GID(table.GlyphID))
		if fill := p.fill(table.Paint, draw.Identity); fill != nil {
			return []draw.Item{draw.Filled(outline, fill)}
		}
		return []draw.Item{draw.Group{Items: p.paint(table.Paint, depth+1), Clip: &draw.Clip{Path: outline}}}
	case tables.PaintColrGlyph:
		other, _ := p.face.COLR.Search(table.GlyphID)
		return p.paint(other, depth+1)
	case tables.PaintComposite:
		return p.composite(table, depth+1)
	default:
		p.failed = true
	}
	return items
}

func (p *layerPainter) composite(c tables.PaintComposite, depth int) []draw.Item {
	masked := func(shown, mask tables.PaintTable) []draw.Item {
		items, white := p.paint(shown, depth), p.white
		p.white = true
		defer func() { p.white = white }()
		return []draw.Item{draw.Group{Items: items, Mask: &draw.Mask{Items: p.paint(mask, depth)}}}
	}
	switch c.CompositeMode {
	case tables.CompositeSrcOver:
		return append(p.paint(c.BackdropPaint, depth), p.paint(c.SourcePaint, depth)...)
	case tables.CompositeDestOver:
		return append(p.paint(c.SourcePaint, depth), p.paint(c.BackdropPaint, depth)...)
	case tables.CompositeSrcIn:
		return masked(c.SourcePaint, c.BackdropPaint)
	case tables.CompositeDestIn:
		return masked(c.BackdropPaint, c.SourcePaint)
	case tables.CompositeSoftLight: // only the sheen on a waving flag
		return p.paint(c.BackdropPaint, depth)
	}
	p.failed = true
	return nil
}

// fill returns a table that is only a colour or a gradient as a Paint, and any other as nil.
func (p *layerPainter) fill(table tables.PaintTable, m draw.Matrix) draw.Paint {
	if inner, first, ok := transformed(table); ok {
		return p.fill(inner, first.Then(m))
	}
	switch table := table.(type) {
	case tables.PaintSolid:
		return p.colour(table.PaletteIndex, fraction(table.Alpha))
	case tables.PaintLinearGradient:
		from, to := point(table.X0, table.Y0), point(table.X1, table.Y1)
		// Lines of one colour run towards the third point.
		if along := point(table.X2, table.Y2).Sub(from); along.Len() > 0 {
			normal, d := draw.Pt(along.Y, -along.X).Mul(1/along.Len()), to.Sub(from)
			to = from.Add(normal.Mul(d.Dot(normal)))
		}
		return p.gradient(draw.Gradient{From: from, To: to, Transform: m}, table.ColorLine)
	case tables.PaintRadialGradient:
		return p.gradient(draw.Gradient{
			Radial: true, From: point(table.X0, table.Y0), To: point(table.X1, table.Y1),
			FromRadius: float64(table.Radius0), ToRadius: float64(table.Radius1), Transform: m,
		}, table.ColorLine)
	}
	return nil
}

// gradient moves the ends of g to the first and last stops. It pads, and never repeats.
func (p *layerPainter) gradient(g draw.Gradient, line tables.ColorLine) draw.Paint {
	stops := slices.SortedStableFunc(slices.Values(line.ColorStops), func(a, b tables.ColorStop) int { return int(a.StopOffset) - int(b.StopOffset) })
	if len(stops) == 0 {
		return nil
	}
	first, last := fraction(stops[0].StopOffset), fraction(stops[len(stops)-1].StopOffset)
	for _, stop := range stops {
		g.Stops = append(g.Stops, draw.Stop{Offset: (fraction(stop.StopOffset) - first) / (last - first), Colour: p.colour(stop.PaletteIndex, fraction(stop.Alpha))})
	}
	if first == last {
		return g.Stops[0].Colour
	}
	growth := g.ToRadius - g.FromRadius
	g.From, g.To = g.From.Lerp(g.To, first), g.From.Lerp(g.To, last)
	g.FromRadius, g.ToRadius = max(0, g.FromRadius+growth*first), max(0, g.FromRadius+growth*last)
	return &g
}

// colour looks up the first palette. An index beyond it stands for the colour of the text, taken as black.
func (p *layerPainter) colour(index uint16, alpha float64) draw.Colour {
	c := draw.Black
	if palettes := p.face.CPAL; len(palettes) > 0 && int(index) < len(palettes[0]) {
		record := palettes[0][index]
		c = draw.Colour{R: record.Red, G: record.Green, B: record.Blue, A: record.Alpha}
	}
	if p.white {
		c.R, c.G, c.B = 255, 255, 255
	}
	c.A = uint8(float64(c.A)*min(1, max(0, alpha)) + 0.5)
	return c
}

// transformed unwraps a table that only moves another.
func transformed(table tables.PaintTable) (inner tables.PaintTable, m draw.Matrix, ok bool) {
	about := func(m draw.Matrix, x, y int16) draw.Matrix {
		return draw.Translate(point(x, y).Mul(-1)).Then(m).Then(draw.Translate(point(x, y)))
	}
	scale := func(x, y tables.Fixed214) draw.Matrix { return draw.Scale(fraction(x), fraction(y)) }
	skew := func(x, y tables.Fixed214) draw.Matrix {
		return draw.Matrix{A: 1, B: math.Tan(fraction(y) * math.Pi), C: -math.Tan(fraction(x) * math.Pi), D: 1}
	}
	switch t := table.(type) {
	case tables.PaintTransform:
		a := t.Transform
		return t.Paint, draw.Matrix{A: float64(a.Xx), B: float64(a.Yx), C: float64(a.Xy), D: float64(a.Yy), E: float64(a.Dx), F: float64(a.Dy)}, true
	case tables.PaintTranslate:
		return t.Paint, draw.Translate(point(t.Dx, t.Dy)), true
	case tables.PaintScale:
		return t.Paint, scale(t.ScaleX, t.ScaleY), true
	case tables.PaintScaleAroundCenter:
		return t.Paint, about(scale(t.ScaleX, t.ScaleY), t.CenterX, t.CenterY), true
	case tables.PaintScaleUniform:
		return t.Paint, scale(t.Scale, t.Scale), true
	case tables.PaintScaleUniformAroundCenter:
		return t.Paint, about(scale(t.Scale, t.Scale), t.CenterX, t.CenterY), true
	case tables.PaintRotate:
		return t.Paint, draw.Rotate(fraction(t.Angle) * math.Pi), true
	case tables.PaintRotateAroundCenter:
		return t.Paint, about(draw.Rotate(fraction(t.Angle)*math.Pi), t.CenterX, t.CenterY), true
	case tables.PaintSkew:
		return t.Paint, skew(t.XSkewAngle, t.YSkewAngle), true
	case tables.PaintSkewAroundCenter:
		return t.Paint, about(skew(t.XSkewAngle, t.YSkewAngle), t.CenterX, t.CenterY), true
	}
	return nil, draw.Matrix{}, false
}

func point(x, y int16) draw.Point { return draw.Pt(float64(x), float64(y)) }

func fraction(f tables.Fixed214) float64 { return float64(f) / (1 << 14) }
