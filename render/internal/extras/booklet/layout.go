package booklet

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/extras"
)

// Layouts are measured in radii of a card's round label.
const (
	clearance = 1.3 // from a label's centre to any line that is not its own
	pitch     = 2.6 // between the centres of labels that stand side by side
)

// layOut draws any network, with its connected groups arranged to fill a space
// of the given width over height.
func layOut(g network, aspect float64) figure {
	var parts []figure
	for _, group := range g.groups() {
		parts = append(parts, layOutGroup(g.named(g.namesOf(slices.Sorted(slices.Values(group)))...)))
	}
	var best figure
	bestScale := 0.0
	for width := pitch; ; width += pitch {
		f, rows := shelve(parts, width)
		box := f.bounds()
		if scale := min(aspect/box.W(), 1/box.H()); scale > bestScale {
			best, bestScale = f, scale
		}
		if rows <= 1 {
			return best
		}
	}
}

// shelve sets figures in centred rows of about the given width.
func shelve(parts []figure, width float64) (whole figure, rows int) {
	const gap = 1.5
	for y := 0.0; len(parts) > 0; rows++ {
		var row figure
		x, height := 0.0, 0.0
		for len(parts) > 0 && (x == 0 || x+parts[0].bounds().W() <= width) {
			box := parts[0].bounds()
			row.add(parts[0], draw.Translate(draw.Pt(x-box.Min.X, -box.Centre().Y)))
			x, height, parts = x+box.W()+gap, max(height, box.H()), parts[1:]
		}
		whole.add(row, draw.Translate(draw.Pt(-x/2, y+height/2)))
		y += height + gap
	}
	return whole, rows
}

// layOutGroup draws a connected network: a tree by its branches, anything else on the
// rings of a symmetry if it has one, and round a circle if nothing else is clear.
func layOutGroup(g network) figure {
	var at []draw.Point
	switch edges := len(g.edges()); {
	case edges < len(g.names):
		at = tree(g)
	case !slices.ContainsFunc(g.neighbours, func(n []int) bool { return len(n) != 2 }):
		g = g.inWalkingOrder()
		at = ring(len(g.names), 1.5*pitch)
	case len(g.names) == 10 && edges == 15: // with no cycle under five cards, only the Petersen graph
		at = starInPentagon(g)
	default:
		at = bestAnnealed(g)
	}
	for range 3 {
		if f, ok := route(g, at); ok {
			return f
		}
		for v := range at {
			at[v] = at[v].Mul(1.12)
		}
	}
	return chords(g)
}

// starInPentagon is the usual picture of the Petersen graph.
func starInPentagon(g network) []draw.Point {
	at := make([]draw.Point, len(g.names))
	outer := extras.Pentagon(g.neighbours)
	for i, v := range outer {
		at[v] = pen.Spoke(2.3*pitch, i, 5)
		for _, w := range g.neighbours[v] {
			if !slices.Contains(outer, w) {
				at[w] = pen.Spoke(1.15*pitch, i, 5)
			}
		}
	}
	return at
}

func bestAnnealed(g network) []draw.Point {
	random := rand.New(rand.NewPCG(1, 1))
	rotations := g.rotations(random, 12)
	if len(rotations) == 0 {
		// Small tables are cheap, and their flaws show most.
		rotations = slices.Repeat([]rotation{noRotation(len(g.names))}, 1+100/len(g.edges()))
	}
	var best []draw.Point
	least := math.Inf(1)
	for _, r := range rotations {
		if at, cost := anneal(g, r, random); cost < least {
			best, least = at, cost
		}
	}
	return best
}

