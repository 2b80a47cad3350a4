package source

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/spec"
)

// ListOptions say how a list is read.
type ListOptions struct {
	Lang string // in which it may name icons
}

// addList adds the symbols of a word list or a table: one for each row.
func (l *loader) addList(f art.File) error {
	data, err := f.Read(maxListBytes)
	if err != nil {
		return err
	}
	content, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	separator, table := separatorOf(f.Path, content)
	if separator == ',' && l.hasDecimalCommas(f.Path, content) {
		separator = 0
	}
	rows, err := textfile.Split(content, separator)
	if err != nil {
		return err
	}
	if warning := textfile.CodePageWarning(data); warning != "" {
		l.warn(f.Path, errors.New(warning))
	}
	// A list copied from a chat or a web page may stand between Markdown's fences.
	rows = slices.DeleteFunc(rows, func(row textfile.Row) bool { return len(row.Cells) == 1 && strings.HasPrefix(row.Cells[0], "```") })
	columns, rows := l.interpret(f.Path, rows, table)
	switch {
	case columns.name < 0 && message.IsOurs(data), art.Extension(f.Path) == ".json", art.Extension(f.Path) == ".toml":
		l.warnings = nil // they took it for one
		return message.Errorf("this is not a list of symbols, but a deck's table or settings; give it as {design}")
	case len(rows) == 0:
		return errors.New("the list is empty; put a word or a picture's file name on each line")
	case len(rows) > maxSymbols:
		return errTooManySymbols
	}
	for _, row := range rows {
		place := fmt.Sprintf("%s line %d", message.Printable(f.Path), row.Line)
		if err := l.gather(place, l.addRow(row.Cells, columns, path.Dir(f.Path), place)); err != nil {
			return err
		}
	}
	return nil
}

// interpret leaves the rows that are symbols, and warns wherever it had to guess.
func (l *loader) interpret(file string, rows []textfile.Row, table bool) (columns, []textfile.Row) {
	found := noColumns
	switch {
	case len(rows) == 0:
		return found, nil
	case !table:
		l.warnIfTable(file, rows)
	case len(rows) == 1 && isListInARow(rows[0].Cells):
		return found, l.spread(file, rows[0])
	default:
		found, rows = l.cutHeader(file, rows)
	}
	l.cutNumbering(file, found, rows)
	if found.headings == nil {
		l.warnIfHeader(file, rows)
	}
	l.warnOfCaptions(file, rows)
	l.warnOfNames(file, found, rows)
	return found, rows
}

// isListInARow tells "cat,dog,pig" from a bare header, and from one symbol such as "dog,dog.png".
func isListInARow(cells []string) bool {
	isPicture := func(cell string) bool {
		return art.NamedAsPicture(cell) || strings.HasPrefix(strings.ToLower(cell), "icons:")
	}
	isText := func(cell string) bool { return cell != "" && !isPicture(cell) }
	return len(cells) > 1 && !allHeadings(cells) && !(slices.ContainsFunc(cells, isPicture) && slices.ContainsFunc(cells, isText))
}

// spread makes a symbol of each cell in a table's only row.
func (l *loader) spread(file string, row textfile.Row) (rows []textfile.Row) {
	for _, cell := range row.Cells {
		if cell != "" {
			rows = append(rows, textfile.Row{Line: row.Line, Cells: []string{cell}})
		}
	}
	if len(rows) > 1 {
		l.warn(file, message.Errorf(`took its one row for %d symbols; if it is one symbol, put the line "face 1" above it`, len(rows)))
	}
	return rows
}

// separatorOf tells a table from a word list, whose lines stay whole.
func separatorOf(name, content string) (separator rune, table bool) {
	switch art.Extension(name) {
	case ".csv":
		return textfile.Separator(content), true
	case ".tsv", ".tab":
		return '\t', true
	}
	// Spreadsheets name their tab-separated files .txt.
	tabbed, plain := 0, 0
	for line := range strings.Lines(content) {
		if line = strings.TrimSpace(line); strings.Contains(line, "\t") {
			tabbed++
		} else if line != "" {
			plain++
		}
	}
	if tabbed <= plain {
		return 0, false
	}
	return '\t', true
}

// warnIfTable notices a word list whose lines were meant to be split.
func (l *loader) warnIfTable(file string, rows []textfile.Row) {
	for _, separator := range []string{";", ","} {
		whole := func(row textfile.Row) bool {
			return !strings.Contains(row.Cells[0], separator) || decimalComma.MatchString(row.Cells[0])
		}
		if !slices.ContainsFunc(rows, whole) {
			l.warn(file, message.Errorf("each line is one symbol, with its %q; give each word a line of its own, or name the file .csv to split lines into faces", separator))
			return
		}
	}
}

// addRow adds a row's symbol. The names of its pictures are relative to folder.
func (l *loader) addRow(cells []string, columns columns, folder, place string) error {
	symbol := spec.Symbol{Place: place}
	var faces []string
	var crop spec.Crop
	for i, cell := range cells {
		switch cell = textfile.Unguard(cell); {
		case cell == "", slices.Contains(columns.remarks, i):
		case i == columns.name:
			symbol.Name = cell
		case i == columns.crop:
			if err := crop.UnmarshalText([]byte(cell)); err != nil {
				return err
			}
		default:
			faces = append(faces, cell)
		}
	}
	switch {
	case len(faces) > maxFaces:
		return fmt.Errorf("the row has %d faces, and the limit is %d; give each symbol a row of its own", len(faces), maxFaces)
	case len(faces) == 0 && symbol.Name == "":
		return errors.New("the row has no word or picture; add one or remove the row")
	case len(faces) == 0:
		faces, symbol.Name = []string{symbol.Name}, ""
	}
	for _, cell := range faces {
		face, err := l.cellFace(cell, folder)
		if err := l.gather(place, err); err != nil {
			return err
		}
		if face.File != "" {
			face.Crop = crop
		}
		symbol.Faces = append(symbol.Faces, face)
	}
	if slices.Contains(symbol.Faces, spec.Face{}) {
		return nil // its fault is noted
	}
	return l.add(symbol)
}

// cellFace reads one cell.
func (l *loader) cellFace(cell, folder string) (spec.Face, error) {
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
	switch f, found, err := l.pictureNamed(picture.File, folder); {
	case err != nil:
		return spec.Face{}, err
	case found:
		picture.File = f.Path
		return picture, nil
	}
	return spec.Face{Word: cell}, nil
}
