package lesson

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render/spec"
)

// A table runs from 0 times to 12 times, so that a single one fills a deck of 13.
const lastRow = 12

// A fact is one row of a times table.
type fact struct{ row, table int }

// worth is high for what takes learning, such as 7×8, and lowest outside the rows that every school teaches.
func (f fact) worth() int {
	if f.row > 10 {
		return 0
	}
	return min(f.row, f.table)
}

func byWorth(a, b fact) int { return cmp.Compare(b.worth(), a.worth()) }

// times gives the products in the listed tables.
func times(argument string, n notation) ([]spec.Symbol, error) {
	tables, ok := readTables(argument)
	if !ok {
		return nil, errors.New("list times tables from 1 to 100")
	}
	facts := make(map[int][]fact)
	for _, table := range tables {
		for row := range lastRow + 1 {
			facts[row*table] = append(facts[row*table], fact{row, table})
		}
	}
	for _, same := range facts {
		slices.SortStableFunc(same, byWorth)
	}
	// Zero is the last resort.
	values := append(slices.Sorted(maps.Keys(facts))[1:], 0)
	slices.SortStableFunc(values, func(a, b int) int { return byWorth(facts[a][0], facts[b][0]) })

	var symbols []spec.Symbol
	for _, value := range values {
		var products, swapped, quotients, steps []spec.Face
		for _, f := range facts[value] {
			if product := word(n.Product, f.row, f.table); !slices.Contains(swapped, product) {
				products, swapped = append(products, product), append(swapped, word(n.Product, f.table, f.row))
			}
		}
		for _, table := range spread(tables, value) {
			if 0 < value && value <= lastRow {
				quotients = append(quotients, word(n.Quotient, value*table, table))
			}
		}
		// Where a table has too few ways, a child steps there from the row before or after.
		f := facts[value][0]
		if f.row > 1 {
			steps = append(steps, word("%d+%d", value-f.table, f.table))
		}
		steps = append(steps, word("%d−%d", value+f.table, f.table))
		if f.row > 2 {
			steps = append(steps, word(n.Product+"+%d", f.row-1, f.table, f.table))
		}
		s := symbol(strconv.Itoa(value), []spec.Face{word("%d", value)}, append(products, swapped...), quotients)
		symbols = append(symbols, withSpares(s, steps))
	}
	return symbols, nil
}

// readTables reads a list such as "2,5,10" or "2-12".
func readTables(list string) (tables []int, ok bool) {
	for _, part := range strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",; ", r) }) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, firstOK := numberIn(from, 1, 100)
		last, lastOK := numberIn(to, first, 100)
		if !firstOK || !lastOK {
			return nil, false
		}
		for table := first; table <= last; table++ {
			tables = append(tables, table)
		}
	}
	slices.Sort(tables)
	return slices.Compact(tables), tables != nil
}
