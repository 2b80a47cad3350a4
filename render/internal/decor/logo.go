package decor

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/raster"
	"github.com/deckpress/deckpress/render/internal/text"
)

// A Logo is a picture that is always shown whole, on a colour against which it can be seen.
type Logo struct {
	emblem
	Source  string        // names it in messages
	rim     []draw.Colour // the colours along its edges
	onWhite bool          // it comes on a white ground of its own
}

// NewLogo measures what the drawing paints. It returns nil if that is nothing.
func NewLogo(drawing *draw.Drawing, source string) *Logo {
	t := newThumbnail(drawing, draw.Bounds(drawing.Items, draw.Identity))
	ground, plain := t.ground()
	l := &Logo{Source: source, onWhite: plain && ground.A == 255 && draw.Difference(ground, draw.White) < 12}
	inked := func(x, y int) bool {
		c := t.at(x, y)
		return c.A > 16 && !(l.onWhite && draw.Difference(c, ground) < 12)
	}
	for y := range t.Rect.Dy() {
		for x := range t.Rect.Dx() {
			if inked(x, y) && !(inked(x-1, y) && inked(x+1, y) && inked(x, y-1) && inked(x, y+1)) {
				l.edge = append(l.edge, t.toDrawing.ApplyRect(draw.XYWH(float64(x), float64(y), 1, 1)).Corners()...)
				l.rim = append(l.rim, t.at(x, y))
			}
		}
	}
	if l.edge == nil {
		return nil
	}
	l.items = []draw.Item{draw.Use{Drawing: drawing, Transform: draw.Identity}}
	if l.onWhite { // its ground must not stick out of the plate
		var reach float64
		box := l.bounds()
		for _, p := range l.edge {
			reach = max(reach, p.Sub(box.Centre()).Len())
		}
		l.items = []draw.Item{clipped(box.Grow(reach/100).Path(), clipped(draw.Circle(box.Centre(), 1.01*reach), l.items...))}
	}
	l.emblem = l.under(draw.Fit(l.bounds(), draw.Centred(1, 1)))
	return l
}

// groundOf picks the first of the colours on which the logo shows, or else the best. A nil Logo shows on all.
func (l *Logo) groundOf(choices ...draw.Colour) draw.Colour {
	switch {
	case l == nil:
		return choices[0]
	case l.onWhite:
		return draw.White
	}
	best, most := choices[0], 0
	for _, ground := range choices {
		seen := 0
		for _, c := range l.rim {
			if text.Contrast(c, ground) >= 1.5 {
				seen++
			}
		}
		if seen > most+len(l.rim)/8 {
			best, most = ground, seen
		}
	}
	return best
}

// Aspect is the logo's width over its height.
func (l *Logo) Aspect() float64 { return l.bounds().W() / l.bounds().H() }

// In fits the logo into a box on a ground, with a plate behind it if it needs one.
func (l *Logo) In(box draw.Rect, ground draw.Colour, p Palette) draw.Item {
	e := l.emblem
	if plate := l.groundOf(ground, p.Paper, p.Dark); plate != ground {
		e = e.onPlate(plate, p)
	}
	return draw.Group{Items: e.items, Transform: draw.Fit(e.bounds(), box)}
}

// An emblem is a logo, a title or both, around the origin.
type emblem struct {
	items []draw.Item
	edge  []draw.Point // all that it paints lies among these
}

// newEmblem sets the title, if there is one, under the logo, if there is one.
func newEmblem(logo *Logo, title text.Phrase, colour draw.Colour) emblem {
	name := title.Fit(text.Style{Size: 0.24, Bold: true, Colour: colour}, text.InBox(1.3, 0.5))
	var e emblem
	if logo != nil {
		e = logo.emblem
	}
	if name.Ink.Empty() {
		return e
	}
	var at draw.Point
	if logo != nil {
		at.Y = e.bounds().Max.Y + 0.1 + name.Ink.H()/2
	}
	e = emblem{append(slices.Clip(e.items), name.At(at)), slices.Concat(e.edge, draw.Translate(at).ApplyRect(name.Ink).Corners())}
	return e.under(draw.Translate(e.bounds().Centre().Mul(-1)))
}

func (e emblem) bounds() draw.Rect { return draw.Polyline(e.edge...).Bounds() }

func (e emblem) under(m draw.Matrix) emblem {
	edge := make([]draw.Point, len(e.edge))
	for i, p := range e.edge {
		edge[i] = m.Apply(p)
	}
	return emblem{[]draw.Item{draw.Group{Items: e.items, Transform: m}}, edge}
}

// liesIn reports whether the emblem, under m, keeps a distance from the outline.
func (e emblem) liesIn(outline draw.Outline, distance float64, m draw.Matrix) bool {
	return !slices.ContainsFunc(e.edge, func(p draw.Point) bool { return outline.Depth(m.Apply(p)).MM() < distance })
}

// filling enlarges the emblem until it comes within a distance of the outline.
func (e emblem) filling(outline draw.Outline, distance float64) emblem {
	most := 2 * outline.Bounds().Max.Len() / e.bounds().Max.Len()
	scale := Largest(most, func(k float64) bool { return e.liesIn(outline, distance, draw.Scale(k, k)) })
	return e.under(draw.Scale(scale, scale))
}

func (e emblem) onPlate(colour draw.Colour, p Palette) emblem {
	const pad, rim = 0.12, 0.018
	box := e.bounds().Grow(pad)
	plate := draw.Shape{Path: box.Rounded(pad), Fill: colour, Stroke: draw.Stroke{Paint: p.Trim, Width: rim}}
	return emblem{append([]draw.Item{plate}, e.items...), box.Grow(rim / 2).Corners()}
}

func clipped(within draw.Path, items ...draw.Item) draw.Item {
	return draw.Group{Items: items, Clip: &draw.Clip{Path: within}}
}

// A thumbnail is a part of a drawing in just enough pixels to measure it.
type thumbnail struct {
	*image.RGBA
	toDrawing draw.Matrix
}

func newThumbnail(drawing *draw.Drawing, box draw.Rect) thumbnail {
	const side = 160
	if box.Empty() {
		return thumbnail{RGBA: &image.RGBA{}}
	}
	scale := side / max(box.W(), box.H())
	w, h := max(1, int(box.W()*scale)), max(1, int(box.H()*scale))
	toDrawing := draw.Scale(box.W()/float64(w), box.H()/float64(h)).Then(draw.Translate(box.Min))
	toPixels, _ := toDrawing.Inverse()
	return thumbnail{raster.Render(drawing.Items, toPixels, w, h), toDrawing}
}

func (t thumbnail) at(x, y int) draw.Colour {
	c := t.RGBAAt(x, y)
	straight := func(v uint8) uint8 { return uint8(255 * int(v) / max(1, int(c.A))) }
	return draw.Colour{R: straight(c.R), G: straight(c.G), B: straight(c.B), A: c.A}
}

// ground is the colour of the corners, and plain reports whether they all have it.
func (t thumbnail) ground() (ground draw.Colour, plain bool) {
	right, bottom := t.Rect.Dx()-1, t.Rect.Dy()-1
	ground = t.at(0, 0)
	return ground, max(draw.Difference(ground, t.at(right, 0)), draw.Difference(ground, t.at(0, bottom)), draw.Difference(ground, t.at(right, bottom))) < 12
}
