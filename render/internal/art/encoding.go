package art

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/deckpress/deckpress/design/textfile"
)

// readAsWindows1252 reports whether content, decoded from data, rests on a guess:
// nothing in a file tells one code page from another.
func readAsWindows1252(data []byte, content string) bool {
	if utf8.Valid(data) {
		return false
	}
	recoded, _ := charmap.Windows1252.NewDecoder().Bytes(data) // decodes any bytes
	guess, _ := textfile.Decode(recoded)
	return guess == content
}

// warnOfEncoding shows the word that is likeliest to be wrong.
func (l *loader) warnOfEncoding(file string, rows []textfile.Row) {
	word, most := "", 0
	for _, row := range rows {
		for _, cell := range row.Cells {
			if doubt := encodingDoubt(cell); doubt > most {
				word, most = cell, doubt
			}
		}
	}
	if most > 0 {
		l.warn(file, fmt.Sprintf(`it is not Unicode, so it was read as Windows-1252; if %.40q is wrong, save it as UTF-8 ("CSV UTF-8" in Excel)`, word))
	}
}

// encodingDoubt is 0 for ASCII, 1 for accents that are right in central European
// and Turkish files too, and more for each other character.
func encodingDoubt(cell string) int {
	accented, others := 0, 0
	for _, r := range cell {
		if strings.ContainsRune("áâäçéëíîóôöúüßÁÂÄÇÉËÍÎÓÔÖÚÜ", r) {
			accented = 1
		} else if r >= utf8.RuneSelf {
			others++
		}
	}
	return accented + 2*others
}
