package cutout

import (
	"cmp"
	"image"
	"maps"
	"slices"
)

// A figure is marks that belong together: a sun and its rays, a face and its eyes.
type figure struct {
	box     image.Rectangle
	pixels  region
	members []int // its marks
}

func (f *figure) size() int { return longSide(f.box) }

// A gap is the shortest way from one mark to another.
type gap struct{ from, to, width int }

// figures groups the ink. Going from the narrowest gap to the widest, it joins
// what all but touches, what is too slight to stand alone with its nearest neighbour,
// and close neighbours that together are of the usual size.
func (s *scene) figures() []*figure {
	marks := s.ink.regions()
	groups := make(grouping, len(marks))
	for i, r := range marks {
		groups[i] = &figure{s.ink.boundsOf(r), r, []int{i}}
	}
	gaps := gapsBetween(s.ink, marks)
	groups.join(gaps, func(_, small *figure, width int) bool {
		return width <= 1 || s.drawn && width <= 2+small.size()/28 // a pen skips, and a child's lines seldom meet
	})
	usual := usualSize(groups.all())
	slight := func(f *figure) bool { return 5*f.size() < 2*usual || 12*area(f.box) < usual*usual }
	for groups.join(gaps, func(large, small *figure, width int) bool {
		pair := 5*width <= usual && 3*longSide(large.box.Union(small.box)) <= 4*usual // such as two clouds
		return pair || slight(small) && 3*width <= usual || 2*area(large.box.Intersect(small.box)) >= area(small.box)
	}) {
	}
	return slices.DeleteFunc(groups.all(), func(f *figure) bool { return 6*f.size() < usual })
}

// isSeveral reports whether a figure is like bodies of one size with narrow waists between
// them. That may be a butterfly, unless it spans half the sheet or is much longer than most figures.
func (s *scene) isSeveral(f *figure, all []*figure) bool {
	own := newMask(s.ink.size())
	own.set(f.pixels, true)
	bodies, shorter := 0, 0
	for _, m := range []mask{own, own.outside(1).inverse()} { // outlines are bodies once they are filled
		cores := m.shrunk(1 + min(f.size()/14, f.box.Dx()/5, f.box.Dy()/5)).regions()
		largest := 0
		for _, r := range cores {
			largest = max(largest, r.area())
		}
		bodies = max(bodies, len(slices.DeleteFunc(cores, func(r region) bool { return 4*r.area() < largest })))
	}
	for _, other := range all {
		if 5*other.size() < 3*f.size() {
			shorter++
		}
	}
	return bodies > 2 && 2*f.size() > longSide(s.ink.bounds()) || bodies > 1 && 2*shorter >= len(all)-1
}

// usualSize is the size of the figure in the middle, if all are lined up by
// size and each takes room by its area, so that a hundred specks count for little.
func usualSize(figures []*figure) int {
	slices.SortFunc(figures, func(a, b *figure) int { return cmp.Compare(a.size(), b.size()) })
	rest := 0
	for _, f := range figures {
		rest += area(f.box)
	}
	for _, f := range figures {
		// A third of the way along, lest one large figure outweigh a dozen.
		if rest -= 3 * area(f.box); rest <= 0 {
			return f.size()
		}
	}
	return 0
}

// A grouping gives the figure of each mark.
type grouping []*figure

func (g grouping) all() (figures []*figure) {
	for mark, f := range g {
		if f.members[0] == mark {
			figures = append(figures, f)
		}
	}
	return figures
}

// join closes the gaps between figures that belong together, and reports whether there were any.
func (g grouping) join(gaps []gap, belong func(large, small *figure, width int) bool) (joined bool) {
	for _, gap := range gaps {
		large, small := g[gap.from], g[gap.to]
		if area(large.box) < area(small.box) {
			large, small = small, large
		}
		if large != small && belong(large, small, gap.width) {
			large.box, large.pixels, large.members = large.box.Union(small.box), append(large.pixels, small.pixels...), append(large.members, small.members...)
			for _, mark := range small.members {
				g[mark], joined = large, true
			}
		}
	}
	return joined
}

// gapsBetween lets all marks spread at one pace, and lists where they meet, the narrowest gap first.
func gapsBetween(m mask, marks []region) []gap {
	type claim struct{ mark, steps int32 } // marks count from 1
	claims, queue := make([]claim, len(m.on)), make([]int32, 0, len(m.on))
	for mark, r := range marks {
		for i := range r.pixels {
			claims[i], queue = claim{mark: int32(mark + 1)}, append(queue, int32(i))
		}
	}
	narrowest := make(map[[2]int32]gap)
	for next := 0; next < len(queue); next++ {
		own := claims[queue[next]]
		for _, j := range m.neighbours(int(queue[next])) {
			if other := claims[j]; other.mark == 0 {
				claims[j], queue = claim{own.mark, own.steps + 1}, append(queue, int32(j))
			} else if own.mark != other.mark {
				pair, width := [2]int32{min(own.mark, other.mark), max(own.mark, other.mark)}, int(own.steps+other.steps)
				if known, ok := narrowest[pair]; !ok || width < known.width {
					narrowest[pair] = gap{int(pair[0] - 1), int(pair[1] - 1), width}
				}
			}
		}
	}
	return slices.SortedFunc(maps.Values(narrowest), func(a, b gap) int {
		return cmp.Or(cmp.Compare(a.width, b.width), cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
	})
}

// inReadingOrder sorts figures into rows, each from left to right. Rows may slope: a figure
// joins one if its middle is above the foot of the last to join, and it is not beneath any of them.
func inReadingOrder(figures []*figure) []*figure {
	middle := func(f *figure) image.Point { return f.box.Min.Add(f.box.Max).Div(2) }
	slices.SortStableFunc(figures, func(a, b *figure) int { return cmp.Compare(middle(a).Y, middle(b).Y) })
	for rest := figures; len(rest) > 0; {
		n := 1
		for n < len(rest) && middle(rest[n]).Y < rest[n-1].box.Max.Y && !slices.ContainsFunc(rest[:n], func(above *figure) bool {
			x := middle(rest[n]).X
			return above.box.Min.X <= x && x < above.box.Max.X
		}) {
			n++
		}
		slices.SortStableFunc(rest[:n], func(a, b *figure) int { return cmp.Compare(middle(a).X, middle(b).X) })
		rest = rest[n:]
	}
	return figures
}

// figuresIn takes a close look at the figures of an overview that a frame was
// drawn round, with all others rubbed out. It returns nil if the frame is round none.
func (s *scene) figuresIn(frame image.Rectangle, maxSide int) *scene {
	own := newMask(s.ink.size())
	for _, f := range s.figures() {
		if box := s.inPicture(f.box); 4*area(box.Intersect(frame)) >= 3*area(box) {
			own.set(f.pixels, true)
		}
	}
	part := s.around(own.bounds()).Intersect(frame)
	if own.bounds().Empty() || 4*area(part) < area(frame) {
		return nil
	}
	// The close look sees lines reach further than the overview did.
	others := s.ink.without(own)
	own.spread(1, others)
	others.spread(3, own)

	near := s.survey(part, maxSide)
	for i := range near.ink.on {
		at := near.inPicture(image.Rectangle{Min: near.ink.point(i)}).Min.Sub(s.part.Min)
		if others.has(at.X*s.ink.w/s.part.Dx(), at.Y*s.ink.h/s.part.Dy()) {
			near.ink.on[i], near.strength[i] = false, 0
			copy(pixel(near.pixels, i), []uint8{s.colour[0], s.colour[1], s.colour[2], 0})
		}
	}
	return near
}
