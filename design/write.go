package design

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

const (
	format = 1 // of the tables that we write, and the latest that we read
	mark   = "made by deckpress"
)

// WriteJSON writes the deck's table, with a card on each line:
//
//	{
//	  "format": 1,
//	  "note": "made by deckpress",
//	  "design": "dobble",
//	  "rule": "2:1",
//	  "symbols": ["anchor", "apple", "bee"],
//	  "cards": [
//	    {"name": "1", "symbols": [0, 1]},
//	    …
//
// Names identify symbols, so a second symbol named "dog" becomes "dog (2)".
func (d *Deck) WriteJSON(w io.Writer) error {
	if err := d.checkIndices(); err != nil {
		return err
	}
	names := distinctNames(d.Symbols)
	for i, name := range names {
		names[i] = jsonString(name)
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, "{\n  \"format\": %d,\n  \"note\": %q,\n  \"design\": %s,\n  \"rule\": %q,\n  \"symbols\": [%s],\n  \"cards\": [",
		format, mark, jsonString(d.Design), d.Rule.Code(), strings.Join(names, ", "))
	for i, c := range d.Cards {
		if i > 0 {
			b.WriteByte(',')
		}
		indices := make([]string, len(c.Symbols))
		for j, s := range c.Symbols {
			indices[j] = strconv.Itoa(s)
		}
		fmt.Fprintf(&b, "\n    {\"name\": %s, \"symbols\": [%s]}", jsonString(c.Name), strings.Join(indices, ", "))
	}
	b.WriteString("\n  ]\n}\n")
	_, err := b.WriteTo(w)
	return err
}

func jsonString(s string) string {
	text, _ := json.Marshal(s) // a string always marshals
	return string(text)
}

// WriteCSV writes a header and then a row for each card: its name and the
// names of its symbols. The header's first cell carries the rule and design.
// A name that a spreadsheet would run as a formula gets an apostrophe in
// front, which Read takes off again. Repeated names change as in WriteJSON.
func (d *Deck) WriteCSV(w io.Writer) error {
	if err := d.checkIndices(); err != nil {
		return err
	}
	header := []string{fmt.Sprintf("card (%s format=%d rule=%s design=%s)", mark, format, d.Rule.Code(), d.Design)}
	for _, c := range d.Cards {
		for len(header) <= len(c.Symbols) {
			header = append(header, fmt.Sprint("symbol ", len(header)))
		}
	}
	names := distinctNames(d.Symbols)
	rows := [][]string{header}
	for _, c := range d.Cards {
		row := make([]string, len(header))
		row[0] = guardCell(c.Name)
		for i, s := range c.Symbols {
			row[1+i] = guardCell(names[s])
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

// formulaStarts are the characters that make a spreadsheet run a cell.
const formulaStarts = "=+-@＝＋－＠"

// guardCell keeps a spreadsheet from running a name.
func guardCell(name string) string {
	if looksLive(strings.TrimLeft(name, "'")) {
		return "'" + name
	}
	return name
}

func looksLive(cell string) bool {
	return strings.IndexAny(cell, formulaStarts) == 0
}

// distinctNames returns names that a table can tell apart: with tidy spaces,
// not empty, and numbered where they repeat.
func distinctNames(names []string) []string {
	distinct := make([]string, len(names))
	copies := make(map[string]int, len(names))
	for i, name := range names {
		if distinct[i] = strings.Join(strings.Fields(name), " "); distinct[i] == "" {
			distinct[i] = strconv.Itoa(i + 1)
		}
		copies[distinct[i]] = 0
	}
	for i, name := range distinct {
		for taken := copies[name] > 0; taken; {
			copies[name]++
			distinct[i] = fmt.Sprintf("%s (%d)", name, copies[name])
			_, taken = copies[distinct[i]]
		}
		copies[distinct[i]] = 1
	}
	return distinct
}
