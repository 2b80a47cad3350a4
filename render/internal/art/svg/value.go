package svg

import (
	"math"
	"strconv"
	"strings"
)

// Numbers are kept between these sizes, so that no sum or product of a few of
// them overflows and no quotient is infinite.
const (
	huge = 1e15
	tiny = 1e-15
)

// A scanner is what is left of a list of numbers.
type scanner string

func isSpace(c byte) bool  { return c == ' ' || c >= '\t' && c <= '\r' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// more skips separators and reports whether anything follows them.
func (s *scanner) more() bool {
	for len(*s) > 0 && (isSpace((*s)[0]) || (*s)[0] == ',') {
		*s = (*s)[1:]
	}
	return len(*s) > 0
}

func (s *scanner) number() (float64, bool) {
	s.more()
	rest := string(*s)
	sign := func(i int) int {
		if i < len(rest) && (rest[i] == '+' || rest[i] == '-') {
			i++
		}
		return i
	}
	digits := func(i int) int {
		for i < len(rest) && isDigit(rest[i]) {
			i++
		}
		return i
	}
	end := digits(sign(0))
	if end < len(rest) && rest[end] == '.' {
		end = digits(end + 1)
	}
	if end == 0 {
		return 0, false
	}
	if end < len(rest) && rest[end]|0x20 == 'e' {
		if from := sign(end + 1); digits(from) > from { // else it begins "em"
			end = digits(from)
		}
	}
	v, err := strconv.ParseFloat(rest[:end], 64)
	if err != nil || math.Abs(v) > huge {
		return 0, false
	}
	if *s = (*s)[end:]; math.Abs(v) < tiny {
		return 0, true
	}
	return v, true
}

// measure reads a number and the unit that is joined to it.
func (s *scanner) measure() (v float64, unit string, ok bool) {
	if v, ok = s.number(); !ok {
		return 0, "", false
	}
	end := 0
	for end < len(*s) && (isLetter((*s)[end]) || (*s)[end] == '%') {
		end++
	}
	unit, *s = strings.ToLower(string((*s)[:end])), (*s)[end:]
	return v, unit, true
}

// only reads a value that is a single item.
func only[T any](value string, read func(*scanner) (T, bool)) (T, bool) {
	s := scanner(value)
	if v, ok := read(&s); ok && !s.more() {
		return v, true
	}
	var zero T
	return zero, false
}

// fraction reads a number or a percentage, and keeps it between 0 and 1.
func (s *scanner) fraction() (float64, bool) {
	v, unit, ok := s.measure()
	if unit == "%" {
		v /= 100
	}
	return min(max(v, 0), 1), ok && (unit == "" || unit == "%")
}

func parseFraction(value string) (float64, bool) { return only(value, (*scanner).fraction) }

var radiansPer = map[string]float64{"": math.Pi / 180, "deg": math.Pi / 180, "grad": math.Pi / 200, "rad": 1, "turn": 2 * math.Pi}

// angle reads an angle as radians.
func (s *scanner) angle() (float64, bool) {
	v, unit, ok := s.measure()
	return v * radiansPer[unit], ok && radiansPer[unit] != 0
}

type unit uint8

const (
	pixels unit = iota
	percent
	ems
	rootEms
	zeros // the width of the digit
)

// A length may depend on the font or on the viewport.
type length struct {
	value float64
	unit  unit
}

const defaultFontSize = 16

var units = map[string]length{
	"px": {1, pixels}, "in": {96, pixels}, "cm": {96 / 2.54, pixels}, "mm": {96 / 25.4, pixels},
	"q": {96 / 101.6, pixels}, "pt": {96.0 / 72, pixels}, "pc": {16, pixels}, "rem": {1, rootEms},
	"%": {1, percent}, "em": {1, ems}, "ex": {0.5, ems}, "ch": {1, zeros},
}

func (s *scanner) length() (length, bool) {
	v, name, ok := s.measure()
	if name == "" {
		return length{value: v}, ok
	}
	one, ok := units[name]
	return length{v * one.value, one.unit}, ok
}

func parseLength(value string) (length, bool) { return only(value, (*scanner).length) }

func parseLengths(value string) ([]length, bool) {
	var list []length
	for s := scanner(value); s.more(); {
		l, ok := s.length()
		if !ok || len(list) == maxLetters {
			return nil, false
		}
		list = append(list, l)
	}
	return list, true
}

// in is the length in user units, given what 100% is.
func (l length) in(whole float64, f *font) float64 {
	switch l.unit {
	case percent:
		l.value *= whole / 100
	case ems:
		l.value *= f.size.value
	case rootEms:
		l.value *= f.rootSize
	case zeros:
		l.value *= 0.57 * f.size.value // as in most fonts without serifs
	}
	if math.Abs(l.value) < tiny {
		return 0
	}
	return min(max(l.value, -huge), huge)
}
