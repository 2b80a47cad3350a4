package raster

import (
	"cmp"
	"slices"
)

// Summing areas counts a pixel twice where two edges of the same ink run
// through it, which fattens a stroke wherever it doubles back or comes close to
// itself. So a stroke is cut by several lines in each row, and only the places
// where a line enters or leaves the ink are counted.
const (
	linesPerRow = 16
	// linePhase is just off the middle, so that no line falls on a round coordinate.
	linePhase = 0.49999871
)

// A crossing is where an edge meets the current line.
type crossing struct {
	x, slope float64
	*edge
}

// overlaps holds the edges that the lines have not reached, and those they cut.
type overlaps struct {
	waiting []edge
	active  []crossing
}

func (o *overlaps) start(edges []edge) {
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.y0, b.y0) })
	o.waiting, o.active = edges, o.active[:0]
}

// moveTo lists the crossings of the line at y, from left to right.
func (o *overlaps) moveTo(y float64) []crossing {
	for ; len(o.waiting) > 0 && o.waiting[0].y0 <= y; o.waiting = o.waiting[1:] {
		if e := &o.waiting[0]; e.y1 > y {
			o.active = append(o.active, crossing{slope: (e.x1 - e.x0) / (e.y1 - e.y0), edge: e})
		}
	}
	kept, sorted := o.active[:0], true
	for _, c := range o.active {
		if c.y1 > y {
			c.x = c.x0 + (y-c.y0)*c.slope
			sorted = sorted && (len(kept) == 0 || kept[len(kept)-1].x <= c.x)
			kept = append(kept, c)
		}
	}
	if o.active = kept; !sorted {
		slices.SortFunc(kept, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
	}
	return kept
}

// crossOnce adds the outer edges of the ink to the cells of the rows from top to end.
func (s *scanner) crossOnce(left, right, top, end, stride int) {
	for line := top * linesPerRow; line < end*linesPerRow; line++ {
		base, winding := (line/linesPerRow-top)*stride, 0.0
		for _, c := range s.overlaps.moveTo((float64(line) + linePhase) / linesPerRow) {
			rise := 1.0 / linesPerRow
			if winding += c.winding; winding == 0 {
				rise = -rise
			} else if winding != c.winding {
				continue
			}
			x := clamp(c.x-float64(left), 0, float64(right-left+1))
			column := min(int(x), right-left)
			s.deposit(base+column, rise, x-float64(column))
		}
	}
}
