package source

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/spec"
)

// report says how a list was read, unless that was as a symbol on each line.
// It is a mere note where the file or the options left nothing to guess.
func (t *list) report(symbols []spec.Symbol) []message.Warning {
	t.doubtLines()
	t.doubtRows(symbols)
	facts := t.facts(symbols)
	if len(facts)+len(t.doubts) == 0 && len(symbols) == len(t.Rows) && mostFaces(symbols) == 1 {
		return nil
	}
	parts := slices.Concat([]error{t.summary(symbols)}, facts, t.doubts)
	if mostFaces(symbols) > 1 && t.opts.Columns == nil && t.Header.Cells == nil && t.Roles == nil {
		parts = append(parts, message.Errorf("if that is wrong, say what the columns are with {columns}; {columns} each makes a symbol of each cell"))
	}
	text := parts[0]
	for _, part := range parts[1:] {
		text = message.Errorf("%w\n  %w", text, part)
	}
	return []message.Warning{{Kind: message.Reading, Note: !t.guessed(), Symbols: message.About(t.path), Option: "columns", Text: text}}
}

// guessed reports whether the reading may not be the one that was meant.
func (t *list) guessed() bool {
	unprinted := t.labels != nil && !t.opts.Numbered || slices.Contains(t.roles, textfile.Skip) || slices.Contains(t.roles, textfile.Name)
	return len(t.doubts)+len(t.Skipped) > 0 || !t.declared() && (t.opts.Header == AutoHeader && t.Header.Cells != nil || t.opts.Columns == nil && unprinted)
}

// declared reports whether the file says what its columns are: in its own way,
// with our heading "face", or with our "name" before usual headings.
func (t *list) declared() bool {
	headings := t.Header.Filled()
	isFace := func(heading string) bool { return strings.HasPrefix(strings.ToLower(heading), "face") }
	isKnown := func(heading string) bool { return textfile.RoleOf(heading) != "" }
	return t.Roles != nil || count(headings, isFace) > 0 || len(headings) > 2 && headings[0] == "name" && count(headings, isKnown) == len(headings)
}

func (t *list) doubt(format string, args ...any) {
	t.doubts = append(t.doubts, message.Errorf(format, args...))
}

func mostFaces(symbols []spec.Symbol) (n int) {
	for _, symbol := range symbols {
		n = max(n, len(symbol.Faces))
	}
	return n
}

// summary counts rows and faces, and shows a symbol that has the most.
func (t *list) summary(symbols []spec.Symbol) error {
	widest := mostFaces(symbols)
	others := slices.DeleteFunc(slices.Clone(symbols), func(s spec.Symbol) bool { return len(s.Faces) == widest })
	var example []string
	for _, face := range symbols[slices.IndexFunc(symbols, func(s spec.Symbol) bool { return len(s.Faces) == widest })].Faces {
		switch {
		case face.File != "":
			example = append(example, message.Printable(face.File))
		case face.Icon != "":
			example = append(example, "icons:"+face.Icon)
		default:
			example = append(example, fmt.Sprintf("%.40q", face.Word))
		}
	}
	faces := " with " + message.Count(widest, "face")
	if len(others) > 0 {
		faces = fmt.Sprintf(", %d with %d faces and %d with fewer", len(symbols)-len(others), widest, len(others))
	} else if widest == 1 {
		faces = ""
	}
	return fmt.Errorf("read %s as %s%s, such as %s", message.Count(len(t.Rows), "row"), message.Count(len(symbols), "symbol"), faces, firstOf(example, " = "))
}

// facts names whatever is in the file and not on the cards as a face.
func (t *list) facts(symbols []spec.Symbol) (facts []error) {
	say := func(format string, args ...any) { facts = append(facts, message.Errorf(format, args...)) }
	if header := t.Header; header.Line > 0 && t.opts.Header == AutoHeader {
		say("took line %d (%s) for a header; if it is a symbol, use {header} no", header.Line, shown(header))
	} else if header.Line > 0 {
		say("line %d (%s) is the header", header.Line, shown(header))
	}
	if len(t.Skipped) > 0 {
		slices.SortFunc(t.Skipped, func(a, b textfile.Row) int { return a.Line - b.Line })
		var lines []string
		for _, row := range t.Skipped {
			lines = append(lines, fmt.Sprintf("line %d (%s)", row.Line, shown(row)))
		}
		say("skipped %s", firstOf(lines, ", "))
	}
	if at := slices.IndexFunc(t.labels, func(label string) bool { return label != "" }); at >= 0 {
		if t.roles[0] == textfile.Label {
			say("column 1 (%q, …) only numbers the rows, and is not printed%w", t.labels[at], t.cure(0))
		} else {
			say("the numbers or bullets before its lines (%q) are not printed; to print them, start line %d with word:", t.labels[at], t.Rows[at].Line)
		}
	}
	named := slices.ContainsFunc(symbols, func(s spec.Symbol) bool { return s.Name != "" }) // else the names are the faces
	for i, role := range t.roles {
		use := map[textfile.Role]string{
			textfile.Name: "names the symbols in the legend, and is not printed on the cards", textfile.Skip: "is not printed",
			textfile.Caption: "is printed under the pictures", textfile.Colour: "is the ink of the words", textfile.Crop: "says how the pictures are cut",
		}[role]
		if use == "" || role == textfile.Name && !named {
			continue
		}
		if cells := t.filled(i); len(cells) > 0 && t.heading(i) != "" {
			say("the column %.40q %s (column %d: %.40q, …)%w", t.heading(i), use, i+1, cells[0], t.cure(i))
		} else if len(cells) > 0 {
			say("column %d (%.40q, …) %s%w", i+1, cells[0], use, t.cure(i))
		}
	}
	return facts
}

