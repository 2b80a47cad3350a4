package textfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Count returns how many items pass a test.
func Count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// Most reports whether more than half of the items pass a test.
func Most[T any](items []T, test func(T) bool) bool { return 2*Count(items, test) > len(items) }

// All reports whether every item passes a test.
func All[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// Filled returns the cells that are not empty.
func Filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

// Distinct counts the different cells.
func Distinct(cells []string) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }

// HasLetter reports whether a cell has one.
func HasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// HasDigit reports whether a cell has one.
func HasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

// CutLabels takes off each line what pattern finds at its start, but for the
// text in the pattern's groups. It returns nil unless most lines have a label.
func CutLabels(lines []string, pattern *regexp.Regexp) (labels, rests []string) {
	labels, rests = make([]string, len(lines)), slices.Clone(lines)
	for i, line := range lines {
		if m := pattern.FindStringSubmatch(line); m != nil {
			end := len(m[0]) - len(strings.Join(m[1:], ""))
			labels[i], rests[i] = Tidy(line[:end]), line[end:]
		}
	}
	if 2*len(Filled(labels)) <= len(Filled(lines)) {
		return nil, nil
	}
	return labels, rests
}

// Counts reports whether cells count up, as "1 2 3", "A B C" and "card 7, card 8" do.
func Counts(cells []string) bool { return len(cells) > 1 && steps(cells) == len(cells)-1 }

// MostlyCount is [Counts] with gaps and fresh starts.
func MostlyCount(cells []string) bool { return 2*steps(cells) >= max(len(cells)-1, 1) }

// steps counts the cells that are one more than the cell before.
func steps(cells []string) (n int) {
	for i := 1; i < len(cells); i++ {
		stem, before := Counter(cells[i-1])
		if nextStem, next := Counter(cells[i]); nextStem == stem && next == before+1 {
			n++
		}
	}
	return n
}

// LabelMarks may stand round a label.
const LabelMarks = " ()[].:=>→：*-–•、,;|"

var counted = regexp.MustCompile(`^((?:\d+\.)+|\D*?) *(\d+)(.*)$|^(.*[ _]|)(\pL)$`)

// Counter splits "card 7 of 9" or "2.7" into the 7 and the rest, and "B" into ""
// and a number one higher than for "A". Any other cell counts as -1.
func Counter(cell string) (stem string, n int) {
	m := counted.FindStringSubmatch(strings.Trim(cell, LabelMarks))
	switch {
	case m == nil:
		return cell, -1
	case m[2] == "":
		return m[4], int([]rune(m[5])[0])
	}
	n, _ = strconv.Atoi(m[2]) // one that is too large follows nothing
	return m[1] + "#" + m[3], n
}
