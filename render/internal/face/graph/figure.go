package graph

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A figure is a network laid out, with round labels of radius 1.
type figure struct {
	nodes    []node
	wires    []wire
	captions []node
	marked   []string // cards that are ringed, and joined by heavy lines
	hidden   []string // cards whose labels are left for the reader to fill in
}

type node struct {
	name string
	at   draw.Point
}

// A wire is the line drawn for a connection. It ends under two labels.
type wire struct {
	ends   [2]string
	path   draw.Path
	thread draw.Colour // if set, the wire is thin and has this colour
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
		f.wires = append(f.wires, wire{w.ends, w.path.Transform(m), w.thread})
	}
}

func (f figure) marking(names ...string) figure {
	f.marked = names
	return f
}

// showing hides the names of all other cards.
func (f figure) showing(names ...string) figure {
	f.hidden = nil
	for _, n := range f.nodes {
		if !slices.Contains(names, n.name) {
			f.hidden = append(f.hidden, n.name)
		}
	}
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
		blankFill = accent.Mix(draw.White, 0.45)
	}
	hasThreads := slices.ContainsFunc(f.wires, func(w wire) bool { return w.thread != draw.Colour{} })
	var threads, items []draw.Item
	for _, w := range f.wires {
		switch path := w.path.Transform(m); {
		case w.thread != draw.Colour{}:
			threads = append(threads, line(path, w.thread, 0.075*radius))
		case slices.Contains(f.marked, w.ends[0]) && slices.Contains(f.marked, w.ends[1]):
			items = append(items, line(path, ink, 0.28*radius))
		case hasThreads:
			items = append(items, line(path, ink, 0.16*radius))
		default:
			items = append(items, line(path, ink.Mix(grey, 0.5), 0.095*radius))
		}
	}
	for _, n := range f.nodes {
		centre := m.Apply(n.at)
		if slices.Contains(f.marked, n.name) {
			items = append(items, draw.Filled(draw.Circle(centre, 1.15*radius), ink))
		}
		if slices.Contains(f.hidden, n.name) {
			items = append(items, disc(centre, radius, blankFill))
		} else {
			items = append(items, label(n.name, centre, radius)...)
		}
	}
	for _, n := range f.captions {
		items = append(items, centred(n.name, draw.Around(m.Apply(n.at), 2.4*radius, 0.95*radius), grey))
	}
	return append(threads, items...)
}

func disc(centre draw.Point, radius float64, fill draw.Colour) draw.Item {
	shape := line(draw.Circle(centre, 0.97*radius), ink, 0.06*radius)
	shape.Fill = fill
	return shape
}

// label draws a card's name in a disc. A triad's rim has the colours of its
// digits, a fano is grey, and an add-on is a negative like its card.
func label(name string, centre draw.Point, radius float64) []draw.Item {
	if isFano(name) {
		fill := mist
		if isAddOn(name) {
			fill = ink
		}
		return []draw.Item{disc(centre, radius, fill), centred(name, draw.Around(centre, 1.55*radius, 0.66*radius), inkOn(fill))}
	}
	items := []draw.Item{disc(centre, radius, draw.White)}
	sweep := 2 * math.Pi / float64(len(name))
	for i, d := range digitsOf(name) {
		var arc draw.Path
		arc.Arc(centre, 0.87*radius, math.Pi/2+sweep*float64(i), sweep)
		rim := line(arc, d.colour(), 0.15*radius)
		rim.Stroke.Cap = draw.ButtCap
		items = append(items, rim)
	}
	return append(items, centred(name, draw.Around(centre, 1.36*radius, 0.66*radius), ink))
}
