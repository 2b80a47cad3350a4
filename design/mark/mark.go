// Package mark tells the files that deckpress wrote, which it may replace and must not take for input.
package mark

import (
	"io"
	"io/fs"
	"strings"
)

// Text stands within the first 512 bytes of every file that deckpress writes.
const Text = "made by deckpress"

// In reports whether a file that begins with head carries [Text].
func In(head []byte) bool {
	return strings.Contains(string(head[:min(len(head), within)]), Text)
}

const within = 512

// InFile is [In] for a file, which is not ours if it cannot be read.
func InFile(fsys fs.FS, name string) bool {
	f, err := fsys.Open(name)
	if err != nil {
		return false
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, within))
	return In(head)
}
