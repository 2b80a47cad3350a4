package source

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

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
	whole   bool       // the lines were not divided
	unsure  bool       // the first row may be a header, or the header a symbol
	cells   [][]string // as the file has them, with the header
	roles   []textfile.Role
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
	if !isZip(data) {
		text, err := textfile.DecodeAs(data, l.opts.Encoding)
		if err != nil {
			return nil, err
		}
		data = []byte(text)
	}
	if t.Grid, err = textfile.Read(data, t.separator); err != nil {
		return nil, err
	}
	t.joinFrames()
	if t.whole && t.wantsCells() {
		if err := t.splitLines(); err != nil {
			return nil, err
		}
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
	switch extension := art.Extension(f.Path); {
	case extension == ".json", extension == ".toml", message.IsOurs(data) && !slices.Contains(slices.Collect(maps.Values(t.Roles)), textfile.Name):
		return nil, message.Errorf("this is not a list of symbols, but a deck's table or settings; give it as {design}")
	case len(t.Rows) == 0:
		return nil, errors.New("the list is empty; put a word or a picture's file name on each line")
	}
	t.cells = t.allCells()
	numbered := t.CutNumbering(t.opts.Numbered)
	t.assignRoles(width)
	if numbered >= 0 && t.opts.Columns == nil && !t.opts.Each {
		cure := t.rolesWith(numbered, textfile.Skip)
		if width == 1 {
			cure += ",face"
		}
		t.doubt("the numbers in column %d are printed; if they only number the rows, use {columns} %s", numbered+1, cure)
	}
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

// cutHeader moves the header and the titles above it out of the rows.
func (t *list) cutHeader() {
	switch {
	case t.opts.Header == NoHeader && t.Header.Line > 0:
		t.Rows, t.Header = slices.Insert(t.Rows, 0, t.Header), textfile.Row{}
	case t.Header.Cells != nil, t.opts.Header == WithHeader:
		t.FindHeader(true)
	case t.opts.Header == AutoHeader && !t.opts.Each:
		t.unsure = t.FindHeader(false)
		alone := len(t.Rows) == 1 && t.Header.Cells == nil && t.opts.Columns == nil
		t.opts.Each = alone && isListInARow(t.Rows[0].Filled())
	}
}

// assignRoles goes by the options, or else by what the file shows.
func (t *list) assignRoles(width int) {
	if width == 1 && len(t.opts.Columns) > 1 { // they are meant for another list
		t.opts.Columns = nil
	}
	given := t.opts.Columns
	isColour := func(cell string) bool { _, err := colourOf(cell); return err == nil }
	for i := range width {
		role, cells := cmp.Or(t.Roles[i], textfile.Face), filled(t.Column(i))
		switch unused := len(cells) == 0 && len(t.opts.Columns) < width; {
		case t.opts.Each && role == textfile.Skip:
		case t.opts.Each, unused && t.opts.Columns != nil:
			role = textfile.Face
		case len(given) > 0:
			role, given = given[0], given[1:]
		case t.opts.Columns != nil:
			role = textfile.Skip
		case role == textfile.Colour && !unused && !most(cells, isColour):
			role = textfile.Face
		}
		t.roles = append(t.roles, role)
	}
}
