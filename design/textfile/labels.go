package textfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/internal/sift"
)

// A labelForm is one way to start each line with a label. The groups of its
// pattern hold text that it had to see, and that is not part of the label.
type labelForm struct {
	pattern *regexp.Regexp
	proof   func(labels []string) bool // if the form alone is none: "1. Mai" is a date
}

func form(pattern string, proof func([]string) bool) labelForm {
	return labelForm{regexp.MustCompile(`^\s*(?:` + pattern + `)`), proof}
}

var (
	// 1. [1] [1,] 1.dog
	numbering = form(`[(\[]?#? *\d+(?:\.|[ ,]?[):\]])(?:\s|$)|\d+(?:[.)、]| [-–] )(\pL)`, mostlyCount)
	// A. B. C., but not the initials of a class
	lettering = form(`\pL\.(?:\s|$)`, Counts)
	// 7) (a) iv. and bullets, but not "- 5"
	bullets = form(`(?:\(?(?:\d+|\pL)\)|\(?(?:[ivx]+|[IVX]+)[.)])(?:\s|$)|[０-９]+[．）、]|[•◦▪●‣☐➢➤→\x{f0b7}]|- \[[ x]\]|[·*+–-](?: (\D)|$)`, nil)
	// A number and any divider, but not "1 + 2"
	bareNumbers = form(`#?\d+(?:[.):]?$|[ .):=,;|–-]+([^\d +×*÷/]))`, countInAnyOrder)

	cardLabels = []labelForm{
		form(`[^,;|:=\d]{0,20}\d[^,;|:=]{0,20}?(?:(?::|=>?|->|→)\**(?:\s|$)|：)`, mostlyCount),                                      // whatever counts up before a colon
		form(`(?:(?:\pL+ *)?#? *\d+|[A-Z]{1,2}) *[:=](?:\s|$)|#?\d+(?:[.)]| +[-–])\s|(?i:card) *#? *\d+(?::|[.)]| +[-–]| +)`, nil), // Card 7: A: 7. 7 -
		form(`(?:\pL[\pL.]* +#?\d+(?:[.)]| +[-–])?|#\d+) ( *[^\s,;|])`, mostlyCount),                                               // Karte 7, #7
		numbering, lettering,
		form(`(?:\pL[\pL\d ]*:|\(?\pL\))\s|[•*-] ( *[^\s-])`, nil), // Anna: a) and bullets
	}
)

// CutLabels takes labels such as "Card 7:" off the lines of a deck table, if
// most lines have them. It returns them by line, counted from 1.
func CutLabels(lines []string) map[int]string {
	byLine := make(map[int]string)
	labels, rests := cutLabels(lines, cardLabels...)
	for i, label := range labels {
		if label != "" && !isBlank(rests[i]) { // by itself it may head a column, or a part of the table
			byLine[i+1], lines[i] = strings.Trim(label, labelMarks), rests[i]
		}
	}
	return byLine
}

// CutNumbering finds the numbers or bullets that start most rows of a list, and
// puts them in Labels. They leave their cells, or their own column becomes Skip.
//
// Bare numbers may as well be faces, so they stay unless the list is expected
// to be numbered. It returns a column that still looks numbered, or -1.
func (g *Grid) CutNumbering(expected bool) (doubtful int) {
	const fewestRows = 3 // to show a pattern
	if len(g.Rows) == 0 {
		return -1
	}
	first := g.Column(0)
	var forms []labelForm
	if g.Roles[0] == Skip || expected && !spellsOne(g.Rows[0]) {
		forms = append(forms, bareNumbers)
	}
	if len(first) >= fewestRows && !strings.HasPrefix(first[0], "word:") && !strings.HasPrefix(first[1], "word:") {
		forms = append(forms, numbering, lettering, bullets)
	}
	labels, rests := cutLabels(first, forms...)
	ownColumn := sift.Most(rests, isBlank)
	explained := g.Roles[0] != "" && g.Roles[0] != Skip && !expected
	printed := ownColumn && (explained || !sift.Most(g.Rows, isWide))
	if labels == nil || printed {
		return g.numberedColumn()
	}
	g.Labels = make(map[int]string)
	for i, row := range g.Rows {
		if g.Labels[row.Line] = labels[i]; ownColumn {
			g.setRole(0, Skip)
		} else {
			row.Cells[0] = strings.TrimSpace(rests[i])
		}
	}
	return -1
}

