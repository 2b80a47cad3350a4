package art

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/deckpress/deckpress/design/message"
)

// An identity is equal for faces that players could not tell apart. One field is set.
type identity struct {
	word   string // a wordKey
	icon   string
	pixels uint64 // a hash
}

// Distinct drops each symbol that shares a face with an earlier one, as that
// would give two cards a second match. The warnings name those, and also the
// pictures that stay although they are nearly alike.
func Distinct(symbols []Symbol) (kept []Symbol, warnings []message.Warning) {
	seen := make(map[identity]*Face, len(symbols))
	var pictures []*Face
	for _, symbol := range symbols {
		if i := slices.IndexFunc(symbol.Faces, func(f *Face) bool { return seen[f.identity] != nil }); i >= 0 {
			warnings = append(warnings, repeatWarning(symbol, symbol.Faces[i], seen[symbol.Faces[i].identity]))
			continue
		}
		kept = append(kept, symbol)
		earlier := pictures // the faces of one symbol may well be alike
		for _, face := range symbol.Faces {
			seen[face.identity] = face
			if face.likeness == nil {
				continue
			}
			if i := slices.IndexFunc(earlier, func(f *Face) bool { return f.likeness.resembles(face.likeness) }); i >= 0 {
				warnings = append(warnings, message.Warning{
					Kind: message.Alike, Symbols: []message.Subject{{Name: face.Source, Detail: "like " + earlier[i].Source}},
					Text: message.Errorf("almost the same to look at; players will mix them up, so replace one"),
				})
			} else if i := slices.IndexFunc(earlier, func(f *Face) bool { return f.likeness.resemblesTurned(face.likeness) }); i >= 0 {
				warnings = append(warnings, message.Warning{
					Kind: message.Alike, Symbols: []message.Subject{{Name: face.Source, Detail: "like " + earlier[i].Source}}, Option: "rotate",
					Text: message.Errorf("the same when turned round; replace one, or keep them upright with {rotate} 0"),
				})
			}
			pictures = append(pictures, face)
		}
	}
	return kept, message.Merge(warnings)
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
