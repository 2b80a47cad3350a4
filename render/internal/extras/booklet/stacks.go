package booklet

import (
	"fmt"
	"math"
	"slices"

	"github.com/deckpress/deckpress/design/explore"
	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A cluster is one of the five pentagons of stack P or pentagrams of stack Q.
type cluster struct {
	stack  byte
	number int
	cards  [5]string // clockwise from the top
}

// clustersOf lists the clusters that have cards in g, from each stack in turn.
func clustersOf(stacks *explore.Stacks, g network) []cluster {
	var p, q, both []cluster
	for i := range 5 {
		if slices.ContainsFunc(stacks.P[i][:], g.has) {
			p = append(p, cluster{'P', i, stacks.P[i]})
		}
		if slices.ContainsFunc(stacks.Q[i][:], g.has) {
			q = append(q, cluster{'Q', i, stacks.Q[i]})
		}
	}
	for i := range 5 {
		for _, stack := range [][]cluster{p, q} {
			if i < len(stack) {
				both = append(both, stack[i])
			}
		}
	}
	return both
}

// figure draws those of the cluster's cards that are in g, round the origin.
func (c cluster) figure(g network, radius float64) figure {
	var names []string
	var at []draw.Point
	for i, name := range c.cards {
		if g.has(name) {
			names, at = append(names, name), append(at, pen.Spoke(radius, i, 5))
		}
	}
	return straight(g.named(names...), at)
}

func (c cluster) caption(at draw.Point) node { return node{fmt.Sprintf("%c%d", c.stack, c.number), at} }

// twoRows sets the pentagons above the pentagrams, with no lines between them.
func twoRows(stacks *explore.Stacks, g network) figure {
	const radius = 3
	var f figure
	for _, c := range clustersOf(stacks, g) {
		part := c.figure(g, radius)
		part.captions = []node{c.caption(draw.Pt(0, radius+1.7))}
		f.add(part, draw.Translate(draw.Pt(3*radius*float64(c.number), 3.7*radius*float64(c.stack-'P'))))
	}
	return f
}

// rosette sets the clusters round a circle. The lines between them leave each
// card as a ribbon that runs straight past the cluster's other cards, and fan
// out only in the empty middle. No two lines at a card have the same colour.
func rosette(stacks *explore.Stacks, g network) figure {
	const (
		radius = 4.2  // of a cluster: wide enough to let the ribbons through
		strand = 0.14 // between the lines of a ribbon
		mouth  = 4.7  // from a cluster's centre to where its ribbons end
	)
	clusters := clustersOf(stacks, g)
	n := len(clusters)
	middle := 5.1 / math.Tan(math.Pi/float64(max(n, 4)))

	// A lead is the start of a line: a card's centre and two points along its ribbon.
	type lead struct{ card, from, to, inward draw.Point }
	leadOf := func(here, corner, there int) lead {
		m := draw.Translate(draw.Pt(0, -middle-mouth)).Then(draw.Rotate(2 * math.Pi * float64(here) / float64(n)))
		card := pen.Spoke(radius, corner, 5)
		// Lines to clusters further clockwise lie further left, so that a ribbon does not twist.
		x := card.X + strand*4*(0.5-float64((there-here+n)%n-1)/float64(max(n-2, 1)))
		to := m.Apply(draw.Pt(x, mouth))
		return lead{m.Apply(card), m.Apply(draw.Pt(x, card.Y)), to, m.Apply(draw.Pt(x, mouth+1)).Sub(to)}
	}

	var f figure
	for i, c := range clusters {
		part := c.figure(g, radius)
		part.wires, part.captions = nil, []node{c.caption(draw.Pt(-3.5, -radius+0.1))}
		f.add(part, draw.Translate(draw.Pt(0, -middle-mouth)).Then(draw.Rotate(2*math.Pi*float64(i)/float64(n))))
	}
	find := func(name string) (which, corner int) {
		which = slices.IndexFunc(clusters, func(c cluster) bool { return slices.Contains(c.cards[:], name) })
		return which, slices.Index(clusters[which].cards[:], name)
	}
	colours := g.colouring()
	for _, e := range g.edges() {
		ends := g.ends(e)
		i, cornerA := find(ends[0])
		j, cornerB := find(ends[1])
		a, b := leadOf(i, cornerA, j), leadOf(j, cornerB, i)
		if i == j {
			f.wires = append(f.wires, wire{ends, draw.Polyline(a.card, b.card), colours[e], 0.19})
			continue
		}
		pull := 0.6 + 0.3*a.to.Sub(b.to).Len()
		path := draw.Polyline(a.card, a.from, a.to)
		path.CubicTo(a.to.Add(a.inward.Mul(pull)), b.to.Add(b.inward.Mul(pull)), b.to)
		path.LineTo(b.from)
		path.LineTo(b.card)
		f.wires = append(f.wires, wire{ends, path, colours[e], 0.1})
	}
	return f
}
