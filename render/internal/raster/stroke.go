package raster

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A pen outlines strokes. It works in the path's own coordinates and maps the
// outline afterwards, so a stretched stroke is stretched too.
type pen struct {
	draw.Stroke
	scan    *scanner
	m       draw.Matrix
	radius  float64
	arcStep float64 // the angle of one straight piece of a round cap or join

	line, dash, firstDash polyline
	start, last           draw.Point // of the contour being traced, in pixels
	tracing               bool
}

// stroke adds the outline of a stroke to scan. It returns how much of that
// outline is ink: 1, unless the dashes are too fine to draw one by one.
func (p *pen) stroke(scan *scanner, path draw.Path, stroke draw.Stroke, m draw.Matrix) float64 {
	tolerance := flatness / m.Stretch()
	p.Stroke, p.scan, p.m, p.radius = stroke, scan, m, stroke.Width/2
	p.arcStep = clamp(math.Sqrt(8*tolerance/p.radius), math.Pi/128, math.Pi/4)
	dashed, share := p.planDashes(path, tolerance)
	p.line.flatten(path, draw.Identity, tolerance, true, func(line *polyline) {
		if dashed && len(line.points) > 1 {
			p.dashes(line)
		} else {
			p.outline(line, draw.Pt(1, 0))
		}
	})
	return share
}

// outline traces down one side of a line and back up the other. A line of one
// point is only its caps, which face in the given direction.
func (p *pen) outline(line *polyline, direction draw.Point) {
	points := line.points
	n := len(points)
	if n == 1 {
		if p.Cap != draw.ButtCap {
			p.cap(points[0].Point, direction)
			p.cap(points[0].Point, direction.Mul(-1))
			p.closeContour()
		}
		return
	}
	for _, backwards := range [...]bool{false, true} {
		at := func(i int) vertex {
			if i >= n {
				i -= n
			}
			if backwards {
				i = n - 1 - i
			}
			return points[i]
		}
		corners := n - 2
		if line.closed {
			corners = n
		}
		in, inLength := heading(at(0).Point, at(1).Point)
		for i := 1; i <= corners; i++ {
			out, outLength := heading(at(i).Point, at(i+1).Point)
			p.join(at(i), in, out, min(inLength, outLength))
			in, inLength = out, outLength
		}
		if line.closed {
			p.closeContour()
		} else {
			p.cap(at(n-1).Point, in)
		}
	}
	p.closeContour()
}

// side is the offset from a line to the edge of its stroke that is being traced.
func (p *pen) side(direction draw.Point) draw.Point {
	return draw.Pt(direction.Y*p.radius, -direction.X*p.radius)
}

// join turns a corner; room is the length of the shorter piece that meets there.
func (p *pen) join(at vertex, in, out draw.Point, room float64) {
	sin, cos := in.Cross(out), in.Dot(out)
	before, after := p.side(in), p.side(out)
	inner := sin < 0
	var meet bool // whether the two edges are drawn to where they cross
	switch {
	case inner:
		meet = cos > -0.99 && -sin*p.radius <= room*min(1, (1+cos)/2)
	case at.smooth || p.Join == draw.RoundJoin:
		meet = cos > 1-p.arcStep*p.arcStep/2
	case p.Join == draw.MiterJoin:
		meet = p.Miter()*p.Miter()*(1+cos) >= 2
	}
	if meet {
		p.trace(at.Add(before.Add(after).Mul(1 / (1 + cos))))
		return
	}
	p.trace(at.Add(before))
	if inner {
		// Going by way of the corner keeps the winding positive however short the pieces are.
		p.trace(at.Point)
	} else if at.smooth || p.Join == draw.RoundJoin {
		p.arc(at.Point, before, math.Atan2(math.Abs(sin), cos))
	}
	p.trace(at.Add(after))
}

func (p *pen) cap(at, direction draw.Point) {
	side := p.side(direction)
	if p.Cap == draw.SquareCap {
		at = at.Add(direction.Mul(p.radius))
	}
	p.trace(at.Add(side))
	if p.Cap == draw.RoundCap {
		p.arc(at, side, math.Pi)
	}
	p.trace(at.Sub(side))
}

// arc traces the points strictly between the ends of a clockwise arc.
func (p *pen) arc(centre, spoke draw.Point, angle float64) {
	pieces := int(clamp(angle/p.arcStep+1, 1, maxPieces))
	turn := draw.Rotate(angle / float64(pieces))
	for range pieces - 1 {
		spoke = turn.Apply(spoke)
		p.trace(centre.Add(spoke))
	}
}

func (p *pen) trace(to draw.Point) {
	to = p.m.Apply(to)
	if p.tracing {
		p.scan.add(p.last, to)
	} else {
		p.start, p.tracing = to, true
	}
	p.last = to
}

func (p *pen) closeContour() {
	if p.tracing {
		p.scan.add(p.last, p.start)
		p.tracing = false
	}
}
