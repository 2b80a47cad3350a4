package design

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/internal/words"
)

var (
	remarkHeading = regexp.MustCompile(`(?i)^(notes?|comments?|remarks?|totals?|sum|count):?$`)
	totalHeading  = regexp.MustCompile(`(?i)^(totals?|sum|count):?$`)
)

// dropHeadedRemarks empties the last columns if they are headed like "Notes".
func (t *table) dropHeadedRemarks() {
	const titles, columns = 10, 3 // the most that are looked at
	at := slices.IndexFunc(t.rows[:min(len(t.rows), titles)], func(r row) bool {
		return len(r.cells) > 2 && remarkHeading.MatchString(r.cells[len(r.cells)-1])
	})
	// Spaces cannot show which column a cell is in, and under a header come cards.
	if at < 0 || t.spaced || len(t.rows) < at+3 {
		return
	}
	for range columns {
		header := t.rows[at]
		column := len(header.cells) - 1
		if len(filled(header.cells)) < 3 || !remarkHeading.MatchString(header.cells[column]) || !headsRemarks(t.rows, at, column) {
			return
		}
		t.notes = append(t.notes, fmt.Sprintf("the column %s holds no symbols, and was skipped", words.Quoted(header.cells[column])))
		t.rows = append(t.rows[:at], withoutColumn(t.rows[at:], column)...)
	}
}

// dropTotals empties the last column of a matrix if it counts each row's ticks.
func (t *table) dropTotals() {
	endsInTotal := func(r row) bool {
		last := len(r.cells) - 1
		ticks := count(r.cells[:last], isTick)
		return ticks > 2 && wholeNumber(r.cells[last]) == strconv.Itoa(ticks)
	}
	if first := slices.IndexFunc(t.rows, endsInTotal); most(t.rows, endsInTotal) {
		t.notes = append(t.notes, "the last column was read as totals, and skipped")
		t.rows = withoutColumn(t.rows, len(t.rows[first].cells)-1)
	}
}

// headsRemarks tells a heading from a symbol that is named "note": in a list
// that symbol's card shares names with others, and in a matrix it has ticks.
func headsRemarks(rows []row, header, column int) bool {
	names := make(map[string]bool)
	for _, cell := range rows[header].cells {
		names[cell] = !isMark(cell) && !isNumber(cell)
	}
	ticked := false
	for i, r := range rows {
		if i == header || i == len(rows)-1 && totalHeading.MatchString(r.cells[0]) {
			continue
		}
		if slices.ContainsFunc(r.cells, func(cell string) bool { return names[cell] }) {
			return false
		}
		ticked = ticked || column < len(r.cells) && isTick(r.cells[column])
	}
	return !ticked || !isMatrix(rows)
}

// withoutColumn empties a column, and drops the rows that held nothing else.
func withoutColumn(rows []row, column int) (kept []row) {
	for _, r := range rows {
		if column < len(r.cells) {
			r.cells[column] = ""
		}
		for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
			r.cells = r.cells[:len(r.cells)-1]
		}
		if len(r.cells) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

// withCaseMended takes "Cat" and "cat" for one symbol if the rule then holds
// better. A sound deck of capital and small letters stays as it is.
func (d *Deck) withCaseMended() *Deck {
	merged := *d
	merged.Symbols, merged.Cards = nil, slices.Clone(d.Cards)
	index := make(map[string]int, len(d.Symbols))
	moved := make([]int, len(d.Symbols))
	var example string
	for s, name := range d.Symbols {
		key := strings.ToLower(name)
		if first, seen := index[key]; !seen {
			index[key], merged.Symbols = len(merged.Symbols), append(merged.Symbols, name)
		} else if example == "" {
			example = words.Quoted(merged.Symbols[first]) + " and " + words.Quoted(name)
		}
		moved[s] = index[key]
	}
	if example == "" {
		return d
	}
	for i, c := range d.Cards {
		merged.Cards[i].Symbols = make([]int, len(c.Symbols))
		for j, s := range c.Symbols {
			merged.Cards[i].Symbols[j] = moved[s]
		}
	}
	if merged.faultRate(d.Rule) >= d.faultRate(d.Rule) {
		return d
	}
	merged.Notes = append(merged.Notes, "names that differ only in case, such as "+example+", were read as one symbol")
	return &merged
}

// noteConstantColumn points to a column of remarks that has no heading to tell
// it by, and that has turned one shared symbol into two.
func (d *Deck) noteConstantColumn() {
	const smallest = 7 // cards of a whole deck in which pairs share two symbols
	if d.Design != "" || d.Rule.Shared < 2 || len(d.Cards) < smallest {
		return
	}
	if s := slices.IndexFunc(d.holders(), func(h []int) bool { return len(h) == len(d.Cards) }); s >= 0 {
		d.Notes = append(d.Notes, words.Quoted(d.Symbols[s])+" is on every card; if it is no symbol, remove its column")
	}
}
