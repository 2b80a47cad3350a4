package press

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

func deckOptions() []Option {
	return []Option{
		{Name: designOption, Label: "Game", Choices: design.Names(), IsPath: isTable,
			parse: into(func(p *parsed) *string { return &p.design }, parseName),
			show:  func(j *Job) string { return j.design }},
		{Name: "per-card", Label: "Symbols on each card", Value: "N", Kind: Number,
			Help:  "symbols on each card (default: dobble 8, mobee 12, twin 6, or the smallest deck that uses all your symbols)",
			parse: into(func(p *parsed) *int { return &p.perCard }, countOr("auto")),
			show:  ofDeck(func(j *Job) string { return perCard(j.Deck) })},
		{Name: "cards", Label: "Number of cards", Value: "N", Kind: Number, Help: "print only so many cards, with the symbols evenly used (default all)",
			parse: into(func(p *parsed) *int { return &p.cards }, countOr("all")),
			show:  ofDeck(func(j *Job) string { return strconv.Itoa(len(j.Deck.Cards)) })},
		{Name: "rule", Label: "Rule of the table", Value: "CARDS:SHARED", Help: "the rule of a table, such as 3:1 or graph (default: inferred)",
			parse: into(func(p *parsed) *design.Rule { return &p.rule }, design.ParseRule),
			show:  ofDeck(func(j *Job) string { return j.Deck.Rule.Code() })},
		oneOf("faces", "Cards show", "what the cards of a graph deck show (default drawn)", func(p *parsed) *faces { return &p.faces },
			words[faces]{{"drawn", drawnFaces}, {"icons", iconFaces}}).labelled("drawn", "Digits and diagrams", "icons", "Symbols"),
		toggle("add-on", "The other 15 fanos too", "add the other 15 fanos to hoffman-singleton", func(p *parsed) *bool { return &p.addOn }),
		{Name: "title", Label: "Title", Value: "TEXT", Help: "the deck's name, on backs, box and footer (default: the design's)",
			parse: func(p *parsed, text string) error {
				p.page.Title = strings.Join(strings.Fields(text), " ")
				return nil
			},
			show: ofDeck((*Job).title)},
	}
}

// ofDeck shows nothing until the deck is chosen.
func ofDeck(show func(*Job) string) func(*Job) string {
	return func(j *Job) string {
		if j.Deck == nil {
			return ""
		}
		return show(j)
	}
}

func symbolOptions() []Option {
	return []Option{
		{Name: "symbols", Label: "Symbols", Value: "SOURCE", Kind: List, Choices: pools.names(), IsPath: isSymbolFile,
			Help: "a folder, zip, picture, word list or spreadsheet; icons, icons:cat,key or numbers; repeatable (default icons)",
			parse: func(p *parsed, text string) error {
				source, err := parseName(text)
				p.sources = append(p.sources, source)
				return err
			}},
		oneOf("fill", "Fill up with", "what makes up for too few symbols (default icons)", func(p *parsed) *pool { return &p.fill },
			append(slices.Clone(pools), word[pool]{"none", noPool})).labelled("none", "Nothing"),
		{Name: "font", Label: "Font", Value: "FILE", IsPath: always, Help: "a TTF, OTF or TTC font for words and the title",
			parse: into(func(p *parsed) *string { return &p.font }, parseName), prepare: (*Job).loadFonts},
	}
}

var shapes = words[render.Shape]{{"round", render.Round}, {"square", render.Square}, {"hex", render.Hex}, {"hex-flat", render.FlatHex}, {"rect", render.Rect}}

func cardOptions() []Option {
	return []Option{
		oneOf("shape", "Shape", "the shape of the cards (default round; square for graph decks)", func(p *parsed) *render.Shape { return &p.card.Shape }, shapes).
			labelled("hex", "Hexagon", "hex-flat", "Hexagon on its side", "rect", "Rectangle"),
		{Name: "size", Label: "Card size", Value: "SIZE", Kind: Number, parse: parseSize, show: (*Job).cardSize,
			Help: "such as 85mm, 3.5in or 63x88mm (default 85mm, or more where symbols would be under 8mm; 63mm for graph decks)"},
		length("corner-radius", "Corner radius", "rounding of the corners (default 3mm; 0 where spacing is 0)", func(p *parsed) *render.Length { return &p.card.CornerRadius }),
		{Name: "background", Label: "Card colour", Value: "COLOUR", Help: "the colour of the faces, as #rrggbb or a name (default white)",
			parse: into(func(p *parsed) *color.Color { return &p.card.Background }, parseColour)},
		length("gap", "Gap between symbols", "least distance between symbols (default 1.5mm)", func(p *parsed) *render.Length { return &p.card.Gap }),
		length("margin", "Margin to the cut", "least distance from a symbol to the cut (default 3mm)", func(p *parsed) *render.Length { return &p.card.Margin }),
		number("size-ratio", "Largest to smallest", "largest to smallest symbol on a card (default 2)", func(p *parsed) *float64 { return &p.card.SizeRatio }),
		length("min-symbol", "Shortest symbol", "shortest allowed symbol (default none)", func(p *parsed) *render.Length { return &p.card.MinSymbol }),
		number("rotate", "Greatest turn", "greatest turn either way, in degrees; 0 keeps symbols upright (default 180)", func(p *parsed) *float64 { return (*float64)(&p.card.Rotate) }),
		{Name: "seed", Label: "Layout number", Value: "N", Kind: Number, Help: "another number gives another layout (default 1)",
			parse: into(func(p *parsed) *uint64 { return &p.card.Seed }, parseSeed),
			show:  func(j *Job) string { return strconv.FormatUint(j.card.Seed, 10) }},
		oneOf("effort", "Search for a dense layout", "how long to search for a dense layout (default normal)", func(p *parsed) *render.Effort { return &p.card.Effort },
			words[render.Effort]{{"draft", render.Draft}, {"normal", render.Normal}, {"best", render.Best}}),
	}
}

// cardSize is the size as laid out, or else as stated.
func (j *Job) cardSize() string {
	width, height := j.card.Width, j.card.Height
	if j.Cards != nil {
		width, height = j.Cards.Size()
	}
	switch {
	case width == 0:
		return ""
	case j.card.Shape == render.Rect && height != 0:
		return sides(width, height)
	}
	return width.String()
}
