package cutout

import (
	"image"
	"slices"
)

// A mask is a set of pixels, counted row by row.
type mask struct {
	w, h int
	on   []bool
}

func newMask(size image.Point) mask { return mask{size.X, size.Y, make([]bool, size.X*size.Y)} }

func maskOf(size image.Point, on func(i int) bool) mask {
	m := newMask(size)
	for i := range m.on {
		m.on[i] = on(i)
	}
	return m
}

func (m mask) size() image.Point { return image.Pt(m.w, m.h) }

func (m mask) point(i int) image.Point { return image.Pt(i%m.w, i/m.w) }

func (m mask) has(x, y int) bool { return x >= 0 && y >= 0 && x < m.w && y < m.h && m.on[y*m.w+x] }

// neighbours are the pixels left, right, above and below. At a side, a pixel is its own neighbour.
func (m mask) neighbours(i int) [4]int {
	x := i % m.w
	return [4]int{i - min(x, 1), i + min(m.w-1-x, 1), max(i-m.w, x), min(i+m.w, (m.h-1)*m.w+x)}
}

func (m mask) pixels(yield func(int) bool) {
	for i, on := range m.on {
		if on && !yield(i) {
			return
		}
	}
}

func (m mask) count() (n int) {
	for range m.pixels {
		n++
	}
	return n
}

func (m mask) share() float64 { return float64(m.count()) / float64(len(m.on)) }

func (m mask) where(test func(i int) bool) mask {
	return maskOf(m.size(), func(i int) bool { return m.on[i] && test(i) })
}

func (m mask) inverse() mask { return maskOf(m.size(), func(i int) bool { return !m.on[i] }) }

func (m mask) and(n mask) mask { return m.where(func(i int) bool { return n.on[i] }) }

func (m mask) without(n mask) mask { return m.where(func(i int) bool { return !n.on[i] }) }

func (m mask) or(n mask) mask {
	return maskOf(m.size(), func(i int) bool { return m.on[i] || n.on[i] })
}

// rowEnds returns the first pixel of row y and the one after its last, which are equal if it has none.
func (m mask) rowEnds(y int) (left, right int) {
	row := m.on[y*m.w:][:m.w]
	for right = m.w; left < right && !row[left]; {
		left++
	}
	for left < right && !row[right-1] {
		right--
	}
	return left, right
}

func (m mask) bounds() (r image.Rectangle) {
	for y := range m.h {
		left, right := m.rowEnds(y)
		r = r.Union(image.Rect(left, y, right, y+1))
	}
	return r
}

// grown adds every pixel within a square of the given radius.
func (m mask) grown(radius int) mask { return m.grownBy(image.Pt(radius, radius)) }

// grownBy adds every pixel within so many columns and so many rows.
func (m mask) grownBy(reach image.Point) mask {
	out := newMask(m.size())
	until := make([]int, m.w) // the row before which each column is covered
	for y := range m.h + reach.Y {
		if y < m.h {
			covered := 0
			for x, on := range m.on[y*m.w:][:m.w] {
				if on {
					end := min(m.w, x+reach.X+1)
					for column := max(covered, x-reach.X); column < end; column++ {
						until[column] = y + reach.Y + 1
					}
					covered = end
				}
			}
		}
		if y >= reach.Y {
			row := out.on[(y-reach.Y)*m.w:][:m.w]
			for x := range row {
				row[x] = until[x] > y-reach.Y
			}
		}
	}
	return out
}

func (m mask) shrunk(radius int) mask { return m.inverse().grown(radius).inverse() }

// opened keeps the parts that have room for a rectangle which reaches so far from its middle.
func (m mask) opened(reach image.Point) mask {
	return m.inverse().grownBy(reach).inverse().grownBy(reach)
}

// lineWidth is the mean width of the mask's shapes, taken as lines.
func (m mask) lineWidth() float64 {
	area := m.count()
	return 2 * float64(area) / float64(max(m.grown(1).count()-area, 1))
}

