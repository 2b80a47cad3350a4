package meaning

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

var (
	clockTime   = regexp.MustCompile(`(?i)^([01]?\d|2[0-4])\s*?(?:(:|\.|h| h\s+)([0-5]\d))?\s*(([ap])\.?m\.?|h|uhr|uur|o['’]clock)?$`)
	spokenTime  = regexp.MustCompile(`^@(-?\d+)\s+([1-9]|1[0-2])$`)
	leadingSign = regexp.MustCompile(`([£€$]) ?([\d.,]+)`)
	amount      = regexp.MustCompile(`^((?:[^\pL\p{Sc}]|x)+)([\pL\p{Sc}]+)\.?`)
)

func timeOfDay(text string) (hour, minute int, ok bool) {
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	if parts := spokenTime.FindStringSubmatch(text); parts != nil {
		minutes := 60*number(parts[2]) + number(parts[1])
		return cmp.Or(minutes/60, 12), minutes % 60, true
	}
	parts := clockTime.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return 0, 0, false
	}
	hour, minute = number(parts[1]), number(parts[3])
	switch divider, suffix := parts[2], parts[4]; {
	case hour == 24 && minute > 0, len(suffix) < 2 && (divider == "" || divider == "."): // 3.30 is a number, and 4 h a duration
		return 0, 0, false
	case parts[5] == "a":
		hour %= 12
	case parts[5] == "p":
		hour = hour%12 + 12
	}
	return hour % 24, minute, true
}

// asClock gives clock:4:00 for 🕓, and any other text as it is.
func asClock(text string) string {
	if r := []rune(strings.TrimSuffix(text, "\ufe0f")); len(r) == 1 && '🕐' <= r[0] && r[0] <= '🕧' {
		return fmt.Sprintf("clock:%d:%02d", (r[0]-'🕐')%12+1, (r[0]-'🕐')/12*30)
	}
	return text
}

var units = sync.OnceValue(func() map[string]map[string]string {
	all := make(map[string]map[string]string)
	for lang, vocabulary := range vocabularies() {
		all[lang] = byName(vocabulary.Units)
	}
	return all
})

// measure adds up amounts of one kind, such as 1 m 20 cm or £1 - 30p, in the unit that the catalogues count in.
func measure(text, lang string) (value string, ok bool) {
	total, base := new(big.Rat), ""
	for text = leadingSign.ReplaceAllString(question.ReplaceAllString(text, ""), "$2$1"); text != ""; {
		parts := amount.FindStringSubmatch(text)
		if parts == nil {
			return "", false
		}
		name := spelling(parts[2])
		size, unit, known := strings.Cut(cmp.Or(units()[lang][name], units()["en"][name]), " ")
		number := calculate(parts[1], lang)
		if !known || number == nil || cmp.Or(base, unit) != unit || base != "" && parts[1][0] == '-' { // 5m-10m is a span
			return "", false
		}
		total, base, text = total.Add(total, number.Mul(number, numeral(size, "en"))), unit, text[len(parts[0]):]
	}
	return total.RatString() + " " + base, base != ""
}
