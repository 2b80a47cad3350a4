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

// sepLine is how Excel declares the separator.
var sepLine = regexp.MustCompile(`(?i)^[" ]*sep=([\t!#-~])[" ]*(?:\n|$)`)

var (
	ankiLine       = regexp.MustCompile(`(?i)^#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column) *:(.*)`)
	ankiSeparators = map[string]rune{"tab": '\t', "comma": ',', "semicolon": ';', "space": ' ', "pipe": '|', "colon": ':'}
)

// ankiDeclarations cuts off the lines with which Anki starts an export. The
// other lines keep their numbers.
func ankiDeclarations(text string) (declared map[string]string, body string) {
	declared, body = make(map[string]string), text
	for {
		rest := strings.TrimLeft(body, " \t\n")
		m := ankiLine.FindStringSubmatch(rest)
		if m == nil && len(declared) == 0 {
			return nil, text
		} else if m == nil {
			return declared, strings.Repeat("\n", strings.Count(text[:len(text)-len(body)], "\n")) + body
		}
		declared[strings.ToLower(m[1])], body = m[2], rest[len(m[0]):]
	}
}

func readAnki(declared map[string]string, body string) (*Grid, error) {
	name := strings.TrimSpace(declared["separator"])
	g := &Grid{Declared: true, Separator: cmp.Or(ankiSeparators[strings.ToLower(name)], Separator(body), '\t')}
	if r, size := utf8.DecodeRuneInString(name); size == len(name) && r != utf8.RuneError {
		g.Separator = r
	}
	if header, _ := Split(declared["columns"], g.Separator); len(header) == 1 { // it only names the columns
		g.Header.Cells = header[0].Cells
	}
	for key, value := range declared {
		if n, err := strconv.Atoi(strings.TrimSpace(value)); strings.HasSuffix(key, " column") {
			if g.Private = append(g.Private, n-1); err != nil {
				return nil, fmt.Errorf("its line #%s has %.40q; give the column's number, counted from 1", key, value)
			}
		}
	}
	rows, err := Split(body, g.Separator)
	for _, row := range rows {
		for i, cell := range row.Cells {
			if row.Cells[i] = ankiMarkup.ReplaceAllString(cell, "$1$2"); strings.EqualFold(strings.TrimSpace(declared["html"]), "true") {
				row.Cells[i] = htmlText(row.Cells[i])
			}
		}
		g.Rows = AppendRow(g.Rows, row.Line, row.Cells)
	}
	return g, err
}

var (
	ankiMarkup = regexp.MustCompile(`\[sound:[^\]]*\]|\{\{c\d+::(.*?)(?:::.*?)?\}\}|(\p{Han})\[[\p{Hiragana}\p{Katakana}ー]+\]`)
	htmlBreak  = regexp.MustCompile(`(?i)</?(?:br|div|p|li|hr|td)\b[^<>]*>`)
	htmlScript = regexp.MustCompile(`<su[bp]>[^<>]*</su[bp]>`)
	htmlTag    = regexp.MustCompile(`(?is)<style\b.*?</style>|<r[tp]\b.*?</r[tp]>|<!--.*?-->|</?[a-z][^<>]*>`)
	htmlImage  = regexp.MustCompile(`(?i)<img\b[^<>]*?\bsrc=(?:"([^"]*)"|'([^']*)'|([^\s<>]+))`)
)

// htmlText returns the text of a field, or the file's name if it only shows a picture.
func htmlText(field string) string {
	field = htmlScript.ReplaceAllStringFunc(field, func(tagged string) string {
		return Script(htmlTag.ReplaceAllString(tagged, ""), strings.HasPrefix(tagged, "<sup"))
	})
	text := Tidy(html.UnescapeString(htmlTag.ReplaceAllString(htmlBreak.ReplaceAllString(field, " "), "")))
	if image := htmlImage.FindStringSubmatch(field); image != nil && text == "" {
		return html.UnescapeString(cmp.Or(image[1:]...))
	}
	return text
}

// Script writes raised or lowered text as plain text, so that 2² does not become 22.
// An ending such as the "th" of 4th needs no raising.
func Script(text string, raised bool) string {
	const plain = "0123456789+-()n"
	small, mark := []rune("₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙ"), "_"
	if raised {
		small, mark = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿ"), "^"
	}
	switch text = strings.ReplaceAll(text, "−", "-"); {
	case strings.Trim(text, plain) == "":
		return strings.Map(func(r rune) rune { return small[strings.IndexRune(plain, r)] }, text)
	case HasDigit(text):
		return mark + "(" + text + ")"
	case len(text) == 1 && HasLetter(text):
		return mark + text
	}
	return text
}

var (
	markdownRule     = regexp.MustCompile(`^\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?$`)
	markdownEmphasis = regexp.MustCompile("\\*\\*([^*]+)\\*\\*|`([^`]+)`|^\\*(\\pL[^*]*)\\*$|^_(\\pL[^_]*)_$|!\\[[^\\]]*\\]\\(([^)]+)\\)")
)

// readMarkdown reads the tables in text, or returns nil if it has none. A later one adds its rows to the first.
func readMarkdown(text string) *Grid {
	if !strings.Contains(text, "--") && !strings.Contains(text, "|-") && !strings.Contains(text, ":-") { // "| - | - |" is a row of dashes
		return nil
	}
	g, number := &Grid{Separator: '|', Declared: true}, 0
	for line := range strings.Lines(text) {
		number++
		switch line, last := strings.TrimSpace(line), len(g.Rows)-1; {
		case line == "":
		case !strings.Contains(line, "|"):
			g.Skipped = AppendRow(g.Skipped, number, []string{line})
		case last < 0 || !markdownRule.MatchString(line):
			const escapedPipe = "\x00" // Decode lets none through
			cells := strings.Split(strings.TrimPrefix(strings.ReplaceAll(line, `\|`, escapedPipe), "|"), "|")
			for j, cell := range cells {
				cells[j] = markdownEmphasis.ReplaceAllString(strings.ReplaceAll(strings.TrimSpace(cell), escapedPipe, "|"), "$1$2$3$4$5")
			}
			g.Rows = AppendRow(g.Rows, number, cells)
		case g.Header.Cells == nil:
			g.Header, g.Rows = g.Rows[last], g.Rows[:last]
		case last == 0 || g.Rows[last-1].Line < number-2: // a later table's header, not a rule between rows
			g.Skipped, g.Rows = append(g.Skipped, g.Rows[last]), g.Rows[:last]
		}
	}
	if g.Header.Cells == nil {
		return nil
	}
	return g
}
