package write_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/profile"
	"github.com/deckpress/deckpress/render/internal/text"
	"github.com/deckpress/deckpress/render/internal/tooltest"
	"github.com/deckpress/deckpress/render/internal/write"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

func forPress(t *testing.T) write.Options {
	t.Helper()
	printer, err := profile.ReadPrinter(tooltest.CMYKProfile(t))
	if err != nil {
		t.Fatal(err)
	}
	return write.Options{DPI: 72, Printer: printer, Duplex: write.LongEdge, Title: "Tom & <Jerry> 🎲"}
}

func randomColours(count int) []draw.Colour {
	random := rand.New(rand.NewPCG(7, 7))
	colours := make([]draw.Colour, count)
	for i := range colours {
		colours[i] = draw.RGB(random.Uint32())
	}
	return colours
}

// swatches is a row of squares of an inch.
func swatches(colours []draw.Colour) draw.Page {
	page := draw.Page{Width: draw.Length(len(colours)) * draw.Inch, Height: draw.Inch}
	for i, colour := range colours {
		page.Items = append(page.Items, draw.Filled(draw.XYWH(float64(i)*inch, 0, inch, inch).Path(), colour))
	}
	return page
}

// lcms converts colours from its own sRGB: relative to the paper, with the black point compensated.
func lcms(t *testing.T, colours []draw.Colour) (percents [][4]float64) {
	t.Helper()
	tooltest.Need(t, "transicc")
	var input strings.Builder
	for _, c := range colours {
		fmt.Fprintln(&input, c.R, c.G, c.B)
	}
	command := exec.Command("transicc", "-n", "-t1", "-b", "-c0", "-i*sRGB", "-o"+tooltest.CMYKProfilePath)
	command.Stdin = strings.NewReader(input.String())
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	for fields := range slices.Chunk(strings.Fields(string(output)), 4) {
		var inks [4]float64
		for i, field := range fields {
			inks[i], _ = strconv.ParseFloat(field, 64)
		}
		percents = append(percents, inks)
	}
	if len(percents) != len(colours) {
		t.Fatalf("transicc gave %s", output)
	}
	return percents
}

