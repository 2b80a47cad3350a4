package sheet_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/sheet"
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
func readCutSVG(t *testing.T, page sheet.Page) (cuts []draw.Path) {
	var data bytes.Buffer
	var file struct {
		Width    string `xml:"width,attr"`
		ViewBox  string `xml:"viewBox,attr"`
		Elements []struct {
			XMLName xml.Name
			Data    string `xml:"d,attr"`
		} `xml:",any"`
	}
	if err := errors.Join(write.CutSVG(&data, page.Page.Width, page.Page.Height, page.Cuts), xml.Unmarshal(data.Bytes(), &file)); err != nil {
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
		cuts = append(cuts, path)
	}
	return cuts
}

func readCutDXF(t *testing.T, page sheet.Page) (cuts []draw.Path) {
	var data bytes.Buffer
	if err := write.CutDXF(&data, page.Page.Width, page.Page.Height, page.Cuts); err != nil {
		t.Fatal(err)
	}
	var entity string
	var points []draw.Point
	closed := false
	for group := range slices.Chunk(strings.Split(strings.TrimSuffix(data.String(), "\r\n"), "\r\n"), 2) {
		switch code, value := number(t, group[0]), group[1]; {
		case code == 0:
			if entity = value; entity == "SEQEND" && closed {
				cuts, points, closed = append(cuts, draw.Polygon(points...)), nil, false
			}
		case code == 70 && entity == "POLYLINE":
			closed = value == "1"
		case code == 10 && entity == "VERTEX":
			points = append(points, draw.Pt(number(t, value), 0))
		case code == 20 && entity == "VERTEX":
			points[len(points)-1].Y = page.Page.Height.MM() - number(t, value)
		}
	}
	if entity != "EOF" {
		t.Fatalf("the file ends with %s", entity)
	}
	return cuts
}

func TestCutFilesFollowThePrintedOutlines(t *testing.T) {
	for _, outline := range []draw.Outline{round(70), hex(60), rect(50, 80), draw.RectOutline(85, 85, 0)} {
		deck := blankDeck(outline, 5)
		page := must(t, sheet.Sheets, deck, options())[0]
		cards, printed := cardsOn(page, deck), view(t, viewtest.Own, page, 200)
		for format, cuts := range map[string][]draw.Path{"svg": readCutSVG(t, page), "dxf": readCutDXF(t, page)} {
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
