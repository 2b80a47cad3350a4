package textfile

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// TOMLFault words a TOML parser's complaint about text at a line and a column, both from 1.
// The parser would name the first byte of a curly quote, which is no character that the user can find.
func TOMLFault(text string, line, column int, complaint string) string {
	if lines := strings.Split(text, "\n"); line <= len(lines) && column <= len(lines[line-1]) {
		if c, size := utf8.DecodeRuneInString(lines[line-1][column-1:]); size > 1 {
			complaint = fmt.Sprintf("unexpected character %q", c)
		}
	}
	return fmt.Sprintf("line %d: %s", line, strings.TrimPrefix(complaint, "toml: "))
}
