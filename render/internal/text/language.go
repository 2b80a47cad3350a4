package text

import (
	"slices"
	"unicode"

	shaping "github.com/go-text/typesetting/language"
	"golang.org/x/text/language"
)

// A tongue is what a language means for the forms of letters. The zero value leaves them to the font.
type tongue struct {
	tag shaping.Language // picks among the forms that one font has
	han []string         // picks among fonts; nil unless the language is written in Han characters
}

// Parts of the names of the families that are made for each country's Han characters.
var (
	japanese    = []string{"cjkjp", "sansjp", "hiraginokaku", "yugothic", "meiryo"}
	korean      = []string{"cjkkr", "sanskr", "sdgothic", "malgun"}
	simplified  = []string{"cjksc", "sanssc", "pingfangsc", "heitisc", "yahei"}
	traditional = []string{"cjktc", "sanstc", "pingfangtc", "heititc", "jhenghei"}
	hongKong    = []string{"cjkhk", "sanshk", "pingfanghk", "heititc", "jhenghei"}
)

func parseTongue(lang string) tongue {
	tag, err := language.Parse(lang)
	if err != nil || tag.IsRoot() {
		return tongue{}
	}
	t := tongue{tag: shaping.NewLanguage(tag.String())}
	script, _ := tag.Script()
	region, _ := tag.Region()
	t.han = map[string][]string{"Jpan": japanese, "Kore": korean, "Hans": simplified, "Hant": traditional}[script.String()]
	if script.String() == "Hant" && slices.Contains([]string{"HK", "MO"}, region.String()) {
		t.han = hongKong
	}
	return t
}

// hanFamilies names the fonts for a text with Han characters, kana or Hangul. Han characters
// differ by country, which without a language only the letters beside them can tell.
func (t tongue) hanFamilies(text []rune) []string {
	has := func(scripts ...*unicode.RangeTable) bool {
		return slices.ContainsFunc(text, func(c rune) bool { return unicode.In(c, scripts...) })
	}
	switch {
	case !has(unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
		return nil
	case t.han != nil:
		return t.han
	case has(unicode.Hiragana, unicode.Katakana):
		return japanese
	case has(unicode.Hangul):
		return korean
	}
	return simplified
}
