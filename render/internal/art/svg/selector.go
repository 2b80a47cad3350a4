package svg

import (
	"strconv"
	"strings"
)

// A selector picks the elements that a style rule is for.
type selector struct {
	compounds   []compound
	specificity int
	key         string // an id, class or name that every selected element has, if any
}

// A compound is the tests that one element must pass, such as "path.a".
type compound struct {
	tests []func(*node) bool
	// relation says where the element of the compound before is: ' ' for an
	// ancestor, '>' the parent, '+' the sibling before, '~' any earlier sibling.
	relation byte
}

// What each kind of test adds to the specificity.
const (
	nameWeight  = 1
	classWeight = 1 << 10
	idWeight    = 1 << 20
)

func parseSelector(s string) (sel selector, ok bool) {
	for relation := byte(' '); s != "" && len(sel.compounds) < maxDepth; {
		c := compound{relation: relation}
		for sel.key = ""; s != "" && !strings.ContainsRune(spaces+">+~", rune(s[0])); {
			var test func(*node) bool
			if test, s = sel.test(s); test == nil {
				return sel, false
			}
			c.tests = append(c.tests, test)
		}
		sel.compounds = append(sel.compounds, c)
		if s = strings.TrimLeft(s, spaces); s == "" || len(c.tests) == 0 {
			return sel, len(c.tests) > 0
		}
		if relation = ' '; strings.ContainsRune(">+~", rune(s[0])) {
			relation, s = s[0], strings.TrimLeft(s[1:], spaces)
		}
	}
	return sel, false
}

// test reads the test that s begins with. It is nil if that is not understood.
func (sel *selector) test(s string) (test func(*node) bool, rest string) {
	name, rest := cutName(s[1:])
	switch s[0] {
	case '*':
		return func(*node) bool { return true }, s[1:]
	case '#':
		sel.specificity, sel.key = sel.specificity+idWeight, "#"+name
		return func(n *node) bool { return n.attr("id") == name }, rest
	case '.':
		sel.specificity, sel.key = sel.specificity+classWeight, "."+name
		return func(n *node) bool { return hasWord(n.attr("class"), name) }, rest
	case '[':
		sel.specificity += classWeight
		inside, rest := cutTop(s[1:], ']')
		return attributeTest(inside), rest
	case ':':
		sel.specificity += classWeight
		return pseudoClasses[name], rest
	}
	if name, rest = cutName(s); name == "" {
		return nil, rest
	}
	sel.specificity, sel.key = sel.specificity+nameWeight, name
	return func(n *node) bool { return n.name == name }, rest
}

func never(*node) bool { return false }

var pseudoClasses = map[string]func(*node) bool{
	"root":        func(n *node) bool { return n.parent == nil },
	"first-child": func(n *node) bool { return n.previous == nil },
	"last-child":  func(n *node) bool { return n.parent == nil || n.parent.lastElement == n },
	"hover":       never, "active": never, "focus": never, "visited": never, "target": never,
}

// comparisons are what stands before the = of an attribute's test.
var comparisons = map[string]func(value, want string) bool{
	"":  func(value, want string) bool { return value == want },
	"~": hasWord, "^": strings.HasPrefix, "$": strings.HasSuffix, "*": strings.Contains,
}

func attributeTest(inside string) func(*node) bool {
	name, rest := cutName(strings.TrimSpace(inside))
	operator, want, compared := strings.Cut(strings.TrimSpace(rest), "=")
	want, holds := strings.Trim(strings.TrimSpace(want), `"'`), comparisons[operator]
	if holds == nil {
		return nil
	}
	return func(n *node) bool {
		value, ok := n.lookup(name)
		return ok && (!compared || holds(value, want))
	}
}

func hasWord(list, want string) bool {
	for word := range strings.FieldsSeq(list) {
		if word == want {
			return true
		}
	}
	return false
}

// cutName splits off a CSS identifier and undoes its escapes.
func cutName(s string) (name, rest string) {
	var out []byte
	for s != "" {
		switch c := s[0]; {
		case c == '\\' && len(s) > 1:
			head := s[1:min(len(s), 7)]
			digits := len(head) - len(strings.TrimLeft(head, "0123456789abcdefABCDEF"))
			if code, err := strconv.ParseUint(head[:digits], 16, 24); err == nil {
				out, s = append(out, string(rune(code))...), strings.TrimPrefix(s[1+digits:], " ")
			} else {
				out, s = append(out, s[1]), s[2:]
			}
		case isLetter(c) || isDigit(c) || c == '-' || c == '_' || c >= 0x80:
			out, s = append(out, c), s[1:]
		default:
			return string(out), s
		}
	}
	return string(out), ""
}

// selects reports whether n passes the last compound, and its relatives those before.
func (r reader) selects(compounds []compound, n *node) bool {
	own, before := compounds[len(compounds)-1], compounds[:len(compounds)-1]
	for _, test := range own.tests {
		if !r.step(1+(n.weight+len(n.attr("d")))/1024) || !test(n) {
			return false
		}
	}
	if len(before) == 0 {
		return true
	}
	for r.err == nil {
		if own.relation == ' ' || own.relation == '>' {
			n = n.parent
		} else {
			n = n.previous
		}
		if n == nil {
			break
		}
		if found := r.selects(before, n); found || own.relation == '>' || own.relation == '+' {
			return found
		}
	}
	return false
}