// numberedColumn finds 1, 2, 3 beside words, or numbers before the words of a single column.
func (g *Grid) numberedColumn() int {
	top := g.Rows[0]
	if len(g.Rows) < 3 || spellsOne(top) || !slices.ContainsFunc(top.Cells, hasLetter) {
		return -1
	}
	if i := slices.Index(top.Cells, "1"); i >= 0 && g.Roles[i] == "" && Counts(g.Column(i)) {
		return i
	}
	startsWithNumber := func(r Row) bool { return !isWide(r) && bareNumbers.pattern.MatchString(r.Cells[0]) }
	if sift.Most(g.Rows, startsWithNumber) {
		return 0
	}
	return -1
}

// wordsForOne show that a column of 1, 2, 3 is there to be learnt.
var wordsForOne = regexp.MustCompile(`(?i)^(.*/)?(one|eins|une?|un[oa]|egy|um|een|jeden|ett|en|yksi|bir|один|ένα|一|いち|i|first|1st|erste|premier|primero|első)(\.\pL+)?$`)

func spellsOne(r Row) bool { return slices.ContainsFunc(r.Cells, wordsForOne.MatchString) }

// cutLabels splits lines by the first form that most of them have, or returns nil.
func cutLabels(lines []string, forms ...labelForm) (labels, rests []string) {
	used := len(lines) - sift.Count(lines, isBlank)
	for _, f := range forms {
		labels, rests = make([]string, len(lines)), slices.Clone(lines)
		for i, line := range lines {
			if m := f.pattern.FindStringSubmatch(line); m != nil {
				end := len(m[0]) - len(strings.Join(m[1:], ""))
				labels[i], rests[i] = tidyCell(line[:end]), line[end:]
			}
		}
		found, texts := Row{Cells: labels}.Filled(), Row{Cells: rests}.Filled()
		varied := 2*distinct(texts) >= len(texts) // unlike "24. Dezember" and "25. Dezember"
		if proven := f.proof == nil || varied && f.proof(found); proven && 2*len(found) > used {
			return labels, rests
		}
	}
	return nil, nil
}

// Counts reports whether cells count up, as "1 2 3", "A B C" and "card 7, card 8" do.
func Counts(cells []string) bool { return len(cells) > 1 && steps(cells) == len(cells)-1 }

// mostlyCount allows for gaps and fresh starts.
func mostlyCount(labels []string) bool { return 2*steps(labels) >= max(len(labels)-1, 1) }

// countInAnyOrder wants them to start at 0 or 1.
func countInAnyOrder(labels []string) bool {
	number := func(label string) int { _, n := counter(label); return n }
	sorted := slices.SortedFunc(slices.Values(labels), func(a, b string) int { return number(a) - number(b) })
	return mostlyCount(sorted) && number(sorted[0]) <= 1
}

const labelMarks = " ()[].:=>→：*-–•、,;|"

// steps counts the cells that are one more than the cell before.
func steps(cells []string) (n int) {
	for i := 1; i < len(cells); i++ {
		stem, before := counter(cells[i-1])
		nextStem, next := counter(cells[i])
		if nextStem == stem && next == before+1 {
			n++
		}
	}
	return n
}

var counted = regexp.MustCompile(`^(\D*?) *(\d+)(.*)$|^(.*[ _]|)(\pL)$`)

// counter splits "card 7 of 9" into its first number and the rest, and "B" into ""
// and a number one higher than for "A". Any other cell counts as -1.
func counter(cell string) (stem string, n int) {
	m := counted.FindStringSubmatch(strings.Trim(cell, labelMarks))
	switch {
	case m == nil:
		return cell, -1
	case m[2] == "":
		return m[4], int([]rune(m[5])[0])
	}
	n, _ = strconv.Atoi(m[2]) // one that is too large follows nothing
	return m[1] + "#" + m[3], n
}

func stemOf(cell string) string { stem, _ := counter(cell); return stem }

func distinct(cells []string) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }

func isBlank(line string) bool { return strings.Trim(line, " \t,;|") == "" }

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

func isWide(r Row) bool { return len(r.Filled()) > 1 }
