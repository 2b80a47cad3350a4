package art

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/textfile"
)

// addList adds the symbols of a word list or a table: one for each row.
func (l *loader) addList(f file) error {
	data, err := f.read(maxListBytes)
	if err != nil {
		return err
	}
	content, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	separator, table := separatorOf(f.path, content)
	if separator == ',' && l.hasDecimalCommas(f.path, content) {
		separator = 0
	}
	rows, err := textfile.Split(content, separator)
	if err != nil {
		return err
	}
	if warning := textfile.CodePageWarning(data); warning != "" {
		l.warn(f.path, warning)
	}
	// A list copied from a chat or a web page may stand between Markdown's fences.
	rows = slices.DeleteFunc(rows, func(row textfile.Row) bool { return len(row.Cells) == 1 && strings.HasPrefix(row.Cells[0], "```") })
	columns, rows := l.interpret(f.path, rows, table)
	switch {
	case columns.name < 0 && isOurs(data), extension(f.path) == ".json", extension(f.path) == ".toml":
		l.warnings = nil // they took it for one
		return errors.New(`this is not a list of symbols; a deck's table or settings are printed with "deckpress make FILE"`)
	case len(rows) == 0:
		return errors.New("the list is empty; put a word or a picture's file name on each line")
	case len(rows) > maxSymbols:
		return errTooManySymbols
	}
	for _, row := range rows {
		place := fmt.Sprintf("%s line %d", printable(f.path), row.Line)
		if err := l.gather(place, l.addRow(row.Cells, columns, path.Dir(f.path), place)); err != nil {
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
		return namedAsPicture(cell) || strings.HasPrefix(strings.ToLower(cell), "icons:")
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
		l.warn(file, fmt.Sprintf(`took its one row for %d symbols; if it is one symbol, put the line "face 1" above it`, len(rows)))
	}
	return rows
}

// separatorOf tells a table from a word list, whose lines stay whole.
func separatorOf(name, content string) (separator rune, table bool) {
	switch extension(name) {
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
			l.warn(file, fmt.Sprintf("each line is one symbol, with its %q; give each word a line of its own, or name the file .csv to split lines into faces", separator))
			return
		}
	}
}

var cropNames = []string{Auto: "auto", Circle: "circle", Rounded: "rounded", Whole: "whole"}

// addRow adds a row's symbol. The names of its pictures are relative to folder.
func (l *loader) addRow(cells []string, columns columns, folder, place string) error {
	var symbol Symbol
	var faces []string
	crop := l.opts.Crop
	for i, cell := range cells {
		switch cell = textfile.Unguard(cell); {
		case cell == "", slices.Contains(columns.remarks, i):
		case i == columns.name:
			symbol.Name = cell
		case i == columns.crop:
			if crop = Crop(slices.Index(cropNames, strings.ToLower(cell))); crop < 0 {
				return fmt.Errorf("there is no crop %q; choose from %s", cell, strings.Join(cropNames, ", "))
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
		face, name, err := l.cellFace(cell, crop, folder, place)
		if err := l.gather(place, err); err != nil {
			return err
		}
		symbol.Name, symbol.Faces = cmp.Or(symbol.Name, name), append(symbol.Faces, face)
	}
	return l.add(symbol)
}

// cellFace reads one cell, and returns the name that it would give a symbol.
func (l *loader) cellFace(cell string, crop Crop, folder, place string) (face *Face, name string, err error) {
	prefix, rest, prefixed := strings.Cut(cell, ":")
	switch prefix = strings.ToLower(prefix); {
	case prefixed && prefix == "word":
		cell = rest
	case prefixed && prefix == "icons":
		icons, err := Icons(l.opts.Lang, []string{strings.TrimSpace(rest)})
		if err != nil {
			return nil, "", err
		}
		return icons[0].Faces[0], icons[0].Name, nil
	default:
		f, found, err := l.pictureNamed(cell, folder)
		if err != nil {
			return nil, "", err
		}
		if found {
			return l.pictureFace(f, crop), symbolName(f.path), nil
		}
	}
	if face, err = wordFace(cell, l.opts.Fonts); err != nil {
		return nil, "", err
	}
	face.Source += " (" + place + ")"
	return face, face.Text, nil
}
