package source

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/spec"
)

// report says how a list was read, unless that was as a symbol on each line.
// It is a mere note where the file or the options left nothing to guess.
func (t *list) report(symbols []spec.Symbol) []message.Warning {
	t.doubtRows(symbols)
	facts := t.facts(symbols)
	if len(facts)+len(t.doubts) == 0 && len(symbols) == len(t.Rows) && mostFaces(symbols) == 1 {
		return nil
	}
	parts := slices.Concat([]error{t.summary(symbols)}, facts, t.doubts)
	if explained := t.opts.Columns != nil || t.Header.Cells != nil || t.Declared; !explained && mostFaces(symbols) > 1 {
		parts = append(parts, message.Errorf("if that is wrong, say what the columns are with {columns}; {columns} each makes a symbol of each cell"))
	}
	text := parts[0]
	for _, part := range parts[1:] {
		text = message.Errorf("%w\n  %w", text, part)
	}
	unasked := t.Labels != nil && t.opts.Columns == nil && !t.opts.Numbered
	guessed := t.unsure || unasked || len(t.doubts)+len(t.Skipped) > 0
	return []message.Warning{{Kind: message.Reading, Note: !guessed, Symbols: message.About(t.path), Option: "columns", Text: text}}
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
	if at := slices.IndexFunc(t.Rows, func(r textfile.Row) bool { return t.Labels[r.Line] != "" }); at >= 0 && t.Roles[0] != textfile.Skip {
		line := t.Rows[at].Line
		say("the numbers or bullets before its lines (%q) are not printed; to print them, start line %d with word:", t.Labels[line], line)
	}
	named := slices.ContainsFunc(symbols, func(s spec.Symbol) bool { return s.Name != "" }) // else the names are the faces
	pictured := slices.ContainsFunc(symbols[0].Faces, func(face spec.Face) bool { return face.File != "" })
	for i, role := range t.roles {
		use := map[textfile.Role]string{
			textfile.Name: "names the symbols in the legend, and is not printed on the cards", textfile.Skip: "is not printed",
			textfile.Caption: "is printed under the pictures", textfile.Colour: "is the ink of the words", textfile.Crop: "says how the pictures are cut",
		}[role]
		cure := t.cure(i)
		if i == 0 && role == textfile.Skip && t.Labels != nil {
			use = "only numbers the rows, and is not printed"
		} else if role == textfile.Name && pictured {
			use, cure = "names the symbols", message.Errorf("; only {captions} prints it, under their pictures")
		}
		if use == "" || role == textfile.Name && !named {
			continue
		}
		if cells := filled(t.Column(i)); len(cells) > 0 && i < len(t.Header.Cells) && t.Header.Cells[i] != "" {
			say("the column %.40q %s (column %d: %.40q, …)%w", t.Header.Cells[i], use, i+1, cells[0], cure)
		} else if len(cells) > 0 {
			say("column %d (%.40q, …) %s%w", i+1, cells[0], use, cure)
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
	for _, role := range slices.Replace(slices.Clone(t.roles), column, column+1, role) {
		names = append(names, string(role))
	}
	return strings.Join(names, ",")
}

// doubtRows points to what is printed, but is written like a header, a title or several symbols.
func (t *list) doubtRows(symbols []spec.Symbol) {
	lines := filled(t.lines)
	if t.Labels != nil {
		lines = t.Column(0)
	}
	if unsettled := t.opts.Columns == nil && !t.opts.Each && len(t.doubts) == 0; unsettled && t.whole && mayHoldCells(lines) {
		t.doubt("each line is one symbol; {columns} face,face splits lines into faces, and {columns} each into symbols")
	}
	lone := slices.DeleteFunc(slices.Clone(t.Rows), func(r textfile.Row) bool { return len(r.Filled()) > 1 })
	unnumbered := slices.IndexFunc(t.Rows, func(r textfile.Row) bool { return t.Labels[r.Line] == "" })
	switch first := t.Rows[0]; {
	case t.opts.Each && len(t.cells) == 1:
		t.doubt("if the row is one symbol, use {columns} %s", t.rolesWith(0, textfile.Face))
	case len(lone) > 0 && 3*len(lone) <= len(t.Rows) && mostFaces(symbols) > 1:
		t.doubt("line %d (%s) is a symbol with one face; if it is a title or a note, remove it", lone[0].Line, shown(lone[0]))
	case t.unsure && t.Header.Cells == nil:
		t.doubt("took line %d (%s) for a symbol; if it is a header, use {header} yes", first.Line, shown(first))
	case t.Labels != nil && unnumbered >= 0 && t.roles[0] != textfile.Skip:
		t.doubt("line %d (%s) is printed, though it has no number or bullet; if it is a title, remove it", t.Rows[unnumbered].Line, shown(t.Rows[unnumbered]))
	}
	if words := where(t.unfound, hasLetter); len(words) > 0 {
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