// cure offers to make a column a face, unless it was asked to be something else.
func (t *list) cure(column int) error {
	if t.opts.Columns != nil || t.roles[column] == textfile.Crop {
		return errors.New("")
	}
	return message.Errorf("; to make it a face, use {columns} %s", t.rolesWith(column, textfile.Face))
}

// rolesWith gives the value of the option that changes one column's role.
func (t *list) rolesWith(column int, role textfile.Role) string {
	var names []string
	for _, role := range slices.Replace(t.columns(), column, column+1, role) {
		names = append(names, string(role))
	}
	return strings.Join(names, ",")
}

// listInLine finds a comma or the like that is not within a number.
var listInLine = regexp.MustCompile(`[;|]|\D,|,\D`)

// doubtLines points to whole lines that may hold more than a symbol.
func (t *list) doubtLines() {
	if t.Separator != 0 || t.opts.Columns != nil || t.opts.Each || len(t.doubts) > 0 {
		return
	}
	lines := t.Column(0)
	several := func(line string) bool { return len(listInLine.FindAllString(line, 2)) == 2 }
	raw := textfile.Row{Cells: t.lines}.Filled()
	divided := most(lines, listInLine.MatchString) || slices.ContainsFunc(lines, several) || t.labels == nil && typedDivider(raw, 0) != nil || typedDivider(lines, 0) != nil
	if divided || len(lines) == 1 && strings.Count(lines[0], " ") > 2 {
		t.doubt("each line is one symbol; {columns} face,face splits lines into faces, and {columns} each into symbols")
	} else if len(lines) > 2 && most(lines, leadingNumber.MatchString) {
		t.doubt("the numbers that start its lines are printed; if they only number them, use {columns} skip,face")
	}
}

// doubtRows points to what is printed, but is written like a header, a title or numbering.
func (t *list) doubtRows(symbols []spec.Symbol) {
	first := t.Rows[0]
	lone := func(row textfile.Row) bool { return len(row.Filled()) == 1 }
	wide := slices.DeleteFunc(slices.Clone(t.Rows), lone)
	switch strays := len(t.Rows) - len(wide); {
	case t.opts.Each:
		if len(t.cells) == 1 {
			t.doubt("if the row is one symbol, use {columns} %s", t.rolesWith(0, textfile.Face))
		}
	case strays > 0 && 2*strays <= len(wide) && mostFaces(symbols) > 1:
		stray := t.Rows[slices.IndexFunc(t.Rows, lone)]
		t.doubt("line %d (%s) is a symbol with one face; if it is a title or a note, remove it", stray.Line, shown(stray))
	case t.opts.Header == AutoHeader && t.Header.Cells == nil && t.Roles == nil && t.StandsOut():
		t.doubt("took line %d (%s) for a symbol; if it is a header, use {header} yes", first.Line, shown(first))
	}
	if i := slices.Index(first.Cells, "1"); i >= 0 && t.opts.Columns == nil && !t.opts.Each && t.roles[i] == textfile.Face && textfile.RoleOf(t.heading(i)) != textfile.Face {
		if len(t.Rows) > 2 && textfile.Counts(t.Column(i)) && !spellsOne(first.Cells) && strings.ContainsFunc(strings.Join(first.Cells, ""), unicode.IsLetter) {
			t.doubt("column %d (1, 2, 3) is printed; if it only numbers the rows, use {columns} %s", i+1, t.rolesWith(i, textfile.Skip))
		}
	}
	if words := slices.DeleteFunc(t.unfound, func(cell string) bool { return !strings.ContainsFunc(cell, unicode.IsLetter) }); len(words) > 0 {
		t.doubt("printed as words, since no picture beside the list is so named: %s", firstOf(words, ", "))
	}
}

func shown(row textfile.Row) string {
	return fmt.Sprintf("%.80s", message.Printable(strings.Join(row.Filled(), ", ")))
}

// firstOf joins a few items, and counts the rest.
func firstOf(items []string, between string) string {
	const few = 6
	if len(items) <= few {
		return strings.Join(items, between)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:few-1], between), len(items)-few+1)
}
