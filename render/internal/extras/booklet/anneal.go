package booklet

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// An annealer moves whole rings of cards about a disc in search of a clear picture.
type annealer struct {
	network
	rings  rotation
	edges  []edge
	radius float64
	at     []draw.Point
	// Without a symmetry to give it shape, a network is held together by
	// springs that keep cards as far apart as they are in connections.
	springs [][]int
	stride  float64 // the length of a connection
	notch   float64 // the angle between the directions that a ring may take, if any
}

// anneal returns positions for a connected network, and a cost by which to
// compare them with others.
func anneal(g network, r rotation, random *rand.Rand) ([]draw.Point, float64) {
	a := annealer{network: g, rings: r, edges: g.edges(), at: make([]draw.Point, len(g.names))}
	a.radius = 2 * math.Sqrt(float64(len(a.edges)))
	if r.order() > 1 {
		a.notch = math.Pi / float64(r.order())
	} else {
		a.stride = max(1.7*pitch, 1.25*math.Sqrt(float64(len(a.edges))))
		a.radius *= 1.3
		for v := range g.names {
			_, distance := g.search(v)
			a.springs = append(a.springs, distance)
		}
	}
	for _, ring := range a.rings {
		a.set(ring, a.near(draw.Point{}, a.radius, random))
	}
	const hottest, coldest = 6.0, 0.03
	steps := 80 * len(a.rings)
	for step := range steps {
		heat := hottest * math.Pow(coldest/hottest, float64(step)/float64(steps))
		ring := a.rings[random.IntN(len(a.rings))]
		here, now := a.at[ring[0]], a.cost(ring[0], math.Inf(1))
		for range 7 {
			a.set(ring, a.near(here, 2*a.radius*math.Pow(0.02, random.Float64()), random))
			limit := now + heat*random.ExpFloat64()
			if cost := a.cost(ring[0], limit); cost <= limit {
				here, now = a.at[ring[0]], cost
			}
		}
		a.set(ring, here)
	}
	total := 0.0
	for _, ring := range a.rings {
		total += a.cost(ring[0], math.Inf(1))
	}
	if a.notch > 0 {
		// Stand the picture up, with an outermost card at the top.
		top := slices.MaxFunc(a.at, func(p, q draw.Point) int { return cmp.Compare(p.Len(), q.Len()) })
		turn := draw.Rotate(-math.Pi/2 - math.Atan2(top.Y, top.X))
		for v, p := range a.at {
			a.at[v] = turn.Apply(p)
		}
	}
	return a.at, total
}

// near picks a point of the disc within reach of p. Rings keep to a few
// directions, so that they line up with each other.
func (a *annealer) near(p draw.Point, reach float64, random *rand.Rand) draw.Point {
	p = p.Add(draw.Polar(reach*math.Sqrt(random.Float64()), 2*math.Pi*random.Float64()))
	angle := math.Atan2(p.Y, p.X)
	if a.notch > 0 {
		angle = math.Round((angle+math.Pi/2)/a.notch)*a.notch - math.Pi/2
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
// graze it, and its own lines' length, crossings and grazes. It stops counting
// once past the limit.
func (a *annealer) cost(v int, limit float64) float64 {
	p, cost := a.at[v], 0.0
	for u, q := range a.at {
		if u != v {
			square := p.Sub(q).Dot(p.Sub(q))
			cost += 8 * max(0, 1.2*pitch*pitch-square)
			if a.springs == nil {
				cost += 22 / (square + 0.1)
			} else {
				strain := math.Sqrt(square)/(a.stride*float64(a.springs[v][u])) - 1
				cost += 2.5 * strain * strain
			}
		}
	}
	for _, e := range a.edges {
		if e[0] != v && e[1] != v {
			cost += grazing(p, a.at[e[0]], a.at[e[1]])
		}
	}
	for _, w := range a.neighbours[v] {
		if cost > limit {
			break
		}
		q := a.at[w]
		cost += 0.006 * p.Sub(q).Dot(p.Sub(q))
		if isSpoke := math.Abs(p.Cross(q)) < 1e-6 && p.Dot(q) > 0; a.notch > 0 && !isSpoke {
			cost += 1.5 // rings look best joined by spokes
		}
		for u, other := range a.at {
			if u != v && u != w {
				cost += grazing(other, p, q)
			}
		}
		for _, e := range a.edges {
			if e[0] != v && e[1] != v && e[0] != w && e[1] != w && draw.SegmentsCross(p, q, a.at[e[0]], a.at[e[1]]) {
				cost++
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

// squareToLine is the squared distance from p to the line between a and b.
func squareToLine(p, a, b draw.Point) float64 {
	along, to := b.Sub(a), p.Sub(a)
	switch ahead, length := to.Dot(along), along.Dot(along); {
	case ahead <= 0:
		return to.Dot(to)
	case ahead >= length:
		return p.Sub(b).Dot(p.Sub(b))
	default:
		return max(0, to.Dot(to)-ahead*ahead/length)
	}
}
