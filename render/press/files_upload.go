package press

import (
	"path/filepath"
	"slices"

	"github.com/deckpress/deckpress/render"
)

// A part is a kind of page that an upload must not mix with another.
type part int

const (
	frontPart part = iota
	backPart
	rulesPart
	paperPart
)

func partOf(page render.Page) part {
	switch {
	case page.Extra == render.Rules:
		return rulesPart
	case page.Extra != 0:
		return paperPart
	case page.Back:
		return backPart
	}
	return frontPart
}

func (j *Job) only(parts ...part) *render.Document {
	return within(j.Document, func(page render.Page) bool { return slices.Contains(parts, partOf(page)) })
}

// pictureFiles gives the files of an output that shows pages.
func (j *Job) pictureFiles(name string) [][]File {
	series := func(doc *render.Document, suffix string) []File {
		name := renamed(name, suffix, format(filepath.Ext(name)))
		j.warnOfStalePages(name, len(doc.Pages))
		return pageFiles(doc, name, j.Prints)
	}
	switch {
	case !j.uploads():
		return [][]File{series(j.Document, "")}
	case formatOf(name) == pdfFormat:
		return [][]File{series(j.only(frontPart, backPart, rulesPart), "")}
	}
	backs := j.only(backPart)
	if !j.forShop || len(backs.Pages) == 0 {
		return [][]File{series(j.only(frontPart), ""), series(backs, "-back"), series(j.only(rulesPart), "-rules")}
	}
	backs.Pages = backs.Pages[len(backs.Pages)-1:] // they are all alike
	back := pageFiles(backs, name, j.Prints)
	for i := range back {
		back[i].Path = renamed(name, "-back", format(filepath.Ext(name)))
	}
	return [][]File{series(j.only(frontPart), ""), back, series(j.only(rulesPart), "-rules")}
}

// extrasApart gives the PDF, if any, for the extras on paper that an upload leaves out.
func (j *Job) extrasApart(outputs []string) [][]File {
	first := slices.IndexFunc(outputs, func(name string) bool { return !isTableOutput(name) })
	if first < 0 || !j.uploads() {
		return nil
	}
	return [][]File{pageFiles(j.only(paperPart), renamed(outputs[first], "-extras", pdfFormat), j.Prints)}
}
