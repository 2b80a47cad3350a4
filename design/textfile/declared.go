package textfile

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	ankiLine       = regexp.MustCompile(`(?i)^\s*#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column) *:(.*)\n?`)
	ankiSeparators = map[string]rune{"tab": '\t', "comma": ',', "semicolon": ';', "space": ' ', "pipe": '|', "colon": ':'}
)

// ankiDeclarations cuts off the lines with which Anki starts an export. The
// other lines keep their numbers.
func ankiDeclarations(text string) (declared map[string]string, body string) {
	body = text
	for m := ankiLine.FindStringSubmatch(body); m != nil; m = ankiLine.FindStringSubmatch(body) {
		if declared == nil {
			declared = make(map[string]string)
		}
		declared[strings.ToLower(m[1])], body = m[2], body[len(m[0]):]
	}
	return declared, strings.Repeat("\n", strings.Count(text[:len(text)-len(body)], "\n")) + body
}

func (g *Grid) readAnki(declared map[string]string, body string) error {
	name := strings.TrimSpace(declared["separator"])
	g.Separator = cmp.Or(ankiSeparators[strings.ToLower(name)], Separator(body), '\t')
	if r, size := utf8.DecodeRuneInString(name); size == len(name) && r != utf8.RuneError {
		g.Separator = r
	}
	rows, err := Split(body, g.Separator)
	if err != nil {
		return err
	}
	if header, _ := Split(declared["columns"], g.Separator); len(header) == 1 { // it only names the columns
		g.Header.Cells = header[0].Cells
	}
	g.Declared = true
	for key, value := range declared {
		if !strings.HasSuffix(key, " column") {
			continue
		}
		n, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil {
			return fmt.Errorf("its line #%s has %.40q; give the column's number, counted from 1", key, value)
		}
		g.setRole(n-1, Skip)
	}
	isHTML, changed := strings.EqualFold(strings.TrimSpace(declared["html"]), "true"), 0
	for _, row := range rows {
		for i, cell := range row.Cells {
			if row.Cells[i] = ankiText(cell, isHTML); row.Cells[i] != cell {
				changed = cmp.Or(changed, row.Line)
			}
		}
		g.Rows = appendRow(g.Rows, row.Line, row.Cells)
	}
	if changed > 0 {
		g.Notes = append(g.Notes, fmt.Sprintf("Anki's formatting, sounds and pictures beside text are left out, from line %d on", changed))
	}
	return nil
}

var (
	ankiMarkup = regexp.MustCompile(`\[sound:[^\]]*\]|\{\{c\d+::(.*?)(?:::.*?)?\}\}`)
	htmlBreak  = regexp.MustCompile(`(?i)</?(?:br|div|p|li|hr|td)\b[^<>]*>`)
	htmlTag    = regexp.MustCompile(`(?is)<style\b.*?</style>|<!--.*?-->|</?[a-z][^<>]*>`)
	htmlImage  = regexp.MustCompile(`(?i)<img\b[^<>]*?\bsrc=(?:"([^"]*)"|'([^']*)'|([^\s<>]+))`)
)

// ankiText returns the text of a field, or the file's name if it only shows a picture.
func ankiText(field string, isHTML bool) string {
	field = ankiMarkup.ReplaceAllString(field, "$1")
	if !isHTML {
		return field
	}
	text := tidyCell(html.UnescapeString(htmlTag.ReplaceAllString(htmlBreak.ReplaceAllString(field, " "), "")))
	if image := htmlImage.FindStringSubmatch(field); image != nil && text == "" {
		return html.UnescapeString(cmp.Or(image[1:]...))
	}
	return text
}

var (
	markdownRule     = regexp.MustCompile(`^\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?\s*$`)
	markdownEmphasis = regexp.MustCompile("\\*\\*([^*]+)\\*\\*|`([^`]+)`|^\\*(\\pL[^*]*)\\*$|^_(\\pL[^_]*)_$|!\\[[^\\]]*\\]\\(([^)]+)\\)")
)

// isMarkdownRule leaves out "| - | - |", which is a row of dashes.
func isMarkdownRule(line string) bool {
	return (strings.Contains(line, "--") || strings.Contains(line, "|-|") || strings.Contains(line, ":-")) && markdownRule.MatchString(line)
}

// markdownRuleIn returns the index of the line of dashes under a table's header, or -1.
func markdownRuleIn(text string) int {
	index, headed := 0, false
	for line := range strings.Lines(text) {
		if headed && isMarkdownRule(line) {
			return index
		}
		index, headed = index+1, strings.Contains(line, "|") || headed && strings.TrimSpace(line) == ""
	}
	return -1
}

// readMarkdown reads the tables in text. A later one adds its rows to the first.
func (g *Grid) readMarkdown(text string, rule int) {
	g.Separator, g.Declared = '|', true
	for i, line := range strings.Split(text, "\n") {
		switch line = strings.TrimSpace(line); {
		case line == "":
		case !strings.Contains(line, "|"):
			g.Skipped = appendRow(g.Skipped, i+1, []string{line})
		case isMarkdownRule(line):
			if last := len(g.Rows) - 1; last >= 0 && i == rule {
				g.Header, g.Rows = g.Rows[last], g.Rows[:last]
			} else if last >= 0 && (last == 0 || g.Rows[last-1].Line < i-1) && i > rule {
				g.Skipped, g.Rows = append(g.Skipped, g.Rows[last]), g.Rows[:last]
			}
		default:
			const escapedPipe = "\x00" // Decode lets none through
			cells := strings.Split(strings.TrimPrefix(strings.ReplaceAll(line, `\|`, escapedPipe), "|"), "|")
			for j, cell := range cells {
				cells[j] = markdownEmphasis.ReplaceAllString(strings.ReplaceAll(strings.TrimSpace(cell), escapedPipe, "|"), "$1$2$3$4$5")
			}
			g.Rows = appendRow(g.Rows, i+1, cells)
		}
	}
}
