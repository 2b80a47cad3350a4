package textfile

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// A Grid is a list or a table, cut into cells.
type Grid struct {
	Rows    []Row
	Header  Row   // it has no cells unless the file declares one, or one has been found
	Skipped []Row // titles, footers and comments
	// Separator is what divided the cells, as for [Split]. That of a spreadsheet is a tab.
	Separator rune
	Declared  bool           // the file would have said if it had a header
	Roles     map[int]Role   // by column, where the file or its header shows them
	Labels    map[int]string // by line, what numbered or named the row
	Notes     []string       // what else was left out or may be wrong, to show to the file's owner
}

// Read makes a grid of text or of an .xlsx workbook. It honours what a file
// declares: Excel's "sep=" line, Anki's lines such as "#separator:tab", and the
// rule under the header of a Markdown table. Other text is split at what
// separator returns for it.
func Read(data []byte, separator func(text string) rune) (*Grid, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) && workbookPart.Match(data) {
		return readWorkbook(data)
	}
	text, err := Decode(data)
	if err != nil {
		return nil, err
	}
	g := new(Grid)
	if strings.Contains(text, "```") {
		text = codeFence.ReplaceAllString(text, "")
	}
	if declared, body := ankiDeclarations(text); declared != nil {
		return g, g.readAnki(declared, body)
	}
	if at := markdownRuleIn(text); at >= 0 {
		g.readMarkdown(text, at)
		return g, nil
	}
	var declared bool
	if g.Separator, _, declared = declaredSeparator(text); !declared {
		g.Separator = separator(text)
	}
	g.Rows, err = Split(text, g.Separator)
	return g, err
}

// codeFence comes along when text is copied from a chat or a web page.
var codeFence = regexp.MustCompile("(?m)^[ \t]*```.*$")

// workbookPart finds the name of a spreadsheet's part in the header of a zip file's member, where it follows two lengths.
var workbookPart = regexp.MustCompile(`(?s)\x00..xl/(workbook\.xml|worksheets/|theme/|_rels/|styles\.xml|drawings/)`)

// Filled returns the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// Column returns a cell of each row, which is empty where the row is too short.
func (g *Grid) Column(index int) []string {
	cells := make([]string, len(g.Rows))
	for i, row := range g.Rows {
		cells[i] = row.cell(index)
	}
	return cells
}

func (g *Grid) setRole(column int, role Role) {
	if g.Roles == nil {
		g.Roles = make(map[int]Role)
	}
	g.Roles[column] = role
}

func (r Row) cell(index int) string {
	if index < len(r.Cells) {
		return r.Cells[index]
	}
	return ""
}

// appendRow appends a row of raw cells, unless it is empty.
func appendRow(rows []Row, line int, cells []string) []Row {
	for i, cell := range cells {
		cells[i] = tidyCell(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		return rows
	}
	return append(rows, Row{Line: line, Cells: cells})
}
