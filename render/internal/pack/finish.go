package pack

import "math"

// A layout is a set of poses with its worth; more is better.
type layout struct {
	poses []pose
	worth float64
}

// finish turns the soft bodies into a layout that is proven on the true
// outlines. Each round measures the true distances, tells the model how far it
// is off for each pair, and lets it settle again.
func (c *card) finish(rounds int) (best layout, ok bool) {
	best.worth = math.Inf(-1)
	c.soften(tFine)
	for round := range rounds {
		c.relax(c.all(), goal{tFinSteps, tFinSettled, math.Inf(1)})
		if round > 0 || rounds == 1 {
			soft := c.poses()
			if round >= rounds-2 || !ok {
				if c.shrinkClear() {
					if worth := c.worth(); worth > best.worth {
						best, ok = layout{c.poses(), worth}, true
					}
				}
			}
			c.placeAll(soft)
		}
		c.correct()
	}
	if !ok {
		return best, false
	}
	c.placeAll(best.poses)
	c.growIntoRoom()
	return layout{c.poses(), c.worth()}, true
}

// worth is the mean size as a share of the planned, less what uneven sizes and holes cost.
func (c *card) worth() float64 {
	return -(c.sizeEnergy() + c.holeEnergy()) / (c.pressure * float64(len(c.bodies)))
}

// correct shifts each distance that the model keeps by what the true one lacks or has to spare.
func (c *card) correct() {
	n := len(c.bodies)
	near := 0.03 * c.unit
	spare := tSpare * c.unit
	for i := range n {
		if clear := c.wallClearance(i); clear < near {
			c.keep[i*n+i] += tCorrect * (spare - clear) * c.touching(clear, func() float64 { return c.wallEnergy(i) })
		}
		for j := i + 1; j < n; j++ {
			if clear := c.clearance(i, j, c.gap+near) - c.gap; clear < near*0.999 {
				c.keep[i*n+j] += tCorrect * (spare - clear) * c.touching(clear, func() float64 { return c.pairEnergy(i, j, c.keep[i*n+j]) })
			}
		}
		if short := c.minLength + spare - c.bodies[i].length; short > 0 {
			c.shortest[i] += short
		}
	}
}

func (c *card) touching(clear float64, energy func() float64) float64 {
	if clear < 0 || energy() > 0 {
		return 1
	}
	return 0
}

// shrinkClear shrinks bodies where they stand until every distance is proven.
// It fails if one would become too short.
func (c *card) shrinkClear() bool {
	n := len(c.bodies)
	resize := func(i int, length float64) {
		p := c.bodies[i].pose
		p.length = max(length, c.minLength)
		c.place(i, p)
	}
	unchecked, lacks := make([]bool, n), make([]float64, n)
	for i := range n {
		resize(i, c.bodies[i].length)
		unchecked[i] = true
	}
	for haste := 1.0; haste < 1e4; haste *= 1.4 {
		clear(lacks)
		for i := range n {
			if unchecked[i] {
				lacks[i] = max(lacks[i], -2*c.wallClearance(i))
			}
			for j := i + 1; j < n; j++ {
				if unchecked[i] || unchecked[j] {
					lack := c.gap - c.clearance(i, j, c.gap+1e-6)
					lacks[i], lacks[j] = max(lacks[i], lack), max(lacks[j], lack)
				}
			}
		}
		proven := true
		for i, lack := range lacks {
			if unchecked[i] = lack > 0; unchecked[i] {
				proven = false
				resize(i, c.bodies[i].length-haste*(1.2*lack+1e-4*c.unit))
			}
		}
		if proven {
			return true
		}
	}
	return false
}

// growIntoRoom lengthens each body by what is sure to be free around it, as far as its spring allows.
func (c *card) growIntoRoom() {
	for range tGrow {
		for i := range c.bodies {
			p := c.bodies[i].pose
			room := min(c.wallClearance(i), 0.01*p.length)
			for j := range c.bodies {
				if j != i && room > 0 {
					room = min(room, c.clearance(i, j, c.gap+room)-c.gap)
				}
			}
			if room <= 0 {
				continue
			}
			before, longer := c.sizeEnergy(), p
			longer.length += 0.999 * room / c.symbols[i].radius
			if c.place(i, longer); c.sizeEnergy() > before {
				c.place(i, p)
			}
		}
	}
}
