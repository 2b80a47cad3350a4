package write

import (
	"bytes"
	"io"
	"testing"

	"github.com/jung-kurt/gofpdf"
)

func TestTheLastPassFailsWhereItFindsNothingToReplace(t *testing.T) {
	frame := gofpdf.New("P", "pt", "A4", "")
	frame.AddPage()
	var document bytes.Buffer
	if err := frame.Output(&document); err != nil {
		t.Fatal(err)
	}
	for _, entry := range []string{"", "/Resources 2 0 R", "/Names", " 00000 n "} {
		changed := bytes.ReplaceAll(document.Bytes(), []byte(entry), bytes.ToUpper([]byte(entry)))
		if err := newPDFFile(io.Discard, "1.7", 1).finish(changed, []string{""}, "", ""); (err == nil) != (entry == "") {
			t.Errorf("without %q: %v", entry, err)
		}
	}
}
