package likeness

import (
	"image"
	"math"
	"math/bits"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// A window is a part of a thumbnail, which may begin within a pixel.
type window struct{ x, y, width, height float64 }

// cell is one of the window's n×n parts.
func (w window) cell(i, n int) image.Rectangle {
	at := func(start, length float64, k int) int { return int(start + length*float64(k)/float64(n) + 0.5) }
	x, y := at(w.x, w.width, i%n), at(w.y, w.height, i/n)
	return image.Rect(x, y, max(x+1, at(w.x, w.width, i%n+1)), max(y+1, at(w.y, w.height, i/n+1)))
}

// around is the window of another size with the same middle.
func (w window) around(width, height float64) window {
	return window{w.x + (w.width-width)/2, w.y + (w.height-height)/2, width, height}
}

// pattern has a bit for each of 64 cells, set where it is lighter than the whole.
func (s sums) pattern(w window) (pattern uint64) {
	var xs, ys [9]int
	for i := range xs {
		xs[i], ys[i] = min(int(w.x+w.width*float64(i)/8+0.5), s.size.X), min(int(w.y+w.height*float64(i)/8+0.5), s.size.Y)
	}
	green := func(left, top, right, bottom int) (ink, area int) {
		upper, lower := s.totals[ys[top]*(s.size.X+1):], s.totals[ys[bottom]*(s.size.X+1):]
		l, r := xs[left], xs[right]
		return int(lower[r][1] - lower[l][1] - upper[r][1] + upper[l][1]), (r - l) * (ys[bottom] - ys[top])
	}
	allInk, allArea := green(0, 0, 8, 8)
	for i := range 64 {
		if ink, area := green(i%8, i/8, i%8+1, i/8+1); ink*allArea < allInk*area {
			pattern |= 1 << i
		}
	}
	return pattern
}

// isPhoto is false of flags and the like, where a part of one may well be another.
func (l *Picture) isPhoto() bool {
	const leastSide = 40
	flat := 0
	for _, c := range l.grid {
		if c.contrast < 2 {
			flat++
		}
	}
	return l.opaque && flat < len(l.grid)/5 && min(l.Thumbnail.Rect.Dx(), l.Thumbnail.Rect.Dy()) >= leastSide
}

// Crops maps each photo that is a large part of another to that other. It looks
// for the square in the middle of each photo by its pattern of light and dark,
// and then tries the best find in earnest.
func Crops(pictures []*Picture) map[*Picture]*Picture {
	const smallest, scaleStep, shiftSteps, mostWrongBits = 0.45, 1.1, 12, 14
	type find struct {
		in     *Picture
		square window
	}
	var photos []*Picture
	var patterns []uint64
	var wrongBits []int
	for _, l := range pictures {
		if l.isPhoto() {
			w, h := float64(l.Thumbnail.Rect.Dx()), float64(l.Thumbnail.Rect.Dy())
			middle := window{0, 0, w, h}.around(min(w, h), min(w, h))
			photos, patterns, wrongBits = append(photos, l), append(patterns, sumsOf(l.Thumbnail).pattern(middle)), append(wrongBits, mostWrongBits+1)
		}
	}
	finds := make([]find, len(photos))
	for _, whole := range photos {
		sums := sumsOf(whole.Thumbnail)
		w, h := float64(sums.size.X), float64(sums.size.Y)
		for side := min(w, h); side >= smallest*min(w, h); side /= scaleStep {
			across, down := math.Ceil((w-side)/side*shiftSteps), math.Ceil((h-side)/side*shiftSteps)
			for row := range int(down) + 1 {
				for column := range int(across) + 1 {
					square := window{(w - side) * float64(column) / max(1, across), (h - side) * float64(row) / max(1, down), side, side}
					pattern := sums.pattern(square)
					for i, sought := range patterns {
						if wrong := bits.OnesCount64(pattern ^ sought); wrong < wrongBits[i] && photos[i] != whole {
							wrongBits[i], finds[i] = wrong, find{whole, square}
						}
					}
				}
			}
		}
	}
	wholes := make(map[*Picture]*Picture)
	for i, f := range finds {
		if f.in != nil && photos[i].liesIn(f.in, f.square) {
			wholes[photos[i]] = f.in
		}
	}
	return wholes
}

// liesIn reports whether the photo is the part of whole that has about this square as its middle.
func (l *Picture) liesIn(whole *Picture, square window) bool {
	sums, aspect := sumsOf(whole.Thumbnail), math.Exp(l.aspect)
	at := square.around(square.width*max(1, aspect), square.height*max(1, 1/aspect))
	compare := func(w window) (difference, misses int) {
		for i, c := range l.grid {
			seen := sums.mean(w.cell(i, gridSide))
			if difference += int(bitmap.Difference(c.colour[:], seen[:])); !near(c.colour, seen, float64(c.contrast/2)) {
				misses++
			}
		}
		return difference, misses
	}
	least, misses := compare(at)
	for step := 2.0; step >= 0.5 && misses > 0; {
		from := at
		for _, sign := range [...]float64{step, -step} {
			for _, w := range [...]window{
				{from.x + sign, from.y, from.width, from.height}, {from.x, from.y + sign, from.width, from.height},
				from.around(from.width+sign, from.height+sign/aspect),
			} {
				if difference, missed := compare(w); difference < least {
					at, least, misses = w, difference, missed
				}
			}
		}
		if at == from {
			step /= 2
		}
	}
	return misses == 0
}
