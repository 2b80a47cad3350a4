package design

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/internal/words"
)

// isTick reports whether a cell of a matrix puts a symbol on a card.
func isTick(cell string) bool {
	return slices.Contains([]string{"1", "x", "X", "✓", "TRUE", "True", "true"}, wholeNumber(cell))
}

// isMark reports whether a cell can stand in a matrix.
func isMark(cell string) bool {
	return isTick(cell) || slices.Contains([]string{"", "0", ".", "-", "FALSE", "False", "false"}, wholeNumber(cell))
}

// isMatrix reports whether most rows repeat a tick and hold little else. No
// list of symbols does that.
func isMatrix(rows []row) bool {
	return most(rows, func(r row) bool {
		return count(r.cells, isTick) > 1 && count(filled(r.cells), isMark) >= len(filled(r.cells))-1
	})
}

// alignMarks finds the columns of a matrix that has no dividers: "1101000", or
// ticks lined up with spaces.
func (t *table) alignMarks(lines []string) error {
	isBits := func(r row) bool {
		last := r.cells[len(r.cells)-1]
		return len(r.cells) <= 2 && len(last) > 2 && strings.Trim(last, "01.") == ""
	}
	if most(t.rows, isBits) {
		cells := 0
		for i, r := range t.rows {
			if last := len(r.cells) - 1; isBits(r) {
				if cells += len(r.cells[last]); cells > maxCells {
					return errTooManyCells
				}
				t.rows[i].cells = append(r.cells[:last], strings.Split(r.cells[last], "")...)
			}
		}
		return nil
	}
	onlyTicks := func(r row) bool { return len(r.cells) > 1 && count(r.cells[1:], isTick) == len(r.cells)-1 }
	if !most(t.rows, onlyTicks) {
		return nil
	}
	named := most(t.rows, func(r row) bool { return !isTick(r.cells[0]) })
	places := make(map[int][]int) // by row: where on its line each tick starts
	var columns []int
	for i, r := range t.rows {
		if !onlyTicks(r) {
			continue
		}
		line, at := lines[r.line-1], 0
		if len(line) > maxSymbols {
			return errTooManySymbols
		}
		for j, cell := range r.cells {
			if at += max(strings.Index(line[at:], cell), 0); j > 0 || !named {
				places[i] = append(places[i], len([]rune(line[:at])))
			}
			at = min(at+len(cell), len(line))
		}
		columns = append(columns, places[i]...)
	}
	slices.Sort(columns)
	if columns = slices.Compact(columns); len(columns)*len(places) > maxCells {
		return errTooManyCells
	}
	for i, ticks := range places {
		cells := make([]string, len(columns))
		for _, at := range ticks {
			column, _ := slices.BinarySearch(columns, at)
			cells[column] = "1"
		}
		if named {
			t.rows[i].name = t.rows[i].cells[0]
		}
		t.rows[i].cells = cells
	}
	return nil
}

// matrix reads a table with a row for each card and a column for each symbol.
func (t *table) matrix() (*Deck, error) {
	before, body, after := trim(t.rows, func(r row) bool {
		cells := filled(r.cells)
		return most(cells, isMark) && !isSeries(cells) && !isSeries(cells[1:]) || count(cells, isTick) > 1 && !isComment(r)
	})
	skipped := slices.Clone(after)
	var cards []row
	for _, r := range body {
		if isComment(r) && count(r.cells[1:], isMark) < len(r.cells)-1 {
			skipped = append(skipped, r)
		} else {
			cards = append(cards, r)
		}
	}
	if len(cards) == 0 {
		return nil, errNoCards
	}
	first, width := maxCells, 0 // the first column that has anything in it, and the last
	for _, r := range cards {
		first = min(first, slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }))
		width = max(width, len(r.cells))
	}
	if most(cards, func(r row) bool { return !isMark(r.cells[first]) }) || isSeries(columnOf(cards, first)) && len(cards) > 2 {
		t.notes = append(t.notes, "the first column was read as the cards' names")
		for i, r := range cards {
			cards[i].name = r.cells[first]
		}
		first++
	} else {
		first = 0
	}

	names := make([]string, width-first)
	if last := len(before) - 1; last >= 0 && t.headerNames(before[last], first, names) {
		before = before[:last]
	}
	t.notes = append(skipNotes(append(skipped, before...)), t.notes...)
	d := new(Deck)
	for s, name := range names {
		d.Symbols = append(d.Symbols, cmp.Or(name, strconv.Itoa(s+1)))
	}
	for _, r := range cards {
		var symbols []int
		for s, cell := range r.cells[first:] {
			if !isMark(cell) {
				return nil, fmt.Errorf("%s has %s in column %d, but a matrix holds only 1s and blanks or 0s", r.place(len(d.Cards)), words.Quoted(cell), first+s+1)
			}
			if isTick(cell) {
				symbols = append(symbols, s)
			}
		}
		d.addCard(r, symbols)
	}
	d.dropUnusedSymbols()
	return d, checkDistinct(d.Symbols)
}

// headerNames fills in the symbols' names, if the row is a header. The symbols
// start at the column first.
func (t *table) headerNames(r row, first int, names []string) bool {
	cells := r.cells
	if t.spaced {
		// Spaces cannot show an empty corner, so the header is lined up on the right.
		first = len(cells) - len(names)
		if first < 0 || first > 1 || slices.ContainsFunc(cells[first:], titleWord.MatchString) {
			return false
		}
	}
	if len(cells) < first+len(names) {
		return false
	}
	copy(names, cells[first:])
	return true
}

func columnOf(rows []row, column int) []string {
	cells := make([]string, len(rows))
	for i, r := range rows {
		cells[i] = r.cells[column]
	}
	return cells
}

// place names the row that is the card with an index.
func (r row) place(index int) string {
	if r.line == 0 {
		return fmt.Sprint("card ", index+1)
	}
	return fmt.Sprint("line ", r.line)
}

// checkDistinct refuses two symbols that players could not tell apart.
func checkDistinct(names []string) error {
	seen := make(map[string]bool, len(names))
	for _, name := range names {
		if seen[name] {
			return fmt.Errorf("two symbols are named %s; give each its own name", words.Quoted(name))
		}
		seen[name] = true
	}
	return nil
}
