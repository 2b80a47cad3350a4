package pack

import "github.com/deckpress/deckpress/render/internal/draw"

// A wall is the edge of the part of a card that may hold ink.
type wall struct {
	outline draw.Outline
	margin  float64
	radius  float64 // of the corners; negative if the margin has made them sharp
	sides   []side  // none on a round card
	inner   float64 // the radius of the largest circle within
}

type side struct {
	normal draw.Point // outwards
	offset float64    // from the centre of the card
	corner draw.Point // of the core, where this side starts
}

func newWall(opts Options) wall {
	w := wall{outline: opts.Outline, margin: opts.Margin.MM() + inkSpread}
	w.radius = opts.Outline.Radius.MM() - w.margin
	w.inner = w.depth(draw.Point{})
	if core := polygon(opts.Outline.Core); len(core) > 1 {
		for i, corner := range core {
			along := core.next(i).Sub(corner)
			normal := draw.Pt(along.Y, -along.X).Mul(1 / norm(along))
			w.sides = append(w.sides, side{normal, normal.Dot(corner) + w.radius, corner})
		}
	}
	return w
}

// depth is how far p lies within the wall.
func (w *wall) depth(p draw.Point) float64 {
	if len(w.outline.Core) == 1 {
		return w.radius - norm(p)
	}
	return w.outline.Depth(p).MM() - w.margin
}

// area is about the area within the wall, once that is moved outwards by grow.
func (w *wall) area(grow float64) float64 {
	bounds := w.outline.Bounds()
	inset := bounds.Grow(grow - w.margin)
	return w.outline.Area() * max(inset.W(), 0) * max(inset.H(), 0) / (bounds.W() * bounds.H())
}

// span is the greater of the width and the height within the wall.
func (w *wall) span() float64 {
	bounds := w.outline.Bounds()
	return max(bounds.W(), bounds.H()) - 2*w.margin
}

// press takes a disc and gives the sum of the squares of how far it reaches
// through each part of the wall, the sum of those depths, and the sum of the
// outward normals times the depths.
func (w *wall) press(p draw.Point, radius float64) (squares, depths float64, push draw.Point) {
	corner, rounded := draw.Point{}, len(w.sides) == 0
	for i, s := range w.sides {
		if d := s.normal.Dot(p) + radius - s.offset; d > 0 {
			squares, depths, push = squares+d*d, depths+d, push.Add(s.normal.Mul(d))
		}
		if radius < w.radius {
			before := w.sides[(i+len(w.sides)-1)%len(w.sides)]
			if v := p.Sub(s.corner); before.normal.Cross(v) > 0 && v.Cross(s.normal) > 0 {
				corner, rounded = s.corner, true
			}
		}
	}
	if !rounded {
		return squares, depths, push
	}
	v := p.Sub(corner)
	distance := norm(v) + 1e-12
	if d := distance + radius - w.radius; d > 0 {
		return d * d, d, v.Mul(d / distance)
	}
	return 0, 0, draw.Point{}
}
