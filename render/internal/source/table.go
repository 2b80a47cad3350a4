package source

import (
	"bytes"
	"encoding/csv"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/workbook"
)

// ReadTable is [design.Read] for a workbook too, and for text in any encoding.
func ReadTable(fsys fs.FS, name, encoding string, rule design.Rule) (*design.Deck, error) {
	f, err := fsys.Open(name) // it may be a pipe
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, textfile.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > textfile.MaxBytes {
		return design.Read(bytes.NewReader(data), rule) // which names the limit
	}
	if !workbook.Is(data) {
		text, err := textfile.DecodeAs(data, encoding)
		if err != nil {
			return nil, err
		}
		return design.Read(strings.NewReader(text), rule)
	}
	sheet, err := workbook.Read(data, "en", textfile.MaxCells)
	if err != nil {
		return nil, err
	}
	for _, row := range sheet.Skipped { // a hidden row counts as a comment
		row.Cells[0] = "# " + row.Cells[0]
	}
	var text strings.Builder
	w, line := csv.NewWriter(&text), 1
	w.Comma = '\t'
	for _, row := range slices.SortedFunc(slices.Values(append(sheet.Rows, sheet.Skipped...)), textfile.ByLine) {
		for ; line < min(row.Line, textfile.MaxCells); line++ {
			w.Write(nil)
		}
		w.Write(row.Cells) // a Builder takes all
		line++
	}
	w.Flush()
	deck, err := design.Read(strings.NewReader(text.String()), rule)
	if err == nil {
		deck.Notes = append(deck.Notes, sheet.Notes...)
	}
	return deck, err
}
