package press

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

type shopSettings struct {
	outputs, cutFiles []string
	sheets            []sheetRange // nil is all
	preset            string       // its file
	forShop           bool         // a card on each page, in files to upload
	profile           string
}

type sheetRange struct{ first, last int }

const shopPaper = "shop"

type paperSize struct{ width, height render.Length }

var (
	papers = words[paperSize]{
		{"a4", paperSize{210, 297}}, {"letter", paperSize{8.5 * render.Inch, 11 * render.Inch}},
		{"a3", paperSize{297, 420}}, {"legal", paperSize{8.5 * render.Inch, 14 * render.Inch}},
		{"a5", paperSize{148, 210}}, {"tabloid", paperSize{11 * render.Inch, 17 * render.Inch}},
	}
	layouts = words[render.Layout]{{"card", render.CardPerPage}, {shopPaper, render.CardPerPage}, {"tabletop", render.Tabletop}}
	extras  = words[render.Extras]{
		{"rules", render.Rules}, {"legend", render.Legend}, {"answers", render.Answers},
		{"booklet", render.Booklet}, {"box", render.Box}, {"none", 0},
	}
)

func outputOptions() []Option {
	paths := func(list func(*parsed) *[]string, formats ...format) func(*parsed, string) error {
		return func(p *parsed, path string) error {
			*list(p) = append(*list(p), path)
			return checkFormat(path, formats...)
		}
	}
	return append([]Option{
		{Name: "output", Label: "Download", Value: "FILE", Kind: List, IsPath: always,
			Help:  "write a .pdf, a .svg or .png for each page, or the table as .json or .csv; repeatable (default DESIGN.pdf)",
			parse: paths(func(p *parsed) *[]string { return &p.outputs }, pdfFormat, svgFormat, pngFormat, jsonFormat, csvFormat)},
		{Name: "cut-file", Label: "Cut files", Value: "FILE", Kind: List, IsPath: always,
			Help:  "write the cut paths of each page as .svg or .dxf; repeatable",
			parse: paths(func(p *parsed) *[]string { return &p.cutFiles }, svgFormat, dxfFormat)},
		{Name: "pages", Label: "Download only sheets", Value: "LIST", Kind: Tuple, Help: "write only these sheets, as numbered in the footer: 3 or 1,4-6 (default all)",
			parse: into(func(p *parsed) *[]sheetRange { return &p.sheets }, parseSheets)},
		number("dpi", "Dots per inch", "resolution of PNG files and of photos (default 300)", func(p *parsed) *float64 { return &p.page.DPI }),
		{Name: "profile", Label: "The shop’s colour profile", Value: "FILE", IsPath: always,
			Help:  "write the PDF as PDF/X-4 in CMYK, through a print shop's .icc profile (default none: sRGB)",
			parse: into(func(p *parsed) *string { return &p.profile }, parseName), prepare: (*Job).loadProfile},
	}, presetOptions()...)
}

func (j *Job) loadProfile(context.Context) error {
	const largestProfile = 64 << 20
	if j.profile == "" {
		return nil
	}
	data, err := readFile(j.files, j.profile, largestProfile)
	if err != nil {
		return err
	}
	if j.page.Profile, err = render.ParseProfile(data); err != nil {
		return fmt.Errorf("%s: %w", j.profile, err)
	}
	return nil
}

func sheetOptions() []Option {
	return []Option{
		Option{Name: "paper", Label: "Paper", Value: "PAPER", Choices: slices.Concat(papers.names(), layouts.names()), parse: parsePaper, show: showPaper,
			Help: "a4, letter, a3, legal, a5, tabloid or WxH; card for a card on each page; shop for the same in files to upload; tabletop for Tabletop Simulator; shop,letter and the like name the paper of the extras too (default a4)"}.
			labelled("card", "A card on each page", shopPaper, "Files to upload to a shop", "tabletop", "Tabletop Simulator"),
		length("page-margin", "Printer’s border", "the border that the printer cannot reach (default 6.35mm)", func(p *parsed) *render.Length { return &p.page.PageMargin }),
		length("spacing", "Space between cards", "space between cards; 0 shares cuts (default 2mm)", func(p *parsed) *render.Length { return &p.page.Spacing }),
		length("bleed", "Bleed", "how far to print past the cut (default 0)", func(p *parsed) *render.Length { return &p.page.Bleed }),
		oneOf("cut-lines", "Guides for cutting", "guides for cutting (default outline; none with a card on each page)", func(p *parsed) *render.CutLines { return &p.page.CutLines },
			words[render.CutLines]{
				{"outline", render.Outlines}, {"marks", render.CropMarks}, {"both", render.Outlines | render.CropMarks},
				{"punch", render.ForPunch}, {"silhouette", render.ForSilhouette}, {"cricut", render.ForCricut}, {"none", 0},
			}).labelled("marks", "Crop marks", "punch", "Rings for a punch", "silhouette", "Marks for a Silhouette", "cricut", "Pictures for a Cricut"),
	}
}

