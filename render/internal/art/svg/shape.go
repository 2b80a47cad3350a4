package svg

import (
	"github.com/deckpress/deckpress/render/internal/draw"
)

func (r reader) shape(n *node, sc scope) part {
	path := r.outline(n, sc)
	if len(path) == 0 || !r.spend(cost{segments: len(path)}) {
		return nothing
	}
	return r.painted(n, path, path.Bounds(), sc)
}

func (r reader) outline(n *node, sc scope) draw.Path {
	// radii reads rx and ry, either of which stands for both.
	radii := func() draw.Point {
		x, y := r.length(n.attr("rx"), sc, sc.view.X, -1), r.length(n.attr("ry"), sc, sc.view.Y, -1)
		if x < 0 || y < 0 {
			x, y = max(x, y), max(x, y)
		}
		return draw.Pt(x, y)
	}
	switch n.name {
	case "rect":
		at := r.point(n, "x", "y", sc)
		if box := (draw.Rect{Min: at, Max: at.Add(r.point(n, "width", "height", sc))}); !box.Empty() {
			return roundedRect(box, radii())
		}
	case "circle":
		if radius := r.length(n.attr("r"), sc, sc.diagonal(), 0); radius > 0 {
			return ellipse(r.point(n, "cx", "cy", sc), draw.Pt(radius, radius))
		}
	case "ellipse":
		if radii := radii(); radii.X > 0 && radii.Y > 0 {
			return ellipse(r.point(n, "cx", "cy", sc), radii)
		}
	case "line":
		return draw.Polyline(r.point(n, "x1", "y1", sc), r.point(n, "x2", "y2", sc))
	default:
		return r.listedOutline(n)
	}
	return nil
}

// listedOutline reads a path, polyline or polygon, which is the same in every copy.
func (r reader) listedOutline(n *node) draw.Path {
	if n.path != nil {
		return n.path
	}
	ok := true
	if n.name != "path" {
		n.path, ok = parsePoints(n.attr("points"))
	} else if data := n.attr("d"); data != "none" {
		n.path, n.midArc, ok = ParsePath(data)
	}
	if n.name == "polygon" && len(n.path) > 0 {
		n.path.Close()
	}
	if !ok {
		r.note("the rest of a path after a mistake in its data")
	}
	return n.path
}

// painted fills, strokes and marks a path of n. Gradients and patterns span box.
func (r reader) painted(n *node, path draw.Path, box draw.Rect, sc scope) part {
	p := part{box: box}
	switch {
	case sc.invisible || box == draw.Nowhere && !shapes[n.name]:
		return p
	case sc.clipping:
		p.items = []draw.Item{draw.Shape{Path: path, Fill: draw.White, EvenOdd: sc.clipEvenOdd}}
		return p
	}
	for _, layer := range sc.order {
		switch {
		case layer == markerLayer:
			p.items = append(p.items, r.markers(n, path, box, sc)...)
		case box == draw.Nowhere: // the path only moves
		case layer == fillLayer:
			if !box.Empty() {
				p.items = append(p.items, r.inked(draw.Shape{Path: path, EvenOdd: sc.evenOdd}, sc.fill, sc.fillOpacity, box, sc)...)
			}
		default:
			p.items = append(p.items, r.stroked(n, path, box, sc)...)
		}
	}
	// A fill and the stroke over it make one shape, so that the path is stored once.
	if len(p.items) == 2 {
		fill, _ := p.items[0].(draw.Shape)
		stroke, _ := p.items[1].(draw.Shape)
		if fill.Fill != nil && !fill.Stroke.Visible() && stroke.Fill == nil && stroke.Stroke.Visible() && &fill.Path[0] == &stroke.Path[0] {
			fill.Stroke = stroke.Stroke
			p.items = append(p.items[:0], fill)
		}
	}
	return p
}

func (r reader) stroked(n *node, path draw.Path, box draw.Rect, sc scope) []draw.Item {
	pen := draw.Stroke{Width: sc.resolve(sc.strokeWidth, sc.diagonal()), Cap: sc.cap, Join: sc.join, MiterLimit: sc.miterLimit}
	if sc.stroke == (ink{}) || pen.Width <= 0 || !r.spend(cost{segments: len(sc.dashes)}) {
		return nil
	}
	scale, period := 1.0, 0.0
	if stated, _ := only(n.attr("pathLength"), (*scanner).number); stated > 0 && sc.dashes != nil {
		scale = pathLength(path) / stated
	}
	for _, dash := range sc.dashes {
		pen.Dashes = append(pen.Dashes, scale*sc.resolve(dash, sc.diagonal()))
		period += pen.Dashes[len(pen.Dashes)-1]
	}
	if pen.DashOffset = scale * sc.resolve(sc.dashOffset, sc.diagonal()); period < tiny {
		pen.Dashes, pen.DashOffset = nil, 0
	} else if len(pen.Dashes)%2 == 1 {
		pen.Dashes = append(pen.Dashes, pen.Dashes...)
	}
	if pen.Cap != draw.SquareCap || sc.nonScaling {
		return r.line(draw.Shape{Path: path, Stroke: pen}, box, sc)
	}
	lines, dots := squareDots(path, pen.Width)
	return append(r.line(draw.Shape{Path: lines, Stroke: pen}, box, sc),
		r.line(draw.Shape{Path: dots, Stroke: draw.Stroke{Width: pen.Width}}, box, sc)...)
}

// squareDots takes out the subpaths of no length, whose square caps PDF leaves
// out, and gives for each a line that makes the same square without caps.
func squareDots(path draw.Path, width float64) (lines, dots draw.Path) {
	for rest := path; len(rest) > 0; {
		end, at, still := 1, rest[0].To, true
		for ; end < len(rest) && rest[end].Op != draw.Move; end++ {
			s := rest[end]
			still = still && (s.Op == draw.Close || s.To == at && (s.Op == draw.Line || s.C1 == at && s.C2 == at))
		}
		if still && end > 1 {
			dots = append(dots, draw.Polyline(at.Sub(draw.Pt(width/2, 0)), at.Add(draw.Pt(width/2, 0)))...)
		} else {
			lines = append(lines, rest[:end]...)
		}
		rest = rest[end:]
	}
	if dots == nil {
		return path, nil // still shared with the fill
	}
	return lines, dots
}

// line paints the stroke of a shape.
func (r reader) line(shape draw.Shape, box draw.Rect, sc scope) []draw.Item {
	if len(shape.Path) == 0 {
		return nil
	}
	items := r.inked(shape, sc.stroke, sc.strokeOpacity, box, sc)
	if sc.nonScaling && len(items) == 1 {
		if shape, ok := items[0].(draw.Shape); ok {
			return r.unscaled(shape, sc.toPage)
		}
		r.note("a non-scaling stroke with a pattern")
	}
	return items
}

// unscaled strokes a shape with a pen that is measured on the page.
func (r reader) unscaled(shape draw.Shape, toPage draw.Matrix) []draw.Item {
	toPage.E, toPage.F = 0, 0
	back, _ := toPage.Inverse()
	if !r.usable(back) {
		return nil
	}
	shape.Path = shape.Path.Transform(toPage)
	if g, ok := shape.Stroke.Paint.(*draw.Gradient); ok {
		g.Transform = g.Transform.Then(toPage)
	}
	return wrap([]draw.Item{shape}, draw.Group{Transform: back})
}

// pathLength measures a path closely enough to lay dashes along it.
func pathLength(path draw.Path) (total float64) {
	for a, b := range path.Chords(32) {
		total += b.Sub(a).Len()
	}
	return total
}
