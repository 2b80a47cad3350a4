package art

import (
	"cmp"
	"slices"

	"github.com/deckpress/deckpress/design/message"
)

// An identity is equal for faces that print the same. One field is set.
type identity struct {
	word   string // as spelled
	icon   string
	drawn  string
	pixels uint64 // a hash
}

// equals reports whether players match the faces: they print the same, have one value, or are a thing's icon, emoji or name.
func (f *Face) equals(g *Face) bool {
	return f.identity == g.identity || slices.ContainsFunc(f.values, func(v string) bool { return slices.Contains(g.values, v) }) ||
		f.icon != "" && f.icon == g.icon && !(f.isLettered() && g.isLettered())
}

// repeats reports whether f adds nothing to g: it differs at most as [wordKey] allows.
func (f *Face) repeats(g *Face) bool {
	return f.identity == g.identity || f.word != "" && f.word == g.word
}

// keys has one in common for faces of which one equals or repeats the other.
func (f *Face) keys() []identity {
	keys := []identity{f.identity, {word: f.word}, {icon: f.icon}}
	for _, value := range f.values {
		keys = append(keys, identity{drawn: value})
	}
	return slices.DeleteFunc(keys, func(key identity) bool { return key == identity{} })
}

// within reports whether each of the faces has its like among the others.
func within(faces, others []*Face) bool {
	return !slices.ContainsFunc(faces, func(f *Face) bool {
		return !slices.ContainsFunc(others, func(g *Face) bool { return f.equals(g) || f.repeats(g) })
	})
}

// double gives a face of each symbol by which they would match, or nil.
// Essen and essen match only where no other face tells them apart.
func (s Symbol) double(t Symbol) (own, other *Face) {
	for _, f := range s.Faces {
		for _, g := range t.Faces {
			if f.equals(g) {
				return f, g
			}
			if f.repeats(g) && (within(s.Faces, t.Faces) || within(t.Faces, s.Faces)) {
				own, other = f, g
			}
		}
	}
	return own, other
}

// sameAs reports whether every face of s goes with every face of t. So it is with big = groß
// and large = groß, but no longer once tall = groß meets tall = hoch.
func (s Symbol) sameAs(t Symbol) bool {
	for side := range 2 {
		if own, other := s.OnSide(side), t.OnSide(side); within(own, other) && within(other, own) && own != nil {
			return true
		}
	}
	return within(s.Faces, t.Faces) || within(t.Faces, s.Faces)
}

// A merging gathers rows into symbols.
type merging struct {
	symbols []Symbol
	sided   []bool             // one of the symbol's rows was a pair
	holders map[identity][]int // the symbols that have a face with that key
	said    []message.Warning
}

// Merge makes one symbol of rows that players would match, in the place of the first. A row
// that shares a face with another symbol, but cannot join it, is left out.
func Merge(rows []Symbol) ([]Symbol, []message.Warning) {
	identifyCopies(rows)
	readSpans(rows)
	m := merging{holders: make(map[identity][]int)}
	rows, m.said = checkAnswers(rows)
	for _, row := range rows {
		switch met := m.doubles(row); {
		case len(met) == 0:
			m.symbols, m.sided = append(m.symbols, row), append(m.sided, row.Paired())
			m.hold(len(m.symbols)-1, row)
		case len(met) == 1 && row.sameAs(m.symbols[met[0]]) && len(row.Faces)+len(m.symbols[met[0]].Faces) <= MaxFaces:
			m.join(met[0], row)
		default:
			m.say(row, met[0], message.Warning{Kind: message.LeftOut, Text: message.Errorf(
				"their rows are left out, as two symbols with one face would break the game; to keep a row, word that face differently")})
		}
	}
	for _, symbol := range m.symbols {
		symbol.varyInks()
	}
	return m.symbols, message.Merge(m.said)
}

func (m *merging) doubles(row Symbol) (met []int) {
	for _, f := range row.Faces {
		for _, key := range f.keys() {
			met = append(met, m.holders[key]...)
		}
	}
	slices.Sort(met)
	return slices.DeleteFunc(slices.Compact(met), func(i int) bool { f, _ := row.double(m.symbols[i]); return f == nil })
}

func (m *merging) hold(i int, row Symbol) {
	for _, f := range row.Faces {
		for _, key := range f.keys() {
			m.holders[key] = append(m.holders[key], i)
		}
	}
}

func (m *merging) say(row Symbol, i int, w message.Warning) {
	own, other := row.double(m.symbols[i])
	w.Symbols = []message.Subject{{Name: own.Source, Detail: "= " + other.Source}}
	if own.Source == other.Source {
		w.Symbols[0].Detail = ""
	}
	m.said = append(m.said, w)
}

func (m *merging) join(i int, row Symbol) {
	first := m.symbols[i]
	// A pair knows which side each face is on, and a photo is better than its copy.
	base, added, sided := first, row, m.sided[i] && row.Paired()
	if row.Paired() && !m.sided[i] || len(row.Faces)+len(first.Faces) == 2 && row.Faces[0].isBetterCopy(first.Faces[0]) {
		base, added, m.sided[i] = row, first, row.Paired()
	}
	joined := base
	joined.Faces, joined.Spec.Faces = slices.Clone(base.Faces), slices.Clone(base.Spec.Faces)
	var sides []int
	for j := range base.Faces {
		sides = append(sides, base.side(j))
	}
	for j, f := range added.Faces {
		if slices.ContainsFunc(base.Faces, f.repeats) {
			continue
		}
		side := added.side(j)
		if like := slices.IndexFunc(base.Faces, f.equals); !sided && like >= 0 {
			side = sides[like]
		}
		joined.Faces, joined.Spec.Faces, sides = append(joined.Faces, f), append(joined.Spec.Faces, added.Spec.Faces[j]), append(sides, side)
	}
	m.symbols[i] = base
	if len(joined.Faces) == len(base.Faces) {
		m.say(added, i, message.Warning{Kind: message.LeftOut, Note: true, Text: message.Errorf("a repeat or a copy counts once")})
	} else {
		m.say(added, i, message.Warning{Kind: message.Chosen, Note: true, Text: message.Errorf("equals are one symbol, whose faces take turns")})
		for j, side := range sides {
			joined.Spec.Faces[j].Second = m.sided[i] && side == 1
		}
	}
	joined.Spec.Place, joined.Spec.Label = first.Spec.Place, first.Spec.Label
	m.symbols[i] = joined
	m.hold(i, row)
}

// identifyCopies gives the copies of a photo one identity.
func identifyCopies(rows []Symbol) {
	var earlier []*Face
	for _, row := range rows {
		pictures := slices.DeleteFunc(slices.Clone(row.Faces), func(f *Face) bool { return f.picture == nil })
		for _, f := range pictures {
			if i := slices.IndexFunc(earlier, func(g *Face) bool { return f.picture.copies(g.picture) }); i >= 0 {
				f.identity = earlier[i].identity
			}
		}
		earlier = append(earlier, pictures...)
	}
}

func (p *picture) copies(q *picture) bool {
	return cmp.Or(p.whole, p.likeness).Copies(cmp.Or(q.whole, q.likeness))
}

// isBetterCopy reports whether f is the photo of which g is a grey or smaller copy.
func (f *Face) isBetterCopy(g *Face) bool {
	p, q := f.picture, g.picture
	if p == nil || q == nil {
		return false
	}
	if p.likeness.Grey != q.likeness.Grey {
		return q.likeness.Grey
	}
	return p.part.W()*p.part.H() > q.part.W()*q.part.H()
}
