package svg

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// maxTiles is the most copies of a pattern that are laid over one shape.
const maxTiles = 2500

// pattern lays tiles over reach, for a shape whose outline spans box. It
// reports false if the pattern does not apply to the shape, or cannot be drawn.
func (r reader) pattern(n *node, box, reach draw.Rect, sc scope) ([]draw.Item, bool) {
	c := r.chain(n)
	tile := r.region(c, c.attr("patternUnits"), draw.Rect{}, box, sc)
	m := r.transform(c, "patternTransform")
	if tile.Empty() || !r.moved(&sc, m) {
		return nil, false
	}
	inverse, _ := m.Inverse()
	area := inverse.Then(draw.Translate(tile.Min.Mul(-1))).Then(draw.Scale(1/tile.W(), 1/tile.H())).ApplyRect(reach).Grow(-1e-6)
	left, top := math.Floor(area.Min.X), math.Floor(area.Min.Y)
	columns, rows := max(1, math.Ceil(area.Max.X)-left), max(1, math.Ceil(area.Max.Y)-top)
	if !(columns*rows <= maxTiles) {
		r.note("a very fine pattern")
		return nil, false
	}
	before := r.spent
	content := &draw.Drawing{Items: r.tile(c, draw.XYWH(0, 0, tile.W(), tile.H()), box, sc)}
	// The tile is stored once, but whatever paints it pays for every copy.
	copies := int(columns*rows) - 1
	all := cost{elements: copies * (r.spent.elements - before.elements), segments: copies * (r.spent.segments - before.segments)}
	if r.spent.plus(all).excess() != nil {
		r.note("a very fine pattern")
		return nil, false
	}
	if len(content.Items) == 0 || !r.spend(all) {
		return nil, true
	}
	var tiles []draw.Item
	for i := range copies + 1 {
		column, row := left+float64(i%int(columns)), top+float64(i/int(columns))
		if at := draw.Translate(tile.Min.Add(draw.Pt(column*tile.W(), row*tile.H()))).Then(m); r.usable(at) {
			tiles = append(tiles, draw.Use{Drawing: content, Transform: at})
		}
	}
	return tiles, true
}

// tile draws the content of the first pattern of the chain that has any.
func (r reader) tile(c chain, tile, box draw.Rect, sc scope) []draw.Item {
	m := draw.Identity
	if view, ok := parseViewBox(c.attr("viewBox")); ok && !view.Empty() {
		m, sc.view = fit(view, tile, c.attr("preserveAspectRatio")), draw.Pt(view.W(), view.H())
	} else if c.attr("patternContentUnits") == "objectBoundingBox" {
		m = draw.Scale(box.W(), box.H())
	}
	for _, n := range c {
		if len(n.children) > 0 {
			return cropped(r.referenced(n, m, sc), tile)
		}
	}
	return nil
}

// referenced draws the children of a pattern, clip, mask or marker, under m.
func (r reader) referenced(n *node, m draw.Matrix, sc scope) []draw.Item {
	if !r.enter(n, &sc) {
		return nil
	}
	defer n.leave()
	sc.style = r.styleOf(n)
	return r.under(m, sc, func(sc scope) part { return r.children(n, sc) }).items
}

// region reads the x, y, width and height of a pattern or mask. The defaults
// are fractions of box, or of the viewport if the units are the user's.
func (r reader) region(c chain, units string, defaults, box draw.Rect, sc scope) draw.Rect {
	m, whole := draw.Identity, sc.view
	if units != "userSpaceOnUse" {
		if box.Empty() {
			return draw.Rect{}
		}
		m, whole = unitTo(box), draw.Pt(1, 1)
	}
	read := func(name string, whole, share float64) float64 { return r.length(c.attr(name), sc, whole, whole*share) }
	area := draw.XYWH(read("x", whole.X, defaults.Min.X), read("y", whole.Y, defaults.Min.Y),
		read("width", whole.X, defaults.W()), read("height", whole.Y, defaults.H()))
	if area.Empty() {
		return draw.Rect{}
	}
	return m.ApplyRect(area)
}
