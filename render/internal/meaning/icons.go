package meaning

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/deckpress/deckpress/assets"
)

// IconNamed gives the English name of the icon that is called word in lang, with or without an article.
func IconNamed(word, lang string) (name string, ok bool) {
	lang = cmp.Or(lang, "en")
	names := iconsBySpelling()[lang]
	if name, ok = names[spelling(word)]; ok {
		return name, true
	}
	article, noun, _ := strings.Cut(strings.NewReplacer("'", "' ", "’", "' ").Replace(word), " ")
	if name, ok = names[spelling(noun)]; ok && slices.Contains(strings.Fields(vocabularies()[lang].Articles), strings.ToLower(article)) {
		return name, true
	}
	return "", false
}

// IconShown gives the English name of the icon of the very thing that an emoji shows: cat for 🐱, but no tree for 🌴.
func IconShown(emoji string) string { return iconsBySpelling()[anyLanguage][spelling(emoji)] }

var iconsBySpelling = sync.OnceValue(func() map[string]map[string]string {
	all, icons := make(map[string]map[string]string), assets.Icons()
	for _, lang := range assets.Languages() {
		all[lang] = make(map[string]string)
		for _, icon := range icons {
			all[lang][spelling(icon.In(lang))] = icon.Name
		}
	}
	all[anyLanguage] = make(map[string]string)
	for _, icon := range icons {
		if synonyms := icon.Synonyms("en"); len(synonyms) > 0 {
			all[anyLanguage][synonyms[0]] = icon.Name
		}
	}
	return all
})

// Icons gives the English name of every icon that a player might match with the text, in
// any language and inflection. It errs towards too many, as it is for choosing the filling.
func Icons(text string) []string {
	var names []string
	parts := words(text)
	if len(parts) > 1 && slices.ContainsFunc(lexicons(), func(l lexicon) bool { return slices.Contains(l.articles, parts[0]) }) {
		parts = parts[1:] // "die Katze" has nothing to do with dice
	}
	for _, language := range lexicons() {
		for _, word := range append(parts, strings.Join(parts, "")) {
			for _, stem := range language.stems(word) {
				names = append(names, language.icons[stem]...)
			}
		}
		// A compound is a kind of what it ends in: a goldfish, eine Hauskatze.
		const leastPrefix, leastNoun = 3, 4
		for _, word := range parts {
			for _, stem := range language.stems(word) {
				for i := leastPrefix; i <= len(stem)-leastNoun; i++ {
					names = append(names, language.nouns[stem[i:]]...)
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// A lexicon finds icons by the words of one language.
type lexicon struct {
	articles, endings []string
	nouns             map[string][]string // by a whole name
	icons             map[string][]string // by a stem of a name, or of a word in it
}

var lexicons = sync.OnceValue(func() (all []lexicon) {
	icons := assets.Icons()
	for lang, vocabulary := range vocabularies() {
		l := lexicon{words(vocabulary.Articles), strings.Fields(vocabulary.Endings), make(map[string][]string), make(map[string][]string)}
		for _, icon := range icons {
			for _, name := range append([]string{icon.In(lang)}, icon.Synonyms(lang)...) {
				parts := words(name)
				whole := strings.Join(parts, "")
				l.nouns[whole] = append(l.nouns[whole], icon.Name)
				// The "de" of "bonhomme de neige" says nothing of a snowman.
				for _, word := range append(slices.DeleteFunc(parts, func(w string) bool { return len(w) < leastStem }), whole) {
					for _, stem := range l.stems(word) {
						l.icons[stem] = append(l.icons[stem], icon.Name)
					}
				}
			}
		}
		delete(l.icons, "")
		all = append(all, l)
	}
	return all
})

const leastStem = 3

// stems gives the word, and what is left of it without each ending that it has.
// Before an ending, Dutch doubles a consonant or halves a vowel: kat and katten, boom and bomen.
func (l lexicon) stems(word string) []string {
	stems := []string{word}
	for _, ending := range l.endings {
		ending, replaced, _ := strings.Cut(ending, ">")
		stem, ok := strings.CutSuffix(word, ending)
		stem += replaced
		n := len(stem)
		switch {
		case !ok || n < 2:
		case ending == "en" && stem[n-1] == stem[n-2]:
			stems = append(stems, stem, stem[:n-1])
		case ending == "en":
			stems = append(stems, stem, stem[:n-1]+stem[n-2:])
		case n >= leastStem, replaced != "":
			stems = append(stems, stem)
		}
	}
	return stems
}
