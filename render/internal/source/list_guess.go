package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/spec"
)

var (
	// decimalComma is a number such as 0,5, with a short unit or without.
	decimalComma = regexp.MustCompile(`^[-−+]?(\d+),(\d+) ?[^\d\s,;]{0,3}$`)
	// innerDivider is a comma or the like as no sentence has it.
	innerDivider = regexp.MustCompile(`[,;](\S|$)|[|\t]|"`)
	// numbered is a line that names a table's symbol.
	numbered = regexp.MustCompile(`^#?(\d+)(?:[.):]?$|[ .):=,;|–-]+([^\d +×*÷/].*))`)
)

// separator tells a table from a word list, whose lines stay whole.
func (t *list) separator(text string) rune {
	separator, extension := textfile.Separator(text), art.Extension(t.path)
	for line := range strings.Lines(text) {
		t.lines = append(t.lines, strings.TrimSpace(line))
	}
	lines := textfile.Row{Cells: t.lines}.Filled()
	divided := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.ContainsRune(line, separator) })
	switch tabbed := func(line string) bool { return strings.Contains(line, "\t") }; {
	case extension != ".csv" && slices.ContainsFunc(lines, tabbed):
		return '\t'
	case t.wantsCells() && typedDivider(lines, len(divided)) != nil:
		return 0
	case t.wantsCells(), t.opts.Numbered && most(divided, numbered.MatchString) && extension != ".csv":
		return separator
	case extension != ".csv" || len(divided) == 0:
		return 0
	}
	decimal, prose := count(divided, decimalComma.MatchString) == len(divided), !slices.ContainsFunc(divided, innerDivider.MatchString)
	switch {
	case !decimal && !prose:
		return separator
	case len(t.opts.Columns) == 1:
		return 0
	case decimal && showDecimals(divided), prose && 2*len(divided) < len(lines):
		t.doubt("%q is one symbol; if it is two faces, use {columns} face,face", divided[0])
		return 0
	case decimal, len(divided) < len(lines):
		t.doubt("if %q is one face, use {columns} face", divided[0])
	}
	return separator
}

// showDecimals looks for what hardly a table of pairs has: 0 beside another
// number, a number such as 05, or one number in two rows.
func showDecimals(lines []string) bool {
	wholes := make(map[string]bool)
	return slices.ContainsFunc(lines, func(line string) bool {
		parts := decimalComma.FindStringSubmatch(line)
		whole, fraction, again := parts[1], parts[2], wholes[parts[1]]
		wholes[whole] = true
		return again || whole == "0" && fraction != "0" || len(fraction) > 1 && fraction[0] == '0'
	})
}

// isListInARow tells "cat,dog,pig" from a bare header, and from one symbol such as "dog,dog.png".
func isListInARow(cells []string) bool {
	pictures := count(cells, func(cell string) bool {
		picture, _ := spec.Picture(cell)
		return art.NamedAsPicture(picture.File) || strings.HasPrefix(strings.ToLower(cell), "icons:")
	})
	return len(cells) > 1 && (pictures == 0 || pictures == len(cells)) && slices.ContainsFunc(cells, func(cell string) bool { return textfile.RoleOf(cell) == "" })
}

// roleByHeading believes a heading if the column bears it out. Above a list of
// pairs, "Colour" and "Type" are faces like any other.
func (t *list) roleByHeading(column int) textfile.Role {
	headings, cells := t.Header.Cells, t.filled(column)
	if column >= len(headings) {
		return textfile.Face
	}
	role, fits := textfile.RoleOf(headings[column]), true
	if column == 0 && headings[0] == "" && textfile.Counts(cells) {
		role = textfile.Label
	}
	switch role {
	case textfile.Label:
		fits = column == 0 && len(headings) > 1 && count(cells, isRowNumber) == len(cells)
	case textfile.Skip:
		fits = column > 0 && len(headings) > 2
	case textfile.Caption:
		fits = len(headings) > 1
	case textfile.Crop:
		fits = column > 0 || count(cells, func(cell string) bool { return new(spec.Crop).UnmarshalText([]byte(cell)) == nil }) == len(cells)
	case textfile.Colour:
		pair := len(headings) == 2 && !wordHeading.MatchString(headings[0]) && !strings.Contains(strings.Join(cells, ""), "#")
		fits = column > 0 && !pair && (len(cells) == 0 || most(cells, func(cell string) bool { _, err := colourOf(cell); return err == nil }))
	}
	if !fits || role != textfile.Skip && role != textfile.Picture && slices.Contains(t.roles, role) {
		return textfile.Face
	}
	return cmp.Or(role, textfile.Face)
}

