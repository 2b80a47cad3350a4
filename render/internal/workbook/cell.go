package workbook

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/language"
	locale "golang.org/x/text/message"
	"golang.org/x/text/unicode/norm"

	"github.com/deckpress/deckpress/design/textfile"
)

// The library gives a cell as a bare string. These marks carry through it what it would drop.
const (
	textMark     = "\u200b" // after a text, to tell it from a number; textfile.Tidy takes it out
	improperMark = "\u2063" // after a fraction whose whole belongs in its numerator
)

// NoResult follows a formula that stands in its cell because the file has no result for it.
const NoResult = "\u2064"

var (
	scriptRun    = regexp.MustCompile(`<vertAlign val="su(b|per)script"(?s:.*?)<t(?: [^>]*)?>([^<&]*)`)
	noResult     = regexp.MustCompile(`(<c r="\w+"(?: s="\d+"| t="n")*>)<f(?:[^>]*/>|[^>]*>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>|(<c [^>]*>)<f[^>]*>([^<]*)</f></c>`)
	improperCode = regexp.MustCompile(`^[#0?]+/[\d#?]+$`)
	fraction     = regexp.MustCompile(`^(-?)(\d*) +(\d+)/(\d+) *(` + improperMark + `?)$`)
	decimal      = regexp.MustCompile(`^([^\d.,]*)(\d[\d,]*(?:\.\d+)?)(\D*)$`)
)

// prepare makes the library show what it otherwise would not: a raised run as
// such, a formula without a result, the whole of an improper fraction, and 3:05 without a zero.
func prepare(book *excelize.File) {
	rewrite(book, func(xml []byte) []byte {
		if !bytes.Contains(xml, []byte("sheetData")) && !bytes.Contains(xml, []byte("</sst>")) {
			return xml
		}
		xml = scriptRun.ReplaceAllFunc(xml, func(run []byte) []byte {
			m := scriptRun.FindSubmatch(run)
			return fmt.Append(nil, string(run[:len(run)-len(m[2])]), textfile.Script(string(m[2]), string(m[1]) == "per"))
		})
		if bytes.Contains(xml, []byte("<v/>")) || bytes.Contains(xml, []byte("<v />")) || bytes.Contains(xml, []byte("<v></v>")) || bytes.Contains(xml, []byte("</f></c>")) {
			xml = noResult.ReplaceAll(xml, []byte("$1$3<v>=$2$4"+textMark+NoResult+"</v></c>"))
		}
		return bytes.ReplaceAll(xml, []byte("</t>"), []byte(textMark+"</t>"))
	})
	if book.Styles != nil && book.Styles.NumFmts != nil {
		for _, format := range book.Styles.NumFmts.NumFmt {
			format.FormatCode = improperCode.ReplaceAllString(format.FormatCode, `# $0"`+improperMark+`"`)
		}
	}
	for builtIn, code := range map[int]string{20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm"} { // as in ECMA-376
		if style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &code}); err == nil {
			styles := book.Styles.CellXfs.Xf
			for i, other := range styles {
				if other.NumFmtID != nil && *other.NumFmtID == builtIn {
					styles[i].NumFmtID = styles[style].NumFmtID
				}
			}
		}
	}
}

// shower gives a function that finishes a cell from the library.
func shower(lang string) func(cell string) string {
	sample := []rune(locale.NewPrinter(language.Make(lang)).Sprint(12345.5))
	marks := strings.NewReplacer(",", string(sample[2]), ".", string(sample[len(sample)-2]))
	return func(cell string) string {
		if cell == "" || strings.Contains(cell, textMark) {
			return norm.NFC.String(strings.Map(func(r rune) rune { return max(r, ' ') }, cell))
		}
		if m := decimal.FindStringSubmatch(strings.TrimSuffix(cell, improperMark)); m != nil {
			return m[1] + marks.Replace(m[2]) + m[3]
		}
		if m := fraction.FindStringSubmatch(cell); m != nil && (m[5] != "" || m[2] == "0") {
			number := func(i int) int { n, _ := strconv.Atoi(m[i]); return n }
			return fmt.Sprintf("%s%d/%s", m[1], number(2)*number(4)+number(3), m[4])
		}
		return norm.NFC.String(strings.TrimSuffix(cell, improperMark))
	}
}
