package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"testing"

	"github.com/deckpress/deckpress/render"
)

// This file measures a card from its PNG alone and shares no code with the packer.

// inkColour gives each of 256 symbols its own colour. None has any red, so the
// red of a pixel tells how much paper shows through.
func inkColour(symbol int) string {
	return fmt.Sprintf("#00%02x%02x", symbol/16*17, symbol%16*17)
}

// What a pixel shows, if not a symbol.
const (
	barePaper  = -1
	pastTheCut = -2
)

// inkOwner tells what covers at least half of a pixel.
func inkOwner(c color.NRGBA) int {
	switch {
	case c.A < 128:
		return pastTheCut
	case c.R >= 128:
		return barePaper
	}
	level := func(v uint8) (int, bool) {
		exact := 15 * (float64(v) - float64(c.R)) / float64(255-c.R)
		return int(math.Round(exact)), math.Abs(exact-math.Round(exact)) < 0.2
	}
	green, pureGreen := level(c.G)
	blue, pureBlue := level(c.B)
	if !pureGreen || !pureBlue {
		return barePaper
	}
	return 16*green + blue
}

// An inkDot is the centre of a pixel, in mm.
type inkDot struct {
	x, y  float64
	owner int
}

func (d inkDot) to(e inkDot) float64 { return math.Sqrt((d.x-e.x)*(d.x-e.x) + (d.y-e.y)*(d.y-e.y)) }

// An inkBlot is one symbol as printed.
type inkBlot struct {
	area     float64
	centroid inkDot
	edge     []inkDot
}

// A cardScan is one card as printed.
type cardScan struct {
	blots map[int]*inkBlot
	edges []inkDot // of the symbols and of what lies past the cut, from the top down
	area  float64
	pixel float64 // its side
}

func cardPNG(t testing.TB, cards *render.Cards, i int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := cards.Preview(i).WritePNG(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func scanCard(t testing.TB, cards *render.Cards, i int) cardScan {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(cardPNG(t, cards, i)))
	if err != nil {
		t.Fatal(err)
	}
	const frame = 2
	columns, rows := picture.Bounds().Dx()+2*frame, picture.Bounds().Dy()+2*frame
	owners := make([]int, columns*rows)
	for at := range owners {
		owners[at] = pastTheCut
	}
	pixels := image.NewNRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
	last, owner := color.NRGBA{}, pastTheCut
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if c := pixels.NRGBAAt(x, y); c != last {
				last, owner = c, inkOwner(c)
			}
			owners[(y+frame)*columns+x+frame] = owner
		}
	}
	width, _ := cards.Preview(i).Size()
	scan := cardScan{blots: make(map[int]*inkBlot), pixel: float64(width) / float64(picture.Bounds().Dx())}
	for row := 1; row < rows-1; row++ {
		for at, end := row*columns+1, (row+1)*columns-1; at < end; {
			owner, from := owners[at], at
			onEdge := func(at int) bool {
				return owners[at-1] != owner || owners[at+1] != owner || owners[at-columns] != owner || owners[at+columns] != owner
			}
			// A stretch of inner dots counts as many at its middle.
			at++
			for !onEdge(from) && at < end && !onEdge(at) {
				at++
			}
			middle := float64(from+at)/2 - float64(row*columns+frame)
			scan.add(inkDot{middle * scan.pixel, (float64(row-frame) + 0.5) * scan.pixel, owner}, at-from, onEdge(from))
		}
	}
	return scan
}

func (s *cardScan) add(dot inkDot, count int, onEdge bool) {
	area := float64(count) * s.pixel * s.pixel
	if dot.owner != pastTheCut {
		s.area += area
	}
	if dot.owner != barePaper && onEdge {
		s.edges = append(s.edges, dot)
	}
	if dot.owner < 0 {
		return
	}
	blot := s.blots[dot.owner]
	if blot == nil {
		blot = &inkBlot{}
		s.blots[dot.owner] = blot
	}
	blot.area += area
	blot.centroid.x += (dot.x - blot.centroid.x) * area / blot.area
	blot.centroid.y += (dot.y - blot.centroid.y) * area / blot.area
	if onEdge {
		blot.edge = append(blot.edge, dot)
	}
}

// clearances are the least distances between two symbols and from a symbol to
// the cut, or limit where they exceed it.
func (s cardScan) clearances(limit float64) (gap, margin float64) {
	gap, margin = limit, limit
	// Dots within limit of each other share a strip, as the strips overlap by half.
	strips := map[int][]inkDot{}
	for _, d := range s.edges {
		strip := int(math.Floor(d.x / limit))
		strips[strip], strips[strip+1] = append(strips[strip], d), append(strips[strip+1], d)
	}
	for _, dots := range strips {
		for i, a := range dots {
			for _, b := range dots[i+1:] {
				if b.y-a.y > limit {
					break
				}
				switch {
				case a.owner == b.owner:
				case a.owner == pastTheCut || b.owner == pastTheCut:
					margin = min(margin, a.to(b))
				default:
					gap = min(gap, a.to(b))
				}
			}
		}
	}
	return gap, margin
}

func (s cardScan) coverage() float64 {
	ink := 0.0
	for _, blot := range s.blots {
		ink += blot.area
	}
	return ink / s.area
}

// extremes are the outermost dots in many directions: a polygon just inside the convex hull.
func (b *inkBlot) extremes() []inkDot {
	dots := make([]inkDot, 48)
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(dots)))
		dots[i] = b.edge[0]
		for _, d := range b.edge {
			if (d.x-dots[i].x)*cos+(d.y-dots[i].y)*sin > 0 {
				dots[i] = d
			}
		}
	}
	return dots
}

func (b *inkBlot) length() float64 {
	longest, dots := 0.0, b.extremes()
	for i, d := range dots {
		for _, e := range dots[:i] {
			longest = max(longest, d.to(e))
		}
	}
	return longest
}

// size is the geometric mean of the length and the diameter of a disc of the same area.
func (b *inkBlot) size() float64 { return math.Sqrt(b.length() * math.Sqrt(4*b.area/math.Pi)) }

// heading is the angle from straight up to the dot farthest from the centroid, in degrees.
func (b *inkBlot) heading() float64 {
	tip := b.centroid
	for _, d := range b.edge {
		if d.to(b.centroid) > tip.to(b.centroid) {
			tip = d
		}
	}
	return math.Atan2(tip.x-b.centroid.x, b.centroid.y-tip.y) * 180 / math.Pi
}

// intruder finds another symbol with ink inside the convex hull of this one.
func (s cardScan) intruder(symbol int) (int, bool) {
	hull := s.blots[symbol].extremes()
	inside := func(d inkDot) bool {
		for i, a := range hull {
			if b := hull[(i+1)%len(hull)]; (b.x-a.x)*(d.y-a.y) < (b.y-a.y)*(d.x-a.x) {
				return false
			}
		}
		return true
	}
	for _, d := range s.edges {
		if d.owner != symbol && inside(d) {
			return d.owner, true
		}
	}
	return 0, false
}
