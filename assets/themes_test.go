package assets_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/assets"
)

func TestEachThemeFillsADeckWithDifferentIcons(t *testing.T) {
	least := map[string]int{"animals": 31, "food": 31, "vehicles": 13, "home": 13, "school": 13, "clothes": 13, "nature": 13}
	if got, want := slices.Sorted(slices.Values(assets.Themes())), slices.Sorted(maps.Keys(least)); !slices.Equal(got, want) {
		t.Errorf("the themes are %v, want %v", got, want)
	}
	for theme, want := range least {
		members := assets.Theme(theme)
		if len(members) < want {
			t.Errorf("%s has %d icons, want %d or more", theme, len(members), want)
		}
		for i, icon := range members {
			if !slices.Contains(assets.Icons(), icon) || slices.Contains(members[:i], icon) {
				t.Errorf("%s in %s is no icon, or is there twice", icon.Name, theme)
			}
		}
		// "icons:NAME" takes either.
		if slices.ContainsFunc(assets.Icons(), func(icon assets.Icon) bool { return icon.Name == theme }) {
			t.Errorf("%s is both a theme and an icon", theme)
		}
	}
	if got := assets.Theme("cat"); got != nil {
		t.Errorf("an unknown theme has %v", got)
	}
}

func TestEveryLanguageNamesTheThemesAndKnowsOnlyRealIcons(t *testing.T) {
	for lang, words := range assets.Catalogues[struct{ Synonyms map[string][]string }]("themes")() {
		for _, theme := range assets.Themes() {
			if len(assets.ThemeWords(theme, lang)) < 2 {
				t.Errorf("%s has no name, or no other word, in %s", theme, lang)
			}
		}
		for _, icon := range assets.Icons() {
			seen := []string{"", strings.ToLower(icon.In(lang))}
			for _, word := range icon.Synonyms(lang) {
				if word = strings.ToLower(word); slices.Contains(seen, word) {
					t.Errorf("%q adds nothing to %s in %s", word, icon.Name, lang)
				}
				seen = append(seen, word)
			}
			delete(words.Synonyms, icon.Name)
		}
		if len(words.Synonyms) > 0 {
			t.Errorf("%s has synonyms for what is no icon: %v", lang, words.Synonyms)
		}
	}
}

func TestThemesAndSynonymsByLanguage(t *testing.T) {
	for lang, want := range map[string]string{"en": "animals", "de": "Tiere", "pl": "zwierzęta", "fi": "animals"} {
		if got := assets.ThemeIn("animals", lang); got != want {
			t.Errorf("animals in %s is %q, want %q", lang, got, want)
		}
	}
	for _, c := range []struct{ icon, lang, word string }{
		{"cat", "en", "kitten"}, {"fox", "en", "🦊"}, {"mouse", "de", "Mäuse"}, {"dog", "pl", "psy"}, {"horse", "hu", "lovak"}, {"eye", "fr", "yeux"},
	} {
		if got := (assets.Icon{Name: c.icon}).Synonyms(c.lang); !slices.Contains(got, c.word) {
			t.Errorf("%s in %s has %v, without %s", c.icon, c.lang, got, c.word)
		}
	}
}
