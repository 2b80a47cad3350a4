package pack

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

const (
	// sizeSpring and sizeStiffening hold a symbol to its planned size: a tenth more or less is
	// cheap, a third is dear.
	sizeSpring, sizeStiffening = 3.5, 30
	// An inner symbol is drawn to innerDepth units from the wall, by a spring of innerSpring.
	innerDepth, innerSpring = 1.25, 3
)

// A model treats symbols as slightly soft bodies under a pressure to grow. Its
// energy is the sum of the squared overlaps, less the pressure times their sizes.
type model struct {
	bodies   []body
	pressure float64
	// keep is the distance that bodies i < j keep, at i*n+j, and at i*n+i that
	// which body i keeps from the wall.
	keep []float64
	// shortest is the length below which a body resists being squeezed.
	shortest []float64
	work     int // bodies evaluated so far
}

// A body is a pose made ready for evaluation, with the energy's gradient.
type body struct {
	pose
	cos, sin, slope float64
	reach           float64
	moving          bool

	force          draw.Point
	torque, growth float64 // by angle, and by the logarithm of the length
}

func newModel(n int) model {
	return model{bodies: make([]body, n), keep: make([]float64, n*n), shortest: make([]float64, n)}
}

// soften sets the pressure that gives overlaps of about softness, in units, and
// widens all distances to make up for them.
func (c *card) soften(softness, gap float64) {
	overlap := softness * c.unit
	c.pressure = 4 * overlap * c.unit
	n := len(c.bodies)
	for i := range n {
		for j := i + 1; j < n; j++ {
			c.keep[i*n+j] = gap + overlap
		}
		c.keep[i*n+i] = overlap
		c.shortest[i] = c.minLength
	}
}

func (c *card) place(i int, p pose) {
	b := &c.bodies[i]
	p.length = max(p.length, speck/10)
	b.pose, b.reach = p, p.length*c.symbols[i].radius
	var angle float64
	angle, b.slope = c.angle(p.turn)
	b.sin, b.cos = math.Sincos(angle)
}

func (c *card) placeAll(poses []pose) {
	for i, p := range poses {
		c.place(i, p)
	}
}

func (c *card) poses() []pose {
	poses := make([]pose, len(c.bodies))
	for i := range c.bodies {
		poses[i] = c.bodies[i].pose
	}
	return poses
}

// energy sums every term that depends on the given bodies, and finds their gradients.
func (c *card) energy(moving []int) float64 {
	for _, i := range moving {
		b := &c.bodies[i]
		b.moving, b.force, b.torque, b.growth = true, draw.Point{}, 0, 0
	}
	sum := c.sizeEnergy()
	for _, i := range moving {
		sum += c.contactEnergy(i)
	}
	for _, i := range moving {
		c.bodies[i].moving = false
	}
	return sum
}

// sizeEnergy rewards size, and ties each body's share of its planned length to the card's mean.
func (c *card) sizeEnergy() float64 {
	n := float64(len(c.bodies))
	mean := 0.0
	for i := range c.bodies {
		mean += c.symbols[i].weight * c.bodies[i].length / c.symbols[i].planned
	}
	mean /= n
	sum, pull := -mean*n, 0.0
	for i := range c.bodies {
		s, b := &c.symbols[i], &c.bodies[i]
		share := b.length / s.planned
		off := share - mean
		spring := c.stiffness * (1 + s.weight) / 2
		sum += spring * off * off * (1 + sizeStiffening*off*off)
		slope := spring * off * (2 + 4*sizeStiffening*off*off)
		pull += slope
		b.growth += c.pressure * slope * share
	}
	sum *= c.pressure
	for i := range c.bodies {
		s, b := &c.symbols[i], &c.bodies[i]
		b.growth -= c.pressure * (1 + pull/n) * s.weight * b.length / s.planned
		if short := c.shortest[i] - b.length; short > 0 {
			sum += 4 * short * short
			b.growth -= 8 * short * b.length
		}
	}
	return sum
}

