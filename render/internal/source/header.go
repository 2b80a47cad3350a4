package source

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/art"
)

// columns holds the places of a table's special columns, or -1.
type columns struct {
	name, crop int
	remarks    []int    // not printed
	headings   []string // nil without a header
}

var noColumns = columns{name: -1, crop: -1}

// cutHeader returns the rows below a table's header, or all of them if it has none.
func (l *loader) cutHeader(file string, rows []textfile.Row) (columns, []textfile.Row) {
	const mostTitleRows = 3
	for i, row := range rows[:min(len(rows), mostTitleRows+1)] {
		found, sure, ok := readHeader(row.Cells)
		if !ok && (headsColumn(row, rows[i+1:]) || hintsAtHeader(row, rows[i+1:])) {
			found, sure, ok = noColumns, false, true
		}
		title := len(row.Cells) == 1 && (i > 0 || !sure && len(rows) > 1 && len(rows[1].Cells) > 1)
		if ok && !title {
			for _, title := range rows[:i] {
				l.warn(file, message.Errorf("skipped line %d (%q), as it stands above the header", title.Line, title.Cells[0]))
			}
			if !sure {
				l.warn(file, message.Errorf("took line %d (%s) for a header; if it is a symbol, write word:%s",
					row.Line, strings.Join(row.Cells, ", "), row.Cells[len(row.Cells)-1]))
			}
			for _, column := range found.remarks {
				l.warn(file, message.Errorf("the column %q is not printed; to print it, give it another heading", row.Cells[column]))
			}
			found.headings = row.Cells
			return found, rows[i+1:]
		}
		if len(row.Cells) > 1 {
			break
		}
	}
	return noColumns, rows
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
	return strings.ContainsFunc(cell, unicode.IsLetter) && !art.NamedAsPicture(cell) && !hasPrefix(cell)
}

// hasPrefix reports whether a cell says what it is, which no heading does.
func hasPrefix(cell string) bool {
	prefix, rest, _ := strings.Cut(strings.ToLower(cell), ":")
	return rest != "" && (prefix == "word" || prefix == "icons")
}

func isSmall(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	return unicode.IsLower(first)
}

// looksLikeHeadings reports whether all the cells are words, and none begins with a small letter.
func looksLikeHeadings(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" && (!isWord(cell) || isSmall(cell)) })
}

// hintsAtHeader knows a header by one usual heading among other words, unless
// the next row has one too, as in a list of languages.
func hintsAtHeader(row textfile.Row, below []textfile.Row) bool {
	if len(below) == 0 || slices.ContainsFunc(below[0].Cells, isPlainHeading) {
		return false
	}
	if looksLikeHeadings(row.Cells) {
		return slices.ContainsFunc(row.Cells, isHeading)
	}
	other := func(cell string) bool { return cell != "" && !isWord(cell) && !isHeading(cell) }
	return slices.ContainsFunc(row.Cells, isPlainHeading) && !slices.ContainsFunc(row.Cells, other)
}

// warnIfHeader shows a first row that is taken for a symbol but is written like a header or a title.
func (l *loader) warnIfHeader(file string, rows []textfile.Row) {
	const fewestRows = 3
	if len(rows) >= fewestRows && standsOut(rows[0].Cells, rows[1:]) {
		l.warn(file, message.Errorf("took line %d (%s) for a symbol; if it is a header, remove it", rows[0].Line, strings.Join(rows[0].Cells, ", ")))
	}
}

func standsOut(first []string, below []textfile.Row) bool {
	allBelow := func(column int, is func(string) bool) bool {
		return !slices.ContainsFunc(below, func(row textfile.Row) bool { return column >= len(row.Cells) || !is(row.Cells[column]) })
	}
	if cell := first[0]; len(first) == 1 {
		// In a list of names every line has a capital. Above wider rows, it is a caption.
		marked := func(cell string) bool { return strings.HasSuffix(cell, ":") || strings.HasPrefix(cell, "# ") }
		return len(below[0].Cells) == 1 && (looksLikeHeadings(first) && (allBelow(0, isSmall) || isPlainHeading(cell)) ||
			isWord(cell) && marked(cell) && allBelow(0, func(cell string) bool { return !marked(cell) }))
	}
	isLetter := func(cell string) bool { return utf8.RuneCountInString(cell) == 1 }
	if looksLikeHeadings(first) {
		return !slices.ContainsFunc(first, isLetter) || !slices.ContainsFunc(below[0].Cells, isLetter) // not "A,Apple"
	}
	if slices.ContainsFunc(first, func(cell string) bool { return !isWord(cell) || !isSmall(cell) }) {
		return false
	}
	for column := range first { // "painter" above Monet and Klee
		if allBelow(column, func(cell string) bool { return isWord(cell) && !isSmall(cell) }) {
			return true
		}
	}
	return false
}

// warnOfNames notices a name column that may be meant as the other half of a
// pair. Whoever heads a column "face" or "crop" knows that it is not.
func (l *loader) warnOfNames(file string, found columns, rows []textfile.Row) {
	ours := func(heading string) bool { return strings.HasPrefix(strings.ToLower(heading), "face") }
	if found.name < 0 || found.crop >= 0 || slices.ContainsFunc(found.headings, ours) {
		return
	}
	lost := false
	for _, row := range rows {
		faces := 0
		for i, cell := range row.Cells {
			if cell != "" && i != found.name && !slices.Contains(found.remarks, i) {
				faces++
			}
		}
		if faces > 1 {
			return
		}
		lost = lost || faces == 1 && found.name < len(row.Cells) && row.Cells[found.name] != ""
	}
	if lost {
		l.warn(file, message.Errorf(`the column %q is for the legend and is not on the cards, so each symbol has one face; to print it, head it "word"`,
			found.headings[found.name]))
	}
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
		l.warn(file, message.Errorf("line %d (%q) is a symbol with one face; if it is a title or a note, remove it", row.Line, row.Cells[0]))
	}
}

// readHeader reports whether cells are a header, and whether they could not as well be a symbol.
func readHeader(cells []string) (found columns, sure, ok bool) {
	found = noColumns
	usual, numbered := true, true
	for i, cell := range cells {
		switch cell = strings.ToLower(cell); {
		case cell == "name" && found.name < 0:
			found.name = i
		case cell == "crop" && found.crop < 0:
			found.crop = i
		case i > 0 && len(cells) > 2 && slices.Contains(remarkHeadings, cell):
			found.remarks = append(found.remarks, i)
		case cell == "name", hasPrefix(cell), art.NamedAsPicture(cell):
			return found, false, false // "name,Name" is vocabulary, and "crop,wheat.png" a symbol
		case cell != "":
			heading := strings.TrimRight(cell, "0123456789 _")
			usual = usual && isHeading(cell)
			numbered = numbered && heading == "face" && heading != cell
		}
	}
	special := found.name >= 0 || found.crop >= 0
	// A lone "name" or "crop" beside an unknown heading may be a word with its translation.
	sure = special && len(cells) > 1 && (usual || len(cells) > 2) || !special && numbered
	return found, sure, special || usual
}
