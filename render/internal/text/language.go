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
	han string           // picks among fonts; empty unless the language is written in Han characters
}

var eastAsian = []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul}

// hanFamilies has parts of the names of the families that are made for each country's Han characters.
var hanFamilies = map[string][]string{
	"ja":    {"cjkjp", "sansjp", "hiraginokaku", "yugothic", "meiryo"},
	"ko":    {"cjkkr", "sanskr", "sdgothic", "malgun"},
	"zh-CN": {"cjksc", "sanssc", "pingfangsc", "heitisc", "yahei"},
	"zh-TW": {"cjktc", "sanstc", "pingfangtc", "heititc", "jhenghei"},
	"zh-HK": {"cjkhk", "sanshk", "pingfanghk", "heititc", "jhenghei"},
}

func parseTongue(lang string) tongue {
	tag, err := language.Parse(lang)
	if err != nil || tag.IsRoot() {
		return tongue{}
	}
	t := tongue{tag: shaping.NewLanguage(tag.String())}
	script, _ := tag.Script()
	region, _ := tag.Region()
	t.han = map[string]string{"Jpan": "ja", "Kore": "ko", "Hans": "zh-CN", "Hant": "zh-TW"}[script.String()]
	if t.han == "zh-TW" && slices.Contains([]string{"HK", "MO"}, region.String()) {
		t.han = "zh-HK"
	}
	return t
}

// hanLanguage is a key of hanFamilies, or empty. Han characters differ by
// country, which without a language only the letters beside them can tell.
func (t tongue) hanLanguage(text []rune) string {
	switch {
	case t.han == "" && hasScript(text, unicode.Hiragana, unicode.Katakana):
		return "ja"
	case t.han == "" && hasScript(text, unicode.Hangul):
		return "ko"
	}
	return t.han
}

func hasScript(text []rune, scripts ...*unicode.RangeTable) bool {
	return slices.ContainsFunc(text, func(c rune) bool { return unicode.In(c, scripts...) })
}
