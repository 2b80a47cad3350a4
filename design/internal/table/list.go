package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
)

// list reads a table that names each card's symbols.
func (g *grid) list(judge Judge) (*Table, error) {
	s := g.survey()
	if s.width < 2 {
		return nil, message.Errorf("most lines hold a single word, but a card needs several symbols, divided by commas or spaces; a word list goes with {symbols}")
	}
	g.Trim(s.isCard)
	t := new(Table)
	for _, r := range g.Rows {
		if s.isComment(r) {
			g.Skipped = append(g.Skipped, r)
		} else {
			t.Cards = append(t.Cards, Card{Name: g.labels[r.Line], Line: r.Line, Symbols: r.Filled()})
		}
	}
	if len(t.Cards) == 0 {
		return nil, ErrNoCards
	}
	if n := countLines(t.Cards); n > 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("what stands above line %d was read as the counts of cards and symbols, and skipped", t.Cards[n].Line))
		t.Cards = t.Cards[n:]
	} else if s.known(g.Rows[0]) == 0 && s.linked {
		t.Notes = append(t.Notes, fmt.Sprintf("line %d shares nothing with the others, but was read as a card; if it is a title, start it with #", g.Rows[0].Line))
	}
	named, err := s.hasNameColumn(t.Cards, judge)
	if err != nil {
		return nil, err
	}
	if named {
		t.Notes, t.Cards = append(t.Notes, namedNote), withNames(t.Cards)
	}
	t.Cards = withOneSpelling(t.Cards)
	// Above named cards, "card 1 2 3" is a header, though it has a card's symbols.
	skipped := append(g.Skipped, g.Header)
	if header := g.Header.Cells; t.Cards[0].Name != "" && len(header) > 2 && headsNames(header[0]) && textfile.Counts(g.Header.Filled()[1:]) {
		skipped = slices.DeleteFunc(skipped, func(r textfile.Row) bool { return slices.Equal(r.Cells, g.Header.Cells) })
		t.Notes = slices.Insert(t.Notes, 0, fmt.Sprintf("line %d is the header, and was skipped", g.Header.Line))
	}
	return t, t.Skip(skipped)
}

// withNames takes each card's first symbol as its name.
func withNames(cards []Card) []Card {
	named := make([]Card, len(cards))
	for i, c := range cards {
		named[i] = Card{Line: c.Line, Name: cmp.Or(strings.TrimRight(c.Symbols[0], ":."), c.Symbols[0]), Symbols: c.Symbols[1:]}
	}
	return named
}

// countLines returns how many lines at the top only say how large the deck is,
// as "57 8" does. They hold too few numbers for a card, and none but the deck's sizes.
func countLines(cards []Card) int {
	const mostLines, fewestCards = 3, 7
	for n := min(mostLines, len(cards)-fewestCards); n > 0; n-- {
		rest, stated := cards[n:], symbolsOn(cards[:n])
		perCard := len(rest[0].Symbols)
		if len(stated) >= perCard {
			continue
		}
		symbols := len(symbolsOn(rest))
		sized := stated[strconv.Itoa(len(rest))] || stated[strconv.Itoa(perCard-1)] && symbols == len(rest) // a whole plane's order
		for _, size := range []int{len(rest), symbols, perCard, perCard - 1, 1} {
			delete(stated, strconv.Itoa(size))
		}
		if sized && len(stated) == 0 {
			return n
		}
	}
	return 0
}

// A survey knows what a table's usual row is like, and so what is not a card.
// A doubtful row counts as a card, since the check will then point to it.
type survey struct {
	*grid
	numeric  bool
	indented bool           // most rows start with an empty cell
	linked   bool           // most rows share a cell with another
	width    int            // of the usual row
	uses     map[string]int // in how many rows of that width each cell stands
}

