package cutout

import (
	"image"
	"slices"

	"github.com/deckpress/deckpress/render/internal/art/bitmap"
)

// A board is the grey checkerboard by which editors show transparency, and which
// is painted in when clip art is saved from a preview.
type board struct {
	dark, light int // the luma of its squares
	square      int // their side, in the picture's pixels
}

// boardGround finds squares of the same size and greys along two sides that meet.
// It reads the picture itself, as they may be too small to show in the sketch.
func boardGround(k sketch) *ground {
	if k.isTiny() {
		return nil
	}
	r := k.frame.Inset(1)
	along := func(lines ...image.Rectangle) *board {
		for _, line := range lines {
			pixels := k.picture.Finest(line)
			if b := boardAlong(pixels); b != nil {
				b.square = b.square * longSide(line) / longSide(pixels.Rect)
				return b
			}
		}
		return nil
	}
	across := along(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y))
	if across == nil {
		return nil
	}
	down := along(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y))
	if down == nil || !within(down.square, across.square, 1+across.square/8) || !within(down.dark, across.dark, boardSlack) {
		return nil
	}
	grey := uint8((across.dark + across.light) / 2)
	return &ground{sketch: k, colour: [3]uint8{grey, grey, grey}, sure: true, board: across}
}

const boardSlack = 10 // how far JPEG moves a grey

func within(a, b, slack int) bool { return max(a-b, b-a) <= slack }

func tint(p []uint8) int { return int(max(p[0], p[1], p[2]) - min(p[0], p[1], p[2])) }

// boardAlong finds two greys that take turns at an even pace along most of a line of pixels.
func boardAlong(line *image.NRGBA) *board {
	const leastSquares, leastSide, faintest, starkest = 8, 4, 6, 90 // a chessboard is starker
	length := len(line.Pix) / 4
	var greys bitmap.Histogram
	for i := range length {
		if p := pixel(line, i); tint(p) <= boardSlack {
			greys[luma(p)]++
		}
	}
	b := &board{dark: int(greys.Quantile(0.3)), light: int(greys.Quantile(0.8))}
	if contrast := b.light - b.dark; contrast < faintest || contrast > starkest {
		return nil
	}
	isDark := func(i int) bool { return 2*luma(pixel(line, i)) < b.dark+b.light }
	var runs []int
	for start, i := 0, 1; i < length; i++ {
		if isDark(i) != isDark(start) {
			runs, start = append(runs, i-start), i
		}
	}
	runs = slices.DeleteFunc(runs, func(n int) bool { return n < leastSide })
	if len(runs) < leastSquares {
		return nil
	}
	slices.Sort(runs)
	b.square = runs[len(runs)/2]
	even := slices.DeleteFunc(runs, func(n int) bool { return !within(n, b.square, 1+b.square/16) })
	if len(even) < leastSquares || 3*len(even)*b.square < 2*length {
		return nil
	}
	return b
}

// findBoard marks as ink all but the checkerboard. White or grey counts as board
// only beside squares of the other kind, so a white belly stays and the hole in a handle goes.
func (s *scene) findBoard() {
	const leastSide = 5 // smaller squares blur into one grey
	b, size := s.board, s.ink.size()
	dark, light := newMask(size), newMask(size)
	s.squares = newMask(size)
	for i := range s.strength {
		p := pixel(s.pixels, i)
		grey := luma(p)
		s.strength[i] = uint8(max(tint(p), b.dark-grey, grey-b.light))
		if s.squares.on[i] = s.strength[i] <= 2*boardSlack; s.squares.on[i] {
			dark.on[i] = 2*grey < b.dark+b.light
			light.on[i] = !dark.on[i]
		}
	}
	side := b.square * size.X / s.part.Dx()
	if side >= leastSide {
		s.squares = s.squares.and(dark.shrunk(1).grown(side + 2)).and(light.shrunk(1).grown(side + 2))
	}
	for _, r := range s.squares.regions() {
		darkShare := float64(dark.countIn(r)) / float64(r.area())
		chequered := side >= leastSide && r.area() >= 2*side*side && darkShare > 0.3 && darkShare < 0.7
		s.squares.set(r, chequered || s.squares.alongSides(r) > 0)
	}
	s.ink, s.tolerance = s.squares.inverse(), 2*boardSlack
}
