package graph

import (
	"math"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// A plane is the seven triads of a fano, in rising order.
type plane []string

func planeOf(name string) plane { return design.FanoTriads(name) }

// third completes the line through a and b.
func (p plane) third(a, b digit) digit {
	i := slices.IndexFunc(p, func(triad string) bool {
		digits := digitsOf(triad)
		return slices.Contains(digits, a) && slices.Contains(digits, b)
	})
	digits := digitsOf(p[i])
	return digits[0] + digits[1] + digits[2] - a - b
}

// corners chooses the triangle's corners, clockwise. On every fano 1 is at the
// top and 7 in the centre; the circle is the later of the two lines that miss both.
func (p plane) corners() [3]digit {
	var circle []digit
	for _, triad := range p {
		if !strings.ContainsAny(triad, "17") {
			circle = digitsOf(triad)
		}
	}
	corners := []digit{p.third(7, circle[0]), p.third(7, circle[1]), p.third(7, circle[2])}
	slices.Sort(corners)
	return [3]digit{corners[0], corners[2], corners[1]}
}

// badgeShare is the radius of a diagram's badges, as a fraction of the distance from its centre to a corner.
const badgeShare = 0.222

// diagram draws the plane with its corners at the given distance from centre, for a pale ground.
func (p plane) diagram(centre draw.Point, radius float64) []draw.Item {
	var triangle []draw.Point
	var badges []draw.Item
	lines := draw.Circle(centre, radius/2)
	for i, d := range p.corners() {
		corner, opposite := centre.Add(pen.Spoke(radius, i, 3)), centre.Sub(pen.Spoke(radius/2, i, 3))
		triangle = append(triangle, corner)
		lines = append(lines, draw.Polyline(corner, opposite)...)
		badges = append(badges, d.badge(corner, badgeShare*radius, pen.Ink)...)
		badges = append(badges, p.third(d, 7).badge(opposite, badgeShare*radius, pen.Ink)...)
	}
	return slices.Concat(
		[]draw.Item{pen.Line(append(lines, draw.Polygon(triangle...)...), pen.Ink, 0.028*radius)},
		badges, digit(7).badge(centre, badgeShare*radius, pen.Ink))
}

// FanoPlane draws the diagram of the card F1 as large as it goes in box, for white paper.
func FanoPlane(box draw.Rect) []draw.Item {
	radius := min(box.W()/(math.Sqrt(3)+2*badgeShare), box.H()/(1.5+2*badgeShare))
	return planeOf("F1").diagram(box.Centre().Add(draw.Pt(0, radius/4)), radius)
}
