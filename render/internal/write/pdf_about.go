package write

import (
	_ "embed"
	"encoding/xml"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

const (
	creator  = "deckpress"
	producer = "gofpdf"
)

// about is what a PDF says of itself, in its catalogue and its information. It
// has no dates, which would differ between runs.
func (d *pdfDocument) about(opts Options) (catalogue, information string) {
	information = "/Creator(" + creator + ")/Producer(" + producer + ")"
	if opts.Printer != nil {
		return d.aboutPDFX(opts, information)
	}
	if opts.Title != "" {
		information += "/Title" + textString(opts.Title)
	}
	duplex := [...]string{Simplex: "Simplex", LongEdge: "DuplexFlipLongEdge", ShortEdge: "DuplexFlipShortEdge"}[opts.Duplex]
	return "/ViewerPreferences << /PrintScaling /None /Duplex /" + duplex + " >>", information
}

// PDF/X demands dates, and gets the same day every time.
const (
	informationDate = "(D:20000101120000Z)"
	metadataDate    = "2000-01-01T12:00:00Z"
)

// aboutPDFX leaves out /Duplex, which PDF 1.6 does not have.
func (d *pdfDocument) aboutPDFX(opts Options, information string) (string, string) {
	// The title must read the same in both places, and XML has no control characters.
	title := strings.Join(strings.FieldsFunc(opts.Title, unicode.IsControl), " ")
	if title == "" {
		title = "Cards"
	}
	var escaped strings.Builder
	xml.EscapeText(&escaped, []byte(title))
	id := d.file.id()
	uuid := fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
	metadata := d.file.addStream("/Type/Metadata/Subtype/XML", fmt.Appendf(nil, xmp, "\ufeff", &escaped, metadataDate, uuid, creator, producer))

	intent := fmt.Sprintf("<</Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier(Custom)/OutputCondition%s/Info%[1]s/DestOutputProfile %v>>",
		textString(opts.Printer.Name), d.profile)
	return fmt.Sprintf("/ViewerPreferences << /PrintScaling /None >>/OutputIntents[%s]/Metadata %v", intent, metadata),
		fmt.Sprintf("%s/Title%s/CreationDate%s/ModDate%[3]s/Trapped/False/GTS_PDFXVersion(PDF/X-4)", information, textString(title), informationDate)
}

// xmp is the metadata that PDF/X-4 demands, as a format.
//
//go:embed pdfx.xmp
var xmp string

// textString is ours because gofpdf panics on characters beyond U+FFFF.
func textString(text string) string {
	var hex strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&hex, "%04X", unit)
	}
	return "<FEFF" + hex.String() + ">"
}
