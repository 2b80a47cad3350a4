package textfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckpress/deckpress/design/internal/sift"
)

// trim moves the rows at the top and the bottom that do not fit to Skipped, and
// so the comments that do not. The last row above is the Header, unless there is
// one already. Joined files repeat their header, and it is skipped there too.
func (g *Grid) trim(fits func(Row) bool) {
	rows, first, end := g.Rows, 0, len(g.Rows)
	for first < end && !fits(rows[first]) {
		first++
	}
	for end > first && !fits(rows[end-1]) {
		end--
	}
	g.Rows = nil
	for i, row := range rows {
		repeated := len(row.Cells) > 1 && slices.Equal(row.Cells, g.Header.Cells)
		switch outside := i < first || i >= end; {
		case i == first-1 && g.Header.Cells == nil:
			g.Header = row
		case outside, repeated, sift.IsComment(row.Cells) && !fits(row):
			g.Skipped = append(g.Skipped, row)
		default:
			g.Rows = append(g.Rows, row)
		}
	}
}

// FindHeader takes a list's header and the titles above it out of Rows, and adds
// the Roles that it gives. Lines that were not divided have a header only if that is certain.
//
// It reports whether the reading may be wrong: a header that could be a symbol,
// or a first row that stays but is written like a header.
func (g *Grid) FindHeader(certain bool) (doubtful bool) {
	if g.Header.Cells == nil && len(g.Rows) > 0 {
		at, found := g.headerRow()
		if allowed := g.Separator != 0 && !g.Declared; !certain && !(found && allowed) {
			return !g.Declared && standsOut(g.Rows[0], g.Rows[1:])
		}
		line := g.Rows[at].Line
		g.trim(func(r Row) bool { return r.Line > line })
	}
	headings := g.Header.Cells
	for i := range headings {
		if role := g.roleOfColumn(i); role != "" && g.Roles[i] == "" {
			g.setRole(i, role)
		}
	}
	named := len(headings) > 2 && headings[0] == "name" && sift.All(headings, isKnown)
	ours := named || slices.ContainsFunc(headings, faceHeading.MatchString)
	return !certain && !g.Declared && !ours
}

// headerRow returns the index of the row that reads as a header by its words, below
// no more than three titles. If there is none, it returns the first row that is no title.
func (g *Grid) headerRow() (index int, found bool) {
	const mostTitles = 3
	for i, row := range g.Rows[:min(len(g.Rows), mostTitles+1)] {
		below := g.Rows[i+1:]
		corner := row.Cells[0] == "" && len(below) > 0 && below[0].Cells[0] != "" // it is empty above row numbers
		if isWide(row) || corner || numberedFace.MatchString(row.Cells[0]) {
			return i, isHeader(row, below)
		}
	}
	return 0, isHeader(g.Rows[0], nil) || roleOf(g.Rows[0].Cells[0]) == Name
}

func isHeader(row Row, below []Row) bool {
	cells := row.Filled()
	roles := make(map[Role]int)
	for _, cell := range cells {
		roles[roleOf(cell)]++
	}
	usual := slices.ContainsFunc(cells, isHeading)
	switch {
	case slices.ContainsFunc(cells, reference.MatchString), roles[Name] > 1: // "name,Name" is vocabulary
		return false
	case usual && roles[""] == 0:
		return true
	case len(below) == 0:
		return false
	case roles[Name] == 1, roles[Crop] > 0 && roleOf(cells[0]) != Crop:
		return true
	case !sift.All(cells, func(cell string) bool { return isWord(cell) || isKnown(cell) }):
		return false
	}
	// One heading among other words is enough, unless the next row has one too, as in a list of languages.
	hinted := slices.ContainsFunc(cells, isPlainHeading) || usual && sift.All(cells, isCapitalised)
	if hinted && !slices.ContainsFunc(below[0].Cells, isPlainHeading) {
		return true
	}
	return len(below) > 2 && standsAbove(row, below, func(cell string) bool { return !isWord(cell) })
}

// standsOut reports whether a row is written as a header or a title would be, whatever its words.
func standsOut(first Row, below []Row) bool {
	cells := first.Filled()
	marked := func(r Row) bool { return strings.HasSuffix(r.Cells[0], ":") || strings.HasPrefix(r.Cells[0], "# ") }
	switch {
	case len(below) < 2:
		return false
	case marked(first):
		return !slices.ContainsFunc(below, marked)
	case !sift.All(cells, isCapitalised): // "painter" above Monet and Klee
		return len(cells) > 1 && sift.All(cells, isSmall) && standsAbove(first, below, isCapitalised)
	case len(cells) == 1: // in a list of names every line has a capital
		return isPlainHeading(cells[0]) || standsAbove(first, below, isSmall)
	}
	return !slices.ContainsFunc(cells, func(cell string) bool { return utf8.RuneCountInString(cell) == 1 }) // not "A,Apple"
}

// standsAbove reports whether some word of a row differs from all the cells below it.
func standsAbove(row Row, below []Row, differs func(cell string) bool) bool {
	for i, cell := range row.Cells {
		if isWord(cell) && sift.All(below, func(r Row) bool { return r.cell(i) != "" && differs(r.cell(i)) }) {
			return true
		}
	}
	return false
}

// reference is a picture's file name, or a cell that says what it is, which no heading does.
var reference = regexp.MustCompile(`^(?i:word|icons):.|[^\s.]\.\pL{3,4}(#xywh=.*)?$`)

// isWord tells a word from a reference, a number, a sum or an emoji.
func isWord(cell string) bool { return hasLetter(cell) && !reference.MatchString(cell) }

func isSmall(cell string) bool {
	return isWord(cell) && strings.IndexFunc(cell, unicode.IsLower) == strings.IndexFunc(cell, unicode.IsLetter)
}

func isCapitalised(cell string) bool { return isWord(cell) && !isSmall(cell) }
