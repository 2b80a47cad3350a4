package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/internal/words"
	"github.com/deckpress/deckpress/design/textfile"
)

// isTick reports whether a cell of a matrix puts a symbol on a card.
func isTick(cell string) bool {
	return slices.Contains([]string{"1", "x", "X", "✓", "TRUE", "True", "true"}, WholeNumber(cell))
}

// isMark reports whether a cell can stand in a matrix.
func isMark(cell string) bool {
	return isTick(cell) || slices.Contains([]string{"", "0", ".", "-", "FALSE", "False", "false"}, WholeNumber(cell))
}

// isMarkRow reports whether a row repeats a tick and holds little else. No list of symbols does that.
func isMarkRow(cells []string) bool {
	return count(cells, isTick) > 1 && count(cells, isMark) >= len(cells)-1
}

// alignMarks makes a cell of each character where a matrix has no dividers:
// "1101000", or ticks lined up with spaces.
func (g *grid) alignMarks(lines []string) error {
	isBits := func(r textfile.Row) bool { return len(r.Cells) <= 2 && bits.MatchString(r.Cells[len(r.Cells)-1]) }
	isTicks := func(r textfile.Row) bool { return len(r.Cells) > 1 && count(r.Cells[1:], isTick) == len(r.Cells)-1 }
	named := most(g.Rows, func(r textfile.Row) bool { return len(r.Cells) > 1 && !isTick(r.Cells[0]) })
	hasBits, hasTicks := most(g.Rows, isBits), most(g.Rows, isTicks)
	marks, used, size := make(map[int][]string), make(map[int]bool), 0
	for i, r := range g.Rows {
		text := r.Cells[len(r.Cells)-1]
		if hasTicks && isTicks(r) {
			text = lines[r.Line-1]
		} else if !hasBits || !isBits(r) {
			continue
		}
		if size += len(text); size > MaxCells {
			return ErrTooManyCells
		}
		if named && len(r.Cells) > 1 {
			g.labels[r.Line] = r.Cells[0]
		}
		if named && hasTicks {
			text = strings.Replace(text, r.Cells[0], strings.Repeat(" ", len([]rune(r.Cells[0]))), 1)
		}
		marks[i] = strings.Split(text, "")
		for at, mark := range marks[i] {
			used[at] = used[at] || strings.TrimSpace(mark) != ""
		}
	}
	for i, row := range marks {
		g.Rows[i].Cells = nil
		for at, mark := range row {
			if used[at] {
				g.Rows[i].Cells = append(g.Rows[i].Cells, strings.TrimSpace(mark))
			}
		}
	}
	return nil
}

var bits = regexp.MustCompile(`^[01.]{3,}$`)

// matrix reads a table with a row for each card and a column for each symbol.
func (g *grid) matrix(Judge) (*Table, error) {
	g.Trim(func(r textfile.Row) bool {
		cells := r.Filled()
		return most(cells, isMark) && !textfile.Counts(cells) && !textfile.Counts(cells[1:]) || count(cells, isTick) > 1 && !IsComment(r)
	})
	var cards []Card
	for _, r := range g.Rows {
		if !IsComment(r) || count(r.Cells[1:], isMark) == len(r.Cells)-1 {
			cards = append(cards, Card{Name: g.labels[r.Line], Line: r.Line, Symbols: r.Cells})
		} else {
			g.Skipped = append(g.Skipped, r)
		}
	}
	t, headed, err := matrix(cards, g.Header.Cells, g.spaced())
	if err != nil {
		return nil, err
	}
	if headed {
		g.Header = textfile.Row{}
	}
	return t, t.Skip(append(g.Skipped, g.Header))
}

// matrix turns cards whose symbols are marks into cards whose symbols are names.
// It reports whether the row above them was a header that gave those names.
func matrix(cards []Card, header []string, spaced bool) (t *Table, headed bool, err error) {
	if len(cards) == 0 {
		return nil, false, ErrNoCards
	}
	first, width := MaxCells, 0 // the first column that has anything in it, and the last
	for _, c := range cards {
		first = min(first, slices.IndexFunc(c.Symbols, func(cell string) bool { return cell != "" }))
		width = max(width, len(c.Symbols))
	}
	var column []string
	for _, c := range cards {
		column = append(column, c.Symbols[first])
	}
	t = &Table{Cards: cards}
	if 2*count(column, isMark) < len(column) || textfile.Counts(column) && len(cards) > 2 {
		t.Notes, first = append(t.Notes, namedNote), first+1
		for i, name := range column {
			cards[i].Name = name
		}
	} else {
		first = 0
	}
	start := first
	if spaced { // spaces cannot show an empty corner, so the header is lined up on the right
		start = len(header) - (width - first)
		headed = (start == 0 || start == 1) && !slices.ContainsFunc(header[start:], titleWord.MatchString)
	} else {
		headed = len(header) >= width
	}
	for s := range width - first {
		if t.Symbols = append(t.Symbols, strconv.Itoa(s+1)); headed {
			t.Symbols[s] = cmp.Or(header[start+s], t.Symbols[s])
		}
	}
	columnOf := make(map[string]int)
	for i, c := range cards {
		cards[i].Symbols = nil
		for s, cell := range c.Symbols[first:] {
			if !isMark(cell) {
				return nil, false, fmt.Errorf("%s has %s in column %d, but a matrix holds only 1s and blanks or 0s", c.Place(i), words.Quoted(cell), first+s+1)
			}
			if name := t.Symbols[s]; isTick(cell) {
				if other, seen := columnOf[name]; seen && other != s {
					return nil, false, TwoNamed(name)
				}
				cards[i].Symbols, columnOf[name] = append(cards[i].Symbols, name), s
			}
		}
	}
	return t, headed, nil
}
