package art

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/textfile"
)

// columns holds the places of a table's special columns, or -1.
type columns struct {
	name, crop int
	remarks    []int // not printed
}

var remarkHeadings = strings.Fields("notes remark remarks comment comments")

// usualHeadings are what people write above the faces of a symbol.
var usualHeadings = strings.Fields(`face word words text picture pictures image images photo file filename icon symbol symbols
	question answer sum result term definition translation front back column
	en de fr es hu english german french spanish hungarian italian deutsch wort bild français mot español palabra imagen magyar szó kép`)

// cutHeader returns the rows below a table's header, or all of them if it has none.
func (l *loader) cutHeader(file string, rows []textfile.Row) (columns, []textfile.Row) {
	const mostTitleRows = 3
	for i, row := range rows[:min(len(rows), mostTitleRows+1)] {
		found, sure, ok := readHeader(row.Cells)
		if !ok && headsColumn(row, rows[i+1:]) {
			found, sure, ok = columns{name: -1, crop: -1}, false, true
		}
		if ok && (i == 0 || len(row.Cells) > 1) {
			for _, title := range rows[:i] {
				l.warn(file, fmt.Sprintf("skipped line %d (%q), as it stands above the header", title.Line, title.Cells[0]))
			}
			if !sure {
				l.warn(file, fmt.Sprintf("took line %d (%s) for a header; if it is a symbol, write word:%s",
					row.Line, strings.Join(row.Cells, ", "), row.Cells[len(row.Cells)-1]))
			}
			for _, column := range found.remarks {
				l.warn(file, fmt.Sprintf("the column %q is not printed; to print it, give it another heading", row.Cells[column]))
			}
			return found, rows[i+1:]
		}
		if len(row.Cells) > 1 {
			break
		}
	}
	return columns{name: -1, crop: -1}, rows
}

// headsColumn knows a header in any language by a word above a column that holds no words.
func headsColumn(row textfile.Row, below []textfile.Row) bool {
	const fewestRows = 3
	if len(row.Cells) < 2 || len(below) < fewestRows || slices.ContainsFunc(row.Cells, func(cell string) bool { return cell != "" && !isWord(cell) }) {
		return false
	}
	for i, heading := range row.Cells {
		if heading != "" && !slices.ContainsFunc(below, func(r textfile.Row) bool { return i >= len(r.Cells) || r.Cells[i] == "" || isWord(r.Cells[i]) }) {
			return true
		}
	}
	return false
}

// isWord tells a cell with letters from a picture, an icon, a number, a sum or a cell with a prefix.
func isWord(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !namedAsPicture(cell) && !strings.Contains(cell, ":")
}

// warnOfCaptions notices a title or a footnote: a lone cell before or after rows that all have several.
func (l *loader) warnOfCaptions(file string, rows []textfile.Row) {
	lone := func(row textfile.Row) bool { return len(row.Cells) == 1 }
	first, end := 0, len(rows)
	for first < end && lone(rows[first]) {
		first++
	}
	for first < end && lone(rows[end-1]) {
		end--
	}
	captions := slices.Concat(rows[:first], rows[end:])
	if 2*len(captions) > end-first || slices.ContainsFunc(rows[first:end], lone) {
		return
	}
	for _, row := range captions {
		l.warn(file, fmt.Sprintf("line %d (%q) is a symbol with one face; if it is a title or a note, remove it", row.Line, row.Cells[0]))
	}
}

// readHeader reports whether cells are a header, and whether they could not as well be a symbol.
func readHeader(cells []string) (found columns, sure, ok bool) {
	found = columns{name: -1, crop: -1}
	usual, numbered := true, true
	for i, cell := range cells {
		switch cell = strings.ToLower(cell); {
		case cell == "name" && found.name < 0:
			found.name = i
		case cell == "crop" && found.crop < 0:
			found.crop = i
		case i > 0 && len(cells) > 2 && slices.Contains(remarkHeadings, cell):
			found.remarks = append(found.remarks, i)
		case cell == "name", strings.Contains(cell, ":") && !strings.Contains(cell, " "), namedAsPicture(cell):
			return found, false, false // "name,Name" is vocabulary, and "crop,wheat.png" a symbol
		case cell != "":
			heading := strings.TrimRight(cell, "0123456789 _")
			usual = usual && slices.Contains(usualHeadings, heading)
			numbered = numbered && heading == "face" && heading != cell
		}
	}
	special := found.name >= 0 || found.crop >= 0
	// A lone "name" or "crop" beside an unknown heading may be a word with its translation.
	sure = special && len(cells) > 1 && (usual || len(cells) > 2) || !special && numbered
	return found, sure, special || usual
}
