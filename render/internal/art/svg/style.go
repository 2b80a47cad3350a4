package svg

import (
	"slices"
	"strings"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// A style is the properties in force on an element.
type style struct {
	inherited
	own
}

// inherited holds the properties that pass from an element to its children.
type inherited struct {
	fill, stroke               ink
	fillOpacity, strokeOpacity float64
	colour                     draw.Colour
	evenOdd, clipEvenOdd       bool
	strokeWidth, dashOffset    length
	dashes                     []length
	cap                        draw.Cap
	join                       draw.Join
	miterLimit                 float64
	order                      [3]layer
	markers                    [3]string // at the start, the middle and the end
	invisible, linearLight     bool
	pixelated                  bool
	variables                  *variable
	font
}

// own holds the properties that do not.
type own struct {
	hidden, overflows, nonScaling, alphaMask bool
	opacity, stopOpacity                     float64
	stopColour                               ink
	background                               draw.Colour
	transform                                draw.Matrix
	origin                                   [2]length
	originInBox                              bool
	clip, mask, filter, blend                string
	baselineShift                            length
	unread                                   []declaration // values that were not understood
}

// A layer is one of the three things that paint-order sorts.
type layer uint8

const (
	fillLayer layer = iota
	strokeLayer
	markerLayer
)

var initial = style{
	inherited{
		fill: ink{source: ownColour, colour: draw.Black}, fillOpacity: 1, strokeOpacity: 1, colour: draw.Black,
		strokeWidth: length{value: 1}, miterLimit: 4, order: [3]layer{fillLayer, strokeLayer, markerLayer},
		font: font{size: length{value: defaultFontSize}, rootSize: defaultFontSize},
	},
	own{opacity: 1, stopOpacity: 1, stopColour: ink{source: ownColour, colour: draw.Black}, transform: draw.Identity},
}

// A property sets its part of a style from a value, and reports whether it understood it.
type property func(s, parent *style, value string) bool

// field makes the property that parse reads into one field.
func field[T any](at func(*style) *T, parse func(string) (T, bool)) property {
	return func(s, parent *style, value string) bool {
		switch value {
		case "inherit":
			*at(s) = *at(parent)
		case "initial":
			*at(s) = *at(&initial)
		case "unset", "revert":
			*at(s) = *at(&style{parent.inherited, initial.own})
		case "":
		default:
			v, ok := parse(value)
			if !ok {
				return false
			}
			*at(s) = v
		}
		return true
	}
}

func keyword[T any](meanings map[string]T) func(string) (T, bool) {
	return func(value string) (T, bool) {
		v, ok := meanings[strings.ToLower(value)]
		return v, ok
	}
}

// oneOf reads a property of which only some values matter.
func oneOf(words ...string) func(string) (bool, bool) {
	return func(value string) (bool, bool) { return slices.Contains(words, strings.ToLower(value)), true }
}

// unless reads a value as it is, but the given word as nothing.
func unless(nothing string) func(string) (string, bool) {
	return func(value string) (string, bool) {
		if value == nothing {
			return "", true
		}
		return value, true
	}
}

func parseReference(value string) (string, bool) {
	address, rest, ok := cutURL(value)
	return address, ok && rest == "" || value == "none"
}

func parseSize(value string) (length, bool) {
	l, ok := parseLength(value)
	return l, ok && l.value >= 0
}

func parseDashes(value string) ([]length, bool) {
	dashes, ok := parseLengths(value)
	return dashes, value == "none" || ok && !slices.ContainsFunc(dashes, func(l length) bool { return l.value < 0 })
}

func parseMiterLimit(value string) (float64, bool) {
	limit, ok := only(value, (*scanner).number)
	return max(limit, 1), ok
}

func parseOrder(value string) ([3]layer, bool) {
	var order []layer
	for word := range strings.FieldsSeq(strings.TrimPrefix(value, "normal") + " fill stroke markers") {
		i := slices.Index([]string{"fill", "stroke", "markers"}, word)
		if i < 0 {
			return [3]layer{}, false
		}
		if !slices.Contains(order, layer(i)) {
			order = append(order, layer(i))
		}
	}
	return [3]layer(order), true
}

var (
	parseRule = keyword(map[string]bool{"nonzero": false, "evenodd": true})
	parseCap  = keyword(map[string]draw.Cap{"butt": draw.ButtCap, "round": draw.RoundCap, "square": draw.SquareCap})
	parseJoin = keyword(map[string]draw.Join{"miter": draw.MiterJoin, "round": draw.RoundJoin, "bevel": draw.BevelJoin})
)

var properties = map[string]property{
	"fill":                 field(func(s *style) *ink { return &s.fill }, parseInk),
	"fill-opacity":         field(func(s *style) *float64 { return &s.fillOpacity }, parseFraction),
	"fill-rule":            field(func(s *style) *bool { return &s.evenOdd }, parseRule),
	"stroke":               field(func(s *style) *ink { return &s.stroke }, parseInk),
	"stroke-opacity":       field(func(s *style) *float64 { return &s.strokeOpacity }, parseFraction),
	"stroke-width":         field(func(s *style) *length { return &s.strokeWidth }, parseSize),
	"stroke-linecap":       field(func(s *style) *draw.Cap { return &s.cap }, parseCap),
	"stroke-linejoin":      field(func(s *style) *draw.Join { return &s.join }, parseJoin),
	"stroke-miterlimit":    field(func(s *style) *float64 { return &s.miterLimit }, parseMiterLimit),
	"stroke-dasharray":     field(func(s *style) *[]length { return &s.dashes }, parseDashes),
	"stroke-dashoffset":    field(func(s *style) *length { return &s.dashOffset }, parseLength),
	"vector-effect":        field(func(s *style) *bool { return &s.nonScaling }, keyword(map[string]bool{"none": false, "non-scaling-stroke": true})),
	"paint-order":          field(func(s *style) *[3]layer { return &s.order }, parseOrder),
	"marker-start":         field(func(s *style) *string { return &s.markers[0] }, parseReference),
	"marker-mid":           field(func(s *style) *string { return &s.markers[1] }, parseReference),
	"marker-end":           field(func(s *style) *string { return &s.markers[2] }, parseReference),
	"color":                field(func(s *style) *draw.Colour { return &s.colour }, parseColour),
	"color-interpolation":  field(func(s *style) *bool { return &s.linearLight }, oneOf("linearrgb")),
	"background-color":     field(func(s *style) *draw.Colour { return &s.background }, parseColour),
	"stop-color":           field(func(s *style) *ink { return &s.stopColour }, parseInk),
	"stop-opacity":         field(func(s *style) *float64 { return &s.stopOpacity }, parseFraction),
	"opacity":              field(func(s *style) *float64 { return &s.opacity }, parseFraction),
	"display":              field(func(s *style) *bool { return &s.hidden }, oneOf("none")),
	"visibility":           field(func(s *style) *bool { return &s.invisible }, oneOf("hidden", "collapse")),
	"overflow":             field(func(s *style) *bool { return &s.overflows }, oneOf("visible", "auto")),
	"transform":            field(func(s *style) *draw.Matrix { return &s.transform }, parseTransform),
	"transform-origin":     field(func(s *style) *[2]length { return &s.origin }, parseOrigin),
	"transform-box":        field(func(s *style) *bool { return &s.originInBox }, oneOf("fill-box", "stroke-box", "content-box", "border-box")),
	"clip-path":            field(func(s *style) *string { return &s.clip }, parseReference),
	"clip":                 func(_, _ *style, value string) bool { return value == "auto" }, // any other is reported
	"clip-rule":            field(func(s *style) *bool { return &s.clipEvenOdd }, parseRule),
	"mask":                 field(func(s *style) *string { return &s.mask }, parseReference),
	"mask-image":           field(func(s *style) *string { return &s.mask }, parseReference),
	"image-rendering":      field(func(s *style) *bool { return &s.pixelated }, oneOf("pixelated", "crisp-edges", "optimizespeed")),
	"mask-type":            field(func(s *style) *bool { return &s.alphaMask }, oneOf("alpha")),
	"filter":               field(func(s *style) *string { return &s.filter }, unless("none")),
	"mix-blend-mode":       field(func(s *style) *string { return &s.blend }, unless("normal")),
	"font-family":          field(func(s *style) *string { return &s.family }, unless("")),
	"font-size":            field(func(s *style) *length { return &s.size }, parseFontSize),
	"font-weight":          field(func(s *style) *bool { return &s.bold }, parseBold),
	"font-style":           field(func(s *style) *bool { return &s.slanted }, oneOf("italic", "oblique")),
	"text-anchor":          field(func(s *style) *float64 { return &s.anchor }, keyword(map[string]float64{"start": 0, "middle": 0.5, "end": 1})),
	"letter-spacing":       field(func(s *style) *length { return &s.letterSpacing }, parseSpacing),
	"word-spacing":         field(func(s *style) *length { return &s.wordSpacing }, parseSpacing),
	"dominant-baseline":    field(func(s *style) *float64 { return &s.drop }, parseBaseline),
	"alignment-baseline":   field(func(s *style) *float64 { return &s.drop }, parseBaseline),
	"baseline-shift":       field(func(s *style) *length { return &s.baselineShift }, parseShift),
	"direction":            field(func(s *style) *bool { return &s.rightToLeft }, oneOf("rtl")),
	"white-space":          field(func(s *style) *bool { return &s.keepSpaces }, oneOf("pre", "pre-wrap", "break-spaces")),
	"xml:space":            field(func(s *style) *bool { return &s.keepSpaces }, oneOf("preserve")),
	"writing-mode":         field(func(s *style) *bool { return &s.vertical }, oneOf("tb", "tb-rl", "vertical-rl", "vertical-lr")),
	"text-decoration":      field(func(s *style) *string { return &s.decoration }, unless("none")),
	"text-decoration-line": field(func(s *style) *string { return &s.decoration }, unless("none")),
	"text-shadow":          field(func(s *style) *string { return &s.shadow }, unless("none")),
	"font-variant":         field(func(s *style) *bool { return &s.smallCapitals }, oneOf("small-caps", "all-small-caps")),
	"font-variant-caps":    field(func(s *style) *bool { return &s.smallCapitals }, oneOf("small-caps", "all-small-caps")),
	"text-transform":       field(func(s *style) *string { return &s.casing }, unless("none")),
}

var (
	// undrawn lists the properties that change a picture in a browser, and here are only reported.
	undrawn = set("rotate scale translate offset-path perspective mask-mode mask-size mask-position -webkit-mask -webkit-mask-image")
	// harmless lists the values that ask for nothing, whatever their property.
	harmless = set("none currentcolor initial unset")
)

// compute works out the style of n as a child of parent.
func compute(n *node, parent *style) *style {
	s := &style{parent.inherited, initial.own}
	if n.parent == nil { // browsers turn and flip the whole picture about its middle
		s.origin, s.overflows = [2]length{{50, percent}, {50, percent}}, true
	}
	for _, d := range n.declarations {
		if strings.HasPrefix(d.name, "--") {
			s.variables = s.variables.with(d)
		}
	}
	// An editor that writes a new kind of value puts an old one before it.
	understood := make([]string, 0, 16)
	for _, d := range n.declarations {
		set := properties[d.name]
		switch {
		case set == nil && !undrawn[d.name]:
		case set != nil && set(s, parent, s.variables.substitute(d.value)):
			if !slices.Contains(understood, d.name) {
				understood = append(understood, d.name)
			}
		case !slices.Contains(understood, d.name) && len(s.unread) < maxNotes && !harmless[strings.ToLower(d.value)]:
			s.unread = append(s.unread, d)
		}
	}
	s.unread = slices.DeleteFunc(s.unread, func(d declaration) bool { return slices.Contains(understood, d.name) })
	s.size = length{value: s.size.in(parent.size.value, &parent.font)}
	if n.parent == nil {
		s.rootSize = s.size.value
	}
	return s
}

// styleOf is the style of an element where it stands in the file, which is
// what gradients, clips and the like have whoever uses them.
func (d *document) styleOf(n *node) *style {
	if n == nil {
		return &initial
	}
	if n.style == nil {
		n.style = compute(n, d.styleOf(n.parent))
	}
	return n.style
}

// A variable is a CSS custom property, in a list of those in force.
type variable struct {
	declaration
	next  *variable
	count int
}

// Variables beyond these limits are left unset, and so are reported where they are used.
const (
	maxVariables     = 256
	maxVariableBytes = 256
)

func (v *variable) with(d declaration) *variable {
	added := &variable{declaration{d.name, v.substitute(d.value)}, v, 1}
	if v != nil {
		added.count += v.count
	}
	if added.count > maxVariables || len(added.value) > maxVariableBytes {
		return v
	}
	return added
}

// substitute replaces var(--name, fallback) in a value.
func (v *variable) substitute(value string) string {
	for range 8 {
		before, rest, found := strings.Cut(value, "var(")
		if !found {
			break
		}
		inside, after := cutTop(rest, ')')
		name, replacement, ok := strings.Cut(inside, ",")
		for at := v; at != nil; at = at.next {
			if at.name == strings.TrimSpace(name) {
				replacement, ok = at.value, true
				break
			}
		}
		if !ok {
			break
		}
		value = before + strings.TrimSpace(replacement) + after
	}
	return value
}
