package design

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/textfile"
)

// WriteCSV writes a header and then a row for each card: its name and the
// names of its symbols. The header's first cell carries the rule and design,
// and the order of the symbols if the rows do not show it.
// A name that a spreadsheet would run as a formula gets an apostrophe in
// front, which Read takes off again. Repeated names change as in WriteJSON.
func (d *Deck) WriteCSV(w io.Writer) error {
	if err := d.checkIndices(); err != nil {
		return err
	}
	names := distinctNames(d.Symbols)
	header := []string{fmt.Sprintf("card (%s format=%d rule=%s design=%s%s)", mark, format, d.Rule.Code(), url.QueryEscape(d.Design), d.orderField(names))}
	for _, c := range d.Cards {
		for len(header) <= len(c.Symbols) {
			header = append(header, fmt.Sprint("symbol ", len(header)))
		}
	}
	rows := [][]string{header}
	for _, c := range d.Cards {
		row := make([]string, len(header))
		row[0] = textfile.Guard(tidyName(c.Name))
		for i, s := range c.Symbols {
			row[1+i] = textfile.Guard(names[s])
		}
		rows = append(rows, row)
	}
	var b bytes.Buffer
	if err := csv.NewWriter(&b).WriteAll(rows); err != nil {
		return err
	}
	if bytes.ContainsFunc(b.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		// Without a byte order mark, Excel takes UTF-8 for the local code page.
		if _, err := io.WriteString(w, "\ufeff"); err != nil {
			return err
		}
	}
	_, err := b.WriteTo(w)
	return err
}

// orderField says where each symbol comes in the order that Read would give
// the rows. It is empty if that is the deck's own.
func (d *Deck) orderField(names []string) string {
	rows := make([]row, len(d.Cards))
	for i, c := range d.Cards {
		for _, s := range c.Symbols {
			rows[i].cells = append(rows[i].cells, names[s])
		}
	}
	place := make(map[string]int)
	for i, name := range deckOf(rows).Symbols {
		place[name] = i
	}
	var order []int
	for _, name := range names {
		if i, used := place[name]; used {
			order = append(order, i)
		}
	}
	if slices.IsSorted(order) {
		return ""
	}
	return " order=" + strings.ReplaceAll(strings.Trim(fmt.Sprint(order), "[]"), " ", ".")
}

// csvHeader finds the line that WriteCSV starts with, even after a spreadsheet
// has saved it again.
var csvHeader = regexp.MustCompile(`(?im)^[\t ,;"]*card \(` + mark + ` ([^)\n]*)\).*`)

// symbolHeading ends that line, unless somebody has added columns.
var symbolHeading = regexp.MustCompile(`(?i)symbol \d+\W*$`)

func readCSV(text string) (*Deck, error) {
	if err := checkTextSize(text); err != nil {
		return nil, err
	}
	at := csvHeader.FindStringSubmatchIndex(text)
	fields := make(map[string]string)
	for field := range strings.FieldsSeq(strings.ToLower(text[at[2]:at[3]])) {
		key, value, _ := strings.Cut(field, "=")
		fields[key] = value
	}
	if err := checkFormat(fields["format"]); err != nil {
		return nil, err
	}
	split, err := textfile.Split(text, cmp.Or(textfile.Separator(text[at[0]:at[1]]), ','))
	if err != nil {
		return nil, err
	}
	var t table
	for _, r := range split {
		t.rows = append(t.rows, row{line: r.Line, cells: r.Cells})
	}
	if !symbolHeading.MatchString(text[at[0]:at[1]]) {
		t.dropHeadedRemarks()
	}
	var cards, skipped []row
	var headings []string
	column := -1 // of the cards' names, once the header has shown it
	for _, r := range t.rows {
		for i, cell := range r.cells {
			r.cells[i] = textfile.Unguard(cell)
		}
		switch header := slices.IndexFunc(r.cells, func(cell string) bool { return len(cell) > len(mark) && csvHeader.MatchString(cell) }); {
		case header >= 0 && column < 0:
			column, headings = header, r.cells
		case slices.Equal(r.cells, headings): // joined files repeat it
		case column < 0 || len(r.cells) <= column+1 && isComment(r) || len(r.cells) <= column:
			skipped = append(skipped, r)
		default:
			cards = append(cards, row{line: r.line, name: r.cells[column], cells: r.cells[column+1:]})
		}
	}
	d := deckOf(cards)
	d.restoreOrder(fields["order"])
	d.Design, d.Notes = fields["design"], append(skipNotes(skipped), t.notes...)
	return d, d.stateRule(fields["rule"])
}

// restoreOrder applies an orderField, unless edits have left it out of date.
func (d *Deck) restoreOrder(field string) {
	var order []int
	seen := make([]bool, len(d.Symbols))
	for number := range strings.SplitSeq(field, ".") {
		s, err := strconv.Atoi(number)
		if err != nil || s < 0 || s >= len(seen) || seen[s] {
			return
		}
		order, seen[s] = append(order, s), true
	}
	if len(order) == len(d.Symbols) {
		d.reorder(order)
	}
}
