package wording

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/assets"
)

func TestEveryCatalogueHasEveryText(t *testing.T) {
	model := english().entries
	for _, icon := range assets.Icons() {
		if got := model["icons."+icon.Name][anyNumber]; got != icon.Name {
			t.Errorf("the icon %s is %q in English", icon.Name, got)
		}
	}
	for _, lang := range assets.Languages() {
		c := builtIn()[lang]()
		if name := LanguageNames()[lang]; name == "" || len(name) > 30 {
			t.Errorf("%s calls itself %q", lang, name)
		}
		if err := (&Texts{own: c, base: c}).missingLetter(); err != nil {
			t.Errorf("%s: %v", lang, err)
		}
		for key := range c.entries {
			if model[key] == nil {
				t.Errorf("%s has %s, which English lacks", lang, key)
			}
		}
		for key, want := range model {
			got := c.entries[key]
			if err := got.checkAgainst(want); err != nil {
				t.Errorf("%s: %s: %v", lang, key, err)
			} else if !slices.Equal(got.placeholders(), want.placeholders()) || (got[anyNumber] == "") != (want[anyNumber] == "") {
				t.Errorf("%s: %s is %q, for %q", lang, key, got, want)
			} else if lang != "en" && maps.Equal(got, want) && strings.Count(placeholder.ReplaceAllString(got[anyNumber], ""), " ") > 1 {
				t.Errorf("%s: %s is not translated", lang, key)
			}
		}
	}
}
