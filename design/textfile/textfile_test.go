package textfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design/textfile"
)

func TestDecode(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":              "é€\nb",
		"with a mark, CRLF":  "\xef\xbb\xbfé€\r\nb",
		"decomposed, CR":     "e\u0301€\rb",
		"UTF-16":             "\xff\xfe\xe9\x00\xac\x20\n\x00b\x00",
		"UTF-16, big-endian": "\xfe\xff\x00\xe9\x20\xac\x00\n\x00b",
	} {
		if got, err := textfile.Decode([]byte(saved)); got != "é€\nb" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDecodeRefusesWhatIsNotText(t *testing.T) {
	for saved, want := range map[string]string{
		"{\\rtf1 cat}":   "rich text",
		"a\n\x01":        "line 2 has the control character",
		"éé\n\xe9":       "line 2 is not UTF-8",
		"\xff\xfea\x00b": "line 1 is not",
	} {
		if _, err := textfile.Decode([]byte(saved)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", saved, err, want)
		}
	}
}

func TestSplitAtTheSeparatorFound(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n\n , \nc,,d,,\n":       "1:a|b 4:c||d",
		"1,5;b\n2,5;c":               "1:1,5|b 2:2,5|c",
		"12\",a\n\"b\nc\",d":         `1:12"|a 2:b c|d`,
		"\"a\n1,2\n3,4\";b":          "1:a 1,2 3,4|b",
		"sep=|\na,b|c":               "2:a,b|c",
		"\ta\tb":                     "1:|a|b",
		` "a,""b""" , 5" disk`:       `1:a,"b"|5" disk`,
		"\"ice\ncream\",b\nc,d":      "1:ice cream|b 3:c|d",
		"ice \u00a0cream\t\n\"a,b\"": "1:ice cream 2:a,b",
	} {
		g, err := textfile.Read(text, func(text string) (string, rune) { return text, textfile.Separator(text) })
		var got []string
		for _, r := range g.Rows {
			got = append(got, fmt.Sprint(r.Line, ":", strings.Join(r.Cells, "|")))
		}
		if strings.Join(got, " ") != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func ExampleSplit() {
	rows, err := textfile.Split("cat  \"ice cream\"\n\ndog sun", ' ')
	for _, row := range rows {
		fmt.Printf("%d %q\n", row.Line, row.Cells)
	}
	fmt.Println(err)
	// Output:
	// 1 ["cat" "ice cream"]
	// 3 ["dog" "sun"]
	// <nil>
}
