package write

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"

	"github.com/jung-kurt/gofpdf"

	"github.com/deckpress/deckpress/render/internal/draw"
)

// PDF writes the pages as one document.
//
// gofpdf makes the pages, their tree and the catalogue. Its templates lose
// transparency and gradients and its pictures come in a random order, so the
// forms, shadings and pictures are objects of our own, and pdfFile joins the two.
func PDF(ctx context.Context, w io.Writer, pages []draw.Page, opts Options) error {
	if len(pages) == 0 {
		return errors.New("a PDF needs at least one page")
	}
	if err := opts.check(pages...); err != nil {
		return err
	}
	pictures, err := encodePictures(ctx, opts.DPI, encodeForPDF, pages...)
	if err != nil {
		return err
	}
	doc := &pdfDocument{
		ctx: ctx, file: newPDFFile(w, len(pages)), scales: magnify(pages...), pictures: pictures,
		forms: map[formKey]form{}, images: map[*draw.Bitmap]ref{}, shared: map[string]ref{},
	}
	frame := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: pageSize(pages[0])})
	entries, operators := make([]string, len(pages)), 0
	for i, page := range pages {
		c := doc.page(page)
		if err := errors.Join(ctx.Err(), doc.file.out.Flush()); err != nil {
			return err
		}
		frame.AddPageFormat("P", pageSize(page))
		frame.RawWriteStr(string(c.ops))
		operators += len(c.ops)
		entries[i] = pageBoxes(page) + c.resources()
		if c.translucent {
			entries[i] += "/Group<</S/Transparency/CS/DeviceRGB>>"
		}
	}
	// gofpdf sets up a compressor for every page, which pages of one card do not repay.
	frame.SetCompression(operators > 1024*len(pages))
	var framed bytes.Buffer
	if err := frame.Output(&framed); err != nil {
		return err
	}
	return doc.file.finish(framed.Bytes(), entries, viewerPreferences(opts.Duplex), information(opts.Title))
}

// A pdfDocument remembers which objects are already in the file.
type pdfDocument struct {
	ctx      context.Context
	file     *pdfFile
	scales   magnification
	pictures map[*draw.Bitmap]encoded
	forms    map[formKey]form
	images   map[*draw.Bitmap]ref
	shared   map[string]ref
}

func (d *pdfDocument) page(page draw.Page) *content {
	k := points(1)
	c := d.newContent(1/k, false)
	c.transform(draw.Matrix{A: k, D: -k, F: points(page.Height)})
	c.items(page.Items)
	return c
}

// share stores a dictionary once, however often it is asked for.
func (d *pdfDocument) share(format string, args ...any) ref {
	dictionary := fmt.Sprintf(format, args...)
	if _, ok := d.shared[dictionary]; !ok {
		d.shared[dictionary] = d.file.add(dictionary)
	}
	return d.shared[dictionary]
}

func points(l draw.Length) float64 { return float64(l / draw.PrinterPoint) }

func pageSize(page draw.Page) gofpdf.SizeType {
	return gofpdf.SizeType{Wd: points(page.Width), Ht: points(page.Height)}
}

func pageBoxes(page draw.Page) string {
	box := func(name string, r draw.Rect) string {
		k, height := points(1), page.Height.MM()
		return "/" + name + "[" + places(3).text(r.Min.X*k, (height-r.Max.Y)*k, r.Max.X*k, (height-r.Min.Y)*k) + "]"
	}
	media := pageRect(page)
	if page.Trim.Empty() {
		return box("MediaBox", media)
	}
	bleed := page.Bleed
	if bleed.Empty() {
		bleed = media
	}
	return box("MediaBox", media) + box("BleedBox", bleed) + box("TrimBox", page.Trim)
}

func pageRect(page draw.Page) draw.Rect { return draw.XYWH(0, 0, page.Width.MM(), page.Height.MM()) }

func viewerPreferences(duplex Duplex) string {
	name := [...]string{Simplex: "Simplex", LongEdge: "DuplexFlipLongEdge", ShortEdge: "DuplexFlipShortEdge"}[duplex]
	return "/ViewerPreferences << /PrintScaling /None /Duplex /" + name + " >>"
}

// information has no dates, which would differ between runs. The title is
// written here because gofpdf panics on characters beyond U+FFFF.
func information(title string) string {
	var hex strings.Builder
	for _, unit := range utf16.Encode([]rune(title)) {
		fmt.Fprintf(&hex, "%04X", unit)
	}
	if title == "" {
		return "<</Creator(deckpress)/Producer(gofpdf)>>"
	}
	return "<</Creator(deckpress)/Producer(gofpdf)/Title<FEFF" + hex.String() + ">>>"
}
