package job

import (
	"slices"
	"strings"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// An Option is one setting: a flag of "make", and a key of a deck file.
type Option struct {
	Name, Short string
	Group       string // the heading in the help
	Value       string // what the help calls its value
	Help        string
	Kind        Kind
	Choices     []string // the words that it takes, perhaps among other values
	// IsPath, if not nil, reports whether a value names a file.
	IsPath func(text string) bool

	parse func(s *Settings, text string) error
}

// A Kind is the way in which an option is written.
type Kind int

// The kinds of option.
const (
	Text   Kind = iota
	Number      // a bare number is written without quotes
	Tuple       // numbers with commas between them
	Switch      // true or false
	List        // may be given many times
)

// DesignOption is the argument of "make", which a deck file has as a key.
const DesignOption = "design"

// used gives the values that count: all of a List, or else the last.
func (o Option) used(values Values) []string {
	texts := values[o.Name]
	if o.Kind == List || len(texts) == 0 {
		return texts
	}
	return texts[len(texts)-1:]
}

// Options lists every setting, in the order of the help.
func Options() []Option {
	return slices.Concat(
		group("Output", outputOptions()), group("Deck", deckOptions()), group("Symbols", symbolOptions()),
		group("Cards", cardOptions()), group("Sheets", sheetOptions()), group("Backs and extras", finishOptions()))
}

func group(heading string, options []Option) []Option {
	for i := range options {
		options[i].Group = heading
	}
	return options
}

func always(string) bool { return true }

func outputOptions() []Option {
	paths := func(list func(*Settings) *[]string, formats ...output.Format) func(*Settings, string) error {
		return func(s *Settings, path string) error {
			*list(s) = append(*list(s), path)
			return output.CheckFormat(path, formats...)
		}
	}
	return []Option{
		{Name: "output", Short: "o", Value: "FILE", Kind: List, IsPath: always,
			Help:  "write a .pdf, a .svg or .png for each page, or the table as .json or .csv; repeatable (default DESIGN.pdf)",
			parse: paths(func(s *Settings) *[]string { return &s.outputs }, output.PDF, output.SVG, output.PNG, output.JSON, output.CSV)},
		{Name: "cut-file", Value: "FILE", Kind: List, IsPath: always,
			Help:  "write the cut paths of each page as .svg or .dxf; repeatable",
			parse: paths(func(s *Settings) *[]string { return &s.cutFiles }, output.SVG, output.DXF)},
		{Name: "pages", Value: "LIST", Kind: Tuple, Help: "write only these sheets, as numbered in the footer: 3 or 1,4-6 (default all)",
			parse: into(func(s *Settings) *[]sheetRange { return &s.sheets }, parseSheets)},
		{Name: "dpi", Value: "N", Kind: Number, Help: "resolution of PNG files and of photos (default 300)",
			parse: into(func(s *Settings) *float64 { return &s.page.DPI }, parseNumber)},
	}
}

func deckOptions() []Option {
	return []Option{
		{Name: DesignOption, Choices: design.Names(), IsPath: isTable,
			parse: into(func(s *Settings) *string { return &s.design }, parseName)},
		{Name: "per-card", Value: "N", Kind: Number,
			Help:  "symbols on each card (default: dobble 8, mobee 12, twin 6, or the smallest deck that uses all your symbols)",
			parse: into(func(s *Settings) *int { return &s.perCard }, countOr("auto"))},
		{Name: "cards", Value: "N", Kind: Number, Help: "print only so many cards, with the symbols evenly used (default all)",
			parse: into(func(s *Settings) *int { return &s.cards }, countOr("all"))},
		{Name: "rule", Value: "CARDS:SHARED", Help: "the rule of a table, such as 3:1 or graph (default: inferred)",
			parse: func(s *Settings, text string) (err error) {
				s.rule, err = design.ParseRule(text)
				return err
			}},
		oneOf("faces", "what the cards of a graph deck show (default drawn)", func(s *Settings) *faces { return &s.faces },
			words[faces]{{"drawn", drawnFaces}, {"icons", iconFaces}}),
		{Name: "add-on", Kind: Switch, Help: "add the other 15 fanos to hoffman-singleton",
			parse: into(func(s *Settings) *bool { return &s.addOn }, words[bool]{{"true", true}, {"false", false}}.parse)},
		{Name: "title", Value: "TEXT", Help: "the deck's name, on backs, box and footer (default: the design's)",
			parse: func(s *Settings, text string) error {
				s.page.Title = strings.Join(strings.Fields(text), " ")
				return nil
			}},
	}
}

func symbolOptions() []Option {
	var languages words[string]
	for _, lang := range assets.Languages() {
		languages = append(languages, word[string]{lang, lang})
	}
	return []Option{
		{Name: "symbols", Value: "SOURCE", Kind: List, Choices: pools.names(), IsPath: isSymbolFile,
			Help: "a folder, zip, picture, word list or CSV file; icons, icons:cat,key or numbers; repeatable (default icons)",
			parse: func(s *Settings, text string) error {
				source, err := parseName(text)
				s.symbols = append(s.symbols, source)
				return err
			}},
		oneOf("fill", "what makes up for too few symbols (default icons)", func(s *Settings) *pool { return &s.fill },
			append(slices.Clone(pools), word[pool]{"none", noPool})),
		oneOf("photo", "the shape to which photos are cut (default auto)", func(s *Settings) *render.Crop { return &s.crop }, crops),
		oneOf("lang", "the language of the icons' names (default en)", func(s *Settings) *string { return &s.lang }, languages),
		{Name: "font", Value: "FILE", IsPath: always, Help: "a TTF, OTF or TTC font for words and the title",
			parse: into(func(s *Settings) *string { return &s.font }, parseName)},
	}
}

func cardOptions() []Option {
	return []Option{
		oneOf("shape", "the shape of the cards (default round; square for graph decks)", func(s *Settings) *render.Shape { return &s.card.Shape }, shapes),
		{Name: "size", Value: "SIZE", Kind: Number, parse: parseSize,
			Help: "such as 85mm, 3.5in or 63x88mm (default 85mm, or more where symbols would be under 8mm; 63mm for graph decks)"},
		length("corner-radius", "rounding of the corners (default 3mm; 0 with --spacing 0)", func(s *Settings) *render.Length { return &s.card.CornerRadius }),
		{Name: "background", Value: "COLOUR", Help: "the colour of the faces, as #rrggbb or a name (default white)",
			parse: func(s *Settings, text string) (err error) {
				s.card.Background, err = parseColour(text)
				return err
			}},
		length("gap", "least distance between symbols (default 1.5mm)", func(s *Settings) *render.Length { return &s.card.Gap }),
		length("margin", "least distance from a symbol to the cut (default 3mm)", func(s *Settings) *render.Length { return &s.card.Margin }),
		{Name: "size-ratio", Value: "N", Kind: Number, Help: "largest to smallest symbol on a card (default 2)",
			parse: into(func(s *Settings) *float64 { return &s.card.SizeRatio }, parseNumber)},
		length("min-symbol", "shortest allowed symbol (default none)", func(s *Settings) *render.Length { return &s.card.MinSymbol }),
		{Name: "rotate", Value: "DEGREES", Kind: Number, Help: "greatest turn either way; 0 keeps symbols upright (default 180)",
			parse: into(func(s *Settings) *float64 { return (*float64)(&s.card.Rotate) }, parseNumber)},
		{Name: "seed", Value: "N", Kind: Number, Help: "another seed gives another layout (default 1)",
			parse: into(func(s *Settings) *uint64 { return &s.card.Seed }, parseSeed)},
		oneOf("effort", "how long to search for a dense layout (default normal)", func(s *Settings) *render.Effort { return &s.card.Effort },
			words[render.Effort]{{"draft", render.Draft}, {"normal", render.Normal}, {"best", render.Best}}),
	}
}

func sheetOptions() []Option {
	return []Option{
		{Name: "paper", Value: "PAPER", Choices: slices.Concat(papers.names(), layouts.names()), parse: parsePaper,
			Help: "a4, letter, a3, legal, a5, tabloid or WxH; card for a card on each page; tabletop for Tabletop Simulator (default a4)"},
		length("page-margin", "the border that the printer cannot reach (default 6.35mm)", func(s *Settings) *render.Length { return &s.page.PageMargin }),
		length("spacing", "space between cards; 0 shares cuts (default 2mm)", func(s *Settings) *render.Length { return &s.page.Spacing }),
		length("bleed", "how far to print past the cut (default 0)", func(s *Settings) *render.Length { return &s.page.Bleed }),
		oneOf("cut-lines", "guides for cutting (default outline; none with --paper card)", func(s *Settings) *render.CutLines { return &s.page.CutLines },
			words[render.CutLines]{{"outline", render.Outlines}, {"marks", render.CropMarks}, {"both", render.Outlines | render.CropMarks}, {"none", 0}}),
	}
}

func finishOptions() []Option {
	return []Option{
		{Name: "back", Value: "BACK", Choices: []string{patternBack, noBack}, IsPath: isBackFile, Help: "pattern, a colour or a picture (default none)",
			parse: into(func(s *Settings) *back { return &s.back }, parseBack)},
		oneOf("duplex", "how backs get behind fronts (default long)", func(s *Settings) *render.Duplex { return &s.page.Duplex },
			words[render.Duplex]{{"long", render.LongEdge}, {"short", render.ShortEdge}, {"manual", render.Manual}, {"fold", render.Fold}}),
		{Name: "back-offset", Value: "X,Y", Kind: Tuple, parse: parseBackOffset,
			Help: "move the backs right and down; see \"deckpress calibrate\" (default 0,0)"},
		{Name: "extras", Value: "LIST", Kind: List, Choices: extras.names(), parse: parseExtras,
			Help: "any of rules,legend,answers,booklet,box (default none)"},
		length("card-thickness", "of one card, for the box (default 0.35mm)", func(s *Settings) *render.Length { return &s.page.CardThickness }),
	}
}

// into stores what parse gives in a field of the settings.
func into[T any](field func(*Settings) *T, parse func(string) (T, error)) func(*Settings, string) error {
	return func(s *Settings, text string) (err error) {
		*field(s), err = parse(text)
		return err
	}
}

func oneOf[T comparable](name, help string, field func(*Settings) *T, choices words[T]) Option {
	return Option{Name: name, Value: "WORD", Help: strings.Replace(help, " (", ": "+choices.String()+" (", 1),
		Choices: choices.names(), parse: into(field, choices.parse)}
}

func length(name, help string, field func(*Settings) *render.Length) Option {
	return Option{Name: name, Value: "LENGTH", Kind: Number, Help: help, parse: into(field, parseLength)}
}
