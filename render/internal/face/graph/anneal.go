package graph

import (
	"math"
	"math/rand/v2"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// An annealer moves whole rings of cards about a disc in search of a clear picture.
type annealer struct {
	network
	rotation
	edges  []edge
	radius float64
	at     []draw.Point
}

// anneal returns positions for a connected network, and a cost by which to
// compare them with others.
func anneal(g network, r rotation, random *rand.Rand) ([]draw.Point, float64) {
	a := annealer{network: g, rotation: r, edges: g.edges(), at: make([]draw.Point, len(g.names))}
	a.radius = 2 * math.Sqrt(float64(len(a.edges)))
	for _, ring := range a.rings {
		a.set(ring, a.near(draw.Point{}, a.radius, random))
	}
	const hottest, coldest = 6.0, 0.03
	steps := 500 * len(a.rings)
	for step := range steps {
		progress := float64(step) / float64(steps)
		ring := a.rings[random.IntN(len(a.rings))]
		from, before := a.at[ring[0]], a.cost(ring[0])
		reach := 2 * a.radius * math.Pow(0.02, random.Float64())
		a.set(ring, a.near(from, reach, random))
		if a.cost(ring[0])-before > hottest*math.Pow(coldest/hottest, progress)*random.ExpFloat64() {
			a.set(ring, from)
		}
	}
	total := 0.0
	for _, ring := range a.rings {
		total += a.cost(ring[0])
	}
	return a.at, total
}

// near picks a point of the disc within reach of p. Rings keep to a few
// directions, so that they line up with each other.
func (a *annealer) near(p draw.Point, reach float64, random *rand.Rand) draw.Point {
	p = p.Add(draw.Polar(reach*math.Sqrt(random.Float64()), 2*math.Pi*random.Float64()))
	angle := math.Atan2(p.Y, p.X)
	if a.order() > 1 {
		notch := math.Pi / float64(a.order()*(1+(len(a.rings)-1)/2))
		angle = math.Round((angle+math.Pi/2)/notch)*notch - math.Pi/2
	}
	return draw.Polar(min(p.Len(), a.radius), angle)
}

func (a *annealer) set(ring []int, p draw.Point) {
	turn := draw.Rotate(2 * math.Pi / float64(len(ring)))
	for _, v := range ring {
		a.at[v], p = p, turn.Apply(p)
	}
}

// cost is all that is amiss around one card: close neighbours, lines that
// graze it, and its own lines' length, crossings and grazes.
func (a *annealer) cost(v int) float64 {
	p, cost := a.at[v], 0.0
	for u, q := range a.at {
		if u != v {
			square := dot(p.Sub(q), p.Sub(q))
			cost += 22/(square+0.1) + 8*max(0, 1.2*pitch*pitch-square)
		}
	}
	for _, e := range a.edges {
		if e[0] != v && e[1] != v {
			cost += grazing(p, a.at[e[0]], a.at[e[1]])
		}
	}
	for _, w := range a.neighbours[v] {
		q := a.at[w]
		cost += 0.006 * dot(p.Sub(q), p.Sub(q))
		for u, other := range a.at {
			if u != v && u != w {
				cost += grazing(other, p, q)
			}
		}
		for _, e := range a.edges {
			if e[0] != v && e[1] != v && e[0] != w && e[1] != w && crosses(p, q, a.at[e[0]], a.at[e[1]]) {
				cost += 0.6
			}
		}
	}
	return cost
}

// grazing is the cost of the line from a to b passing the label at p.
func grazing(p, a, b draw.Point) float64 {
	const comfortable = 1.9
	square := squareToLine(p, a, b)
	if square >= comfortable*comfortable {
		return 0
	}
	cost := 3 * (comfortable - math.Sqrt(square))
	if square < clearance*clearance {
		cost += 4
	}
	return cost
}

func dot(p, q draw.Point) float64 { return p.X*q.X + p.Y*q.Y }

func cross(p, q draw.Point) float64 { return p.X*q.Y - p.Y*q.X }

// squareToLine is the squared distance from p to the line between a and b.
func squareToLine(p, a, b draw.Point) float64 {
	along, to := b.Sub(a), p.Sub(a)
	switch ahead, length := dot(to, along), dot(along, along); {
	case ahead <= 0:
		return dot(to, to)
	case ahead >= length:
		return dot(p.Sub(b), p.Sub(b))
	default:
		return max(0, dot(to, to)-ahead*ahead/length)
	}
}

// crosses reports whether the lines ab and cd cross.
func crosses(a, b, c, d draw.Point) bool {
	ab, cd := b.Sub(a), d.Sub(c)
	return cross(ab, c.Sub(a))*cross(ab, d.Sub(a)) < 0 && cross(cd, a.Sub(c))*cross(cd, b.Sub(c)) < 0
}
