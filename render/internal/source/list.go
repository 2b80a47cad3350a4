package source

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/spec"
)

// ListOptions say how a list is read; see render.ListOptions.
type ListOptions struct {
	Lang      string
	Encoding  string
	Divider   string
	Numbering string
	Without   []int
	Columns   []textfile.Role
	Each      bool
	Header    Header
	Numbered  bool
}

// A Header says whether a list has one.
type Header int

// The answers.
const (
	AutoHeader Header = iota
	WithHeader
	NoHeader
)

const maxCells = maxSymbols * (maxFaces + 10) // rows times columns

// A Reading is how a list was understood; see render.Reading.
type Reading struct {
	Rows     []Row
	Options  ListOptions
	Warnings []message.Warning
	Cells    [][]string
	Header   bool
	Columns  []textfile.Role
	Each     bool
}

// A Row is one row of a list; see render.ListRow.
type Row struct {
	Line            int
	Cells           []string
	Header, LeftOut bool
}

// Dividers names what may divide the cells of a line.
func Dividers() []string {
	return []string{"none", "tab", "comma", "semicolon", "bar", "equals", "dash", "colon", "slash", "gap", "space"}
}

// Read returns how [List] would understand a list.
func Read(fsys fs.FS, name string, opts ListOptions) (Reading, error) {
	l := &loader{fsys: NewMount(fsys), opts: opts}
	defer l.fsys.Close()
	var t *list
	f, err := l.stat(name)
	if err == nil {
		t, err = l.readList(f)
	}
	if err != nil {
		l.problems.add(name, err)
		return Reading{}, l.problems.err()
	}
	stated := opts
	if stated.Columns, stated.Each, stated.Header = t.roles, t.opts.Each, NoHeader; t.Header.Cells != nil {
		stated.Header = WithHeader
	}
	var rows []Row
	if t.Header.Cells != nil {
		rows = append(rows, Row{Line: t.Header.Line, Cells: t.Header.Cells, Header: true})
	}
	for _, row := range t.Rows {
		rows = append(rows, Row{Line: row.Line, Cells: row.Cells})
	}
	return Reading{Rows: rows, Options: stated, Cells: t.cells, Header: t.Header.Cells != nil, Columns: t.roles, Each: t.opts.Each}, nil
}

// allCells copies the header and the rows.
func (t *list) allCells() (cells [][]string) {
	if t.Header.Cells != nil {
		cells = append(cells, t.Header.Cells)
	}
	for _, row := range t.Rows {
		cells = append(cells, slices.Clone(row.Cells))
	}
	return cells
}

// addList adds the symbols of a list, and says how it was read.
func (l *loader) addList(f art.File) error {
	t, err := l.readList(f)
	if err != nil {
		return err
	}
	start := len(l.symbols)
	for _, row := range t.Rows {
		symbol := spec.Symbol{Place: fmt.Sprintf("%s line %d", message.Printable(f.Path), row.Line)}
		symbol.Label = strings.Trim(t.Labels[row.Line], "#().:=,;|–- ")
		if err := l.gather(symbol.Place, l.addRow(t, row, symbol)); err != nil {
			return err
		}
	}
	for _, note := range t.Notes {
		l.warn(f.Path, errors.New(note))
	}
	if symbols := l.symbols[start:]; len(symbols) > 0 {
		l.warnings = append(l.warnings, t.report(symbols)...)
	} else if l.problems.err() == nil {
		return message.Errorf("no column of it is printed; give {columns} a face")
	}
	return nil
}

// addRow adds a row's symbol, or a symbol for each of its cells.
func (l *loader) addRow(t *list, row textfile.Row, symbol spec.Symbol) error {
	var faces []spec.Face
	var style spec.Face // what the row says of its faces
	for i, cell := range row.Cells {
		var err error
		switch cell = textfile.Unguard(cell); {
		case cell == "", t.roles[i] == textfile.Skip:
		case t.roles[i] == textfile.Name:
			symbol.Name = joined(symbol.Name, cell)
		case t.roles[i] == textfile.Caption:
			style.Caption = joined(style.Caption, cell)
		case t.roles[i] == textfile.Crop:
			err = style.Crop.UnmarshalText([]byte(cell))
		case t.roles[i] == textfile.Colour:
			style.Colour, err = colourOf(cell)
		default:
			faces = append(faces, spec.Face{})
			faces[len(faces)-1], err = l.cellFace(t, cell, t.roles[i])
		}
		if err := l.gather(symbol.Place, err); err != nil {
			return err
		}
	}
	// A caption without a picture, and a name without a face, are printed themselves.
	if style.Caption != "" && !slices.ContainsFunc(faces, func(face spec.Face) bool { return face.File != "" }) {
		faces = append(faces, spec.Face{Word: style.Caption})
	}
	if len(faces) == 0 && symbol.Name != "" {
		face, err := l.cellFace(t, symbol.Name, textfile.Face)
		if err != nil {
			return err
		}
		faces, symbol.Name = []spec.Face{face}, ""
	}
	for i, face := range faces {
		if face.File != "" {
			faces[i].Crop, faces[i].Caption = style.Crop, style.Caption
		} else if face.Word != "" {
			faces[i].Colour = style.Colour
		}
	}
	switch {
	case slices.Contains(faces, spec.Face{}): // its fault is noted
	case len(faces) == 0:
		t.Skipped = append(t.Skipped, row)
	case t.opts.Each:
		for _, face := range faces {
			if err := l.add(spec.Symbol{Faces: []spec.Face{face}, Place: symbol.Place}); err != nil {
				return err
			}
		}
	case len(faces) > maxFaces:
		return message.Errorf("the row has %d faces, and the limit is %d; for a symbol in each cell, use {columns} each", len(faces), maxFaces)
	default:
		symbol.Faces = faces
		return l.add(symbol)
	}
	return nil
}

func joined(text, more string) string { return strings.TrimSpace(text + " " + more) }

func colourOf(cell string) (colour spec.Colour, err error) {
	err = colour.UnmarshalText([]byte(strings.ReplaceAll(cell, " ", "")))
	return colour, err
}

// cellFace reads one cell. The names of pictures are relative to the list.
func (l *loader) cellFace(t *list, cell string, role textfile.Role) (spec.Face, error) {
	prefix, rest, prefixed := strings.Cut(cell, ":")
	switch prefix = strings.ToLower(prefix); {
	case prefixed && prefix == "word" && rest != "":
		return spec.Face{Word: rest}, nil
	case prefixed && prefix == "icons":
		icons, err := art.Icons(l.opts.Lang, []string{strings.TrimSpace(rest)})
		if err != nil {
			return spec.Face{}, err
		}
		return icons[0].Spec.Faces[0], nil
	}
	picture, err := spec.Picture(cell)
	if err != nil {
		return spec.Face{}, err
	}
	f, found, err := l.pictureNamed(picture.File, path.Dir(t.path))
	if err != nil {
		return spec.Face{}, err
	}
	if !found && (role == textfile.Picture || picture.Frame != spec.Frame{}) {
		if f.Path = l.pictureLike(t, cell); f.Path == "" {
			t.unfound = append(t.unfound, cell)
		}
		found = f.Path != ""
	}
	if !found {
		return spec.Face{Word: cell}, nil
	}
	picture.File = f.Path
	return picture, nil
}
