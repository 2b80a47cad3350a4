package design

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// list reads a table that names each card's symbols.
func (t *table) list(rule Rule) (*Deck, error) {
	numeric := most(t.rows, func(r row) bool { return most(filled(r.cells), isNumeric) })
	if numeric {
		separateNumbers(t.rows)
	}
	s := surveyOf(t, numeric)
	if s.width < 2 {
		return nil, errors.New("most lines hold a single word, but a card needs several symbols, divided by commas or spaces; a word list goes with --symbols")
	}
	before, body, after := trim(t.rows, s.isCard)
	for len(after) > 0 && s.isStrayCard(after[0]) {
		body, after = t.rows[len(before):len(before)+len(body)+1], after[1:]
	}
	skipped := slices.Concat(before, after)
	var cards []row
	for _, r := range body {
		repeated := len(before) > 0 && slices.Equal(r.cells, before[len(before)-1].cells)
		if repeated || s.isComment(r) {
			skipped = append(skipped, r)
		} else {
			cards = append(cards, r)
		}
	}
	if len(cards) == 0 {
		return nil, errNoCards
	}
	t.notes = append(skipNotes(skipped), t.notes...)
	if first := cards[0]; s.known(first) == 0 && s.linked {
		t.notes = append(t.notes, fmt.Sprintf("line %d shares nothing with the others, but was read as a card; if it is a title, start it with #", first.line))
	}
	var header []string
	if len(before) > 0 {
		header = before[len(before)-1].cells
	}
	named, err := s.hasNameColumn(header, cards, rule)
	if err != nil {
		return nil, err
	}
	if named {
		t.notes = append(t.notes, "the first column was read as the cards' names")
		cards = withNames(cards)
	}
	return listed(cards), nil
}

// listed makes a deck of rows in which "7" and "07" are one symbol, if all the
// symbols are numbers.
func listed(rows []row) *Deck {
	if slices.ContainsFunc(rows, func(r row) bool { return count(r.cells, isNumber) < len(filled(r.cells)) }) {
		return deckOf(rows)
	}
	rows = slices.Clone(rows)
	spelling := make(map[string]string)
	for i, r := range rows {
		rows[i].cells = filled(r.cells)
		for j, cell := range rows[i].cells {
			value := numberValue(cell)
			spelling[value] = cmp.Or(spelling[value], cell)
			rows[i].cells[j] = spelling[value]
		}
	}
	return deckOf(rows)
}

// withNames takes each row's first cell as its name.
func withNames(rows []row) []row {
	named := make([]row, len(rows))
	for i, r := range rows {
		cells := filled(r.cells)
		named[i] = row{line: r.line, name: cmp.Or(strings.TrimRight(cells[0], ":"), cells[0]), cells: cells[1:]}
	}
	return named
}

func isNumeric(cell string) bool { return isNumber(wholeNumber(cell)) }

// separateNumbers mends rows of numbers whose dividers are mixed.
func separateNumbers(rows []row) {
	for i, r := range rows {
		var cells []string
		for _, cell := range r.cells {
			cell = wholeNumber(cell)
			if parts := strings.FieldsFunc(cell, isDivider); len(parts) > 0 && count(parts, isNumber) == len(parts) {
				cells = append(cells, parts...)
			} else {
				cells = append(cells, cell)
			}
		}
		rows[i].cells = cells
	}
}

// A survey knows what a table's usual row is like, and so what is not a card.
// A doubtful row counts as a card, since Verify will then point to it.
type survey struct {
	numeric, spaced bool
	indented        bool           // most rows start with an empty cell
	linked          bool           // most rows share a cell with another
	width           int            // of the usual row
	uses            map[string]int // in how many rows of that width each cell stands
}

func surveyOf(t *table, numeric bool) *survey {
	s := &survey{numeric: numeric, spaced: t.spaced, uses: make(map[string]int)}
	widths := make(map[int]int)
	for _, r := range t.rows {
		w := len(filled(r.cells))
		if widths[w]++; widths[w] >= widths[s.width] {
			s.width = w
		}
	}
	for _, r := range t.rows {
		if cells := filled(r.cells); len(cells) == s.width {
			slices.Sort(cells)
			for _, cell := range slices.Compact(cells) {
				s.uses[cell]++
			}
		}
	}
	s.indented = most(t.rows, func(r row) bool { return r.cells[0] == "" })
	s.linked = most(t.rows, func(r row) bool { return s.known(r) > 0 })
	return s
}

// known counts the cells of a row that other rows have too.
func (s *survey) known(r row) int {
	cells := filled(r.cells)
	own := 0
	if len(cells) == s.width {
		own = 1
	}
	return count(cells, func(cell string) bool { return s.uses[cell] > own })
}

