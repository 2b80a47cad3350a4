package textfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/internal/sift"
)

// FindCards leaves the cards of a deck table in Rows, and takes out the header,
// titles, footers and comments. If isCard is nil, the usual row shows what a card is like.
//
// In Roles, the last columns become Skip if they are headed like "Notes". The
// first that is filled counts as 0, and becomes Name or Face where that is plain to see.
func (g *Grid) FindCards(isCard func(Row) bool) {
	if isCard != nil {
		g.trim(isCard)
		isProse := func(cell string) bool { return titleWord.MatchString(cell) && !headsNames(cell) && !headsRemarks(cell) }
		if g.Separator == ' ' && slices.ContainsFunc(g.Header.Cells, isProse) {
			g.Skipped, g.Header = append(g.Skipped, g.Header), Row{}
		}
		g.findRemarks()
		return
	}
	if len(g.Rows) == 0 {
		return
	}
	s := g.survey()
	if g.trim(s.isCard); len(g.Rows) == 0 {
		return
	}
	n := s.countLines()
	g.Skipped, g.Rows = append(g.Skipped, g.Rows[:n]...), g.Rows[n:]
	if first := g.Rows[0]; s.known(first) == 0 && s.known(s.middle) > 0 {
		g.Notes = append(g.Notes, fmt.Sprintf("line %d shares nothing with the others, but was read as a card; if it is a title, start it with #", first.Line))
	}
	remarked := func(r Row) bool {
		return r.Line < g.Header.Line && len(r.Cells) > 2 && headsRemarks(r.Cells[len(r.Cells)-1])
	}
	if i := slices.IndexFunc(g.Skipped, remarked); i >= 0 { // the header has two rows
		g.Header, g.Skipped[i] = g.Skipped[i], g.Header
	}
	g.setRole(0, s.firstColumn(g.findRemarks()))
}

// findRemarks returns the header without them.
func (g *Grid) findRemarks() []string {
	header := g.Header.Cells
	for len(header) > 2 && headsRemarks(header[len(header)-1]) {
		header = header[:len(header)-1]
		g.setRole(len(header), Skip)
	}
	return header
}

// A survey knows what a table's usual row is like, and so what is not a card.
// A doubtful row counts as a card, since the check will then point to it.
type survey struct {
	*Grid
	numeric bool
	middle  Row            // below it, "x y z" is no header
	width   int            // of the usual row
	uses    map[string]int // in how many rows of that width each cell stands
}

func (g *Grid) survey() *survey {
	s := &survey{Grid: g, middle: g.Rows[(len(g.Rows)-1)/2], uses: make(map[string]int)}
	s.numeric = sift.Most(g.Rows, func(r Row) bool { return sift.Most(r.Filled(), sift.IsNumber) })
	widths := make(map[int]int)
	for _, r := range g.Rows {
		width := len(r.Filled())
		if widths[width]++; widths[width] >= widths[s.width] {
			s.width = width
		}
	}
	for _, r := range g.Rows {
		if cells := r.Filled(); len(cells) == s.width {
			slices.Sort(cells)
			for _, cell := range slices.Compact(cells) {
				s.uses[cell]++
			}
		}
	}
	return s
}

// known counts the cells of a row that other rows have too.
func (s *survey) known(r Row) int {
	cells, own := r.Filled(), 0
	if len(cells) == s.width {
		own = 1
	}
	return sift.Count(cells, func(cell string) bool { return s.uses[cell] > own })
}

// isCard judges a comment, or a row at the top or the bottom of the table.
func (s *survey) isCard(r Row) bool {
	cells, known, label := r.Filled(), s.known(r), s.Labels[r.Line]
	full, familiar := len(cells) == s.width, 2*known > len(cells)
	prose := slices.ContainsFunc(cells, func(cell string) bool { return s.uses[cell] <= 1 && titleWord.MatchString(cell) })
	switch {
	case r.Line <= s.middle.Line && s.isHeader(r):
		return false
	case sift.IsComment(r.Cells): // or a card whose first symbol is "#" or "#ff0000"
		if r.Cells[0] == "#" {
			return full && familiar
		}
		return full && known > 0
	case full && (familiar || label != ""), label != "" && stemOf(label) == stemOf(s.Labels[s.middle.Line]):
		return true
	case s.numeric:
		return sift.Most(cells, sift.IsNumber) && (full || !prose)
	case !full && sift.All(cells, sift.IsNumber):
		return false
	case s.Separator != ' ':
		return full || known > 0
	}
	return !prose && (full || 3*known >= len(cells))
}

// isHeader knows "card,1,2,3,Notes", and headings that no card has among its symbols.
func (s *survey) isHeader(r Row) bool {
	cells := r.Filled()
	inner := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return s.uses[cell] <= 1 && headsRemarks(cell) })
	if len(inner) > 0 && s.uses[inner[0]] <= 1 && headsNames(inner[0]) {
		inner = inner[1:]
	}
	framed := len(inner) < len(cells) || r.Cells[0] == "" && s.middle.Cells[0] != ""
	if s.known(r) == 0 {
		return framed || Counts(inner)
	}
	return framed && Counts(inner)
}

// countLines returns how many rows at the top only say how large the deck is, as
// "57 8" does. They hold too few numbers for a card, and none but the deck's sizes.
func (s *survey) countLines() int {
	const fewestCards = 7 // in a smaller deck, most symbols are sizes too
	n := max(0, slices.IndexFunc(s.Rows, func(r Row) bool { return distinct(r.Filled()) >= s.width }))
	cards, symbols := len(s.Rows)-n, len(s.uses)
	var stated []string
	for _, r := range s.Rows[:n] {
		stated = append(stated, r.Filled()...)
	}
	sizes := strings.Fields(fmt.Sprint(cards, symbols, s.width, s.width-1, 1))
	isSize := func(cell string) bool { return slices.Contains(sizes, cell) }
	sized := slices.Contains(stated, sizes[0]) || symbols == cards // of a whole plane, its order will do
	if sized && cards >= fewestCards && sift.All(stated, isSize) {
		return n
	}
	return 0
}

// firstColumn says whether it names the cards or holds symbols, or "" if only the rule can tell.
func (s *survey) firstColumn(header []string) Role {
	var column []string
	for _, r := range s.Rows {
		column = append(column, r.Filled()[0])
	}
	if s.middle.Cells[0] == "" {
		header = Row{Cells: header}.Filled()
	}
	headed := len(header) > 1 && (s.Separator != ' ' || len(header) == s.width+min(len(s.Labels), 1))
	apart := sift.All(column, func(cell string) bool { return s.uses[cell] <= 1 })
	numbered := Counts(column) || !s.numeric && sift.Most(column, hasDigit)
	switch {
	case len(s.Labels) == 0 && 4*distinct(column) < 3*len(column):
		return Face
	case headed && headsNames(header[0]), apart && numbered:
		return Name
	case headed && Counts(header), apart:
		return Face
	}
	return ""
}
