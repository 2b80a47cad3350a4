package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/internal/words"
	"github.com/deckpress/deckpress/design/textfile"
)

// A grid is a table in cells, with titles and headers still in it.
type grid struct {
	*textfile.Grid
	labels map[int]string // by line
}

var (
	ruledLine    = regexp.MustCompile(`(?m)^[ \t|+:]*[-=_]{3}[-=_ \t|+:]*$|^[ \t,;|]+$`)
	bracketed    = regexp.MustCompile(`^\s*[\[({]+(.*?)[\])}]+[,;]?\s*$`)
	singleQuoted = regexp.MustCompile(`(^|[, ])'([^'"]*)'`)
)

// FromText reads a table that has a card on each line.
func FromText(text string, judge Judge) (*Table, error) {
	if err := CheckSize(text); err != nil {
		return nil, err
	}
	lines, g := strings.Split(ruledLine.ReplaceAllString(text, ""), "\n"), grid{labels: make(map[int]string)}
	for i, label := range cutLabels(lines) {
		g.labels[i+1] = label
	}
	if most(usedOf(lines), func(line string) bool { return bracketed.MatchString(line) && strings.ContainsAny(line, ", ") }) {
		for i, line := range lines {
			lines[i] = unbracket(line)
		}
	}
	var err error
	if g.Grid, err = textfile.Read([]byte(strings.Join(lines, "\n")), separatorOf); err != nil {
		return nil, err
	}
	t, err := g.table(lines, judge)
	if err == nil && len(t.Cards) == 1 { // it may be all the cards, below a title or after a declaration
		line := strings.Split(text, "\n")[t.Cards[0].Line-1]
		if inner, _ := Printed("[" + line[strings.LastIndex(line, "=")+1:] + "]"); inner != nil {
			t.Cards, t.Symbols = inner.Cards, inner.Symbols
		}
	}
	return t, err
}

// FromSheet reads a table that has a card in each row.
func FromSheet(sheet *textfile.Grid, judge Judge) (*Table, error) {
	first, g := sheet.Column(0), grid{sheet, make(map[int]string)}
	for i, label := range cutLabels(first) {
		g.Rows[i].Cells[0], g.labels[g.Rows[i].Line] = first[i], label
	}
	return g.table(nil, judge)
}

// cutLabels leaves a label that has nothing after it, as it may head a column or a part of the table.
func cutLabels(lines []string) []string {
	whole := slices.Clone(lines)
	labels := textfile.CutLabels(lines, true)
	for i := range labels {
		if isBlank(lines[i]) {
			lines[i], labels[i] = whole[i], ""
		}
	}
	return labels
}

func (g *grid) table(lines []string, judge Judge) (*Table, error) {
	g.openLastCells()
	if g.spaced() {
		if err := g.alignMarks(lines); err != nil {
			return nil, err
		}
	}
	DropRemarks(g.Grid)
	if len(g.Rows) == 0 {
		return nil, ErrNoCards
	}
	g.dropTotals()
	read := g.list
	if most(g.Rows, func(r textfile.Row) bool { return isMarkRow(r.Cells) }) {
		read = g.matrix
	}
	t, err := read(judge)
	if err == nil {
		t.Notes = append(t.Notes, g.Notes...)
	}
	return t, err
}

// spaced reports whether spaces divided the cells. Then a title has several, and no cell is empty.
func (g *grid) spaced() bool { return g.Separator == ' ' }

func isDivider(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) }

func isBlank(line string) bool { return strings.TrimFunc(line, isDivider) == "" }

func usedOf(lines []string) []string { return slices.DeleteFunc(slices.Clone(lines), isBlank) }

// separatorOf prefers spaces if they divide more lines: a comma in a title does not make the table one of commas.
func separatorOf(text string) rune {
	separator, lines := textfile.Separator(text), usedOf(strings.Split(text, "\n"))
	divided := count(lines, func(line string) bool { return strings.ContainsRune(strings.TrimSpace(line), separator) })
	spaced := count(lines, func(line string) bool { return !strings.ContainsRune(line, separator) && len(strings.Fields(line)) > 1 })
	if divided == 0 || spaced > divided {
		return ' '
	}
	return separator
}

// unbracket turns a list as programs print it, ['a', 'b'], into a line of CSV.
func unbracket(line string) string {
	return singleQuoted.ReplaceAllString(bracketed.ReplaceAllString(line, "$1"), `$1"$2"`)
}

