package pack

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// This file holds the inner loops of the search. Each first sifts a body's discs with a
// rough test that has no branch to mispredict, and then measures the few that are left.

// A sieve holds discs by their place from the body's centre.
type sieve [mostDiscs]disc

// oneIfNegative takes no branch.
func oneIfNegative(v float64) uint { return uint(math.Float64bits(v) >> 63) }

// turned is p turned and scaled as (1, 0) is to become axis.
func turned(p, axis draw.Point) draw.Point {
	return draw.Point{X: axis.X*p.X - axis.Y*p.Y, Y: axis.Y*p.X + axis.X*p.Y}
}

// pairEnergy presses the discs of a, grown by keep, into the field of b. It counts in the cells of that field.
func (c *card) pairEnergy(a, b *body, keep float64) float64 {
	field, scale := &b.shape.field, a.length*b.cells
	back := draw.Pt(b.axis.X, -b.axis.Y)
	apart, axis := turned(a.centre.Sub(b.centre), back).Mul(b.cells), turned(a.axis, back).Mul(scale)
	centre := apart.Add(draw.Pt(fieldHalf, fieldHalf))
	keep *= b.cells
	near := field.sift(&c.sieve, a.shape.discs, centre, axis, scale, keep)
	if len(near) == 0 {
		return 0
	}
	var squares, depths, torque, growth float64
	var push draw.Point
	for i := range near {
		d := &near[i]
		var distance, dx, dy float64
		if x, y := centre.X+d.centre.X, centre.Y+d.centre.Y; onGrid(x, y) {
			column, row := int(x), int(y)
			distance, dx, dy = field.cell(column, row).at(x-float64(column), y-float64(row))
		} else {
			distance, dx, dy = field.beyond(x, y)
		}
		depth := d.radius + keep - distance
		depth = (depth + math.Abs(depth)) / 2 // or 0
		squares, depths = squares+depth*depth, depths+depth
		push = push.Sub(draw.Pt(dx, dy).Mul(depth))
		torque -= depth * (d.centre.X*dy - d.centre.Y*dx)
		growth += depth * (d.radius - d.centre.X*dx - d.centre.Y*dy)
	}
	cell := b.length * fieldCell
	twice := 2 * cell * cell
	force := turned(push, b.axis).Mul(2 * cell)
	a.force, b.force = a.force.Add(force), b.force.Sub(force)
	a.torque += twice * torque
	b.torque -= twice * (torque + apart.Cross(push))
	a.growth += twice * growth
	b.growth += twice * (squares - growth - apart.Dot(push) - keep*depths)
	return squares * cell * cell
}

// sift keeps the discs that may be nearer than keep to the outline.
func (f *field) sift(into *sieve, discs []disc, centre, axis draw.Point, scale, keep float64) []disc {
	// The nearest node stands for each point, which is at most half a diagonal from it.
	centre, keep = centre.Add(draw.Pt(0.5, 0.5)), keep+math.Sqrt2/2
	var n uint
	for i := range discs {
		arm, radius := turned(discs[i].centre, axis), scale*discs[i].radius
		column, row := int(centre.X+arm.X), int(centre.Y+arm.Y)
		// Off the grid, its edge is nearer to the outline than the point is.
		column, row = max(0, min(column, fieldSide-1)), max(0, min(row, fieldSide-1))
		to := &into[n%mostDiscs]
		to.centre, to.radius = arm, radius
		n += oneIfNegative(float64(f[uint(row*fieldSide+column)%uint(len(f))]) - (radius + keep))
	}
	return into[:n]
}

// wallEnergy presses the discs of b, grown by keep, into the wall.
func (c *card) wallEnergy(b *body, keep float64) float64 {
	centre, axis, length, room := b.centre, b.axis.Mul(b.length), b.length, c.wall.inner-keep
	var n uint
	for _, d := range b.shape.discs {
		arm, radius := turned(d.centre, axis), length*d.radius
		p, free := centre.Add(arm), room-radius
		to := &c.sieve[n%mostDiscs]
		to.centre, to.radius = arm, radius
		n += oneIfNegative(free*math.Abs(free) - p.Dot(p))
	}
	var sum, torque, growth float64
	var force draw.Point
	for _, d := range c.sieve[:n] {
		var squares, depths float64
		var push draw.Point
		if p := centre.Add(d.centre); c.wall.sides == nil { // as press would, without the call
			distance := norm(p) + 1e-12
			depths = distance + d.radius - room
			squares, push = depths*depths, p.Mul(depths/distance)
		} else {
			squares, depths, push = c.wall.press(p, d.radius+keep)
		}
		sum, force = sum+squares, force.Add(push)
		torque, growth = torque+d.centre.Cross(push), growth+d.centre.Dot(push)+depths*d.radius
	}
	b.force, b.torque, b.growth = b.force.Add(force.Mul(2)), b.torque+2*torque, b.growth+2*growth
	return sum
}
