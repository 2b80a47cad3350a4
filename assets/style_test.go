package assets_test

import (
	"encoding/xml"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/assets"
)

// The style that docs/icons.md describes.
var (
	palette = strings.Fields(`#2b2140
		#f4483f #cc2c3b  #ff9429 #ea6d1a  #ffd930 #f7b01c  #68cc45 #35a347
		#35d0bd #17a2a3  #3d90f2 #2868d0  #9be0ff #62bdf0  #ab72e8 #824dc7
		#ffa3c7 #f26ca3  #bd7840 #92542c  #ffdcaa #f0b475  #ffffff #d5e3f0
		#c0c9d6 #94a1b5  #666d8a #4a4e6a`)
	shapes     = strings.Fields("path circle ellipse rect")
	attributes = strings.Fields(`d cx cy r rx ry x y width height transform
		fill stroke stroke-width stroke-linecap stroke-linejoin`)
)

const maxIconBytes = 6000

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
}

func TestIconsArePlainSVGInThePalette(t *testing.T) {
	for _, icon := range assets.Icons() {
		t.Run(icon.Name, func(t *testing.T) {
			data, err := fs.ReadFile(assets.FS, icon.Path)
			if err != nil {
				t.Fatal(err)
			}
			if len(data) > maxIconBytes {
				t.Errorf("%d bytes, want at most %d", len(data), maxIconBytes)
			}
			var root element
			if err := xml.Unmarshal(data, &root); err != nil {
				t.Fatal(err)
			}
			if !slices.Contains(root.Attributes, xml.Attr{Name: xml.Name{Local: "viewBox"}, Value: "0 0 100 100"}) {
				t.Error(`want viewBox="0 0 100 100"`)
			}
			for _, child := range root.Children {
				checkStyle(t, child, false)
			}
		})
	}
}

func checkStyle(t *testing.T, e element, hasFill bool) {
	for _, attribute := range e.Attributes {
		name, value := attribute.Name.Local, attribute.Value
		if !slices.Contains(attributes, name) {
			t.Errorf("the attribute %s is not allowed", name)
		}
		if (name == "fill" || name == "stroke") && value != "none" && !slices.Contains(palette, value) {
			t.Errorf("%s %s is not in the palette", name, value)
		}
		hasFill = hasFill || name == "fill"
	}
	switch name := e.XMLName.Local; {
	case name == "g":
	case !slices.Contains(shapes, name):
		t.Errorf("<%s> is not allowed", name)
	case !hasFill:
		t.Errorf("a <%s> without a fill is black, which is not in the palette", name)
	}
	for _, child := range e.Children {
		checkStyle(t, child, hasFill)
	}
}
