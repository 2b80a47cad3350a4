package output

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
	"github.com/deckpress/deckpress/render"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	PDF  Format = ".pdf"
	SVG  Format = ".svg"
	PNG  Format = ".png"
	JSON Format = ".json"
	CSV  Format = ".csv"
	DXF  Format = ".dxf"
	TOML Format = ".toml"
	Zip  Format = ".zip"
)

// FormatOf goes by the extension, in either case.
func FormatOf(path string) Format { return Format(strings.ToLower(filepath.Ext(path))) }

// CheckFormat refuses a path that is in none of the formats.
func CheckFormat(path string, formats ...Format) error {
	if slices.Contains(formats, FormatOf(path)) {
		return nil
	}
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = string(format)
	}
	return fmt.Errorf("cannot tell what to write to %q; end its name in %s", path, phrase.Or(names))
}

// Pictures are the formats in which pages are written.
var Pictures = []Format{PDF, SVG, PNG}

// Chart gives the files for a document that is no deck, such as a contact
// sheet, at a path that the user typed. A single page keeps the very name.
func Chart(doc *render.Document, path string) []File {
	files := Pages(doc, path, nil)
	if len(files) == 1 {
		files[0].Path, files[0].Typed = path, true
	}
	return files
}

// A Selection picks pages. A nil Selection picks all.
type Selection func(render.Page) bool

// Pages gives one PDF, or else a numbered SVG or PNG for each page.
// A page keeps its number when others are left out.
func Pages(doc *render.Document, path string, picked Selection) []File {
	switch FormatOf(path) {
	case SVG:
		return numbered(doc, path, picked, render.Page.WriteSVG)
	case PNG:
		return numbered(doc, path, picked, render.Page.WritePNG)
	}
	part := *doc
	part.Pages = picked.Of(doc)
	return []File{{Path: path, Write: part.WritePDF}}
}

// Cuts gives an SVG or DXF file for each page with cards, numbered like the page.
func Cuts(doc *render.Document, path string, picked Selection) []File {
	write := render.Page.WriteCutSVG
	if FormatOf(path) == DXF {
		write = render.Page.WriteCutDXF
	}
	withCards := func(p render.Page) bool { return p.Cards > 0 && picked.has(p) }
	return numbered(doc, path, withCards, func(p render.Page, _ context.Context, w io.Writer) error { return write(p, w) })
}

// Of lists the picked pages.
func (s Selection) Of(doc *render.Document) []render.Page {
	return slices.DeleteFunc(slices.Clone(doc.Pages), func(p render.Page) bool { return !s.has(p) })
}

func (s Selection) has(page render.Page) bool { return s == nil || s(page) }

func numbered(doc *render.Document, path string, picked Selection, write func(render.Page, context.Context, io.Writer) error) []File {
	var files []File
	for i, page := range doc.Pages {
		if picked.has(page) {
			files = append(files, File{
				Path:  pagePath(path, i+1, len(doc.Pages)),
				Write: func(ctx context.Context, w io.Writer) error { return write(page, ctx, w) },
			})
		}
	}
	return files
}

// pagePath pads the number so that the files sort in order.
func pagePath(path string, page, pages int) string {
	extension := filepath.Ext(path)
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(path, extension), max(2, len(strconv.Itoa(pages))), page, extension)
}

// Stale lists the page files that an earlier run wrote for path, and that are
// no part of a deck of so many pages. They would be printed with it by mistake.
func Stale(path string, pages int) []string {
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	extension := filepath.Ext(name)
	var stale []string
	for _, entry := range entries {
		rest, hasStem := strings.CutPrefix(entry.Name(), strings.TrimSuffix(name, extension)+"-")
		digits, hasExtension := strings.CutSuffix(rest, extension)
		page, err := strconv.Atoi(digits)
		if !hasStem || !hasExtension || err != nil || !entry.Type().IsRegular() {
			continue
		}
		if current := page <= pages && pagePath(name, page, pages) == entry.Name(); !current && isOurFile(folder+entry.Name()) {
			stale = append(stale, folder+entry.Name())
		}
	}
	return stale
}

// Names lists the files for a summary, with a run of pages as "deck-01.svg to deck-10.svg".
func Names(files []File) string {
	if len(files) > 2 {
		return fmt.Sprintf("%s to %s (%d files)", files[0].Path, files[len(files)-1].Path, len(files))
	}
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = file.Path
	}
	return strings.Join(paths, ", ")
}
