package wording_test

import (
	"strings"
	"testing"

	"golang.org/x/text/language"

	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/internal/wording"
)

func texts(t *testing.T, lang, own string) *wording.Texts {
	t.Helper()
	texts, err := wording.New(language.MustParse(lang), []byte(own))
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	const russian = "[box]\ncards = {0 = 'нет карт', one = '{n} карта', few = '{n} карты', other = '{n} карт'}"
	for _, c := range []struct {
		lang, own string
		want      map[int]string
	}{
		{"en", "", map[int]string{1: "1 card", 21: "21 cards"}},
		{"pl", "", map[int]string{1: "1 karta", 13: "13 kart", 21: "21 kart", 57: "57 kart", 73: "73 karty"}},
		{"hu", "", map[int]string{1: "1 lap", 57: "57 lap"}},
		{"ru", "", map[int]string{1: "1 card", 21: "21 cards"}},
		{"ru", russian, map[int]string{0: "нет карт", 21: "21 карта", 73: "73 карты", 13: "13 карт"}},
		{"en", "box.cards = '${n} 100%d'", map[int]string{1: "$1 100%d"}},
	} {
		for n, want := range c.want {
			if got := texts(t, c.lang, c.own).Get("box.cards", wording.N(n)); got != want {
				t.Errorf("%s: %q, want %q", c.lang, got, want)
			}
		}
	}
}

func TestMistakesInAFileAreNamed(t *testing.T) {
	for own, want := range map[string]string{
		"[box]\ncutt = 'x'":                               "there is no text box.cutt (did you mean box.cut?)",
		"dedication = 'x'":                                "put dedication under [rules]",
		"[box]\nrace.name = 'x'":                          "put race.name under [games]",
		"footer.sheet = '{shet}'":                         "footer.sheet: there is no placeholder {shet}; this text has {sheets} and {sheet}",
		"footer.sheet = '{sheet of {sheets}'":             "a brace stands alone",
		"box.cards.1 = 'x'":                               `box.cards: add the form "other"`,
		"box.cut = {1 = 'x', other = 'y'}":                "box.cut: this text counts nothing",
		"box.cards = {few = 'x', other = 'y'}":            `box.cards: form "few" not supported for language "en"`,
		"box.cut = 3":                                     "box.cut is not a text",
		"\n\nbox.cut = “x”":                               "line 3: unexpected character '“'",
		"[box]\ncut = 'x'\ncut = 'y'":                     "write each text once",
		"a='1'\nb='1'\nc='1'\nd='1'\ne='1'\nf='1'\ng='1'": "and 4 more",
	} {
		if _, err := wording.New(language.English, []byte(own)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", own, err, want)
		}
	}
}

func TestFitShrinksALittleAndThenNamesTheText(t *testing.T) {
	style := text.Style{Size: 3, Width: 10}
	block, err := texts(t, "en", "box.cut = 'cut it out'").Fit("box.cut", style, 3*text.Leading)
	if err != nil || block.Size >= 3 || block.Box.W() > 10 || block.Box.H() > 3*text.Leading {
		t.Errorf("type of %v in %v, error %v", block.Size, block.Box, err)
	}
	if _, err := texts(t, "en", "box.cut = 'cut along this line, with care'").Fit("box.cut", style, 3*text.Leading); err == nil || !strings.Contains(err.Error(), "box.cut") {
		t.Errorf("error %v", err)
	}
}
