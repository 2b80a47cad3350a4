package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
)

var (
	// listMark is a number or a bullet, as a word processor puts before a line or in a cell of its own.
	listMark = regexp.MustCompile(`^(?:\(?(\d+)[.)]|[•◦▪●·*–\x{f0b7}-])(?: |$)`)
	// decimalComma is a number such as 0,5, with a short unit or without.
	decimalComma = regexp.MustCompile(`^[-−+]?(\d+),(\d+) ?[^\d\s,;]{0,3}$`)
)

// wordsForOne show that a column of 1, 2, 3 is there to be learnt.
var wordsForOne = strings.Fields("one eins un une uno una egy um een jeden ett en yksi bir один ένα 一 いち i first 1st erste premier primero első")

// cutNumbering removes row numbers and bullets from the first cells. Where
// numbers may as well be faces, they stay.
func (l *loader) cutNumbering(file string, found columns, rows []textfile.Row) {
	const fewestRows = 3 // to show a pattern
	if len(rows) < 2 || found.name == 0 || found.crop == 0 {
		return
	}
	headed := found.headings != nil
	if title := rows[0].Cells; !headed && len(title) == 1 && !listMark.MatchString(title[0]) && !hasPrefix(title[0]) {
		rows = rows[1:]
	}
	first := rows[0].Cells[0]
	numbers, counting := numbersIn(rows, 0)
	switch {
	case numbers && headed && (isNumberHeading(found.headings[0]) || found.headings[0] == "" && counting):
		l.warn(file, message.Errorf(`the row numbers in the first column are not printed; to print them, head it "number"`))
		for _, row := range rows {
			row.Cells[0] = ""
		}
	case len(rows) >= fewestRows && !found.explains(0) && allMarked(rows):
		l.warn(file, message.Errorf("the numbers or bullets before its lines are not printed; to print them, write word:%s on line %d", first, rows[0].Line))
		for i, row := range rows {
			if row.Cells[0] = listMark.ReplaceAllString(row.Cells[0], ""); row.Cells[0] == "" && !headed {
				rows[i].Cells = row.Cells[1:]
			}
		}
	case len(rows) >= fewestRows:
		l.warnIfCounting(file, found, rows)
	}
}

// explains reports whether a table's header says what a column is.
func (c columns) explains(column int) bool {
	return len(c.headings) > max(column, 1) && (column == c.name || isHeading(c.headings[column]) && !isNumberHeading(c.headings[column]))
}

// warnIfCounting notices a column of 1, 2, 3 beside words that are not numbers.
func (l *loader) warnIfCounting(file string, found columns, rows []textfile.Row) {
	first := rows[0].Cells
	column := slices.Index(first, "1")
	if column < 0 || found.explains(column) || slices.Contains(found.remarks, column) || spellsOne(first) {
		return
	}
	if _, counting := numbersIn(rows, column); counting && slices.ContainsFunc(first, func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }) {
		l.warn(file, message.Errorf("column %d (1, 2, 3) is printed on the cards; if it only numbers the rows, remove it", column+1))
	}
}

// numbersIn reports whether a column, among others, holds only whole numbers, and whether those count up.
func numbersIn(rows []textfile.Row, column int) (numbers, counting bool) {
	counting = true
	previous := 0
	for i, row := range rows {
		if len(row.Cells) <= max(column, 1) {
			return false, false
		}
		n, err := strconv.Atoi(strings.TrimRight(row.Cells[column], ".)"))
		if err != nil {
			return false, false
		}
		counting, previous = counting && (i == 0 || n == previous+1), n
	}
	return true, counting
}

// allMarked reports whether the rows are bulleted, or numbered from 1. "24. Dezember" and "- 5" are neither.
func allMarked(rows []textfile.Row) bool {
	for i, row := range rows {
		mark := listMark.FindStringSubmatch(row.Cells[0])
		if mark == nil {
			return false
		}
		rest := strings.TrimPrefix(strings.Join(row.Cells, ""), mark[0])
		signed := strings.ContainsAny(mark[0], "*·–-") && strings.IndexAny(rest, "0123456789") == 0
		if rest == "" || signed || mark[1] != "" && mark[1] != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

func spellsOne(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return slices.Contains(wordsForOne, strings.ToLower(stem(cell))) })
}

// hasDecimalCommas tells one column of numbers such as 0,5 from two of whole
// numbers. They may look the same, so it says which it took.
func (l *loader) hasDecimalCommas(file, content string) bool {
	example, decimal := "", false
	wholes := make(map[string]bool)
	for line := range strings.Lines(content) {
		line = strings.TrimSpace(line)
		parts := decimalComma.FindStringSubmatch(line)
		if parts == nil {
			if strings.Contains(line, ",") {
				return false
			}
			continue
		}
		if example == "" {
			example = line
		}
		// Hardly a table of pairs has 0 beside another number, a number such as 05, or one number in two rows.
		whole, fraction := parts[1], parts[2]
		decimal = decimal || whole == "0" && fraction != "0" || len(fraction) > 1 && fraction[0] == '0' || wholes[whole]
		wholes[whole] = true
	}
	if decimal {
		l.warn(file, message.Errorf("took %s for one number; if it is two faces, put semicolons between them", example))
	} else if example != "" {
		l.warn(file, message.Errorf("took %s for two faces; if it is one number, name the file .txt", example))
	}
	return decimal
}
