package svg

import (
	"math"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
)

func parseTransform(value string) (draw.Matrix, bool) {
	m := draw.Identity
	if value == "none" {
		return m, true
	}
	for s := scanner(value); s.more(); {
		call, rest, closed := strings.Cut(string(s), ")")
		name, arguments, _ := strings.Cut(call, "(")
		step, ok := transformStep(strings.ToLower(strings.TrimSpace(name)), scanner(arguments))
		if !closed || !ok {
			return draw.Identity, false
		}
		m, s = step.Then(m), scanner(rest)
	}
	return m, true
}

func transformStep(name string, s scanner) (draw.Matrix, bool) {
	var v [6]float64
	count := 0
	for ; s.more(); count++ {
		ok := false
		switch {
		case count == len(v):
		case strings.HasPrefix(name, "skew") || name == "rotate" && count == 0:
			v[count], ok = s.angle()
		default:
			var l length
			l, ok = s.length()
			v[count], ok = l.value, ok && l.unit == pixels
		}
		if !ok {
			return draw.Matrix{}, false
		}
	}
	one, oneOrTwo := count == 1, count == 1 || count == 2
	switch name {
	case "matrix":
		return draw.Matrix{A: v[0], B: v[1], C: v[2], D: v[3], E: v[4], F: v[5]}, count == 6
	case "translate", "translatex":
		return draw.Translate(draw.Pt(v[0], v[1])), oneOrTwo
	case "translatey":
		return draw.Translate(draw.Pt(0, v[0])), one
	case "scale":
		if one {
			v[1] = v[0]
		}
		return draw.Scale(v[0], v[1]), oneOrTwo
	case "scalex":
		return draw.Scale(v[0], 1), one
	case "scaley":
		return draw.Scale(1, v[0]), one
	case "rotate":
		return about(draw.Pt(v[1], v[2]), draw.Rotate(v[0])), one || count == 3
	case "skew", "skewx":
		return draw.Matrix{A: 1, B: math.Tan(v[1]), C: math.Tan(v[0]), D: 1}, oneOrTwo
	case "skewy":
		return draw.Matrix{A: 1, B: math.Tan(v[0]), D: 1}, one
	}
	return draw.Matrix{}, false
}

// about is m with its fixed point moved from the origin to centre.
func about(centre draw.Point, m draw.Matrix) draw.Matrix {
	return draw.Translate(centre.Mul(-1)).Then(m).Then(draw.Translate(centre))
}

// parseOrigin reads a transform-origin.
func parseOrigin(value string) (origin [2]length, ok bool) {
	words := strings.Fields(value)
	if len(words) == 0 || len(words) > 3 {
		return origin, false
	}
	words = append(words, "center")
	if words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right" {
		words[0], words[1] = words[1], words[0]
	}
	x, okX := parsePlace(words[0])
	y, okY := parsePlace(words[1])
	return [2]length{x, y}, okX && okY
}

var parsePlace = orLength(map[string]length{"left": {}, "top": {}, "center": {50, percent}, "right": {100, percent}, "bottom": {100, percent}})

// bounded reports whether m is free of NaN and of numbers that could overflow.
func bounded(m draw.Matrix) bool {
	return math.Abs(m.A)+math.Abs(m.B)+math.Abs(m.C)+math.Abs(m.D)+math.Abs(m.E)+math.Abs(m.F) <= huge
}

// flat reports whether m squashes everything to a line or a point.
func flat(m draw.Matrix) bool { return math.Abs(m.A*m.D-m.B*m.C) < tiny*tiny }

// unitTo maps the unit square onto box.
func unitTo(box draw.Rect) draw.Matrix {
	return draw.Matrix{A: box.W(), D: box.H(), E: box.Min.X, F: box.Min.Y}
}

// viewIn maps the viewBox of n, if it has one, into port, and makes it what percentages
// refer to. It reports false if either has no area.
func (sc *scope) viewIn(port draw.Rect, n *node) (draw.Matrix, bool) {
	view, ok := parseViewBox(n.attr("viewBox"))
	if !ok {
		view = draw.XYWH(0, 0, port.W(), port.H())
	}
	sc.view = draw.Pt(view.W(), view.H())
	return fit(view, port, n.attr("preserveAspectRatio")), !port.Empty() && !view.Empty()
}

func parseViewBox(value string) (draw.Rect, bool) {
	var v [4]float64
	s := scanner(value)
	for i := range v {
		var ok bool
		if v[i], _, ok = s.measure(); !ok {
			return draw.Rect{}, false
		}
	}
	return draw.XYWH(v[0], v[1], v[2], v[3]), v[2] >= 0 && v[3] >= 0
}

// fit maps view into port as a preserveAspectRatio attribute asks.
func fit(view, port draw.Rect, aspect string) draw.Matrix {
	x, y := port.W()/view.W(), port.H()/view.H()
	switch {
	case strings.Contains(aspect, "none"):
	case strings.Contains(aspect, "slice"):
		x, y = max(x, y), max(x, y)
	default:
		x, y = min(x, y), min(x, y)
	}
	share := func(axis string) float64 {
		switch {
		case strings.Contains(aspect, axis+"Min"):
			return 0
		case strings.Contains(aspect, axis+"Max"):
			return 1
		}
		return 0.5
	}
	return draw.Matrix{
		A: x, E: port.Min.X - view.Min.X*x + share("x")*(port.W()-view.W()*x),
		D: y, F: port.Min.Y - view.Min.Y*y + share("Y")*(port.H()-view.H()*y),
	}
}
