package svg

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A vertex is where a path's segments meet. A direction that is zero is absent.
type vertex struct{ at, in, out draw.Point }

func vertices(path draw.Path) []vertex {
	var list []vertex
	first := 0 // the vertex that began the subpath
	for _, s := range path {
		if s.Op == draw.Move {
			first, list = len(list), append(list, vertex{at: s.To})
			continue
		}
		if s.Op == draw.Close {
			s.To = list[first].at
		}
		from := &list[len(list)-1]
		if s.Op != draw.Cubic {
			s.C1, s.C2 = s.To, from.at
		}
		from.out = direction(s.C1.Sub(from.at), s.C2.Sub(from.at), s.To.Sub(from.at), from.in)
		next := vertex{at: s.To, in: direction(s.To.Sub(s.C2), s.To.Sub(s.C1), s.To.Sub(from.at), from.in)}
		if s.Op == draw.Close {
			next.out, list[first].in = list[first].out, next.in
		}
		list = append(list, next)
	}
	return list
}

// direction is the first of the steps that goes anywhere, at length 1.
func direction(steps ...draw.Point) draw.Point {
	for _, step := range steps {
		if length := step.Len(); length > tiny {
			return step.Mul(1 / length)
		}
	}
	return draw.Point{}
}

// heading is halfway between the directions in and out.
func (v vertex) heading() float64 {
	d := direction(v.in.Add(v.out), draw.Pt(-v.in.Y, v.in.X))
	return math.Atan2(d.Y, d.X)
}

var takesMarkers = set("path line polyline polygon")

// markers draws the arrowheads and dots on a path.
func (r reader) markers(n *node, path draw.Path, box draw.Rect, sc scope) []draw.Item {
	if sc.markers == [3]string{} || !takesMarkers[n.name] {
		return nil
	}
	var all []vertex
	for i, v := range vertices(path) {
		if _, skip := slices.BinarySearch(n.midArc, i); !skip {
			all = append(all, v)
		}
	}
	// Browsers turn the first and the last marker along the path, even if it is closed.
	all[0].in, all[len(all)-1].out = draw.Point{}, draw.Point{}
	sc.context = &frame{scope: sc, box: box}
	end := len(all) - 1
	var items []draw.Item
	for place, corners := range [3][]vertex{all[:1], all[min(1, end):end], all[end:]} {
		marker := r.follow(sc.markers[place])
		for _, v := range corners {
			if marker != nil && marker.name == "marker" && r.spend(cost{bytes: 16 + marker.weight}) {
				items = append(items, r.marker(marker, v, place == 0, sc)...)
			}
		}
	}
	return items
}

func (r reader) marker(n *node, v vertex, atStart bool, sc scope) []draw.Item {
	port := draw.XYWH(0, 0, r.length(n.attr("markerWidth"), sc, sc.view.X, 3), r.length(n.attr("markerHeight"), sc, sc.view.Y, 3))
	angle, _ := only(n.attr("orient"), (*scanner).angle)
	if orient := n.attr("orient"); orient == "auto-start-reverse" && atStart {
		angle = v.heading() + math.Pi
	} else if orient == "auto" || orient == "auto-start-reverse" {
		angle = v.heading()
	}
	scale := 1.0
	if n.attr("markerUnits") != "userSpaceOnUse" {
		scale = sc.resolve(sc.strokeWidth, sc.diagonal())
	}
	toPort, ok := sc.viewIn(port, n)
	if !ok {
		return nil
	}
	tip := toPort.Apply(r.point(n, "refX", "refY", sc))
	place := draw.Translate(tip.Mul(-1)).Then(draw.Scale(scale, scale)).Then(draw.Rotate(angle)).Then(draw.Translate(v.at))
	return r.under(place, sc, func(sc scope) part {
		items := r.referenced(n, toPort, sc)
		if !r.styleOf(n).overflows {
			items = cropped(items, port)
		}
		return part{items, draw.Nowhere}
	}).items
}
