package svg

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/deckpress/deckpress/render/internal/draw"
)

func parseColour(value string) (draw.Colour, bool) {
	// A colour for a printer's profile may follow the sRGB one.
	if i := strings.Index(value, " icc-color("); i > 0 {
		value = strings.TrimSpace(value[:i])
	}
	if digits, ok := strings.CutPrefix(value, "#"); ok {
		return hexColour(digits)
	}
	value = strings.ToLower(value)
	name, arguments, _ := strings.Cut(strings.TrimSuffix(value, ")"), "(")
	switch name {
	case "rgb", "rgba", "hsl", "hsla":
		return functionColour(name[0] == 'h', scanner(strings.Replace(arguments, "/", " ", 1)))
	case "light-dark": // paper is light
		if light, dark := cutTop(arguments, ','); dark != "" && !strings.Contains(arguments, name) {
			return parseColour(strings.TrimSpace(light))
		}
	case "transparent":
		return draw.Colour{}, true
	case "rebeccapurple":
		return draw.RGB(0x663399), true
	}
	c, ok := colornames.Map[value]
	return draw.Colour(c), ok
}

func hexColour(digits string) (draw.Colour, bool) {
	v, err := strconv.ParseUint(digits, 16, 32)
	switch len(digits) {
	case 3:
		v = v<<4 | 0xf
		fallthrough
	case 4:
		v = (v&0xf000<<12 | v&0xf00<<8 | v&0xf0<<4 | v&0xf) * 0x11
	case 6:
		v = v<<8 | 0xff
	case 8:
	default:
		return draw.Colour{}, false
	}
	return draw.Colour{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}, err == nil
}

// functionColour reads the arguments of rgb() or hsl().
func functionColour(hsl bool, s scanner) (draw.Colour, bool) {
	var v [3]float64
	for i := range v {
		var ok bool
		var unit string
		if hsl && i == 0 {
			v[i], ok = s.angle()
		} else if v[i], unit, ok = s.measure(); hsl || unit == "%" {
			v[i] = min(max(v[i]/100, 0), 1)
		} else {
			v[i] /= 255
		}
		if !ok {
			return draw.Colour{}, false
		}
	}
	if hsl {
		hue, swing, light := v[0]*6/math.Pi, v[1]*min(v[2], 1-v[2]), v[2]
		for i, phase := range [3]float64{0, 8, 4} {
			k := phase + hue - 12*math.Floor((phase+hue)/12)
			v[i] = light - swing*max(-1, min(k-3, 9-k, 1))
		}
	}
	alpha, ok := 1.0, true
	if s.more() {
		alpha, ok = parseFraction(string(s))
	}
	return draw.Colour{R: level(v[0]), G: level(v[1]), B: level(v[2]), A: level(alpha)}, ok
}

func level(fraction float64) uint8 { return uint8(min(max(fraction, 0), 1)*255 + 0.5) }

func faded(c draw.Colour, opacity float64) draw.Colour {
	c.A = level(float64(c.A) / 255 * opacity)
	return c
}

// An ink is the value of fill, stroke or stop-color. The zero ink is "none".
type ink struct {
	server string // the address of a gradient or pattern; the rest is then its fallback
	source inkSource
	colour draw.Colour
}

type inkSource uint8

const (
	noInk inkSource = iota
	ownColour
	currentColour
	contextFill // of the shape that a marker stands on, or of a <use>
	contextStroke
)

func parseInk(value string) (ink, bool) {
	server, rest, isURL := cutURL(value)
	switch {
	case strings.EqualFold(rest, "none") || isURL && rest == "":
		return ink{server: server}, true
	case strings.EqualFold(rest, "currentColor"):
		return ink{server: server, source: currentColour}, true
	case rest == "context-fill":
		return ink{source: contextFill}, true
	case rest == "context-stroke":
		return ink{source: contextStroke}, true
	}
	c, ok := parseColour(rest)
	return ink{server, ownColour, c}, ok
}

// cutURL splits "url(address) rest".
func cutURL(value string) (address, rest string, ok bool) {
	if len(value) < 4 || !strings.EqualFold(value[:4], "url(") {
		return "", value, false
	}
	inner, end := strings.TrimSpace(value[4:]), ")"
	if strings.HasPrefix(inner, `"`) || strings.HasPrefix(inner, "'") {
		inner, end = inner[1:], inner[:1]
	}
	address, rest, _ = strings.Cut(inner, end)
	return strings.TrimSpace(address), strings.TrimLeft(rest, spaces+")"), true
}
