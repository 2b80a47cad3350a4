package graph

import (
	"math"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/face/graph/pen"
)

func isFano(name string) bool { return name[0] == 'F' || isAddOn(name) }

func isAddOn(name string) bool { return name[0] == 'G' }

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

// diagram draws the plane with its corners at the given distance from centre.
func (p plane) diagram(centre draw.Point, radius float64, ground draw.Colour) []draw.Item {
	rim := pen.InkOn(ground)
	var triangle []draw.Point
	var badges []draw.Item
	lines := draw.Circle(centre, radius/2)
	for i, d := range p.corners() {
		corner, opposite := centre.Add(pen.Spoke(radius, i, 3)), centre.Sub(pen.Spoke(radius/2, i, 3))
		triangle = append(triangle, corner)
		lines = append(lines, draw.Polyline(corner, opposite)...)
		badges = append(badges, d.badge(corner, badgeShare*radius, rim)...)
		badges = append(badges, p.third(d, 7).badge(opposite, badgeShare*radius, rim)...)
	}
	return slices.Concat(
		[]draw.Item{pen.Line(append(lines, draw.Polygon(triangle...)...), rim, 0.028*radius)},
		badges, digit(7).badge(centre, badgeShare*radius, rim))
}

// diagramIn draws the plane as large as it goes in box.
func (p plane) diagramIn(box draw.Rect, ground draw.Colour) []draw.Item {
	radius := min(box.W()/(math.Sqrt(3)+2*badgeShare), box.H()/(1.5+2*badgeShare))
	return p.diagram(box.Centre().Add(draw.Pt(0, radius/4)), radius, ground)
}

// FanoPlane draws the diagram of the card F1 in box, for white paper.
func FanoPlane(box draw.Rect) []draw.Item { return planeOf("F1").diagramIn(box, draw.White) }

// fano draws the diagram, the list of triads and the name. An add-on is a
// negative: it lies on a solid panel.
func (b blank) fano(name string) []draw.Item {
	var panel []draw.Item
	if isAddOn(name) {
		b.ground = pen.InkOn(b.ground)
		panel = append(panel, draw.Filled(b.edge.Path(), b.ground))
		b = b.inset(b.unit())
	}
	switch box := b.box(); {
	case b.isDial():
		return append(panel, b.fanoDial(name)...)
	case box.W() > 1.25*box.H():
		return append(panel, b.fanoWide(name)...)
	}
	return append(panel, b.fanoUpright(name)...)
}

// fanoDial sets the name twice and the seven triads round the rim, between the triangle's corners.
func (b blank) fanoDial(name string) []draw.Item {
	u, rim, p := b.unit(), pen.InkOn(b.ground), planeOf(name)
	items := p.diagram(draw.Point{}, b.width()/2/(1+badgeShare), b.ground)
	for i, degrees := range []float64{241, 209, 121, 90, 59, 331, 299} {
		items = append(items, onRim(chip(digitsOf(p[i]), 4.9*u, rim), 25.4*u, degrees))
	}
	label := []draw.Item{pen.Centred(name, draw.Centred(10*u, 3.9*u), rim)}
	return append(items, bothWays(onRim(label, 25.6*u, 0))...)
}

// fanoUpright lists the triads in two rows under the diagram. A tall card has
// room to repeat them for the player opposite.
func (b blank) fanoUpright(name string) []draw.Item {
	u, rim, p, box := b.unit(), pen.InkOn(b.ground), planeOf(name), b.box()
	height, gap := 5.3*u, 1.3*u
	width := 3 * chipCell * height
	var list []draw.Item
	for i, triad := range p {
		x := box.Min.X + width/2 + float64(i%4)*(box.W()-width)/3
		y := box.Max.Y - height/2 - float64(1-i/4)*(height+gap)
		list = append(list, pen.Turned(chip(digitsOf(triad), height, rim), 0, draw.Pt(x, y)))
	}
	items := bothWays(cornerName(name, draw.Rect{Min: box.Min, Max: box.Min.Add(draw.Pt(width, height))}, rim))
	room := box
	room.Max.Y -= 2 * (height + gap)
	if box.H() > 1.35*box.W() {
		room.Min.Y = -room.Max.Y
		list = bothWays(list...)
	}
	return slices.Concat(items, list, p.diagramIn(room, b.ground))
}

// fanoWide lists the triads under the name on the left, and again on the right for the player opposite.
func (b blank) fanoWide(name string) []draw.Item {
	u, rim, p, box := b.unit(), pen.InkOn(b.ground), planeOf(name), b.box()
	height := 5.6 * u
	width := 3 * chipCell * height
	list := []draw.Item{cornerName(name, draw.Rect{Min: box.Min, Max: box.Min.Add(draw.Pt(width, height))}, rim)}
	for i, triad := range p {
		at := box.Min.Add(draw.Pt(width/2, height/2+float64(i+1)*(box.H()-height)/7))
		list = append(list, pen.Turned(chip(digitsOf(triad), height, rim), 0, at))
	}
	return append(bothWays(list...), p.diagramIn(draw.Centred(box.W()-2*width-3*u, box.H()), b.ground)...)
}

// cornerName sets a fano's name at the left of box. Names of every length come out equally high.
func cornerName(name string, box draw.Rect, colour draw.Colour) draw.Item {
	label := []draw.Item{pen.Centred(name, draw.Around(box.Centre(), box.W(), 0.88*box.H()), colour)}
	return pen.Turned(label, 0, draw.Pt(box.Min.X-draw.Bounds(label, draw.Identity).Min.X, 0))
}
