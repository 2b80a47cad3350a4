// Package workbook reads the cells of an .xlsx file as its sheet shows them.
package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
)

const (
	maxBytes = 64 << 20 // unpacked
	maxTexts = 200_000  // of all sheets, which the library loads at once
)

var (
	errDamaged  = errors.New("the spreadsheet is damaged; open it and save it again, as .xlsx or CSV")
	errTooLarge = fmt.Errorf("the spreadsheet unpacks to over %d MB or has over %d texts, which is the limit; save the rows that you need as CSV", maxBytes>>20, maxTexts)
)

// Is reports whether a file is a workbook, by the name of a part in a zip file's header.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK")) && bytes.Contains(data, []byte("xl/workbook.xml"))
}

// Read reads the first visible sheet that has anything in it. Decimals are written as in lang.
func Read(data []byte, lang string, mostCells int) (g *textfile.Grid, err error) {
	defer func() {
		if recover() != nil { // the library trusts the indices in a file
			g, err = nil, errDamaged
		}
	}()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	g = &textfile.Grid{Separator: '\t'}
	var unpacked uint64 // package zip holds each part to the size that it states
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, maxBytes+1); unpacked > maxBytes {
			return nil, errTooLarge
		} else if strings.HasPrefix(part.Name, "xl/media/") {
			g.Notes = []string{"pictures within a spreadsheet are not read; save them beside it, and put their names in the cells"}
		}
	}
	// With equal limits the library writes no temporary files. The short date
	// is not in the file, but in the settings of whoever opens it.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxBytes, UnzipXMLSizeLimit: maxBytes, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return nil, errDamaged
	}
	defer book.Close()
	texts := 0
	rewrite(book, func(xml []byte) []byte { texts += bytes.Count(xml, []byte("</si>")); return xml })
	if texts > maxTexts {
		return nil, errTooLarge
	}
	prepare(book)
	var read string
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		if len(g.Rows) == 0 {
			if read, err = sheet, readSheet(g, book, sheet, lang, textfile.MaxRows, mostCells); err != nil {
				return nil, err
			}
		} else if readSheet(new(textfile.Grid), book, sheet, lang, 0, mostCells) == textfile.ErrTooManyRows {
			g.Notes = append(g.Notes, fmt.Sprintf("only the sheet %.40q is read; to use another, such as %.40q, move it to the front", read, sheet))
			break
		}
	}
	dropHiddenColumns(g, book, read)
	return g, nil
}

func rewrite(book *excelize.File, change func(xml []byte) []byte) {
	book.Pkg.Range(func(name, part any) bool {
		book.Pkg.Store(name, change(part.([]byte)))
		return true
	})
}

func readSheet(g *textfile.Grid, book *excelize.File, sheet, lang string, mostRows, mostCells int) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return errDamaged
	}
	defer rows.Close()
	show := shower(lang)
	for line, room := 1, mostCells; rows.Next(); line++ {
		into := &g.Rows
		if rows.GetRowOpts().Hidden {
			into = &g.Skipped
		}
		cells, err := rows.Columns()
		if err != nil {
			return errDamaged
		} else if room -= len(cells); room < 0 {
			return fmt.Errorf("it has over %d cells, which is the limit; remove what is not for the cards", mostCells)
		}
		for i, cell := range cells {
			cells[i] = show(cell)
		}
		if *into = textfile.AppendRow(*into, line, cells); len(g.Rows) > mostRows {
			return textfile.ErrTooManyRows
		}
	}
	if rows.Error() != nil {
		return errDamaged
	}
	return nil
}

// dropHiddenColumns names those that have anything in them.
func dropHiddenColumns(g *textfile.Grid, book *excelize.File, sheet string) {
	// To tell what is hidden, the library would spread out all the cells, without any limit. It needs none of them.
	rewrite(book, func(xml []byte) []byte {
		if first, last := bytes.Index(xml, []byte("sheetData>")), bytes.LastIndex(xml, []byte("sheetData>")); first < last {
			return slices.Concat(xml[:first], []byte("sheetData/"), xml[last+len("sheetData"):])
		}
		return xml
	})
	rows, hidden, lost := g.Rows, []string{}, make(map[string]bool) // hidden has a letter for each such column
	g.Rows = nil
	for _, row := range rows {
		var shown []string
		for i, cell := range row.Cells {
			if i == len(hidden) {
				letter, _ := excelize.ColumnNumberToName(i + 1)
				if visible, err := book.GetColVisible(sheet, letter); visible || err != nil {
					letter = ""
				}
				hidden = append(hidden, letter)
			}
			if hidden[i] == "" {
				shown = append(shown, cell)
			} else if cell != "" {
				lost[hidden[i]] = true
			}
		}
		g.Rows = textfile.AppendRow(g.Rows, row.Line, shown)
	}
	if letters := slices.DeleteFunc(hidden, func(letter string) bool { return !lost[letter] }); len(letters) > 0 {
		g.Notes = append(g.Notes, fmt.Sprintf("skipped the hidden columns (%s); to use one, unhide it", message.Few(letters)))
	}
}
