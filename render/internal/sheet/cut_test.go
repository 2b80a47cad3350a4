package sheet_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/sheet"
	"github.com/deckpress/deckpress/render/internal/tooltest"
	"github.com/deckpress/deckpress/render/internal/write"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func number(t *testing.T, s string) float64 {
	t.Helper()
	v, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// readCutSVG accepts nothing but closed paths straight inside an svg whose unit is the millimetre.
func readCutSVG(t *testing.T, page sheet.Page) map[string][]draw.Path {
	layers := map[string][]draw.Path{}
	var data bytes.Buffer
	var file struct {
		Width    string `xml:"width,attr"`
		ViewBox  string `xml:"viewBox,attr"`
		Elements []struct {
			XMLName xml.Name
			Data    string `xml:"d,attr"`
			Layer   string `xml:"class,attr"`
		} `xml:",any"`
	}
	if err := errors.Join(write.CutSVG(&data, page.Page), xml.Unmarshal(data.Bytes(), &file)); err != nil {
		t.Fatal(err)
	}
	if file.Width != page.Page.Width.String() || strings.Fields(file.ViewBox)[2]+"mm" != file.Width || bytes.Contains(data.Bytes(), []byte("transform")) {
		t.Fatalf("not plain millimetres:\n%s", &data)
	}
	for _, element := range file.Elements {
		if element.XMLName.Local != "path" || !strings.HasSuffix(element.Data, "Z") || strings.Count(element.Data, "M") != 1 {
			t.Fatalf("not one closed path: %v", element)
		}
		var path draw.Path
		for _, command := range regexp.MustCompile(`[MLC][^MLCZ]*`).FindAllString(element.Data, -1) {
			var p []draw.Point
			for pair := range slices.Chunk(strings.Fields(command[1:]), 2) {
				p = append(p, draw.Pt(number(t, pair[0]), number(t, pair[1])))
			}
			path = append(path, draw.Segment{Op: draw.Op(strings.Index("MLC", command[:1])), C1: p[0], C2: p[len(p)/2], To: p[len(p)-1]})
		}
		path.Close()
		layers[element.Layer] = append(layers[element.Layer], path)
	}
	return layers
}

// listDXF has ezdxf check a file, and list its polylines in millimetres. Debian installs ezdxf for its own Python.
const python, listDXF = "/usr/bin/python3", `
import sys, json, ezdxf
doc = ezdxf.readfile(sys.argv[1])
faults = doc.audit()
assert doc.dxfversion == "AC1015" and doc.units == ezdxf.units.MM and not faults.has_errors and not faults.has_fixes
assert all(doc.layers.get(e.dxf.layer).color == e.dxf.color for e in doc.modelspace())
json.dump([dict(layer=e.dxf.layer, closed=e.closed, points=[dict(x=x, y=y) for x, y in e.vertices()]) for e in doc.modelspace()], sys.stdout)`

func readCutDXF(t *testing.T, page sheet.Page) map[string][]draw.Path {
	var data bytes.Buffer
	if err := write.CutDXF(&data, page.Page); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat("/usr/lib/python3/dist-packages/ezdxf"); err != nil {
		tooltest.Missing(t, "ezdxf")
	}
	var lines []struct {
		Layer  string
		Closed bool
		Points []draw.Point
	}
	if err := json.Unmarshal(viewtest.Run(t, data.Bytes(), python, "-c", listDXF, viewtest.File), &lines); err != nil {
		t.Fatal(err)
	}
	layers := map[string][]draw.Path{}
	for _, line := range lines {
		path := draw.Polyline(line.Points...)
		if line.Closed {
			path.Close()
		}
		layers[line.Layer] = append(layers[line.Layer], path.Transform(draw.Matrix{A: 1, D: -1, F: page.Page.Height.MM()}))
	}
	return layers
}

func TestFoldsAreOpenLinesOnALayerOfTheirOwn(t *testing.T) {
	page := sheet.Page{Page: draw.Page{Width: 100, Height: 100, Cuts: []draw.Path{draw.XYWH(10, 20, 80, 60).Path()}}}
	page.Page.Folds = append(draw.Polyline(draw.Pt(30, 20), draw.Pt(30, 80)), draw.Polyline(draw.Pt(10, 25), draw.Pt(30, 25))...)
	layers := readCutDXF(t, page)
	if got := slices.Concat(layers["fold"]...); !slices.Equal(got, page.Page.Folds) || len(layers["cut"]) != 1 || len(layers) != 2 {
		t.Errorf("got %v", layers)
	}
}

func TestCutFilesFollowThePrintedOutlines(t *testing.T) {
	readers := []func(*testing.T, sheet.Page) map[string][]draw.Path{readCutSVG, readCutDXF}
	for i, outline := range []draw.Outline{round(70), hex(60), rect(50, 80), draw.RectOutline(85, 85, 0)} {
		deck := blankDeck(outline, 5)
		page := must(t, sheet.Sheets, deck, options())[0]
		cards, printed := cardsOn(page, deck), view(t, viewtest.Own, page, 200)
		for j, read := range readers[:2-i/2] { // Python is slow to start
			format, layers := []string{"svg", "dxf"}[j], read(t, page)
			cuts := layers["cut"]
			if middle := slices.Concat(append(cuts, layers["page"]...)...).Bounds().Centre(); middle.Sub(draw.Pt(105, 148.5)).Len() > 0.01 {
				t.Errorf("%s: centred on the page, the file would miss its cards, as its middle is %v", format, middle)
			}
			if len(cuts) != len(cards) {
				t.Fatalf("%s has %d cuts for %d cards", format, len(cuts), len(cards))
			}
			for i, cut := range cuts {
				if !inside(cards[i].Bounds().Grow(-0.01), cut.Bounds()) {
					t.Errorf("%s: cut %d does not go round its card", format, i)
				}
				for _, p := range along(cut, 0.7) {
					ink := printed.at(p)
					if off := math.Abs(cards[i].Depth(p).MM()); off > 0.01 || ink.R > 225 || ink.R < 128 || ink.R != ink.B {
						t.Fatalf("%s: %v is %.3f mm off the edge, on %v and not on a grey line", format, p, off, ink)
					}
				}
			}
		}
	}
}