// plates has MuPDF separate a page, with the file's inks as they are.
func plates(t *testing.T, page draw.Page, dpi int) *image.CMYK {
	t.Helper()
	file := viewtest.Run(t, viewtest.PDF(t, forPress(t), page), "mutool", "draw", "-q", "-N", "-c", "cmyk", "-F", "pam", "-o", "-", "-r", strconv.Itoa(dpi), viewtest.File)
	var width, height int
	if _, err := fmt.Sscanf(string(file), "P7\nWIDTH %d\nHEIGHT %d", &width, &height); err != nil {
		t.Fatal(err)
	}
	return &image.CMYK{Pix: file[len(file)-4*width*height:], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
}

func TestInksAgreeWithLCMS(t *testing.T) {
	colours := randomColours(190)
	row := &draw.Bitmap{Pixels: image.NewNRGBA(image.Rect(0, 0, 9*len(colours), 9))}
	var ramp []draw.Colour
	for i, c := range colours {
		for y := range 9 {
			copy(row.Pixels.Pix[row.Pixels.PixOffset(9*i, y):], bytes.Repeat([]byte{c.R, c.G, c.B, 255}, 9))
		}
		ramp = append(ramp, red.Mix(blue, (float64(i)+0.5)/float64(len(colours))))
	}
	vectors := swatches(colours)
	whole := draw.XYWH(0, 0, vectors.Width.MM(), inch)
	gradient := &draw.Gradient{To: draw.Pt(whole.W(), 0), Stops: []draw.Stop{{Colour: red}, {Offset: 1, Colour: blue}}}
	for _, c := range []struct {
		name      string
		items     []draw.Item
		colours   []draw.Colour
		tolerance float64 // in ink points, of which 0.4 is MuPDF's rounding
	}{
		{"vectors", vectors.Items, colours, 0.6},
		{"picture", []draw.Item{draw.Picture{Bitmap: row, Rect: whole}}, colours, 2},
		{"gradient", []draw.Item{draw.Filled(whole.Path(), gradient)}, ramp, 2},
	} {
		got, worst := plates(t, draw.Page{Width: vectors.Width, Height: vectors.Height, Items: c.items}, 9), 0.0
		for i, want := range lcms(t, c.colours) {
			for ink, level := range got.Pix[got.PixOffset(9*i+4, 4):][:4] {
				worst = max(worst, math.Abs(float64(level)/2.55-want[ink]))
			}
		}
		if t.Logf("%s: %.2f ink points", c.name, worst); worst > c.tolerance {
			t.Fail()
		}
	}
}

func TestBlackTextAndLinesTakeBlackInkAlone(t *testing.T) {
	nearlyBlack, box := draw.RGB(0x1b1d2a), draw.XYWH(2, 2, 26, 26)
	scan := &draw.Bitmap{Pixels: &image.NRGBA{Pix: []byte{0, 0, 0, 255, 128, 128, 128, 255}, Stride: 8, Rect: image.Rect(0, 0, 2, 1)}}
	for name, c := range map[string]struct {
		item  draw.Item
		black bool
	}{
		"black text":        {text.Label("M", text.Style{Size: 20, Colour: draw.Black}).At(draw.Pt(2, 25)), true},
		"nearly black text": {text.Label("M", text.Style{Size: 20, Bold: true, Colour: nearlyBlack}).At(draw.Pt(2, 25)), true},
		"nearly black line": {draw.Stroked(box.Path(), nearlyBlack, 2), true},
		"grey gradient":     {draw.Filled(box.Path(), &draw.Gradient{From: box.Centre(), To: box.Max, Stops: []draw.Stop{{Colour: draw.Black}, {Offset: 1, Colour: draw.White}}}), true},
		"grey picture":      {draw.Picture{Bitmap: scan, Rect: box}, true},
		"dark ground":       {draw.Filled(box.Path(), nearlyBlack), false},
	} {
		var most [4]uint8
		for i, level := range plates(t, draw.Page{Width: 30, Height: 30, Items: []draw.Item{c.item}}, 50).Pix {
			most[i%4] = max(most[i%4], level)
		}
		if (most == [4]uint8{3: 255}) != c.black {
			t.Errorf("%s takes up to %v", name, most)
		}
	}
}

// objects has qpdf list a file's dictionaries by reference, with the trailer, and the contents of its streams.
func objects(t *testing.T, file []byte) (dictionaries map[string]map[string]any, streams map[string][]byte) {
	t.Helper()
	var listing struct{ QPDF [2]json.RawMessage }
	var all map[string]struct {
		Value  json.RawMessage
		Stream struct {
			Dict map[string]any
			Data []byte
		}
	}
	if err := json.Unmarshal(viewtest.Run(t, file, "qpdf", "--json-output", "--decode-level=generalized", viewtest.File, "-"), &listing); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(listing.QPDF[1], &all); err != nil {
		t.Fatal(err)
	}
	dictionaries, streams = map[string]map[string]any{}, map[string][]byte{}
	for name, object := range all {
		name = strings.TrimPrefix(name, "obj:")
		json.Unmarshal(object.Value, &object.Stream.Dict) // fails for what is no dictionary
		dictionaries[name], streams[name] = object.Stream.Dict, object.Stream.Data
	}
	return dictionaries, streams
}

func TestPDFXChecklist(t *testing.T) {
	opts := forPress(t)
	file := viewtest.PDF(t, opts, mixedPages()...)
	viewtest.Run(t, file, "qpdf", "--check", viewtest.File)
	all, streams := objects(t, file)
	trailer := all["trailer"]
	catalogue, info := all[trailer["/Root"].(string)], all[trailer["/Info"].(string)]
	intent := catalogue["/OutputIntents"].([]any)[0].(map[string]any)
	embedded := intent["/DestOutputProfile"].(string)
	for what, holds := range map[string]bool{
		"PDF 1.6":             bytes.HasPrefix(file, []byte("%PDF-1.6\n")) && !bytes.Contains(file, []byte("/Duplex")),
		"an ID":               len(trailer["/ID"].([]any)) == 2,
		"an output intent":    intent["/S"] == "/GTS_PDFX" && intent["/OutputConditionIdentifier"] != nil,
		"the whole profile":   all[embedded]["/N"] == 4.0 && bytes.Equal(streams[embedded], opts.Printer.Data),
		"its information":     info["/Trapped"] == "/False" && info["/Title"] == "u:"+opts.Title && info["/CreationDate"] != nil && info["/ModDate"] != nil,
		"no RGB":              !bytes.Contains(file, []byte("/DeviceRGB")),
		"the same bytes ever": bytes.Equal(file, viewtest.PDF(t, opts, mixedPages()...)),
	} {
		if !holds {
			t.Error("the file lacks", what)
		}
	}

	rgb, pages := regexp.MustCompile(`(?m) (rg|RG)$`), 0
	for name, object := range all {
		if object["/Subtype"] != "/Image" && name != embedded && rgb.Match(streams[name]) {
			t.Errorf("%s paints in RGB", name)
		}
		if object["/Type"] != "/Page" {
			continue
		}
		pages++
		for _, pair := range [][2]string{{"/TrimBox", "/BleedBox"}, {"/BleedBox", "/MediaBox"}} {
			inner, outer := object[pair[0]].([]any), object[pair[1]].([]any)
			for i, outwards := range []float64{-1, -1, 1, 1} {
				if (outer[i].(float64)-inner[i].(float64))*outwards < 0 {
					t.Errorf("%s: %s %v leaves %s %v", name, pair[0], inner, pair[1], outer)
				}
			}
		}
	}
	if pages != len(mixedPages()) {
		t.Errorf("%d pages", pages)
	}

	var metadata struct {
		Description struct {
			Title string `xml:"title>Alt>li"`
			Other []struct {
				XMLName xml.Name
				Text    string `xml:",chardata"`
			} `xml:",any"`
		} `xml:"RDF>Description"`
	}
	if err := xml.Unmarshal(streams[catalogue["/Metadata"].(string)], &metadata); err != nil || metadata.Description.Title != opts.Title {
		t.Fatalf("%v: %+v", err, metadata)
	}
	stated := map[string]string{}
	for _, entry := range metadata.Description.Other {
		stated[entry.XMLName.Space+entry.XMLName.Local] = entry.Text
	}
	const adobe = "http://ns.adobe.com/"
	for key, start := range map[string]string{
		"http://www.npes.org/pdfx/ns/id/GTS_PDFXVersion": "PDF/X-4", adobe + "pdf/1.3/Trapped": "False",
		adobe + "xap/1.0/mm/DocumentID": "uuid:", adobe + "xap/1.0/mm/VersionID": "1", adobe + "xap/1.0/mm/RenditionClass": "default",
		adobe + "xap/1.0/CreateDate": "2", adobe + "xap/1.0/ModifyDate": "2", adobe + "xap/1.0/MetadataDate": "2",
	} {
		if !strings.HasPrefix(stated[key], start) {
			t.Errorf("%s is %q", key, stated[key])
		}
	}
}

func TestEveryPageAndFormDeclaresSRGB(t *testing.T) {
	all, streams := objects(t, viewtest.PDF(t, usual, mixedPages()...))
	profiles := 0
	for name, object := range all {
		if object["/N"] == 3.0 && bytes.Equal(streams[name], profile.SRGB()) {
			profiles++
		}
		if (object["/Type"] == "/Page" || object["/Subtype"] == "/Form") && !strings.Contains(fmt.Sprint(object["/Resources"]), "/DefaultRGB") || object["/ColorSpace"] == "/DeviceRGB" {
			t.Errorf("%s has bare RGB: %v", name, object)
		}
	}
	if profiles != 1 {
		t.Errorf("%d profiles", profiles)
	}
}

// Poppler converts through the embedded profile to its own sRGB, so any error in ours would show.
func TestViewersShowSRGBUnchanged(t *testing.T) {
	colours := append(randomColours(150), draw.Black, draw.White, draw.RGB(0xff0000), draw.RGB(0x00ff00), draw.RGB(0x0000ff), draw.RGB(0x006e1e))
	for rounding, viewer := range []viewtest.Viewer{viewtest.Poppler, viewtest.MuPDF} { // MuPDF rounds levels down
		pixels := viewer.View(t, swatches(colours), 5)
		for i, want := range colours {
			if got := draw.Colour(pixels.NRGBAAt(5*i+2, 2)); int(max(want.R-got.R, want.G-got.G, want.B-got.B)) > rounding {
				t.Errorf("%s shows %v as %v", viewer.Name, want, got)
			}
		}
	}
}
