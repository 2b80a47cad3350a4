package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/internal/sift"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
)

// readList reads a table that names each card's symbols.
func readList(g *textfile.Grid, judge Judge) (*Table, error) {
	separateNumbers(g.Rows)
	if sift.Most(g.Rows, func(r textfile.Row) bool { return len(r.Filled()) == 1 }) {
		return nil, message.Errorf("most lines hold a single word, but a card needs several symbols, divided by commas or spaces; a word list goes with {symbols}")
	}
	cards := Cards(g, nil)
	if len(cards) == 0 {
		return nil, ErrNoCards
	}
	var column []string
	named := slices.Clone(cards) // the other reading: the first column names the cards
	for i, c := range cards {
		cells := textfile.Row{Cells: c.Symbols}.Filled()
		cards[i].Symbols, column = cells, append(column, cells[0])
		named[i].Name, named[i].Symbols = cmp.Or(strings.TrimRight(cells[0], ":."), cells[0]), cells[1:]
	}
	t := &Table{Cards: cards, Notes: g.Notes}
	labelled, hasNames := len(g.Labels) > 0, g.Roles[0] == textfile.Name
	if !labelled && g.Roles[0] == "" {
		wholeRule, wholeFaults := judge(t.Cards)
		restRule, restFaults := judge(named)
		if wholeFaults+restFaults == 0 && textfile.Counts(column) {
			return nil, message.Errorf("the first column may hold symbols or the cards' numbers; choose with {rule} %s or {rule} %s", wholeRule, restRule)
		}
		hasNames = restFaults < wholeFaults
	}
	if hasNames && !labelled {
		t.Cards, t.Notes = named, append(t.Notes, namedNote)
	}
	// Above named cards, "card 1 2 3" is a header, though it has a card's symbols.
	if header := g.Header.Filled(); g.Roles[0] == textfile.Name && len(header) > 2 && textfile.Counts(header[1:]) {
		t.Notes = slices.Insert(t.Notes, 0, fmt.Sprintf("line %d is the header, and was skipped", g.Header.Line))
		return t, t.Skip(slices.DeleteFunc(g.Skipped, func(r textfile.Row) bool { return slices.Equal(r.Filled(), header) }))
	}
	return t, t.Skip(append(g.Skipped, g.Header))
}

// separateNumbers mends a table of numbers whose rows have different dividers, or "7.0" for 7.
func separateNumbers(rows []textfile.Row) {
	isWhole := func(cell string) bool { return sift.IsNumber(WholeNumber(cell)) }
	if !sift.Most(rows, func(r textfile.Row) bool { return sift.Most(r.Filled(), isWhole) }) {
		return
	}
	for i, r := range rows {
		rows[i].Cells = nil
		for _, cell := range r.Cells {
			parts := strings.FieldsFunc(WholeNumber(cell), isDivider)
			if len(parts) == 0 || !sift.All(parts, sift.IsNumber) {
				parts = []string{cell}
			}
			rows[i].Cells = append(rows[i].Cells, parts...)
		}
	}
}
