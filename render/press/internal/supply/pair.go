package supply

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/meaning"
	"github.com/deckpress/deckpress/render/press/internal/settings"
	"github.com/deckpress/deckpress/render/spec"
)

// paired gives each lone icon its name and each lone word its icon, if that is asked for. The picture comes first.
func (c *Chooser) paired(described []spec.Symbol, tell bool) []spec.Symbol {
	if !c.Pair || c.pairsAlready {
		return described
	}
	pairs := slices.Clone(described)
	var lone []string
	several := 0
	for i, symbol := range described {
		if len(symbol.Faces) != 1 {
			several++
			continue
		}
		face := symbol.Faces[0]
		switch icon, named := meaning.IconNamed(face.Word, c.Load.Lang); {
		case face.Icon != "":
			pairs[i].Faces = []spec.Face{face, {Word: assets.Icon{Name: face.Icon}.In(c.Load.Lang)}}
		case named:
			pairs[i].Name, pairs[i].Faces = cmp.Or(symbol.Name, art.TidyName(face.Word)), []spec.Face{{Icon: icon}, face}
		default:
			lone = append(lone, cmp.Or(face.Word, face.File, face.Drawn))
		}
	}
	switch {
	case !tell:
	case several > 0 && several == len(described):
		c.pairsAlready = true
		c.Log.Warnf(message.Ineffective, "pair", "{pair} does nothing, since these symbols have several faces already; for a word and its picture, print only one of the {columns}")
	case lone != nil:
		c.Log.Add(message.Warning{Kind: message.Ineffective, Note: len(lone) < len(described), Option: "pair", Symbols: message.About(lone...),
			Text: message.Errorf("not paired, as no icon has just that name in %s; spell it as the list of icons does, or give {lang} another of their languages", c.Load.Lang)})
	}
	return pairs
}

var calculation = regexp.MustCompile(`\d ?[-+−×x*·÷:/] ?\d`)

// withResults pairs a list of nothing but bare sums with their whole results: 3+4 would otherwise be matched at sight.
func (c *Chooser) withResults(described []spec.Symbol) []spec.Symbol {
	if c.Match == settings.Any && c.Stated.Chosen["match"] == nil {
		return described
	}
	pairs := slices.Clone(described)
	for i, symbol := range described {
		if len(symbol.Faces) != 1 || !calculation.MatchString(symbol.Faces[0].Word) {
			return described
		}
		result, _ := meaning.Value(symbol.Faces[0].Word, c.Load.Lang)
		if _, err := strconv.Atoi(result); err != nil {
			return described
		}
		pairs[i].Faces = []spec.Face{symbol.Faces[0], {Word: result}}
	}
	return pairs
}
