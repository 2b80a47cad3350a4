package textfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/design/message"
)

const (
	maxWorkbookBytes = 64 << 20 // unpacked
	maxWorkbookCells = 1_000_000
)

var errDamagedWorkbook = errors.New("the spreadsheet is damaged; open it and save it again, as .xlsx or CSV")

// noWhole finds the 0 that the library, unlike a spreadsheet, shows before a fraction.
var noWhole = regexp.MustCompile(`^(-?)0 +(\d+/\d+ *)$`)

// readWorkbook reads the first visible sheet that has anything in it, with each
// cell in its number format.
func readWorkbook(data []byte) (g *Grid, err error) {
	defer func() {
		if recover() != nil { // the library trusts the indices in a file
			g, err = nil, errDamagedWorkbook
		}
	}()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamagedWorkbook
	}
	var unpacked uint64 // package zip holds each part to the size that it states
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, maxWorkbookBytes+1); unpacked > maxWorkbookBytes {
			return nil, fmt.Errorf("the spreadsheet unpacks to over %d MB, which is the limit; save the one sheet as CSV", maxWorkbookBytes>>20)
		}
	}
	// With equal limits the library writes no temporary files. The short date
	// is not in the file, but in the settings of whoever opens it.
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxWorkbookBytes, UnzipXMLSizeLimit: maxWorkbookBytes, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return nil, errDamagedWorkbook
	}
	defer book.Close()
	g = &Grid{Separator: '\t'}
	var read string
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		if len(g.Rows) == 0 {
			if read, err = sheet, g.readSheet(book, sheet); err != nil {
				return nil, err
			}
		} else if other := new(Grid); other.readSheet(book, sheet) != nil || len(other.Rows) > 0 {
			g.Notes = append(g.Notes, fmt.Sprintf("only the sheet %.40q is read; to use another, such as %.40q, move it to the front", read, sheet))
			break
		}
	}
	g.dropHiddenColumns(book, read)
	if slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasPrefix(part.Name, "xl/media/") }) {
		g.Notes = append(g.Notes, "pictures within a spreadsheet are not read; save them beside it, and put their names in the cells")
	}
	return g, nil
}

func (g *Grid) readSheet(book *excelize.File, sheet string) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return errDamagedWorkbook
	}
	defer rows.Close()
	room, blank := maxWorkbookCells, 0
	for line := 1; rows.Next(); line++ {
		hidden := rows.GetRowOpts().Hidden
		cells, err := rows.Columns()
		if err != nil {
			return errDamagedWorkbook
		}
		if room -= len(cells); room < 0 {
			return fmt.Errorf("the sheet has over %d cells, which is the limit", maxWorkbookCells)
		}
		// Only a formula makes the library end a row with an empty cell.
		if blank == 0 && len(cells) > 0 && cells[len(cells)-1] == "" {
			blank = line
			g.Notes = append(g.Notes, fmt.Sprintf("a formula in row %d has no result; if it should, open the file in a spreadsheet and save it again", line))
		}
		for i, cell := range cells {
			cell = noWhole.ReplaceAllString(cell, "$1$2")
			cells[i] = norm.NFC.String(strings.Map(func(r rune) rune { return max(r, ' ') }, cell))
		}
		if hidden {
			g.Skipped = appendRow(g.Skipped, line, cells)
		} else {
			g.Rows = appendRow(g.Rows, line, cells)
		}
	}
	if rows.Error() != nil {
		return errDamagedWorkbook
	}
	return nil
}

// dropHiddenColumns leaves the columns that a sheet shows, and names the others that have anything in them.
func (g *Grid) dropHiddenColumns(book *excelize.File, sheet string) {
	// To tell what is hidden, the library would spread out all the cells, without any limit. It needs none of them.
	book.Pkg.Range(func(name, part any) bool {
		xml, _ := part.([]byte)
		if first, last := bytes.Index(xml, []byte("sheetData>")), bytes.LastIndex(xml, []byte("sheetData>")); first < last {
			book.Pkg.Store(name, slices.Concat(xml[:first], []byte("sheetData/"), xml[last+len("sheetData"):]))
		}
		return true
	})
	var names []string // by column: its letter if it is hidden
	var lost []int
	rows := g.Rows
	g.Rows = nil
	for _, row := range rows {
		var shown []string
		for i, cell := range row.Cells {
			if i == len(names) {
				name, _ := excelize.ColumnNumberToName(i + 1)
				if visible, err := book.GetColVisible(sheet, name); visible || err != nil {
					name = ""
				}
				names = append(names, name)
			}
			if names[i] == "" {
				shown = append(shown, cell)
			} else if cell != "" {
				lost = append(lost, i)
			}
		}
		g.Rows = appendRow(g.Rows, row.Line, shown)
	}
	var letters []string
	for _, i := range slices.Compact(slices.Sorted(slices.Values(lost))) {
		letters = append(letters, names[i])
	}
	if letters != nil {
		g.Notes = append(g.Notes, fmt.Sprintf("skipped %s (%.80s); to use one, unhide it", message.Count(len(letters), "hidden column"), message.And(letters)))
	}
}