func finishOptions() []Option {
	return []Option{
		oneOf("duplex", "Printing the backs", "how backs get behind fronts (default long)", func(p *parsed) *render.Duplex { return &p.page.Duplex },
			words[render.Duplex]{{"long", render.LongEdge}, {"short", render.ShortEdge}, {"manual", render.Manual}, {"fold", render.Fold}}).
			labelled("long", "Two-sided, long edge", "short", "Two-sided, short edge", "manual", "Fronts first, then backs", "fold", "Fold and glue"),
		{Name: "back-offset", Label: "Move the backs by", Value: "X,Y", Kind: Tuple, parse: parseBackOffset,
			Help: "move the backs right and down, as read off the calibration sheet (default 0,0)"},
		Option{Name: "extras", Label: "Also print", Value: "LIST", Kind: List, Choices: extras.names(), parse: parseExtras,
			Help: "any of rules,legend,answers,booklet,box (default none)"}.labelled("rules", "Rule cards"),
		length("card-thickness", "Thickness of a card", "of one card, for the box (default 0.35mm)", func(p *parsed) *render.Length { return &p.page.CardThickness }),
	}
}

// settlePages sets the pages' defaults that depend on other settings.
func (p *parsed) settlePages() error {
	if p.page.Spacing == 0 && !p.given("corner-radius") {
		p.card.CornerRadius = 0 // so that neighbours share whole cuts
	}
	if p.page.Layout != render.Sheets && !p.given("cut-lines") {
		p.page.CutLines = 0
	}
	if p.uploads() && !p.given("duplex") {
		p.page.Duplex = render.Manual // so that the backs follow all the fronts
	}
	return nil
}

// uploads reports whether the cards go to a program that takes nothing else with them.
func (p *parsed) uploads() bool { return p.forShop || p.page.CutLines == render.ForCricut }

func showPaper(j *Job) string {
	paper, _ := papers.nameOf(paperSize{j.page.PaperWidth, j.page.PaperHeight})
	paper = cmp.Or(paper, sides(j.page.PaperWidth, j.page.PaperHeight))
	layout, ok := layouts.nameOf(j.page.Layout)
	if j.forShop {
		layout = shopPaper
	}
	switch {
	case !ok:
		return paper
	case paper == papers[0].name:
		return layout
	}
	return layout + "," + paper
}

// parsePaper reads a paper, a layout, or a layout with the paper of its extras: "shop,letter".
func parsePaper(s *parsed, text string) error {
	first, rest, both := strings.Cut(text, ",")
	if layout, ok := layouts.find(first); ok {
		s.page.Layout, s.forShop = layout, strings.EqualFold(strings.TrimSpace(first), shopPaper)
		if text = rest; !both {
			return nil
		}
	}
	paper, ok := papers.find(text)
	if !ok {
		paper.width, paper.height, _ = parseSides(text)
	}
	if paper.height == 0 {
		names := slices.Concat(papers.names(), layouts.names())
		return fmt.Errorf("%q is not known%s; use %s, or a size such as 320x450mm", text, message.Hint(text, names), strings.Join(names, ", "))
	}
	s.page.PaperWidth, s.page.PaperHeight = paper.width, paper.height
	return nil
}

func parseBackOffset(s *parsed, text string) error {
	x, y, _ := strings.Cut(text, ",")
	var errX, errY error
	s.page.BackOffsetX, errX = render.ParseLength(x)
	s.page.BackOffsetY, errY = render.ParseLength(y)
	if errX != nil || errY != nil {
		return fmt.Errorf("%q is not two lengths; write it like 1.5,-0.5", text)
	}
	return nil
}

func parseExtras(s *parsed, text string) error {
	for name := range strings.SplitSeq(text, ",") {
		extra, err := extras.parse(name)
		if err != nil {
			return err
		}
		s.page.Extras |= extra
	}
	return nil
}

func parseSheets(text string) ([]sheetRange, error) {
	if text == "all" {
		return nil, nil
	}
	var ranges []sheetRange
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.Atoi(strings.TrimSpace(from))
		last, errLast := strconv.Atoi(strings.TrimSpace(to))
		if errFirst != nil || errLast != nil || first < 1 || last < first {
			return nil, fmt.Errorf("%q is not a list of sheets; write it like 3 or 1,4-6", text)
		}
		ranges = append(ranges, sheetRange{first, last})
	}
	return ranges, nil
}
