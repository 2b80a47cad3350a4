package press

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/art"
)

// A File is a file to be written.
type File struct {
	Path  string
	Write func(context.Context, io.Writer) error
}

// A format is a kind of file, named by its extension.
type format string

const (
	pdfFormat  format = ".pdf"
	svgFormat  format = ".svg"
	pngFormat  format = ".png"
	jsonFormat format = ".json"
	csvFormat  format = ".csv"
	dxfFormat  format = ".dxf"
	tomlFormat format = ".toml"
	zipFormat  format = ".zip"
)

func formatOf(name string) format { return format(art.Extension(filepath.ToSlash(name))) }

// checkFormat refuses a path that is in none of the formats.
func checkFormat(name string, formats ...format) error {
	if slices.Contains(formats, formatOf(name)) {
		return nil
	}
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = string(format)
	}
	return fmt.Errorf("cannot tell what to write to %q; end its name in %s", name, message.Or(names))
}

func isTableOutput(name string) bool {
	return formatOf(name) == jsonFormat || formatOf(name) == csvFormat
}

// Files gives the files of each output and then of each cut file, in groups that
// are numbered together. Where no output is named, the usual one is named after
// stem. It follows [Job.Choose], and renders the job if pages are needed.
//
// One output gives several groups for a shop or a Cricut, whose cards, backs and
// extras are kept apart, and a PDF for a Silhouette brings its cut files.
func (j *Job) Files(ctx context.Context, stem string) ([][]File, error) {
	outputs := j.outputsOr(stem)
	if j.Document == nil && j.needsPages(outputs) || j.Deck == nil {
		if err := j.Render(ctx, 0); err != nil {
			return nil, err
		}
	}
	var groups [][]File
	for _, name := range outputs {
		if isTableOutput(name) {
			groups = append(groups, []File{j.tableFile(name)})
		} else {
			groups = append(groups, j.pictureFiles(name)...)
		}
	}
	groups = append(groups, j.extrasApart(outputs)...)

	cutFiles, pdf := j.cutFiles, slices.IndexFunc(outputs, func(name string) bool { return formatOf(name) == pdfFormat })
	if cutFiles == nil && pdf >= 0 && j.page.CutLines == render.ForSilhouette {
		cutFiles = []string{renamed(outputs[pdf], "-cut", dxfFormat)}
	}
	for _, name := range cutFiles {
		cuts := j.cuts(name)
		if groups = append(groups, cuts); len(cuts) == 0 {
			j.warnf(message.Ineffective, "pages", "%s is not written, since there is no card on those {pages}", name)
		}
	}
	if j.profile != "" && pdf < 0 {
		j.warnf(message.Ineffective, "output", "{profile} does nothing, since only a PDF can be in CMYK; give {output} a name that ends in .pdf")
	}
	return slices.DeleteFunc(groups, func(files []File) bool { return len(files) == 0 }), j.finish(nil)
}

func (j *Job) needsPages(outputs []string) bool {
	return len(j.cutFiles) > 0 || slices.ContainsFunc(outputs, func(name string) bool { return !isTableOutput(name) })
}

func (j *Job) outputsOr(stem string) []string {
	switch {
	case len(j.outputs) > 0:
		return j.outputs
	case j.page.Layout == render.Tabletop || j.page.CutLines == render.ForCricut || j.forShop && j.profile == "":
		return []string{stem + string(pngFormat)}
	case j.sheets != nil: // a reprint must not replace the whole deck
		stem += "-sheet"
		for _, r := range j.sheets {
			if stem += fmt.Sprint("-", r.first); r.last != r.first {
				stem += fmt.Sprint("to", r.last)
			}
		}
	}
	return []string{stem + string(pdfFormat)}
}

// renamed gives deck-cut.dxf for deck.pdf, "-cut" and ".dxf".
func renamed(name, suffix string, f format) string {
	return strings.TrimSuffix(name, filepath.Ext(name)) + suffix + string(f)
}

func (j *Job) tableFile(name string) File {
	write := j.Deck.WriteJSON
	if formatOf(name) == csvFormat {
		write = j.Deck.WriteCSV
	}
	return File{name, func(_ context.Context, w io.Writer) error { return write(w) }}
}

// Prints reports whether a page of the Document is among those that the option "pages" asks for.
func (j *Job) Prints(page render.Page) bool {
	return j.sheets == nil || slices.ContainsFunc(j.sheets, func(r sheetRange) bool { return r.first <= page.Sheet && page.Sheet <= r.last })
}

