package textfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// CodePageWarning is empty unless [Decode] must guess that data is Windows-1252:
// nothing in a file tells one code page from another. The warning shows the
// words that are likeliest to be wrong.
func CodePageWarning(data []byte) string {
	if detect(data) != charmap.Windows1252 {
		return ""
	}
	text, _ := Decode(data) // what cannot be read needs no warning
	word, most := "", 0
	for cell := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\n\t,;|\"", r) }) {
		if doubt := encodingDoubt(strings.TrimSpace(cell)); doubt > most {
			word, most = strings.TrimSpace(cell), doubt
		}
	}
	if most == 0 {
		return ""
	}
	return fmt.Sprintf(`it is not Unicode, so it was read as Windows-1252; if %.40q is wrong, save it as UTF-8 ("CSV UTF-8" in Excel)`, word)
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
