package press

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/assets"
)

func TestLookalikesBelongToIcons(t *testing.T) {
	for name := range lookalikes {
		if !slices.ContainsFunc(assets.Icons(), func(icon assets.Icon) bool { return icon.Name == name }) {
			t.Errorf("there is no icon %q", name)
		}
	}
}

func TestNumberMeant(t *testing.T) {
	for name, want := range map[string]int{
		"Two": 2, "twenty-one": 21, "einundzwanzig": 21, "vingt et un": 21, "veintiuno": 21, "huszonegy": 21, "XXI": 21,
		"soixante et onze": 71, "soixante-dix-sept": 77, "quatre-vingt-un": 81, "quatre-vingt-onze": 91, "quatre-vingt-douze": 92,
		"treinta y dos": 32, "②": 2, "2\ufe0f\u20e3": 2, "07": 7, "7 × 8 =": 56, "9−4": 5, "10/2": 5,
		"Otto": 0, "it:ventuno": 21, "it:ventitré": 23, "nl:tweeëntwintig": 22, "pl:dwadzieścia jeden": 21, "pt:vinte e um": 21,
		"1/2": 0, "1/0": 0, "our cats 2": 0,
	} {
		lang, word, chosen := strings.Cut(name, ":")
		if !chosen {
			lang, word = "en", name
		}
		if got, ok := numberMeant(word, lang); ok != (want != 0) || ok && got != want {
			t.Errorf("%s: got %d, %t, want %d", name, got, ok, want)
		}
	}
}
