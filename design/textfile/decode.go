// Package textfile reads text and tables as editors and spreadsheets really
// save them, and keeps spreadsheets from running what is written for them.
//
// Deck tables, word lists, symbol tables and deck files all pass through it, so
// that each takes the same encodings, quotes and separators. It is public
// because its callers, design, render and the command, have no parent that
// could hold an internal package. Programs that only make decks do not need it:
// design.Read and render.List call it for them.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

// Decode turns a file in UTF-8, UTF-16, UTF-32 or Windows-1252 into UTF-8
// with composed accents, no byte order mark and "\n" at the ends of lines.
// It refuses data that is not text.
func Decode(data []byte) (string, error) {
	if err := refuseDocument(data); err != nil {
		return "", err
	}
	if enc := detect(data); enc != nil {
		decoded, err := enc.NewDecoder().Bytes(data)
		if err != nil || bytes.ContainsRune(decoded, utf8.RuneError) {
			return "", errors.New("the text is cut short or in an unknown encoding; save it as UTF-8")
		}
		data = decoded
	}
	text := tidy.Replace(strings.TrimRight(string(data), "\x00\x1a"))
	for i, r := range text {
		damaged := r == utf8.RuneError
		if damaged || r < ' ' && r != '\n' && r != '\t' {
			line := 1 + strings.Count(text[:i], "\n")
			if damaged {
				return "", fmt.Errorf("line %d has a damaged character, as when encodings are mixed; retype it and save the file as UTF-8", line)
			}
			return "", fmt.Errorf("not a text file (line %d has the control character %U); save it as plain text or CSV", line, r)
		}
	}
	return norm.NFC.String(text), nil
}

// tidy also drops byte order marks inside the text, which joined files have.
var tidy = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\v", "\n", "\f", "", "\ufeff", "")

// refuseDocument names the kinds of file that people take for text.
func refuseDocument(data []byte) error {
	for _, kind := range []struct{ magic, name string }{
		{"PK\x03\x04", "a spreadsheet, document or zip file"},
		{"\xd0\xcf\x11\xe0", "an Excel or Word file"},
		{`{\rtf`, "a rich text (RTF) file"},
		{"%PDF-", "a PDF file"},
	} {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return fmt.Errorf("this is %s, not plain text; save it as plain text or CSV", kind.name)
		}
	}
	return nil
}

// detect returns the encoding of data, or nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Without a mark, UTF-16 shows by the zero halves of digits, commas and
	// line ends.
	var zeros [2]int
	for i, b := range bytes.TrimRight(data, "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	wide := len(data)%2 == 0 && zeros[0]+zeros[1] > len(data)/32
	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xff\xfe"):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), wide && zeros[0] > 4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case wide && zeros[1] > 4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xef\xbb\xbf"), mostlyUTF8(data):
		return nil
	}
	return charmap.Windows1252
}

// mostlyUTF8 tells UTF-8, even with a few damaged bytes, from a code page,
// whose accents hardly ever form UTF-8 by chance.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance >= 0
}