// A run is the pixels of one row from index start to just before end.
type run struct{ start, end int }

// A region is a set of pixels that are joined by their sides.
type region []run

func (r region) area() (n int) {
	for _, run := range r {
		n += run.end - run.start
	}
	return n
}

func (r region) pixels(yield func(int) bool) {
	for _, run := range r {
		for i := run.start; i < run.end; i++ {
			if !yield(i) {
				return
			}
		}
	}
}

func (m mask) set(r region, on bool) {
	for i := range r.pixels {
		m.on[i] = on
	}
}

func (m mask) countIn(r region) (n int) {
	for i := range r.pixels {
		if m.on[i] {
			n++
		}
	}
	return n
}

func (m mask) boundsOf(r region) (b image.Rectangle) {
	for _, run := range r {
		p := m.point(run.start)
		b = b.Union(image.Rect(p.X, p.Y, p.X+run.end-run.start, p.Y+1))
	}
	return b
}

// alongSides counts a region's pixels that lie on a side of the mask.
func (m mask) alongSides(r region) (n int) {
	inner := image.Rectangle{Max: m.size()}.Inset(1)
	for i := range r.pixels {
		if !m.point(i).In(inner) {
			n++
		}
	}
	return n
}

func (m mask) regions() (all []region) {
	left := mask{m.w, m.h, slices.Clone(m.on)}
	for i := range left.pixels {
		all = append(all, left.take(i))
	}
	return all
}

// take removes the region around a pixel from the mask, and returns it.
func (m mask) take(seed int) region {
	takeRun := func(i int) run {
		rowStart := i - i%m.w
		r := run{i, i}
		for ; r.end < rowStart+m.w && m.on[r.end]; r.end++ {
			m.on[r.end] = false
		}
		for ; r.start > rowStart && m.on[r.start-1]; r.start-- {
			m.on[r.start-1] = false
		}
		return r
	}
	found := region{takeRun(seed)}
	for next := 0; next < len(found); next++ {
		for _, step := range [...]int{-m.w, m.w} {
			for i := max(0, found[next].start+step); i < min(len(m.on), found[next].end+step); i++ {
				if m.on[i] {
					found = append(found, takeRun(i))
				}
			}
		}
	}
	return found
}

// ring lists the pixels along the sides of r, once round.
func ring(r image.Rectangle) []image.Point {
	var points []image.Point
	p := r.Min
	for side, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		for range [...]int{r.Dx(), r.Dy()}[side%2] - 1 {
			points = append(points, p)
			p = p.Add(step)
		}
	}
	return points
}

// spread extends the mask by a number of steps from pixel to pixel, going around the walls.
func (m mask) spread(steps int, walls mask) {
	var front, next []int
	for y := range m.h {
		for x, on := range m.on[y*m.w:][:m.w] {
			if !on && (m.has(x-1, y) || m.has(x+1, y) || m.has(x, y-1) || m.has(x, y+1)) {
				front = append(front, y*m.w+x)
			}
		}
	}
	for range steps {
		for _, i := range front {
			if m.on[i] || walls.on[i] {
				continue
			}
			m.on[i] = true
			around := m.neighbours(i)
			next = append(next, around[:]...)
		}
		front, next = next, front[:0]
	}
}

// outside is what can be reached from beyond the mask's sides without crossing
// it, or passing a gap narrower than twice the radius.
func (m mask) outside(radius int) mask {
	margin := radius + 1
	walls := newMask(m.size().Add(image.Pt(2*margin, 2*margin)))
	for y := range m.h {
		copy(walls.on[(y+margin)*walls.w+margin:], m.on[y*m.w:][:m.w])
	}
	reached := newMask(walls.size())
	reached.set(walls.grown(radius).inverse().take(0), true)
	reached.spread(2*radius+1, walls) // back up to the walls, and into their corners
	out := newMask(m.size())
	for y := range m.h {
		copy(out.on[y*m.w:][:m.w], reached.on[(y+margin)*walls.w+margin:])
	}
	return out
}