var (
	wordHeading = regexp.MustCompile(`(?i)^(face|word|text)`)
	isRowNumber = regexp.MustCompile(`^\d+[.)]?$`).MatchString
)

// wordsForOne show that a column of 1, 2, 3 is there to be learnt.
var wordsForOne = strings.Fields("one eins un une uno una egy um een jeden ett en yksi bir один ένα 一 いち i first 1st erste premier primero első")

// cutLabels takes numbers and bullets out of the first cells. Bare numbers may
// as well be faces, so they stay unless a heading or a deck table says otherwise.
func (t *list) cutLabels() {
	const fewestRows = 3 // to show a pattern
	first, role := t.Column(0), t.roles[0]
	if t.opts.Numbered && !spellsOne(t.Rows[0].Cells) || role == textfile.Label {
		t.labels = cutNumbers(first, role == textfile.Label)
	}
	if t.labels == nil && len(first) >= fewestRows && !strings.HasPrefix(first[0], "word:") && !strings.HasPrefix(first[1], "word:") {
		t.labels = textfile.CutLabels(first, false)
	}
	if ownColumn := t.labels != nil && most(first, func(cell string) bool { return cell == "" }); ownColumn {
		explained := t.opts.Columns != nil || !t.opts.Numbered && t.heading(0) != "" && textfile.RoleOf(t.heading(0)) != ""
		if len(t.roles) == 1 || explained && role != textfile.Label && role != textfile.Skip {
			t.labels = nil
			return
		}
		t.roles[0] = textfile.Label
	}
	for i, cell := range first {
		t.Rows[i].Cells[0] = cell
	}
}

// cutNumbers takes the number off each cell, if the numbers are headed as such or are 1, 2, 3 in any order.
func cutNumbers(cells []string, headed bool) []string {
	numbers, rests := make([]string, len(cells)), slices.Clone(cells)
	for i, cell := range cells {
		if m := numbered.FindStringSubmatch(cell); m != nil {
			numbers[i], rests[i] = cmp.Or(strings.TrimLeft(m[1], "0"), "0"), m[2]
		}
	}
	distinct := func(cells []string) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }
	counted := slices.Contains(numbers, "1") && slices.Contains(numbers, "2") && distinct(numbers) >= len(cells)-1
	if texts := (textfile.Row{Cells: rests}).Filled(); !headed && (!counted || 2*distinct(texts) < len(texts)) { // not "1 cm", "2 cm", "3 cm"
		return nil
	}
	copy(cells, rests)
	return numbers
}

func spellsOne(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return slices.Contains(wordsForOne, strings.ToLower(stem(cell))) })
}

// fileLike is a name that nobody would print, such as IMG_0412 or photos/dog.
var fileLike = regexp.MustCompile(`_|\pL[/\\-]?\d|\pL[/\\]\pL`)

// findPictures finds the columns that name pictures without their extension. A
// plain "dog" beside dog.png may as well be the word, so it stays that.
func (t *list) findPictures(namesPicture func(cell string) bool) {
	for i, role := range t.roles {
		if cells := t.filled(i); role == textfile.Face && most(cells, namesPicture) {
			if most(cells, fileLike.MatchString) {
				t.roles[i] = textfile.Picture
			} else if t.opts.Columns == nil && !slices.ContainsFunc(t.Rows[0].Cells, art.NamedAsPicture) && !slices.Contains(t.roles, textfile.Picture) {
				t.doubt("%q is printed as a word; for the pictures of those names, use {columns} %s", cells[0], t.rolesWith(i, textfile.Picture))
			}
		}
	}
}
