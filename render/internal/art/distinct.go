package art

import (
	"fmt"
	"slices"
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
func Distinct(symbols []Symbol) (kept []Symbol, warnings []string) {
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
				warnings = append(warnings, fmt.Sprintf("%s looks almost the same as %s; players will mix them up, so replace one",
					face.Source, earlier[i].Source))
			} else if i := slices.IndexFunc(earlier, func(f *Face) bool { return f.likeness.resemblesTurned(face.likeness) }); i >= 0 {
				warnings = append(warnings, fmt.Sprintf("%s looks like %s turned round; replace one, or keep them upright with --rotate 0",
					face.Source, earlier[i].Source))
			}
			pictures = append(pictures, face)
		}
	}
	return kept, warnings
}

func repeatWarning(symbol Symbol, face, first *Face) string {
	switch {
	case len(symbol.Faces) > 1:
		return fmt.Sprintf("left out %q: its face %s is the same as %s of an earlier symbol, which would break the game",
			symbol.Name, face.Source, first.Source)
	case face.Source == first.Source:
		return fmt.Sprintf("%s is given twice; it counts once", face.Source)
	}
	return fmt.Sprintf("%s is the same as %s; it counts once", face.Source, first.Source)
}
