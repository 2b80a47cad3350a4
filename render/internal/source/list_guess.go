package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/spec"
)

var (
	// decimalComma is a number such as 0,5, with a short unit or without.
	decimalComma = regexp.MustCompile(`^[-−+]?(\d+),(\d+) ?[^\d\s,;]{0,3}$`)
	// innerDivider is a comma or the like as no sentence has it.
	innerDivider = regexp.MustCompile(`[,;](\S|$)|[|\t]|"`)
	// numberedRow is a line such as "1,kite".
	numberedRow = regexp.MustCompile(`^\d+ ?[,;|] ?\D`)
	// listInLine finds a comma or the like that is not within a number.
	listInLine = regexp.MustCompile(`[;|]|\D,|,\D`)
	// fileLike is a name that nobody would print, such as IMG_0412 or photos/dog.
	fileLike = regexp.MustCompile(`_|\pL[/\\-]?\d|\pL[/\\]\pL`)
	// typedDividers are how people divide a line without a spreadsheet, beside commas.
	typedDividers = []*regexp.Regexp{regexp.MustCompile(` [-–—/] `), regexp.MustCompile(` ?= ?|: `), regexp.MustCompile(`  +|[，、]`)}
)

// separator tells a table from a word list, whose lines stay whole.
func (t *list) separator(text string) rune {
	for line := range strings.Lines(text) {
		t.lines = append(t.lines, strings.TrimSpace(line))
	}
	separator, extension, lines := textfile.Separator(text), art.Extension(t.path), filled(t.lines)
	divided := where(lines, func(line string) bool { return strings.ContainsRune(line, separator) })
	switch {
	case extension != ".csv" && strings.Contains(strings.Join(lines, ""), "\t"):
		return '\t'
	case len(divided) == 0:
	case t.wantsCells():
		if typedDivider(lines, len(divided)) == nil {
			return separator
		}
	case extension == ".csv" && t.dividesCells(lines, divided), t.opts.Numbered && most(lines, numberedRow.MatchString):
		return separator
	}
	if t.whole = true; slices.Contains([]string{".csv", ".tsv", ".tab"}, extension) {
		return '\t' // it is a table of one column, and may have a header
	}
	return 0
}

// dividesCells tells the commas of a CSV file from those in "0,5" and "Yes, please".
func (t *list) dividesCells(lines, divided []string) bool {
	decimal, prose := len(where(divided, decimalComma.MatchString)) == len(divided), !slices.ContainsFunc(divided, innerDivider.MatchString)
	switch {
	case !decimal && !prose:
	case len(t.opts.Columns) == 1:
		return false
	case decimal && showDecimals(divided), prose && 2*len(divided) < len(lines):
		t.doubt("%q is one symbol; if it is two faces, use {columns} face,face", divided[0])
		return false
	case decimal, len(divided) < len(lines):
		t.doubt("if %q is one face, use {columns} face", divided[0])
	}
	return true
}

// showDecimals looks for what hardly a table of pairs has: 0 beside another
// number, a number such as 05, or one number in two rows.
func showDecimals(lines []string) bool {
	wholes := make(map[string]bool)
	return slices.ContainsFunc(lines, func(line string) bool {
		parts := decimalComma.FindStringSubmatch(line)
		whole, fraction, again := parts[1], parts[2], wholes[parts[1]]
		wholes[whole] = true
		zero := whole == "0" || fraction[0] == '0'
		return again || zero && fraction != "0"
	})
}

// wantsCells reports whether the options speak of more than a symbol a line.
func (t *list) wantsCells() bool { return t.opts.Each || len(t.opts.Columns) > 1 }

// typedDivider returns the divider that is in most of the lines with words, and in more than so many, or nil.
func typedDivider(lines []string, least int) *regexp.Regexp {
	worded := where(lines, func(line string) bool { // not "7 - 3"
		return (hasLetter(line) || strings.Contains(line, "=")) && !strings.Contains(line, frameMark)
	})
	for _, divider := range typedDividers {
		if len(where(worded, divider.MatchString)) > max(least, len(lines)/2) {
			return divider
		}
	}
	return nil
}

// mayHoldCells reports whether whole lines look as if they were meant to be divided.
func mayHoldCells(lines []string) bool {
	several := func(line string) bool { return len(listInLine.FindAllString(line, 2)) == 2 }
	listed := most(lines, listInLine.MatchString) || slices.ContainsFunc(lines, several)
	oneLongLine := len(lines) == 1 && strings.Count(lines[0], " ") > 2
	return listed || oneLongLine || typedDivider(lines, 0) != nil
}

// splitLines divides whole lines such as "dog - Hund".
func (t *list) splitLines() (err error) {
	lines := filled(t.lines)
	divider := typedDivider(lines, 0)
	// Spaces are the last resort, and none where a word of each phrase would be lost.
	onlyFaces := !slices.ContainsFunc(t.opts.Columns, func(role textfile.Role) bool { return role != textfile.Face })
	onlyLabels := slices.Index(t.opts.Columns, textfile.Skip) == 0 && most(lines, regexp.MustCompile(`^[^\pL ]+ \pL`).MatchString)
	if spaced := onlyLabels || onlyFaces && art.Extension(t.path) != ".csv"; spaced && divider == nil {
		divider = regexp.MustCompile(` `)
	}
	if divider == nil || !most(lines, divider.MatchString) {
		return nil
	}
	for i, line := range t.lines {
		t.lines[i] = strings.Join(divider.Split(line, cmp.Or(len(t.opts.Columns), -1)), "\t")
	}
	t.Separator, t.whole = '\t', false
	t.Rows, err = textfile.Split(strings.Join(t.lines, "\n"), t.Separator)
	return err
}

// isListInARow tells "cat,dog,pig" from one symbol such as "dog,dog.png".
func isListInARow(cells []string) bool {
	pictures := where(cells, func(cell string) bool {
		picture, _ := spec.Picture(cell)
		return art.NamedAsPicture(picture.File) || strings.HasPrefix(strings.ToLower(cell), "icons:")
	})
	return len(cells) > 1 && (len(pictures) == 0 || len(pictures) == len(cells))
}

// findPictures finds the columns that name pictures without their extension. A
// plain "dog" beside dog.png may as well be the word, so it stays that.
func (t *list) findPictures(namesPicture func(cell string) bool) {
	pictured := slices.ContainsFunc(t.Rows[0].Cells, art.NamedAsPicture) || slices.Contains(t.roles, textfile.Picture)
	for i, role := range t.roles {
		switch cells := filled(t.Column(i)); {
		case role != textfile.Face || !most(cells, namesPicture):
		case most(cells, fileLike.MatchString):
			t.roles[i], pictured = textfile.Picture, true
		case t.opts.Columns == nil && !pictured:
			t.doubt("%q is printed as a word; for the pictures of those names, use {columns} %s", cells[0], t.rolesWith(i, textfile.Picture))
		}
	}
}

func filled(cells []string) []string { return textfile.Row{Cells: cells}.Filled() }

func where(cells []string, test func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !test(cell) })
}

func most(cells []string, test func(string) bool) bool { return 2*len(where(cells, test)) > len(cells) }

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }
