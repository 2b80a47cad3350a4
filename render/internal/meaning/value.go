package meaning

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// Value gives one text for all texts of equal value: "1/2" for 2/4, 0,5, 50% and pie:1/2,
// "12" for 3×4 and for twelve in lang, and "3:30" for 03:30 and clock:3:30.
func Value(text, lang string) (value string, ok bool) {
	lang = cmp.Or(lang, "en")
	kind, rest, _ := strings.Cut(text, ":")
	if slices.Contains([]string{"fraction", "pie", "clock", "dots"}, kind) {
		text = rest
	}
	if hour, minute, ok := timeOfDay(text); ok {
		if kind == "clock" {
			hour = (hour+11)%12 + 1
		}
		return fmt.Sprintf("%d:%02d", hour, minute), true
	}
	if number := calculate(text, lang); number != nil {
		return number.RatString(), true
	}
	n, ok := numberWords()[lang][spelling(text)]
	if !ok && len(text) > 1 && text == strings.ToUpper(text) { // a lone I or X is a letter
		n, ok = numberWords()[anyLanguage][spelling(text)]
	}
	if !ok {
		return "", false
	}
	return strconv.Itoa(n), true
}

// Values gives the text's Value, if it has one. A clock has two: it shows 3:30 at 15:30 too.
func Values(text, lang string) []string {
	value, ok := Value(text, lang)
	if !ok {
		return nil
	}
	if hour, minute, _ := timeOfDay(value); strings.HasPrefix(text, "clock:") {
		return []string{value, fmt.Sprintf("%d:%02d", (hour+12)%24, minute)}
	}
	return []string{value}
}

var clockTime = regexp.MustCompile(`^([01]?\d|2[0-4])(?::|h| h )([0-5]\d)(?: ?(?i:([ap])\.?m\.?|h|uhr|uur))?$`)

func timeOfDay(text string) (hour, minute int, ok bool) {
	parts := clockTime.FindStringSubmatch(text)
	if parts == nil || parts[1] == "24" && parts[2] != "00" {
		return 0, 0, false
	}
	hour, _ = strconv.Atoi(parts[1])
	minute, _ = strconv.Atoi(parts[2])
	switch strings.ToLower(parts[3]) {
	case "a":
		hour %= 12
	case "p":
		hour = hour%12 + 12
	}
	return hour % 24, minute, true
}

var wholeNumber = regexp.MustCompile(`^\D*?(\d+)\D*$`)

// Numbers gives every whole number that a player might match with the text, in any
// language. It errs towards too many, as it is for choosing the filling.
func Numbers(text string) []int {
	var numbers []int
	add := func(digits string) {
		if n, err := strconv.Atoi(digits); err == nil {
			numbers = append(numbers, n)
		}
	}
	if parts := wholeNumber.FindStringSubmatch(norm.NFKC.String(text)); parts != nil {
		add(parts[1]) // 007, 5 cm, 3rd
	}
	for lang, names := range numberWords() {
		if n, ok := names[spelling(text)]; ok {
			numbers = append(numbers, n)
		}
		value, _ := Value(text, lang)
		add(strings.TrimSuffix(value, ":00"))
	}
	if number := calculate(text+"=", "en"); number != nil { // 20:10 may be a sum after all
		add(number.RatString())
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// anyLanguage is where numberWords has Roman numerals and other signs.
const anyLanguage = ""

// numberWords maps a language and then a spelling to a number.
var numberWords = sync.OnceValue(func() map[string]map[string]int {
	signs := map[string]int{"c": 100, "🔟": 10, "💯": 100}
	for ten, tens := range strings.Split(",x,xx,xxx,xl,l,lx,lxx,lxxx,xc", ",") {
		for unit, units := range strings.Split(",i,ii,iii,iv,v,vi,vii,viii,ix", ",") {
			signs[tens+units] = 10*ten + unit
		}
	}
	delete(signs, "")
	for _, row := range []string{"⚀⚁⚂⚃⚄⚅", "一二三四五六七八九十", "ⅰⅱⅲⅳⅴⅵⅶⅷⅸⅹⅺⅻ"} {
		for i, sign := range []rune(row) {
			signs[string(sign)] = i + 1
		}
	}
	all := map[string]map[string]int{anyLanguage: signs}
	for lang, vocabulary := range vocabularies() {
		all[lang] = make(map[string]int)
		for n, names := range strings.Fields(vocabulary.Numbers) {
			for name := range strings.SplitSeq(names, "/") {
				all[lang][spelling(name)] = n
			}
		}
	}
	return all
})