// unpack cuts up the text of one card, or returns nil if it has an open quote.
func unpack(card string) []string {
	card = unbracket(strings.Join(strings.Fields(card), " "))
	if rows, _ := textfile.Split(card, cmp.Or(textfile.Separator(card), ' ')); len(rows) == 1 {
		return rows[0].Filled()
	}
	return nil
}

// openLastCells spreads out rows that keep all their symbols in one cell, as in `7,"dog cat sun"`.
func (g *grid) openLastCells() {
	packed := func(r textfile.Row) bool {
		return len(r.Cells) <= 2 && strings.ContainsFunc(r.Cells[len(r.Cells)-1], isDivider)
	}
	// Three cards of two symbols are a deck as they stand, whatever their names.
	if !most(g.Rows, packed) || count(g.Rows, func(r textfile.Row) bool { return len(r.Cells) == 2 }) == 3 && len(g.Rows) < 7 {
		return
	}
	for i, r := range g.Rows {
		last := len(r.Cells) - 1
		if inner := unpack(r.Cells[last]); packed(r) && inner != nil {
			g.Rows[i].Cells = append(r.Cells[:last], inner...)
		}
	}
}

var totalHeading = regexp.MustCompile(`(?i)^(note|totals?|sum|count):?$`)

// DropRemarks empties the last columns if they are headed like "Notes" or "Total".
func DropRemarks(g *textfile.Grid) {
	const titles, columns = 10, 3 // the most that are looked at
	endsInRemark := func(r textfile.Row) bool {
		last := r.Cells[len(r.Cells)-1]
		return len(r.Filled()) > 2 && (textfile.RoleOf(last) == textfile.Skip || totalHeading.MatchString(last))
	}
	for range columns {
		// Spaces cannot show which column a cell is in, and under a header come cards.
		at := slices.IndexFunc(g.Rows[:min(max(len(g.Rows)-2, 0), titles)], endsInRemark)
		if at < 0 || g.Separator == ' ' || !headsRemarks(g.Rows, at) {
			return
		}
		column := len(g.Rows[at].Cells) - 1
		g.Notes = append(g.Notes, fmt.Sprintf("the column %s holds no symbols, and was skipped", words.Quoted(g.Rows[at].Cells[column])))
		g.Rows = append(g.Rows[:at], withoutColumn(g.Rows[at:], column)...)
	}
}

// headsRemarks tells a heading from a symbol that is named "note": in a list
// that symbol's card shares names with others, and in a matrix it has ticks.
func headsRemarks(rows []textfile.Row, header int) bool {
	headings := rows[header].Cells
	column, names := len(headings)-1, make(map[string]bool)
	for _, cell := range headings {
		names[cell] = !isMark(cell) && !IsNumber(cell)
	}
	for i, r := range rows {
		if i == header || i == len(rows)-1 && totalHeading.MatchString(r.Cells[0]) {
			continue
		}
		if slices.ContainsFunc(r.Cells, func(cell string) bool { return names[cell] }) || column < len(r.Cells) && isTick(r.Cells[column]) && isMarkRow(r.Cells) {
			return false
		}
	}
	return true
}

// dropTotals empties the last column of a matrix if it counts each row's ticks.
func (g *grid) dropTotals() {
	endsInTotal := func(r textfile.Row) bool {
		last := len(r.Cells) - 1
		ticks := count(r.Cells[:last], isTick)
		return ticks > 2 && WholeNumber(r.Cells[last]) == strconv.Itoa(ticks)
	}
	if first := slices.IndexFunc(g.Rows, endsInTotal); most(g.Rows, endsInTotal) {
		g.Notes = append(g.Notes, "the last column was read as totals, and skipped")
		g.Rows = withoutColumn(g.Rows, len(g.Rows[first].Cells)-1)
	}
}

// withoutColumn cuts rows short of a column, and drops those that held nothing else.
func withoutColumn(rows []textfile.Row, column int) (kept []textfile.Row) {
	for _, r := range rows {
		for len(r.Cells) > column || len(r.Cells) > 0 && r.Cells[len(r.Cells)-1] == "" {
			r.Cells = r.Cells[:len(r.Cells)-1]
		}
		if len(r.Cells) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

const namedNote = "the first column was read as the cards' names"
