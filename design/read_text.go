package design

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/internal/words"
	"github.com/deckpress/deckpress/design/textfile"
)

// A table is text cut into rows and cells, with titles and headers still in it.
type table struct {
	rows   []row
	spaced bool // its cells were divided by spaces, and so a title has several
	notes  []string
}

// readText reads a table from elsewhere.
func readText(text string, rule Rule) (*Deck, error) {
	t, err := splitTable(text)
	if err != nil {
		return nil, err
	}
	t.dropHeadedRemarks()
	t.dropTotals()
	var d *Deck
	if isMatrix(t.rows) {
		d, err = t.matrix()
	} else {
		d, err = t.list(rule)
	}
	if err != nil {
		return nil, err
	}
	d.Notes = t.notes
	return d, nil
}

var (
	ruledLine = regexp.MustCompile(`^[\s|+:]*[-=_]{3}[-=_\s|+:]*$`)
	// cardLabel finds "Card 1:", "A:", "1.", "1)", "1 -" and "card 1 ".
	cardLabel = regexp.MustCompile(`^ *(?:((?:\pL+ ?)?#?\d+|[A-Z]{1,2}) ?[:=](?:\s|$)|(#?\d+)(?:[.)]| -)\s|((?i:card) ?#?\d+)(?::| -| +))`)
	bracketed = regexp.MustCompile(`^\s*[\[({]+(.*?)[\])}]+[,;]?\s*$`)
)

func splitTable(text string) (*table, error) {
	if err := checkTextSize(text); err != nil {
		return nil, err
	}
	lines := strings.Split(text, "\n")
	var used []int // the lines that have something on them
	for i, line := range lines {
		if ruledLine.MatchString(line) {
			lines[i] = ""
		} else if strings.TrimFunc(line, isDivider) != "" {
			used = append(used, i)
		}
	}
	names := make(map[int]string) // by line
	if most(used, func(i int) bool { return cardLabel.MatchString(lines[i]) }) {
		for _, i := range used {
			if m := cardLabel.FindStringSubmatch(lines[i]); m != nil && strings.TrimFunc(lines[i][len(m[0]):], isDivider) != "" {
				names[i+1], lines[i] = cmp.Or(m[1:]...), lines[i][len(m[0]):]
			}
		}
	}
	if most(used, func(i int) bool { return bracketed.MatchString(lines[i]) && strings.ContainsAny(lines[i], ", ") }) {
		for _, i := range used {
			lines[i] = unbracket(lines[i])
		}
	}
	text = strings.Join(lines, "\n")
	separator := textfile.Separator(text)
	// A comma in a title does not make the table one of commas.
	divided := count(used, func(i int) bool { return strings.ContainsRune(strings.TrimSpace(lines[i]), separator) })
	if spaced := count(used, func(i int) bool {
		return !strings.ContainsRune(lines[i], separator) && len(strings.Fields(lines[i])) > 1
	}); divided == 0 || spaced > divided {
		separator = ' '
	}
	split, err := textfile.Split(text, separator)
	if err != nil {
		return nil, err
	}
	if len(used) == 0 || len(split) == 0 {
		return nil, errNoCards
	}
	t := &table{spaced: separator == ' '}
	for _, r := range split {
		t.rows = append(t.rows, row{line: r.Line, name: names[r.Line], cells: r.Cells})
	}
	t.openLastCells()
	if t.spaced {
		if err := t.alignMarks(lines); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func isDivider(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) }

// checkTextSize refuses a huge table before it is cut into cells.
func checkTextSize(text string) error {
	const spare = 1000 // lines for titles and comments
	rows, cells := 0, 0
	for line := range strings.Lines(text) {
		if line = strings.TrimRightFunc(line, isDivider); line == "" {
			continue
		}
		dividers, runs := 0, 0
		for _, divider := range []string{",", ";", "|", "\t"} {
			dividers += strings.Count(line, divider)
		}
		for range strings.FieldsSeq(line) {
			runs++
		}
		if rows++; rows > maxCards+spare {
			return errTooManyCards
		}
		if cells += max(dividers+1, runs); cells > maxCells {
			return errTooManyCells
		}
	}
	return nil
}

var singleQuoted = regexp.MustCompile(`(^|, ?)'([^'"]*)'`)

// unbracket turns a list as programs print it, ['a', 'b'], into a line of CSV.
func unbracket(line string) string {
	return singleQuoted.ReplaceAllString(bracketed.ReplaceAllString(line, "$1"), `$1"$2"`)
}

// openLastCells spreads out rows that keep all their symbols in one cell, as in
// `7,"dog cat sun"`.
func (t *table) openLastCells() {
	packed := func(r row) bool {
		return len(r.cells) <= 2 && strings.ContainsFunc(r.cells[len(r.cells)-1], isDivider)
	}
	// Three cards of two symbols are a deck as they stand, whatever their names.
	if !most(t.rows, packed) || count(t.rows, func(r row) bool { return len(r.cells) == 2 }) == 3 && len(t.rows) < 7 {
		return
	}
	for i, r := range t.rows {
		last := len(r.cells) - 1
		cell := unbracket(r.cells[last])
		inner, err := textfile.Split(cell, cmp.Or(textfile.Separator(cell), ' '))
		if packed(r) && err == nil && len(inner) == 1 {
			t.rows[i].cells = append(r.cells[:last], inner[0].Cells...)
		}
	}
}

// skipNotes says that some rows are not cards.
func skipNotes(rows []row) (notes []string) {
	const shown = 3
	slices.SortFunc(rows, func(a, b row) int { return a.line - b.line })
	for i, r := range rows {
		if i == shown {
			return append(notes, fmt.Sprintf("%s of that kind skipped", words.Plural(len(rows)-shown, "more line")))
		}
		notes = append(notes, fmt.Sprintf("line %d is not a card, and was skipped: %s", r.line, words.Quoted(strings.Join(filled(r.cells), " "))))
	}
	return notes
}

// trim divides rows into the cards and what stands before and after them.
func trim(rows []row, isCard func(row) bool) (before, cards, after []row) {
	first, end := 0, len(rows)
	for first < end && !isCard(rows[first]) {
		first++
	}
	for end > first && !isCard(rows[end-1]) {
		end--
	}
	return rows[:first], rows[first:end], rows[end:]
}

func isComment(r row) bool {
	return strings.HasPrefix(r.cells[0], "#") || strings.HasPrefix(r.cells[0], "//")
}

var titleWord = regexp.MustCompile(`(?i)^\W*(cards?|decks?|symbols?|dobble|spot|m[oø]bee|game|table|list|plane|order|matrix|title|generated|total|the|of|for|with|my|our)\W*$|:$`)