// contactEnergy is that of body i against the wall and the other bodies. A pair
// of moving bodies is counted for its first only.
func (c *card) contactEnergy(i int) float64 {
	c.work++
	n, a := len(c.bodies), &c.bodies[i]
	sum := c.wallEnergy(i) + c.placeEnergy(i)
	for j := range c.bodies {
		b := &c.bodies[j]
		if j == i || j < i && b.moving {
			continue
		}
		short, long := min(i, j), max(i, j)
		keep := c.keep[short*n+long]
		if v, reach := a.centre.Sub(b.centre), a.reach+b.reach+keep; v.Dot(v) < reach*reach {
			sum += c.pairEnergy(short, long, keep)
		}
	}
	return sum
}

// pairEnergy presses the discs of body i into the field of body j, in j's own coordinates.
func (c *card) pairEnergy(i, j int, keep float64) float64 {
	a, b := &c.bodies[i], &c.bodies[j]
	discs, field := c.symbols[i].discs, &c.symbols[j].field
	shrink := 1 / b.length
	scale, v := a.length*shrink, a.centre.Sub(b.centre)
	cos, sin := scale*(a.cos*b.cos+a.sin*b.sin), scale*(a.sin*b.cos-a.cos*b.sin)
	x0, y0 := shrink*(v.X*b.cos+v.Y*b.sin), shrink*(v.Y*b.cos-v.X*b.sin)
	keep *= shrink

	var squares, depths, fx, fy, torque, growth float64
	for k := 0; k < len(discs); {
		d := &discs[k]
		x, y := cos*d.centre.X-sin*d.centre.Y, sin*d.centre.X+cos*d.centre.Y
		distance, dx, dy := field.at(x0+x, y0+y)
		depth := scale*d.radius + keep - distance
		if depth <= 0 {
			k = int(d.after)
			continue
		}
		if k++; k != int(d.after) {
			continue
		}
		squares, depths = squares+depth*depth, depths+depth
		fx, fy = fx-depth*dx, fy-depth*dy
		torque -= depth * (x*dy - y*dx)
		growth += depth * (scale*d.radius - x*dx - y*dy)
	}
	if squares == 0 {
		return 0
	}
	twice := 2 * b.length * b.length
	force := draw.Pt(fx*b.cos-fy*b.sin, fx*b.sin+fy*b.cos).Mul(2 * b.length)
	a.force, b.force = a.force.Add(force), b.force.Sub(force)
	a.torque += twice * torque
	b.torque -= twice * (torque + x0*fy - y0*fx)
	a.growth += twice * growth
	b.growth += twice * (squares - growth - x0*fx - y0*fy - keep*depths)
	return squares * b.length * b.length
}

func (c *card) wallEnergy(i int) float64 {
	b, discs := &c.bodies[i], c.symbols[i].discs
	keep := c.keep[i*len(c.bodies)+i]
	cos, sin := b.length*b.cos, b.length*b.sin
	sum := 0.0
	for k := 0; k < len(discs); {
		d := &discs[k]
		arm := draw.Pt(cos*d.centre.X-sin*d.centre.Y, sin*d.centre.X+cos*d.centre.Y)
		p, radius := b.centre.Add(arm), b.length*d.radius
		if free := c.wall.inner - radius - keep; free > 0 && p.Dot(p) <= free*free {
			k = int(d.after)
			continue
		}
		if c.wall.sides == nil && int(d.after) != k+1 {
			k++
			continue
		}
		squares, depths, push := c.wall.press(p, radius+keep)
		if squares == 0 {
			k = int(d.after)
			continue
		}
		if k++; k != int(d.after) {
			continue
		}
		sum += squares
		b.force = b.force.Add(push.Mul(2))
		b.torque += 2 * arm.Cross(push)
		b.growth += 2 * (arm.Dot(push) + depths*radius)
	}
	return sum
}

// placeEnergy draws an inner body towards the middle, gently enough to yield where it cannot fit.
func (c *card) placeEnergy(i int) float64 {
	b := &c.bodies[i]
	if !c.symbols[i].inner {
		return 0
	}
	p := c.symbols[i].centroid.Mul(b.length)
	arm := draw.Pt(b.cos*p.X-b.sin*p.Y, b.sin*p.X+b.cos*p.Y)
	squares, _, push := c.wall.press(b.centre.Add(arm), min(innerDepth*c.unit, 0.8*c.wall.inner))
	stiffness := innerSpring * c.pressure / (c.unit * c.unit)
	push = push.Mul(2 * stiffness)
	b.force, b.torque, b.growth = b.force.Add(push), b.torque+arm.Cross(push), b.growth+arm.Dot(push)
	return stiffness * squares
}
