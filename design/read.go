package design

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/internal/words"
	"github.com/deckpress/deckpress/design/textfile"
)

// Read reads a deck table: our own JSON or CSV, a JSON array of cards, a card
// on each line of text, or an incidence matrix with a card in each row.
//
// The deck gets the given rule. For the zero Rule it gets the one that the
// file states, or else the one that its cards come closest to. Read does not
// prove the rule: Verify does.
//
// Symbols keep their names. They are listed in numeric order if all are
// numbers, and otherwise as the table first mentions them. Lines and columns
// that Read skips, such as titles and totals, are named in the deck's Notes.
func Read(r io.Reader, rule Rule) (*Deck, error) {
	if rule != (Rule{}) {
		if err := rule.check(); err != nil {
			return nil, err
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("the file is over %d MB, the limit for a deck table", maxFileBytes>>20)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	text = withoutWrapping(text)
	var d *Deck
	switch {
	case printedLists.MatchString(text) && !json.Valid([]byte(text)):
		d, err = readPrintedLists(text)
	case jsonStart.MatchString(text):
		d, err = readJSON(text)
	case csvHeader.MatchString(text):
		d, err = readCSV(text)
	default:
		d, err = readText(text, rule)
	}
	if err != nil {
		return nil, err
	}
	if err := d.checkLimits(); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(d.Cards, func(c Card) bool { return len(c.Symbols) == 0 }); i >= 0 {
		return nil, fmt.Errorf("%s has no symbols; fill the card in, or remove it", d.where(i))
	}
	d.Design = strings.ToLower(d.Design)
	usual := designRules[d.Design]
	if d.Rule = cmp.Or(rule, d.Rule, usual); d.Rule == (Rule{}) {
		d.Rule = d.likelyRule()
	}
	if d.Rule != usual {
		d.Design = ""
	}
	if warning := textfile.CodePageWarning(data); warning != "" {
		d.Notes = append(d.Notes, warning)
	}
	d.noteConstantColumn()
	return d.withCaseMended(), nil
}

var errNoCards = errors.New("there are no cards in it; a deck table has a card on each line, such as: dog, cat, sun")

// checkFormat refuses a table from a later version.
func checkFormat(stated string) error {
	n, err := strconv.ParseFloat(stated, 64)
	if err == nil && n > format {
		return fmt.Errorf("the table is in format %s, but this deckpress reads only up to format %d; use a newer deckpress", words.Bare(stated), format)
	}
	if n != format {
		return fmt.Errorf("the table's format is %s, which does not exist; it should be %d", words.Bare(stated), format)
	}
	return nil
}

// A row is a card as a file gives it.
type row struct {
	line  int
	name  string // empty if the file gives none
	cells []string
}

// deckOf makes a card of each row. Cells name symbols, and empty ones are skipped.
func deckOf(rows []row) *Deck {
	d := new(Deck)
	index := make(map[string]int)
	for _, r := range rows {
		var symbols []int
		for _, name := range filled(r.cells) {
			if _, known := index[name]; !known {
				index[name] = len(d.Symbols)
				d.Symbols = append(d.Symbols, name)
			}
			symbols = append(symbols, index[name])
		}
		d.addCard(r, symbols)
	}
	if !slices.ContainsFunc(d.Symbols, func(name string) bool { return !isNumber(name) }) {
		order := make([]int, len(d.Symbols))
		values := make([]string, len(d.Symbols))
		for s, name := range d.Symbols {
			order[s], values[s] = s, numberValue(name)
		}
		slices.SortStableFunc(order, func(a, b int) int {
			return cmp.Or(len(values[a])-len(values[b]), strings.Compare(values[a], values[b]))
		})
		d.reorder(order)
	}
	return d
}

func (d *Deck) addCard(r row, symbols []int) {
	d.Cards = append(d.Cards, Card{Name: cmp.Or(r.name, strconv.Itoa(len(d.Cards)+1)), Symbols: symbols, Line: r.line})
}

// reorder renumbers the symbols, so that the one at order[i] moves to i.
func (d *Deck) reorder(order []int) {
	names, moved := make([]string, len(order)), make([]int, len(d.Symbols))
	for i, s := range order {
		names[i], moved[s] = d.Symbols[s], i
	}
	for _, c := range d.Cards {
		for i, s := range c.Symbols {
			c.Symbols[i] = moved[s]
		}
	}
	d.Symbols = names
}

// filled returns the cells that are not empty.
func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

// zeroFraction is how spreadsheets and numerical programs end whole numbers.
var zeroFraction = regexp.MustCompile(`^(\d+)[.,]0{1,2}$|^(\d+)\.0{4,}$`)

// exponentForm is how numerical programs write any number.
var exponentForm = regexp.MustCompile(`^\d(\.\d+)?[eE]\+0[0-4]$`)

// wholeNumber turns "7.0" and "7.0e+00" into "7", and leaves any other cell as it is.
func wholeNumber(cell string) string {
	if strings.Contains(cell, "+") && exponentForm.MatchString(cell) {
		if n, err := strconv.ParseFloat(cell, 64); err == nil && n == math.Trunc(n) {
			return strconv.Itoa(int(n))
		}
	}
	if !strings.HasSuffix(cell, "0") || !strings.ContainsAny(cell, ".,") {
		return cell
	}
	return zeroFraction.ReplaceAllString(cell, "$1$2")
}

func isNumber(cell string) bool {
	return cell != "" && !strings.ContainsFunc(cell, func(r rune) bool { return r < '0' || r > '9' })
}

// numberValue gives "007" and "7" the same spelling.
func numberValue(number string) string { return cmp.Or(strings.TrimLeft(number, "0"), "0") }

// count returns how many items pass a test.
func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// most reports whether more than half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool { return 2*count(items, test) > len(items) }
