package render_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/write/viewtest"
)

// printDobble lays out a Dobble deck quickly, from the first of the symbols.
func printDobble(t *testing.T, perCard int, symbols []render.Symbol, opts render.CardOptions) *render.Cards {
	t.Helper()
	deck, err := design.Dobble(perCard)
	if err != nil {
		t.Fatal(err)
	}
	opts.Effort = render.Draft
	cards, err := render.Arrange(t.Context(), deck, symbols[:len(deck.Symbols)], opts)
	if err != nil {
		t.Fatal(err)
	}
	return cards
}

// printNumbers gives 13 cards, a prime number, so that the last sheet is never full.
func printNumbers(t *testing.T, shape render.Shape, width, height render.Length) *render.Cards {
	t.Helper()
	opts := render.DefaultCardOptions()
	opts.Shape, opts.Width, opts.Height = shape, width, height
	return printDobble(t, 4, render.Numbers(1, 13), opts)
}

func printIcons(t *testing.T) []render.Symbol {
	t.Helper()
	icons, err := render.Icons("en")
	if err != nil {
		t.Fatal(err)
	}
	return icons
}

func printPages(t *testing.T, cards *render.Cards, opts render.PageOptions) *render.Document {
	t.Helper()
	doc, err := render.Impose(cards, opts)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func printFile(t *testing.T, write func(io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func printPDF(t *testing.T, doc *render.Document) []byte {
	t.Helper()
	return printFile(t, func(w io.Writer) error { return doc.WritePDF(t.Context(), w) })
}

// A printout is what MuPDF paints on a page of a PDF, in millimetres from the top left.
type printout struct {
	size  draw.Point
	paths []printedPath
}

type printedPath struct {
	colour    draw.Colour
	stroked   bool
	lineWidth float64
	closed    bool
	nodes     []draw.Point // the ends of its lines and curves
}

func (p printedPath) bounds() draw.Rect { return draw.Polygon(p.nodes...).Bounds() }

// outlines are the grey cut lines.
func (p printout) outlines() []printedPath { return p.painted(draw.RGB(0x909090), true) }

func (p printout) painted(colour draw.Colour, stroked bool) []printedPath {
	return slices.DeleteFunc(slices.Clone(p.paths), func(path printedPath) bool { return path.colour != colour || path.stroked != stroked })
}

// readPrintouts has another program follow the PDF's forms and transforms.
func readPrintouts(t *testing.T, doc *render.Document) (pages []printout) {
	t.Helper()
	trace := xml.NewDecoder(bytes.NewReader(viewtest.Run(t, printPDF(t, doc), "mutool", "trace", viewtest.File)))
	toMM := draw.Scale(draw.PrinterPoint.MM(), draw.PrinterPoint.MM())
	var page *printout
	var path *printedPath
	var m draw.Matrix
	for {
		token, err := trace.RawToken()
		if err == io.EOF {
			return pages
		} else if err != nil {
			t.Fatal(err)
		}
		element, _ := token.(xml.StartElement)
		scan := func(name string, into ...any) {
			if i := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
				fmt.Sscan(element.Attr[i].Value, into...)
			}
		}
		var p draw.Point
		switch name := element.Name.Local; name {
		case "":
		case "page":
			scan("mediabox", &p.X, &p.Y, &p.X, &p.Y)
			pages = append(pages, printout{size: toMM.Apply(p)})
			page = &pages[len(pages)-1]
		case "fill_path", "stroke_path":
			var r, g, b, width float64
			scan("color", &r, &g, &b)
			scan("linewidth", &width)
			scan("transform", &m.A, &m.B, &m.C, &m.D, &m.E, &m.F)
			m = m.Then(toMM)
			level := func(v float64) uint8 { return uint8(math.Round(255 * v)) }
			page.paths = append(page.paths, printedPath{
				colour: draw.Colour{R: level(r), G: level(g), B: level(b), A: 255}, stroked: name == "stroke_path", lineWidth: width * m.Stretch(),
			})
			path = &page.paths[len(page.paths)-1]
		case "moveto", "lineto", "curveto":
			if path != nil {
				scan("x", &p.X)
				scan("y", &p.Y)
				scan("x3", &p.X)
				scan("y3", &p.Y)
				path.nodes = append(path.nodes, m.Apply(p))
			}
		case "closepath":
			if path != nil {
				path.closed = true
			}
		default:
			path = nil
		}
	}
}

// printedNear reports whether one of the points is within 0.1 mm of p.
func printedNear(points []draw.Point, p draw.Point) bool {
	return slices.ContainsFunc(points, func(q draw.Point) bool { return q.Sub(p).Len() <= 0.1 })
}
