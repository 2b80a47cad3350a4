package graph

import (
	"math"
	"slices"

	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// digitCard draws a triad or a pair: its digits large in the middle, and on
// two opposite sides its index and the digits it lacks.
func (b blank) digitCard(digits []digit) []draw.Item {
	u, rim := b.unit(), pen.InkOn(b.ground)
	quiet := rim.Mix(b.ground, 0.33*math.Abs(2*b.ground.Luma()-1)) // a mid-tone ground leaves no contrast to spare
	var lacking []digit
	for d := digit(1); int(d) <= 2*len(digits)+1; d++ {
		if !slices.Contains(digits, d) {
			lacking = append(lacking, d)
		}
	}

	var index []draw.Item
	var field draw.Path // a tint that sets the badges apart from the indices
	var centres []draw.Point
	var radius float64
	if b.isDial() {
		index = append(index, onRim(chip(digits, 5.5*u, rim), 25*u, 90))
		for i, d := range lacking {
			degrees := 14 * (float64(len(lacking)-1)/2 - float64(i))
			index = append(index, onRim(d.ghost(draw.Point{}, 2.9*u, quiet), 25.4*u, degrees))
		}
		field = draw.Circle(draw.Point{}, 21.7*u)
		radius = 21.2 * u / (1 + pen.Spread(len(digits)))
		centres = huddle(len(digits), radius)
	} else {
		box, height := b.box(), 6.2*u
		y := box.Min.Y + height/2
		index = append(index, pen.Turned(chip(digits, height, rim), 0, draw.Pt(box.Min.X+chipCell*height*float64(len(digits))/2, y)))
		for i, d := range lacking {
			index = append(index, d.ghost(draw.Pt(box.Max.X-(6.1*float64(len(lacking)-i)-3.1)*u, y), 3*u, quiet)...)
		}
		middle := draw.Centred(box.W(), box.H()-2*height-2.4*u)
		field = middle.Rounded(2 * u)
		centres, radius = largestBadges(len(digits), middle.Grow(-1.2*u))
	}

	tint := b.ground.Mix(rim, 0.07)
	if luma := b.ground.Luma(); luma > 0.2 && luma < 0.92 {
		// On a ground of its own colour a badge would look empty, like a digit that the card lacks.
		tint = b.ground.Mix(draw.White, 0.85)
	}
	items := append([]draw.Item{draw.Filled(field, tint)}, bothWays(index...)...)
	for i, d := range digits {
		items = append(items, d.badge(centres[i], radius, pen.InkOn(tint))...)
	}
	return items
}

// huddle sets two or three badges around the origin, in reading order.
func huddle(n int, radius float64) []draw.Point {
	if n == 2 {
		return []draw.Point{{X: -radius}, {X: radius}}
	}
	r := radius * pen.Spread(n)
	return []draw.Point{pen.Spoke(r, 0, 3), pen.Spoke(r, 2, 3), pen.Spoke(r, 1, 3)}
}

// largestBadges fills a centred box with a huddle or a row, whichever gives larger badges.
func largestBadges(n int, box draw.Rect) (centres []draw.Point, radius float64) {
	w, h := box.W(), box.H()
	radius = min(min(w, h)/2, max(w, h)/float64(2*n))
	if huddled := min(w/4, h/(2+math.Sqrt(3))); n == 3 && huddled >= radius {
		centres = huddle(n, huddled)
		for i := range centres {
			centres[i].Y += huddled * pen.Spread(n) / 4
		}
		return centres, huddled
	}
	step := draw.Pt(2*radius, 0)
	if h > w {
		step = draw.Pt(0, 2*radius)
	}
	for i := range n {
		centres = append(centres, step.Mul(float64(i)-float64(n-1)/2))
	}
	return centres, radius
}
