package booklet

import (
	"cmp"
	"slices"

	"github.com/deckpress/deckpress/render/internal/decor/graph"
	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A figure is a network laid out, with round labels of radius 1.
type figure struct {
	nodes    []node
	wires    []wire
	captions []node
	marked   []string // cards that are ringed, and joined by heavy lines
	shown    []string // if not nil, the other labels are left for the reader to fill in
}

type node struct {
	name string
	at   draw.Point
}

// A wire is the line drawn for a connection. It ends under two labels.
type wire struct {
	ends   [2]string
	path   draw.Path
	colour draw.Colour // the zero Colour is a plain wire
	width  float64     // of a coloured one
}

// placed is a figure of the network's cards, without wires as yet.
func placed(g network, at []draw.Point) figure {
	var f figure
	for v, name := range g.names {
		f.nodes = append(f.nodes, node{name, at[v]})
	}
	return f
}

// straight is a figure whose wires need not avoid anything.
func straight(g network, at []draw.Point) figure {
	f := placed(g, at)
	for _, e := range g.edges() {
		f.wires = append(f.wires, wire{ends: g.ends(e), path: draw.Polyline(at[e[0]], at[e[1]])})
	}
	return f
}

// add takes in another figure, turned or moved by m.
func (f *figure) add(part figure, m draw.Matrix) {
	for _, n := range part.nodes {
		f.nodes = append(f.nodes, node{n.name, m.Apply(n.at)})
	}
	for _, n := range part.captions {
		f.captions = append(f.captions, node{n.name, m.Apply(n.at)})
	}
	for _, w := range part.wires {
		w.path = w.path.Transform(m)
		f.wires = append(f.wires, w)
	}
}

func (f figure) marking(names ...string) figure {
	f.marked = names
	return f
}

func (f figure) bounds() draw.Rect {
	bounds := draw.Nowhere
	for _, n := range slices.Concat(f.nodes, f.captions) {
		bounds = bounds.Union(draw.Around(n.at, 2.5, 2.5))
	}
	for _, w := range f.wires {
		bounds = bounds.Union(w.path.Bounds().Grow(0.15))
	}
	return bounds
}

// radiusIn is the radius of the labels when the figure fills box.
func (f figure) radiusIn(box draw.Rect) float64 {
	bounds := f.bounds()
	return min(box.W()/bounds.W(), box.H()/bounds.H())
}

// in draws the figure in the middle of box, with labels of at most the given radius.
func (f figure) in(box draw.Rect, largest float64) []draw.Item {
	radius := min(f.radiusIn(box), largest)
	m := draw.Translate(f.bounds().Centre().Mul(-1)).Then(draw.Place(box.Centre(), radius))
	blankFill := draw.White
	if radius < 3 { // too small to write in
		blankFill = pen.Accent.Mix(draw.White, 0.45)
	}
	var items []draw.Item
	// Thin lines pass under thick ones.
	for _, w := range slices.SortedStableFunc(slices.Values(f.wires), func(a, b wire) int { return cmp.Compare(a.width, b.width) }) {
		colour, width := cmp.Or(w.colour, pen.Ink.Mix(pen.Grey, 0.5)), cmp.Or(w.width, 0.095)
		if containsAll(f.marked, w.ends[:]) {
			colour, width = pen.Ink, 0.28
		}
		items = append(items, pen.Line(w.path.Transform(m), colour, width*radius))
	}
	for _, n := range f.nodes {
		centre := m.Apply(n.at)
		if slices.Contains(f.marked, n.name) {
			items = append(items, draw.Filled(draw.Circle(centre, 1.15*radius), pen.Ink))
		}
		if f.shown != nil && !slices.Contains(f.shown, n.name) {
			items = append(items, pen.Disc(centre, radius, blankFill))
		} else {
			items = append(items, graph.Label(n.name, centre, radius)...)
		}
	}
	for _, n := range f.captions {
		items = append(items, pen.Centred(n.name, draw.Around(m.Apply(n.at), 2.4*radius, 0.95*radius), pen.Grey))
	}
	return items
}
