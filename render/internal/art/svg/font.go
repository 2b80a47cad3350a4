package svg

import "strings"

// A font holds the properties of text.
type font struct {
	family                            string
	size                              length  // in pixels, once the style is computed
	rootSize                          float64 // that of the outermost element
	bold, slanted, smallCapitals      bool
	anchor                            float64 // the share of a line that lies before its position
	drop                              float64 // from the position down to the baseline, in ems
	letterSpacing, wordSpacing        length
	rightToLeft, vertical, keepSpaces bool
	decoration, casing, shadow        string
}

// orLength reads one of some keywords, or a length.
func orLength(meanings map[string]length) func(string) (length, bool) {
	return func(value string) (length, bool) {
		if l, ok := meanings[value]; ok {
			return l, true
		}
		return parseLength(value)
	}
}

var (
	parseSpacing  = orLength(map[string]length{"normal": {}})
	parseShift    = orLength(map[string]length{"baseline": {}, "sub": {-0.2, ems}, "super": {0.4, ems}})
	parseFontSize = orLength(map[string]length{
		"xx-small": {9, pixels}, "x-small": {10, pixels}, "small": {13, pixels}, "medium": {defaultFontSize, pixels},
		"large": {18, pixels}, "x-large": {24, pixels}, "xx-large": {32, pixels}, "smaller": {1 / 1.2, ems}, "larger": {1.2, ems},
	})
	parseBaseline = keyword(map[string]float64{
		"auto": 0, "alphabetic": 0, "baseline": 0, "middle": 0.27, "central": 0.35, "mathematical": 0.4, "hanging": 0.72,
		"text-before-edge": 0.92, "before-edge": 0.92, "text-top": 0.92,
		"text-after-edge": -0.22, "after-edge": -0.22, "text-bottom": -0.22, "ideographic": -0.22,
	})
)

func parseBold(value string) (bold, ok bool) {
	if weight, ok := only(value, (*scanner).number); ok {
		return weight >= 600, true
	}
	return strings.HasPrefix(value, "bold"), true
}

// fontShorthand splits a value such as "italic bold 12px/1.2 Arial".
func fontShorthand(value string) []declaration {
	slant, variant, weight := "normal", "normal", "normal"
	for rest := value; rest != ""; {
		var word string
		word, rest, _ = strings.Cut(strings.TrimSpace(rest), " ")
		size, _, _ := strings.Cut(word, "/")
		_, isNumber := only(word, (*scanner).number)
		_, isSize := parseFontSize(size)
		switch {
		case word == "italic" || word == "oblique":
			slant = word
		case word == "small-caps":
			variant = word
		case isNumber || strings.HasPrefix(word, "bold"):
			weight = word
		case isSize:
			return []declaration{
				{"font-style", slant}, {"font-variant", variant}, {"font-weight", weight},
				{"font-size", size}, {"font-family", strings.TrimSpace(rest)},
			}
		}
	}
	return []declaration{{"font-size", value}}
}
