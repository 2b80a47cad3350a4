package textfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A labelForm is one way to start each line of a list with a label. The first
// group of its pattern is the label, and the second any text that it had to see.
type labelForm struct {
	pattern *regexp.Regexp
	counts  bool // it is a label only if the labels count up: "1. Mai" is a date
}

func form(counts bool, pattern string) labelForm {
	return labelForm{regexp.MustCompile(`^\s*(?:` + pattern + `)`), counts}
}

var (
	itemForms = []labelForm{
		form(true, `([(\[]?#?\d+ ?[.):\]]|\(?(?:\pL|[ivx]+|[IVX]+)[.)])(?:\s+|$)|(\d+(?:[.)、]| [-–] ))(\pL)`), // 1. (a) iv. 1.dog
		form(false, `(\(?\d+\))(?:\s+|$)`),
		form(false, `([•◦▪●‣☐\x{f0b7}]|- \[[ x]\])\s*|([·*+–-])(?:\s+(\D)|$)`), // bullets, but not "- 5"
	}
	cardForms = []labelForm{
		form(true, `[*\s-]*([^,;|:=\d]{0,20}\d[^,;|:=]{0,20}?)\s*(?:(?::|=>?|->|→)\**(?:\s|$)|：)`), // whatever counts up before a colon
		// Card 7: A: 7. 7) 7 -
		form(false, `((?:\pL+ *)?#? *\d+|[A-Z]{1,2}) *[:=](?:\s|$)|(#?\d+)(?:[.)]| +[-–])\s|((?i:card) *#? *\d+)(?::|[.)]| +[-–]| +)`),
		form(true, `(\pL[\pL.]* +#?\d+)(?:[.)]| +[-–])? +([^\s,;|])|[(\[] *(\d+)[)\]] |\(?(\pL)[.)]\s`), // Karte 1, [1], a)
		form(false, `(\pL[\pL\d ]*):\s|[•◦▪●‣*–-]\s`),                                                   // Anna:
	}
)

// CutLabels takes the numbers or bullets off the start of lines, if most lines
// have them, and returns each line's label. Lines that are cards may also have
// labels such as "Card 7:", which in a list of words would be part of the word.
func CutLabels(lines []string, cards bool) (labels []string) {
	forms := itemForms
	if cards {
		forms = cardForms
	}
	for _, f := range forms {
		if labels, rests := f.cut(lines); labels != nil {
			copy(lines, rests)
			return labels
		}
	}
	return nil
}

func (f labelForm) cut(lines []string) (labels, rests []string) {
	labels, rests = make([]string, len(lines)), make([]string, len(lines))
	var found []string
	used, texts, distinct := 0, 0, make(map[string]bool)
	for i, line := range lines {
		if rests[i] = line; strings.Trim(line, " \t,;|") != "" {
			used++
		}
		m := f.pattern.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		rests[i] = line[len(m[0]):]
		for _, group := range m[1:] {
			if labels[i] == "" {
				labels[i] = tidyCell(group)
			} else {
				rests[i] = group + rests[i]
			}
		}
		if found = append(found, labels[i]); rests[i] != "" {
			texts, distinct[rests[i]] = texts+1, true
		}
	}
	// Without their numbers, "24. Dezember" and "25. Dezember" would be the same.
	if 2*len(found) <= used || f.counts && (2*steps(found) < max(len(found)-1, 1) || 2*len(distinct) < texts+min(texts, 1)) {
		return nil, nil
	}
	return labels, rests
}

// Counts reports whether cells count up, as "1 2 3", "A B C" and "card 7, card 8" do.
func Counts(cells []string) bool { return len(cells) > 1 && steps(cells) == len(cells)-1 }

const digits = "0123456789"

var numerals = strings.Fields("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx")

// steps counts the cells that are one more than the cell before.
func steps(cells []string) (n int) {
	for i := 1; i < len(cells); i++ {
		stem, before := counter(cells[i-1])
		nextStem, next := counter(cells[i])
		roman := slices.Index(numerals, strings.ToLower(strings.Trim(cells[i], "(.)")))
		if nextStem == stem && next == before+1 || roman > 0 && strings.EqualFold(strings.Trim(cells[i-1], "(.)"), numerals[roman-1]) {
			n++
		}
	}
	return n
}

// counter splits "card 7 of 9" into its first number and the rest, and "B" into ""
// and a number one higher than for "A". Any other cell counts as -1.
func counter(cell string) (stem string, n int) {
	cell = strings.TrimLeft(strings.TrimRight(cell, ":.)-– "), "(")
	if at := strings.IndexAny(cell, digits); at >= 0 {
		after := strings.TrimLeft(cell[at:], digits)
		n, _ = strconv.Atoi(cell[at : len(cell)-len(after)]) // one that is too large follows nothing
		return strings.TrimSpace(cell[:at]) + "#" + after, n
	}
	if letters := []rune(cell); len(letters) == 1 || len(letters) > 1 && strings.ContainsRune(" _", letters[len(letters)-2]) {
		return string(letters[:len(letters)-1]), int(letters[len(letters)-1])
	}
	return cell, -1
}
