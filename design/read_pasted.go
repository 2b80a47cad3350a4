package design

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/deckpress/deckpress/design/textfile"
)

var (
	codeFence = regexp.MustCompile("(?m)^ *```\\w* *$")
	// listPreamble is what stands before a list of lists in a program: comments and "cards =".
	listPreamble = regexp.MustCompile(`^((?:\s*(?:#|//).*\n)*\s*(?:[\w ]+=)?)\s*(?:\[\s*[\[{]|\{\s*")`)
	// printedLists finds a whole list of lists, so that one cut short stays damaged JSON.
	printedLists = regexp.MustCompile(`^\s*\[\s*(\[[^\[\]]*\][,\s]*)+\][;\s]*$`)
	// bracedLists is the same as C and Mathematica write it.
	bracedLists = regexp.MustCompile(`^\s*\{\s*(\{[^{}\[\]:]*\}[,\s]*)+\}[;\s]*$`)
	innerList   = regexp.MustCompile(`\[([^\[\]]*)\]`)
)

// withoutWrapping drops what comes along when a table is copied from a web page
// or a program. The lines keep their numbers.
func withoutWrapping(text string) string {
	if strings.Contains(text, "```") {
		text = codeFence.ReplaceAllString(text, "")
	}
	if bracedLists.MatchString(text) {
		return strings.NewReplacer("{", "[", "}", "]").Replace(text)
	}
	if at := listPreamble.FindStringSubmatchIndex(text); at != nil {
		return strings.Repeat("\n", strings.Count(text[:at[3]], "\n")) + text[at[3]:]
	}
	return text
}

// readPrintedLists reads a list of lists that is not JSON: with single quotes,
// a comma too many, or none at all, as NumPy prints it.
func readPrintedLists(text string) (*Deck, error) {
	if err := checkTextSize(text); err != nil {
		return nil, err
	}
	lists := innerList.FindAllStringSubmatchIndex(text, maxCards+1)
	if len(lists) > maxCards {
		return nil, errTooManyCards
	}
	rows := make([]row, len(lists))
	line, counted := 1, 0
	for i, at := range lists {
		line, counted = line+strings.Count(text[counted:at[0]], "\n"), at[0]
		card := unbracket("[" + strings.Join(strings.Fields(text[at[2]:at[3]]), " ") + "]")
		split, err := textfile.Split(card, cmp.Or(textfile.Separator(card), ' '))
		if err != nil || len(split) != 1 {
			return nil, fmt.Errorf("card %d, on line %d, is empty or has an open quote; write it like [1, 2, 3]", i+1, line)
		}
		rows[i].line = line
		for _, cell := range filled(split[0].Cells) {
			rows[i].cells = append(rows[i].cells, wholeNumber(cell))
		}
	}
	forgetSharedLines(rows)
	return listedOrMatrix(rows)
}