func (j *Job) checkSheets() error { return j.checkSheetsOf(j.Document) }

func (j *Job) checkSheetsOf(doc *render.Document) error {
	sheets := slices.MaxFunc(doc.Pages, func(a, b render.Page) int { return a.Sheet - b.Sheet }).Sheet
	for _, r := range j.sheets {
		if r.last > sheets {
			return blamef("pages", "there is no sheet %d; give {pages} from 1 to %d", r.last, sheets)
		}
	}
	return nil
}

// PageFiles gives the files of a document that is no deck, such as a contact sheet:
// one PDF, or else a numbered SVG or PNG for each page. A single page keeps the very name.
func PageFiles(doc *render.Document, name string) ([]File, error) {
	if err := checkFormat(name, pdfFormat, svgFormat, pngFormat); err != nil {
		return nil, err
	}
	files := pageFiles(doc, name, func(render.Page) bool { return true })
	if len(files) == 1 {
		files[0].Path = name
	}
	return files, nil
}

// pageFiles leaves a page its number when others are not picked.
func pageFiles(doc *render.Document, name string, picked func(render.Page) bool) []File {
	switch formatOf(name) {
	case svgFormat:
		return numbered(doc, name, picked, render.Page.WriteSVG)
	case pngFormat:
		return numbered(doc, name, picked, render.Page.WritePNG)
	}
	if doc = within(doc, picked); len(doc.Pages) == 0 {
		return nil
	}
	return []File{{name, doc.WritePDF}}
}

// within is the document with only the picked pages.
func within(doc *render.Document, picked func(render.Page) bool) *render.Document {
	part := *doc
	part.Pages = slices.DeleteFunc(slices.Clone(doc.Pages), func(p render.Page) bool { return !picked(p) })
	return &part
}

// cuts gives an SVG or DXF file for each page with cards or a box, numbered like
// the page or, for a Silhouette, like the sheet that is fed to it.
func (j *Job) cuts(name string) []File {
	write := render.Page.WriteCutSVG
	if formatOf(name) == dxfFormat {
		write = render.Page.WriteCutDXF
	}
	doc := j.Document
	if j.page.CutLines == render.ForSilhouette {
		doc = within(doc, func(p render.Page) bool { return !p.Back })
	}
	j.warnOfStalePages(name, len(doc.Pages))
	withCuts := func(p render.Page) bool { return (p.Cards > 0 || p.Extra == render.Box) && j.Prints(p) }
	return numbered(doc, name, withCuts, func(p render.Page, _ context.Context, w io.Writer) error { return write(p, w) })
}

func numbered(doc *render.Document, name string, picked func(render.Page) bool, write func(render.Page, context.Context, io.Writer) error) []File {
	var files []File
	for i, page := range doc.Pages {
		if picked(page) {
			files = append(files, File{pagePath(name, i+1, len(doc.Pages)), func(ctx context.Context, w io.Writer) error { return write(page, ctx, w) }})
		}
	}
	return files
}

// pagePath pads the number so that the files sort in order.
func pagePath(name string, page, pages int) string {
	extension := filepath.Ext(name)
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(name, extension), max(2, len(strconv.Itoa(pages))), page, extension)
}

// warnOfStalePages names the page files that an earlier run wrote for an output,
// and that are no part of a deck of so many pages. They would be printed with it by mistake.
func (j *Job) warnOfStalePages(output string, pages int) {
	folder, name := filepath.Split(output)
	entries, _ := fs.ReadDir(j.files, filepath.Dir(output)) // what cannot be listed misleads nobody
	extension := filepath.Ext(name)
	for _, entry := range entries {
		rest, hasStem := strings.CutPrefix(entry.Name(), strings.TrimSuffix(name, extension)+"-")
		digits, hasExtension := strings.CutSuffix(rest, extension)
		page, err := strconv.Atoi(digits)
		if !hasStem || !hasExtension || err != nil || !entry.Type().IsRegular() {
			continue
		}
		if current := page <= pages && pagePath(name, page, pages) == entry.Name(); !current && message.IsOurFile(j.files, folder+entry.Name()) {
			j.warn(message.Warning{
				Kind: message.LeftOut, Symbols: message.About(folder + entry.Name()), Option: "output",
				Text: errors.New("left from an earlier run, and no part of this deck"),
			})
		}
	}
}
