package art

import (
	"fmt"
	"slices"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/meaning"
)

// CheckMeanings warns of a deck's symbols that mean the same although [Merge] has not joined them.
// It refuses two with the very same face.
func CheckMeanings(symbols []Symbol) (warnings []message.Warning, err error) {
	icons := make(map[string]*Face)
	var others []*Face
	for i, s := range symbols {
		for _, t := range symbols[:i] {
			if f, g := s.double(t); f != nil && f.identity == g.identity {
				return nil, fmt.Errorf("two symbols are the same, which would break the game: %s and %s", g.Source, f.Source)
			} else if f != nil {
				warnings = append(warnings, alikeWarning(f, g, message.Errorf("players will take these for a match, as they mean the same; replace one")))
			}
		}
		if i := slices.IndexFunc(s.Faces, func(f *Face) bool { return f.Spec.Icon != "" }); i >= 0 {
			icons[s.Faces[i].icon] = s.Faces[i]
		} else {
			others = append(others, s.Faces...)
		}
	}
	// A word may mean an icon without being its name: cats, or 🐱.
	for _, f := range others {
		if len(icons) == 0 || f.Spec.Word == "" {
			continue
		}
		for _, name := range meaning.Icons(f.Spec.Word) {
			if icons[name] != nil && name != f.icon {
				warnings = append(warnings, alikeWarning(f, icons[name], message.Errorf("players may take the word and the icon for a match; if so, replace one")))
			}
		}
	}
	return message.Merge(warnings), nil
}