// tree hangs a tree in levels from its most central card. A short path lies
// in a row instead, and a card with only its neighbours makes a star.
func tree(g network) []draw.Point {
	root, height := 0, len(g.names)
	for v := range g.names {
		if _, distance := g.search(v); slices.Max(distance) < height {
			root, height = v, slices.Max(distance)
		}
	}
	at := make([]draw.Point, len(g.names))
	isEnd := func(n []int) bool { return len(n) <= 1 }
	if len(at) <= 5 && !slices.ContainsFunc(g.neighbours, func(n []int) bool { return len(n) > 2 }) {
		order, _ := g.search(slices.IndexFunc(g.neighbours, isEnd))
		for i, v := range order {
			at[v].X = 1.4 * pitch * float64(i)
		}
		return at
	}
	if height == 1 {
		for i, v := range g.neighbours[root] {
			at[v] = pen.Spoke(1.4*pitch, i, len(at)-1)
		}
		return at
	}
	leaves := 0.0
	var hang func(v, parent int, y float64)
	hang = func(v, parent int, y float64) {
		first := leaves
		for _, child := range g.neighbours[v] {
			if child != parent {
				hang(child, v, y+1.5*pitch)
			}
		}
		leaves = max(leaves, first+1)
		at[v] = draw.Pt(pitch*(first+leaves)/2, y)
	}
	hang(root, -1, 0)
	return at
}

// ring gives places round a circle, a step apart.
func ring(count int, step float64) []draw.Point {
	at := make([]draw.Point, count)
	for i := range at {
		at[i] = pen.Spoke(step/2*pen.Spread(count), i, count)
	}
	return at
}

// chords suits any network: its lines leave the ring straight towards the
// centre, so they meet no other label.
func chords(g network) figure {
	g = g.inWalkingOrder()
	at := ring(len(g.names), pitch)
	f := placed(g, at)
	for _, e := range g.edges() {
		a, b := at[e[0]], at[e[1]]
		inward := 1 - min(1, (2+0.25*a.Sub(b).Len())/a.Len())
		f.wires = append(f.wires, wire{ends: g.ends(e), path: curve(a, a.Mul(inward), b.Mul(inward), b)})
	}
	return f
}

// route joins labels by straight lines, bending those that would touch another
// label. It reports false if labels crowd each other or a line finds no way.
func route(g network, at []draw.Point) (figure, bool) {
	f := placed(g, at)
	for v, p := range at {
		if slices.ContainsFunc(at[:v], func(q draw.Point) bool { return p.Sub(q).Len() < 0.9*pitch }) {
			return figure{}, false
		}
	}
	for _, e := range g.edges() {
		path, ok := dodge(at, e)
		if !ok {
			return figure{}, false
		}
		f.wires = append(f.wires, wire{ends: g.ends(e), path: path})
	}
	return f, true
}

// dodge finds the flattest curve for e that keeps clear of the other labels.
func dodge(at []draw.Point, e edge) (draw.Path, bool) {
	a, b := at[e[0]], at[e[1]]
	length := b.Sub(a).Len()
	aside := draw.Pt(a.Y-b.Y, b.X-a.X).Mul(1 / length)
	if aside.Dot(a.Add(b)) < 0 {
		aside = aside.Mul(-1) // lines that a symmetry exchanges bend alike
	}
	for bend := 0.0; bend < length/2; bend += 0.4 {
		for _, way := range [][2]float64{{1, 1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}} {
			path := curve(a, a.Lerp(b, 1.0/3).Add(aside.Mul(bend*way[0])), a.Lerp(b, 2.0/3).Add(aside.Mul(bend*way[1])), b)
			if isClear(path, at, e) {
				return path, true
			}
		}
	}
	return nil, false
}

func curve(from, c1, c2, to draw.Point) draw.Path {
	path := draw.Polyline(from)
	path.CubicTo(c1, c2, to)
	return path
}

// isClear reports whether a curve for e keeps its distance from all other labels.
func isClear(curve draw.Path, at []draw.Point, e edge) bool {
	const pieces = 16
	from := curve[0].To
	for i := 1; i <= pieces; i++ {
		to := curve[1].At(curve[0].To, float64(i)/pieces)
		for v, p := range at {
			if v != e[0] && v != e[1] && squareToLine(p, from, to) < clearance*clearance {
				return false
			}
		}
		from = to
	}
	return true
}
