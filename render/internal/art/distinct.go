package art

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art/likeness"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// An identity is equal for faces that players could not tell apart. One field is set.
type identity struct {
	word   string // a wordKey
	icon   string
	drawn  string
	pixels uint64 // a hash
}

// Distinct drops each symbol that shares a face with an earlier one, as that
// would give two cards a second match. The warnings name those, and also the
// faces that stay although they print alike.
func Distinct(symbols []Symbol) (kept []Symbol, warnings []message.Warning) {
	seen := make(map[identity]*Face, len(symbols))
	for _, symbol := range symbols {
		if i := slices.IndexFunc(symbol.Faces, func(f *Face) bool { return seen[f.identity] != nil }); i >= 0 {
			warnings = append(warnings, repeatWarning(symbol, symbol.Faces[i], seen[symbol.Faces[i].identity]))
			continue
		}
		kept = append(kept, symbol)
		for _, face := range symbol.Faces {
			seen[face.identity] = face
		}
	}
	return kept, message.Merge(slices.Concat(warnings, alikeWords(kept), alikePictures(kept)))
}

func repeatWarning(symbol Symbol, face, first *Face) message.Warning {
	subject, text := message.Subject{Name: face.Source, Detail: "the same as " + first.Source}, "a repeat counts once"
	switch {
	case len(symbol.Faces) > 1:
		subject = message.Subject{Name: strconv.Quote(symbol.Name), Detail: fmt.Sprintf("its face %s is the same as %s", face.Source, first.Source)}
		text = "left out, as two symbols with one face would break the game"
	case face.Source == first.Source:
		subject.Detail = "given twice"
	}
	return message.Warning{Kind: message.LeftOut, Symbols: []message.Subject{subject}, Text: errors.New(text)}
}

func alikeWarning(face, other *Face, text error) message.Warning {
	return message.Warning{Kind: message.Alike, Symbols: []message.Subject{{Name: face.Source, Detail: "like " + other.Source}}, Text: text}
}

// The faces of one symbol may well be alike, so each is compared only with those of earlier symbols.
func alikeWords(symbols []Symbol) (warnings []message.Warning) {
	earlier := make(map[string]*Face)
	for _, symbol := range symbols {
		for _, face := range symbol.Faces {
			if other := earlier[likeness.Word(face.Spec.Word)]; other != nil && face.Spec.Word != "" {
				warnings = append(warnings, alikeWarning(face, other, errors.New("other characters that print alike; players will mix them up, so replace one")))
			}
		}
		for _, face := range symbol.Faces {
			earlier[likeness.Word(face.Spec.Word)] = face
		}
	}
	return warnings
}

func alikePictures(symbols []Symbol) (warnings []message.Warning) {
	var all []*likeness.Picture
	for _, symbol := range symbols {
		for _, face := range symbol.Faces {
			if face.picture != nil {
				all = append(all, face.picture.likeness)
			}
		}
	}
	wholes := likeness.Crops(all)
	ways := []struct {
		alike  func(a, b *picture) bool
		option string
		text   error
	}{
		{func(a, b *picture) bool {
			return a.likeness.Resembles(b.likeness) || a.likeness.ResemblesRoughly(b.likeness)
		},
			"", errors.New("almost the same to look at; players will mix them up, so replace one")},
		{func(a, b *picture) bool { return a.likeness.ResemblesTurned(b.likeness) },
			"rotate", message.Errorf("the same when turned round; replace one, or keep them upright with {rotate} 0")},
		{func(a, b *picture) bool {
			return a.overlaps(b) || wholes[a.likeness] == b.likeness || wholes[b.likeness] == a.likeness
		}, "", errors.New("one picture under two crops; players will mix them up, so replace one")},
	}
	var earlier []*Face
	for _, symbol := range symbols {
		pictures := slices.DeleteFunc(slices.Clone(symbol.Faces), func(f *Face) bool { return f.picture == nil })
		for _, face := range pictures {
			for _, way := range ways {
				if i := slices.IndexFunc(earlier, func(f *Face) bool { return way.alike(f.picture, face.picture) }); i >= 0 {
					warnings = append(warnings, alikeWarning(face, earlier[i], way.text))
					warnings[len(warnings)-1].Option = way.option
					break
				}
			}
		}
		earlier = append(earlier, pictures...)
	}
	return warnings
}

// overlaps reports whether two pictures show mostly the same part of one file.
func (p *picture) overlaps(q *picture) bool {
	area := func(r draw.Rect) float64 { return r.W() * r.H() }
	if p.content != q.content {
		return false
	}
	shared := p.part.Intersect(q.part)
	return !shared.Empty() && area(shared) >= 0.5*max(area(p.part), area(q.part))
}
