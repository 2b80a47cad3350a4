package raster

import (
	"math"

	"github.com/deckpress/deckpress/render/internal/draw"
)

const maxDashes = 20_000 // in one shape

// period is the length after which the dashes repeat, or 0 if they make no pattern.
func (p *pen) period() float64 {
	var sum float64
	for _, length := range p.Dashes {
		if !(length >= 0 && length < farthest) {
			return 0
		}
		sum += length
	}
	// With an odd count, dashes and gaps change places the second time round.
	return sum * float64(1+len(p.Dashes)%2)
}

// planDashes decides whether to draw dashes one by one. If they are too fine or
// too many, a solid line with their share of the ink stands in for them.
func (p *pen) planDashes(path draw.Path, tolerance float64) (dashed bool, share float64) {
	period := p.period()
	if period == 0 {
		return false, 1
	}
	entries := len(p.Dashes) * (1 + len(p.Dashes)%2)
	if count := path.Reach() / period * float64(entries/2); period > 4*tolerance && count <= maxDashes {
		return true, 1
	}
	var ink float64
	for i := 0; i < entries; i += 2 {
		ink += p.Dashes[i%len(p.Dashes)]
		if p.Cap != draw.ButtCap {
			ink += min(p.Width, p.Dashes[(i+1)%len(p.Dashes)])
		}
	}
	return false, ink / period
}

// dashes outlines each dash of a line.
func (p *pen) dashes(line *polyline) {
	period := p.period()
	phase := clamp(p.DashOffset-period*math.Floor(p.DashOffset/period), 0, period)
	entry, left := 0, p.Dashes[0] // even entries are dashes, odd ones gaps
	advance := func() {
		entry++
		left = p.Dashes[entry%len(p.Dashes)]
	}
	for phase > 0 && phase >= left {
		phase -= left
		advance()
	}
	left -= phase

	// On a closed line the first dash waits, since the last may run on into it.
	hold := line.closed && entry%2 == 0
	p.firstDash.points = p.firstDash.points[:0]
	from := line.points[0].Point
	p.dash.restart(from)
	var direction draw.Point
	pieces := len(line.points) - 1
	if line.closed {
		pieces++
	}
	for i := range pieces {
		to := line.points[(i+1)%len(line.points)]
		var length, done float64
		direction, length = heading(from, to.Point)
		for done+left < length {
			done += left
			at := from.Add(direction.Mul(done))
			if entry%2 == 0 {
				p.dash.add(vertex{Point: at})
				if hold && len(p.dash.points) > 1 {
					p.dash, p.firstDash = p.firstDash, p.dash
				} else {
					p.outline(&p.dash, direction)
				}
				hold = false
			}
			p.dash.restart(at)
			advance()
		}
		left -= length - done
		p.dash.add(to)
		from = to.Point
	}
	switch {
	case hold: // one dash covers it all
		p.outline(line, direction)
	case entry%2 == 0:
		for _, v := range p.firstDash.points {
			p.dash.add(v)
		}
		p.outline(&p.dash, direction)
	case len(p.firstDash.points) > 0:
		p.outline(&p.firstDash, direction)
	}
}