func (g *grid) survey() *survey {
	s := &survey{grid: g, uses: make(map[string]int)}
	s.numeric = most(g.Rows, func(r textfile.Row) bool {
		return most(r.Filled(), func(cell string) bool { return IsNumber(WholeNumber(cell)) })
	})
	widths := make(map[int]int)
	for i := range g.Rows {
		if s.numeric {
			g.Rows[i].Cells = separateNumbers(g.Rows[i].Cells)
		}
		w := len(g.Rows[i].Filled())
		if widths[w]++; widths[w] >= widths[s.width] {
			s.width = w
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
	s.indented = most(g.Rows, func(r textfile.Row) bool { return r.Cells[0] == "" })
	s.linked = most(g.Rows, func(r textfile.Row) bool { return s.known(r) > 0 })
	return s
}

// separateNumbers mends a row of numbers whose dividers are not those of the others.
func separateNumbers(row []string) (cells []string) {
	for _, cell := range row {
		cell = WholeNumber(cell)
		if parts := strings.FieldsFunc(cell, isDivider); len(parts) > 0 && count(parts, IsNumber) == len(parts) {
			cells = append(cells, parts...)
		} else {
			cells = append(cells, cell)
		}
	}
	return cells
}

// known counts the cells of a row that other rows have too.
func (s *survey) known(r textfile.Row) int {
	cells, own := r.Filled(), 0
	if len(cells) == s.width {
		own = 1
	}
	return count(cells, func(cell string) bool { return s.uses[cell] > own })
}

// isComment tells a comment from a card whose first symbol is "#".
func (s *survey) isComment(r textfile.Row) bool {
	width := len(r.Filled())
	return IsComment(r) && (width != s.width || 2*s.known(r) <= width && (s.known(r) == 0 || r.Cells[0] == "#"))
}

var (
	cardWord  = regexp.MustCompile(`(?i)^(cards?|karte|carte|carta|kaart)[ _]?`)
	titleWord = regexp.MustCompile(`(?i)^\W*(cards?|decks?|symbols?|dobble|spot|m[oø]bee|game|table|list|plane|order|matrix|title|generated|total|the|of|for|with|my|our)\W*$|:$`)
)

// headsNames reports whether a heading is like "Card", "No." or "card name".
func headsNames(heading string) bool {
	heading = strings.ToLower(strings.TrimSuffix(cardWord.ReplaceAllString(heading, ""), ":"))
	return heading == "" || heading == "number" || textfile.RoleOf(heading) == textfile.Name || textfile.RoleOf(heading) == textfile.Label
}

// isCard judges a row at the top or the bottom of the table.
func (s *survey) isCard(r textfile.Row) bool {
	cells := r.Filled()
	width, known := len(cells), s.known(r)
	corner := r.Cells[0] == "" && !s.indented || headsNames(cells[0]) && s.uses[cells[0]] <= 1
	prose := slices.ContainsFunc(cells, func(cell string) bool { return s.uses[cell] <= 1 && titleWord.MatchString(cell) })
	above := r.Line <= s.Rows[(len(s.Rows)-1)/2].Line // below the cards, "x y z" is no header
	switch {
	case s.isComment(r), above && corner && (known == 0 || textfile.Counts(cells[min(1, len(r.Cells[0])):])):
		return false
	case width == s.width && (s.labels[r.Line] != "" || 2*known > width):
		return true
	case s.numeric:
		return most(cells, IsNumber) && (width == s.width || !prose) || !above && width == s.width && textfile.Counts(cells)
	case width != s.width:
		return known > 0 && !(s.spaced() && (prose && 2*known <= width || 3*known < width))
	}
	return !s.linked || !(above && known == 0 && textfile.Counts(cells) || s.spaced() && prose && 2*known < width)
}

// hasNameColumn decides whether the first column names the cards or holds symbols.
func (s *survey) hasNameColumn(cards []Card, judge Judge) (bool, error) {
	var column []string
	for _, c := range cards {
		column = append(column, c.Symbols[0])
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(column)))
	if most(cards, func(c Card) bool { return c.Name != "" }) || 4*len(distinct) < 3*len(column) {
		return false, nil
	}
	header := s.Header.Cells
	if s.indented {
		header = s.Header.Filled()
	}
	if len(header) == s.width || len(header) > 1 && !s.spaced() {
		if headsNames(header[0]) || textfile.Counts(header) {
			return headsNames(header[0]), nil
		}
	}
	cards, rest := withOneSpelling(cards), withOneSpelling(withNames(cards))
	if len(symbolsOn(cards)) == len(symbolsOn(rest))+len(column) {
		// The column matches nothing else, so the rule cannot tell.
		stem := strings.TrimRight(column[len(column)/2], "0123456789:.)")
		return textfile.Counts(column) || !s.numeric && most(column, func(cell string) bool {
			return strings.HasPrefix(cell, stem) && IsNumber(strings.TrimRight(cell[len(stem):], ":.)"))
		}), nil
	}
	wholeRule, wholeFaults := judge(cards)
	restRule, restFaults := judge(rest)
	if wholeFaults == 0 && restFaults == 0 && textfile.Counts(column) {
		return false, message.Errorf("the first column may hold symbols or the cards' numbers; choose with {rule} %s or {rule} %s", wholeRule, restRule)
	}
	return restFaults < wholeFaults, nil
}
