package textfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Trim moves the rows at the top and the bottom that do not fit to Skipped. The
// last of those at the top is the Header, unless there is one already. Joined
// files repeat their header, and it is skipped there too.
func (g *Grid) Trim(fits func(Row) bool) {
	first, end := 0, len(g.Rows)
	for first < end && !fits(g.Rows[first]) {
		first++
	}
	for end > first && !fits(g.Rows[end-1]) {
		end--
	}
	above, body, below := g.Rows[:first], g.Rows[first:end], g.Rows[end:]
	if g.Header.Cells == nil && first > 0 {
		g.Header, above = above[first-1], above[:first-1]
	}
	g.Skipped, g.Rows = slices.Concat(g.Skipped, above, below), nil
	for _, row := range body {
		if len(row.Cells) > 1 && slices.Equal(row.Cells, g.Header.Cells) {
			g.Skipped = append(g.Skipped, row)
		} else {
			g.Rows = append(g.Rows, row)
		}
	}
	slices.SortFunc(g.Skipped, func(a, b Row) int { return a.Line - b.Line })
}

// FindHeader returns the index of the row that reads as a header by its words,
// below no more than three titles. If there is none, it returns the first row
// that is no title.
func (g *Grid) FindHeader() (index int, found bool) {
	const mostTitles = 3
	for i, row := range g.Rows[:min(len(g.Rows), mostTitles+1)] {
		below := g.Rows[i+1:]
		lone := len(row.Filled()) == 1
		// A lone cell above wider rows is a title, unless it leaves the corner over the row numbers empty.
		wider := len(below) > 0 && len(below[0].Filled()) > 1 && (row.Cells[0] != "" || below[0].Cells[0] == "")
		if title := lone && (i > 0 || wider && !ourHeading.MatchString(row.Cells[0])); !title && isHeader(row, below) {
			return i, true
		}
		if !lone {
			return i, false
		}
	}
	return 0, false
}

var ourHeading = regexp.MustCompile(`(?i)^face[ _]*\d+$`)

func isHeader(row Row, below []Row) bool {
	cells := row.Filled()
	wordy := all(cells, func(cell string) bool { return shapeOf(cell).isWord() || RoleOf(cell) == Label })
	if len(cells) == 1 || slices.ContainsFunc(cells, func(cell string) bool { return shapeOf(cell) == reference }) {
		return len(cells) == 1 && (isHeading(cells[0]) || RoleOf(cells[0]) == Name)
	}
	roles := make(map[Role]int)
	for _, cell := range cells {
		roles[RoleOf(cell)]++
	}
	// One heading among other words is enough, unless the next row has one too, as in a list of languages.
	hinted := slices.ContainsFunc(cells, isPlainHeading) || slices.ContainsFunc(cells, isHeading) && all(cells, isCapitalised)
	switch {
	case roles[Name] > 1: // "name,Name" is vocabulary
		return false
	case roles[Name] == 1, roles[Crop] > 0 && RoleOf(cells[0]) != Crop, roles[""] == 0 && slices.ContainsFunc(cells, isHeading):
		return true
	case hinted && len(below) > 0 && !slices.ContainsFunc(below[0].Cells, isPlainHeading):
		return wordy
	}
	return wordy && len(below) > 2 && standsAbove(row, below, func(under shape) bool { return !under.isWord() })
}

// StandsOut reports whether the first row is written as a header or a title
// would be, whatever its words.
func (g *Grid) StandsOut() bool {
	const fewestRows = 3
	if len(g.Rows) < fewestRows {
		return false
	}
	first, below := g.Rows[0], g.Rows[1:]
	cells := first.Filled()
	marked := func(row Row) bool {
		return strings.HasSuffix(row.Cells[0], ":") || strings.HasPrefix(row.Cells[0], "# ")
	}
	isLetter := func(cell string) bool { return utf8.RuneCountInString(cell) == 1 }
	switch {
	case marked(first):
		return !slices.ContainsFunc(below, marked)
	case !all(cells, isCapitalised): // "painter" above Monet and Klee
		return len(cells) > 1 && !slices.ContainsFunc(cells, isCapitalised) && standsAbove(first, below, func(under shape) bool { return under == capitalised })
	case len(cells) == 1: // in a list of names every line has a capital
		return isPlainHeading(cells[0]) || standsAbove(first, below, func(under shape) bool { return under == small })
	}
	return !slices.ContainsFunc(cells, isLetter) // not "A,Apple"
}

// standsAbove reports whether some cell of a row differs from all the cells below it.
func standsAbove(row Row, below []Row, differs func(under shape) bool) bool {
	for i, cell := range row.Cells {
		if shapeOf(cell).isWord() && all(below, func(r Row) bool { return i < len(r.Cells) && r.Cells[i] != "" && differs(shapeOf(r.Cells[i])) }) {
			return true
		}
	}
	return false
}

// A shape is how a cell is written.
type shape int

const (
	signs       shape = iota // a number, a sum or an emoji
	reference                // a picture's file name, or a cell that says what it is, which no heading does
	small                    // a word with a small first letter
	capitalised              // any other word
)

var referenceForm = regexp.MustCompile(`^(?i:word|icons):.|[^\s.]\.\pL{3,4}(#xywh=.*)?$`)

func shapeOf(cell string) shape {
	switch first, _ := utf8.DecodeRuneInString(cell); {
	case !strings.ContainsFunc(cell, unicode.IsLetter):
		return signs
	case strings.ContainsAny(cell, ":.") && referenceForm.MatchString(cell):
		return reference
	case unicode.IsLower(first):
		return small
	}
	return capitalised
}

func (s shape) isWord() bool { return s >= small }

func isCapitalised(cell string) bool { return shapeOf(cell) == capitalised }
