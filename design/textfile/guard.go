package textfile

import "strings"

// Guard puts an apostrophe before a cell that a spreadsheet would run as a formula.
func Guard(cell string) string {
	if looksLive(cell) {
		return "'" + cell
	}
	return cell
}

// Unguard undoes [Guard].
func Unguard(cell string) string {
	if looksLive(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// looksLive looks past apostrophes, so that a cell which has one of its own keeps it.
func looksLive(cell string) bool {
	return strings.IndexAny(strings.TrimLeft(cell, "'"), "=+-@＝＋－＠") == 0
}
