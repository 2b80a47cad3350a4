package write_test

import (
	"encoding/xml"
	"testing"

	"github.com/deckpress/deckpress/render/internal/write"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func TestSVGHasItsTrueSizeAndItsTitleAsText(t *testing.T) {
	const title = `</title><script>"Tom" & 李 🎲 ]]> -->`
	var file struct {
		Width   string `xml:"width,attr"`
		Height  string `xml:"height,attr"`
		ViewBox string `xml:"viewBox,attr"`
		Title   string `xml:"title"`
	}
	if err := xml.Unmarshal(viewtest.SVG(t, scene(true), write.Options{DPI: 72, Title: title + "\x01\xff"}), &file); err != nil {
		t.Fatal(err)
	}
	if file.Width != "177.8mm" || file.Height != "101.6mm" || file.ViewBox != "0 0 177.8 101.6" || file.Title != title+"\ufffd\ufffd" {
		t.Errorf("%+v", file)
	}
}
