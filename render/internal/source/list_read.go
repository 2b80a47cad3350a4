package source

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/art"
)

// A list is a grid, with what each of its columns is for.
type list struct {
	*textfile.Grid
	opts    ListOptions
	path    string
	lines   []string   // of text, without their outer spaces
	cells   [][]string // as the file has them, with the header
	roles   []textfile.Role
	labels  []string                     // of each row, if the rows have them
	doubts  []error                      // other readings, and how to get them
	unfound []string                     // cells that should name a picture, and do not
	stems   map[string]map[string]string // by folder, the pictures by their names without extension
}

// readList takes what the options say of a list, and guesses the rest.
func (l *loader) readList(f art.File) (*list, error) {
	data, err := f.Read(maxListBytes)
	if err != nil {
		return nil, err
	}
	t := &list{opts: l.opts, path: f.Path, stems: make(map[string]map[string]string)}
	if t.Grid, err = textfile.Read(data, t.separator); err != nil {
		return nil, err
	}
	t.joinFrames()
	if err := t.splitLines(); err != nil {
		return nil, err
	}
	t.cutHeader()
	width := 0
	for _, row := range t.Rows {
		width = max(width, len(row.Cells))
	}
	switch {
	case len(t.Rows) > maxSymbols:
		return nil, errTooManySymbols
	case len(t.Rows)*width > maxCells || width > maxSymbols:
		return nil, fmt.Errorf("the list has %d rows and %d columns, which is too many; remove what is not for the cards", len(t.Rows), width)
	}
	t.cells = t.allCells()
	t.assignRoles(width)
	switch extension := art.Extension(f.Path); {
	case extension == ".json", extension == ".toml", message.IsOurs(data) && !slices.Contains(t.roles, textfile.Name):
		return nil, message.Errorf("this is not a list of symbols, but a deck's table or settings; give it as {design}")
	case len(t.Rows) == 0:
		return nil, errors.New("the list is empty; put a word or a picture's file name on each line")
	}
	t.cutLabels()
	t.findPictures(func(cell string) bool { return l.pictureLike(t, cell) != "" })
	return t, nil
}

const frameMark = "#xywh="

// joinFrames puts together what its commas made of oma.jpg#xywh=8,2,6,6 without quotes.
func (t *list) joinFrames() {
	for r, row := range t.Rows {
		for i := 0; i+3 < len(row.Cells); i++ {
			if cell := row.Cells[i]; strings.Contains(cell, frameMark) && !strings.Contains(cell[strings.LastIndex(cell, "#"):], ",") {
				row.Cells = slices.Replace(row.Cells, i, i+4, strings.Join(row.Cells[i:i+4], ","))
			}
		}
		t.Rows[r] = row
	}
}

// wantsCells reports whether the options speak of more than a symbol a line.
func (t *list) wantsCells() bool { return t.opts.Each || len(t.opts.Columns) > 1 }

// typedDividers are how people divide a line without a spreadsheet, beside commas.
var typedDividers = []*regexp.Regexp{
	regexp.MustCompile(` [-–—/] `), regexp.MustCompile(` ?= ?|: `), regexp.MustCompile(`  +`), regexp.MustCompile(`[，、]`),
}

// typedDivider returns the divider that is in most of the lines with words, and in more than so many, or nil.
func typedDivider(lines []string, least int) *regexp.Regexp {
	for _, divider := range typedDividers {
		divided := func(line string) bool {
			return divider.MatchString(line) && strings.ContainsFunc(line, unicode.IsLetter) && !strings.Contains(line, frameMark)
		}
		if most(lines, divided) && count(lines, divided) > least {
			return divider
		}
	}
	return nil
}

// leadingNumber is a number before a word, however it is written.
var leadingNumber = regexp.MustCompile(`^([#(\[]?\p{Nd}+[\p{P} ]+)(\pL)`)

// splitLines divides whole lines such as "dog - Hund", if the options want cells.
func (t *list) splitLines() (err error) {
	if t.Separator != 0 || !t.wantsCells() {
		return nil
	}
	lines := slices.Clone(t.lines)
	used := textfile.Row{Cells: lines}.Filled()
	numbered := len(t.opts.Columns) > 0 && t.opts.Columns[0] == textfile.Skip && most(used, leadingNumber.MatchString)
	divider := typedDivider(used, 0)
	// Spaces are the last resort, and none where a part of each phrase would be lost.
	onlyFaces := !slices.ContainsFunc(t.opts.Columns, func(role textfile.Role) bool { return role != textfile.Face })
	if space := regexp.MustCompile(` `); divider == nil && onlyFaces && art.Extension(t.path) != ".csv" && most(used, space.MatchString) {
		divider = space
	}
	for i := range lines {
		if numbered {
			lines[i] = leadingNumber.ReplaceAllString(lines[i], "$1\t$2")
		}
		if divider != nil {
			lines[i] = strings.Join(divider.Split(lines[i], cmp.Or(len(t.opts.Columns), -1)), "\t")
		}
	}
	if divider == nil && !numbered {
		return nil
	}
	t.Separator = '\t'
	t.Rows, err = textfile.Split(strings.Join(lines, "\n"), t.Separator)
	return err
}

// cutHeader moves the header and the titles above it out of the rows.
func (t *list) cutHeader() {
	switch {
	case t.opts.Header == NoHeader && t.Header.Line > 0:
		t.Rows, t.Header = slices.Insert(t.Rows, 0, t.Header), textfile.Row{}
	case t.opts.Header == NoHeader, len(t.Rows) == 0, t.Header.Cells != nil:
	case t.opts.Header == AutoHeader && len(t.Rows) == 1 && t.opts.Columns == nil && isListInARow(t.Rows[0].Filled()):
		t.opts.Each = true
	default:
		tabular := t.Separator != 0 || slices.Contains([]string{".csv", ".tsv", ".tab"}, art.Extension(t.path))
		if at, found := t.FindHeader(); t.opts.Header == WithHeader || found && tabular && t.Roles == nil && !t.opts.Each {
			line := t.Rows[at].Line
			t.Trim(func(r textfile.Row) bool { return r.Line > line })
		}
	}
}

// assignRoles goes by the options, or else by what the file declares, or else by the header.
func (t *list) assignRoles(width int) {
	if width == 1 && len(t.opts.Columns) > 1 { // they are meant for another list
		t.opts.Columns = nil
	}
	given := t.opts.Columns
	for i := range width {
		role := cmp.Or(t.Roles[i], t.roleByHeading(i))
		switch unused := len(t.opts.Columns) < width && len(t.filled(i)) == 0; {
		case t.opts.Each && t.Roles[i] == "", t.opts.Columns != nil && unused:
			role = textfile.Face
		case len(given) > 0:
			role, given = given[0], given[1:]
		case t.opts.Columns != nil:
			role = textfile.Skip
		}
		t.roles = append(t.roles, role)
	}
}

func (t *list) filled(column int) []string { return textfile.Row{Cells: t.Column(column)}.Filled() }

func (t *list) heading(column int) string {
	if column < len(t.Header.Cells) {
		return t.Header.Cells[column]
	}
	return ""
}

func count(cells []string, test func(string) bool) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !test(cell) }))
}

func most(cells []string, test func(string) bool) bool { return 2*count(cells, test) > len(cells) }