// isComment tells a comment from a card whose first symbol is "#".
func (s *survey) isComment(r row) bool {
	width := len(filled(r.cells))
	return isComment(r) && (width != s.width || 2*s.known(r) <= width && (s.known(r) == 0 || r.cells[0] == "#"))
}

var nameHeading = regexp.MustCompile(`(?i)^((cards?|karte|carte|carta|kaart)[ _]?)?(#|n[or]\.?|num(ber)?|id|index|name)?:?$`)

// isCard judges a row at the top or the bottom of the table.
func (s *survey) isCard(r row) bool {
	cells := filled(r.cells)
	width, known := len(cells), s.known(r)
	corner := r.cells[0] == "" && !s.indented || nameHeading.MatchString(cells[0]) && s.uses[cells[0]] <= 1
	prose := slices.ContainsFunc(cells, func(cell string) bool { return s.uses[cell] <= 1 && titleWord.MatchString(cell) })
	switch {
	case s.isComment(r), corner && (known == 0 || isSeries(filled(r.cells[1:]))):
		return false
	case width == s.width && (r.name != "" || 2*known > width):
		return true
	case s.numeric:
		return most(cells, isNumber) && (width == s.width || !prose)
	case width != s.width:
		return known > 0 && !(s.spaced && (prose && 2*known <= width || 3*known < width))
	}
	return !s.linked || !(known == 0 && isSeries(cells) || s.spaced && prose && 2*known < width)
}

// isStrayCard judges a row below the cards, where "x y z" cannot be a header.
func (s *survey) isStrayCard(r row) bool {
	cells := filled(r.cells)
	return len(cells) == s.width && isSeries(cells) && !s.isComment(r)
}

// isSeries reports whether cells count up, as in "A B C" or "symbol 1, symbol 2".
func isSeries(cells []string) bool {
	for i := 1; i < len(cells); i++ {
		stem, n := counter(cells[i-1])
		if nextStem, next := counter(cells[i]); nextStem != stem || next != n+1 {
			return false
		}
	}
	return len(cells) > 1
}

// counter splits "card 7" into "card " and 7, and "B" into "" and a number one
// higher than for "A". Any other cell counts as -1.
func counter(cell string) (stem string, n int) {
	cell = strings.TrimRight(cell, ":.)")
	stem = strings.TrimRight(cell, "0123456789")
	if n, err := strconv.Atoi(cell[len(stem):]); err == nil {
		return stem, n
	}
	if last := len(cell) - 1; last == 0 || last > 0 && strings.ContainsAny(cell[last-1:last], " _") {
		return cell[:last], int(cell[last])
	}
	return cell, -1
}

// hasNameColumn decides whether the first column names the cards or holds symbols.
func (s *survey) hasNameColumn(header []string, cards []row, rule Rule) (bool, error) {
	if most(cards, func(r row) bool { return r.name != "" }) {
		return false, nil
	}
	var column []string
	for _, r := range cards {
		column = append(column, filled(r.cells)[0])
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(column))); 4*len(distinct) < 3*len(column) {
		return false, nil
	}
	if s.indented {
		header = filled(header)
	}
	if len(header) == s.width || len(header) > 1 && !s.spaced {
		if nameHeading.MatchString(header[0]) {
			return true, nil
		}
		if isSeries(header) {
			return false, nil
		}
	}
	whole, rest := listed(cards), listed(withNames(cards))
	if len(whole.Symbols) == len(rest.Symbols)+len(column) {
		// The column matches nothing else, so the rule cannot tell.
		stem, _ := counter(column[0])
		return isSeries(column) || !s.numeric && most(column, func(cell string) bool {
			other, n := counter(cell)
			return n >= 0 && other == stem && (stem != "" || isNumber(cell))
		}), nil
	}
	wholeFaults, restFaults := whole.faultRate(rule), rest.faultRate(rule)
	if wholeFaults == 0 && restFaults == 0 && isSeries(column) {
		return false, fmt.Errorf("the first column may hold symbols (%s) or the cards' numbers (%s); choose with --rule %s or --rule %s",
			whole.Rule, rest.Rule, whole.Rule.Code(), rest.Rule.Code())
	}
	return restFaults < wholeFaults, nil
}

// faultRate gives the deck the rule, or its likeliest, and returns the share of
// its cards and groups that are wrong.
func (d *Deck) faultRate(rule Rule) float64 {
	const sample = 200 // cards: enough to tell, and quick
	if d.Rule = rule; rule == (Rule{}) {
		d.Rule = d.likelyRule()
	}
	part := *d
	part.Cards = d.Cards[:min(len(d.Cards), sample)]
	err := part.Verify()
	if broken, ok := errors.AsType[*RuleError](err); ok {
		return float64(broken.Wrong+len(broken.Faults)) / float64(broken.Total+len(broken.Faults))
	}
	if err != nil {
		return 1
	}
	return 0
}
