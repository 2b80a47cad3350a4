package source

import (
	"bytes"
	"io/fs"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/textfile"
)

// ReadTable is [design.Read] for a workbook too, and for text in any encoding.
func ReadTable(fsys fs.FS, name, encoding string, rule design.Rule) (*design.Deck, error) {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	if isZip(data) {
		return design.Read(bytes.NewReader(data), rule)
	}
	text, err := textfile.DecodeAs(data, encoding)
	if err != nil {
		return nil, err
	}
	return design.Read(strings.NewReader(text), rule)
}
