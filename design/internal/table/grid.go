package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/internal/sift"
	"github.com/deckpress/deckpress/design/internal/words"
	"github.com/deckpress/deckpress/design/textfile"
)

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
	lines := strings.Split(ruledLine.ReplaceAllString(text, ""), "\n")
	labels := textfile.CutLabels(lines)
	if sift.Most(textfile.Row{Cells: lines}.Filled(), func(line string) bool { return bracketed.MatchString(line) && strings.ContainsAny(line, ", ") }) {
		for i, line := range lines {
			lines[i] = unbracket(line)
		}
	}
	g, err := textfile.Read([]byte(strings.Join(lines, "\n")), separatorOf)
	if err != nil {
		return nil, err
	}
	if g.Labels = labels; g.Separator == ' ' {
		if err := alignMarks(g, lines); err != nil {
			return nil, err
		}
	}
	return FromGrid(g, judge)
}

// FromGrid reads a table that has a card in each row.
func FromGrid(g *textfile.Grid, judge Judge) (*Table, error) {
	openLastCells(g.Rows)
	if isMatrix(g) {
		return readMatrix(g)
	}
	return readList(g, judge)
}

func isDivider(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) }

// separatorOf prefers spaces if they divide more lines: a comma in a title does not make the table one of commas.
func separatorOf(text string) rune {
	separator, lines := textfile.Separator(text), strings.Split(text, "\n")
	divided := sift.Count(lines, func(line string) bool { return strings.ContainsRune(strings.TrimSpace(line), separator) })
	spaced := sift.Count(lines, func(line string) bool { return !strings.ContainsRune(line, separator) && len(strings.Fields(line)) > 1 })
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
func openLastCells(rows []textfile.Row) {
	packed := func(r textfile.Row) bool {
		return len(r.Cells) <= 2 && strings.ContainsFunc(r.Cells[len(r.Cells)-1], isDivider)
	}
	// Three cards of two symbols are a deck as they stand, whatever their names.
	smallest := len(rows) < 7 && sift.Count(rows, func(r textfile.Row) bool { return len(r.Cells) == 2 }) == 3
	if smallest || !sift.Most(rows, packed) {
		return
	}
	for i, r := range rows {
		last := len(r.Cells) - 1
		if inner := unpack(r.Cells[last]); packed(r) && inner != nil {
			rows[i].Cells = append(r.Cells[:last], inner...)
		}
	}
}

// Cards returns the rows that pass a test as cards, with their empty cells but
// without the columns of remarks. For the test, see [textfile.Grid.FindCards].
func Cards(g *textfile.Grid, isCard func(textfile.Row) bool) (cards []Card) {
	g.FindCards(isCard)
	end := MaxCells
	aligned := g.Separator != ' ' || sift.Most(g.Rows, func(r textfile.Row) bool { return len(r.Cells) == len(g.Header.Cells) })
	for i := len(g.Header.Cells) - 1; aligned && g.Roles[i] == textfile.Skip; i-- {
		if cells := g.Column(i); isMatrix(g) && sift.All(cells, isMark) && slices.ContainsFunc(cells, isTick) {
			break // a matrix's symbol may be named "note"
		}
		g.Notes = append(g.Notes, fmt.Sprintf("the column %s holds no symbols, and was skipped", words.Quoted(g.Header.Cells[i])))
		end, g.Header.Cells = i, g.Header.Cells[:i]
	}
	for _, r := range g.Rows {
		if cells := r.Cells[:min(end, len(r.Cells))]; slices.Max(cells) != "" {
			cards = append(cards, Card{Name: g.Labels[r.Line], Line: r.Line, Symbols: cells})
		}
	}
	return cards
}

const namedNote = "the first column was read as the cards' names"
