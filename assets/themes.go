package assets

import (
	"slices"
	"strings"
)

// Themes lists the names of the groups of icons, such as "animals".
func Themes() []string {
	var names []string
	for line := range strings.Lines(themeTable()) {
		name, _, _ := strings.Cut(line, ":")
		names = append(names, name)
	}
	return names
}

// Theme lists the icons of one of the [Themes], and is nil for any other name.
// A deck that needs n takes the first n, which are the most familiar and distinct.
func Theme(name string) []Icon {
	for line := range strings.Lines(themeTable()) {
		if theme, members, _ := strings.Cut(line, ":"); theme == name {
			return iconsNamed(members)
		}
	}
	return nil
}

// ThemeIn gives a theme's name in one of the [Languages], and name for any other.
func ThemeIn(name, lang string) string {
	if words := ThemeWords(name, lang); len(words) > 0 {
		return words[0]
	}
	return name
}

// ThemeWords lists what people would search for to find a theme, starting with its name in that language.
func ThemeWords(name, lang string) []string { return slices.Clone(themeWords()[lang].Themes[name]) }

// Synonyms lists what else players would match with the icon in a language: other
// words, the young of an animal, and plurals and diminutives that do not begin with
// its name. The emoji are under "en". Unlike a name, a synonym may belong to two icons.
func (i Icon) Synonyms(lang string) []string {
	return slices.Clone(themeWords()[lang].Synonyms[i.Name])
}

func themeTable() string { return string(must(FS.ReadFile("icons/themes.txt"))) }

var themeWords = Catalogues[struct{ Themes, Synonyms map[string][]string }]("themes")
