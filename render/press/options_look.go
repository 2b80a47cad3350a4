package press

import (
	"context"
	"strconv"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

type lookSettings struct {
	back back
	logo spec.Face
}

func matchOptions() []Option {
	match := oneOf("match", "Matches", "the faces that meet in a match (default any); across gives half the cards only first faces and half only second",
		func(p *parsed) *render.Match { return &p.card.Match }, words[render.Match]{{"any", render.MatchAny}, {"across", render.MatchAcross}},
	).labelled("any", "Any face with any", "across", "First with second, in two piles")
	match.prepare = func(j *Job, _ context.Context) error {
		if j.card.Match != render.MatchAcross || j.given("fill") {
			return nil
		}
		// Icons and numbers have no second face. A deck that cannot have piles is refused later, for that reason.
		deck, err := j.Design()
		if err == nil && deck.Rule.Cards == 2 {
			j.fill = noPool
		}
		return nil
	}
	return []Option{match}
}

func lookOptions() []Option {
	return []Option{
		{Name: "back", Label: "Back", Value: "BACK", Choices: []string{noBack, patternBack}, IsPath: isBackFile, Help: "pattern, a colour or a picture (default none)",
			parse: into(func(p *parsed) *back { return &p.back }, parseBack),
			show: func(j *Job) string {
				switch stated := j.stated.Values["back"]; {
				case len(stated) > 0:
					return stated[len(stated)-1]
				case j.back != back{}:
					return patternBack
				}
				return noBack
			}},
		{Name: "back-title", Label: "Title on the back", Kind: Switch, Help: "set the title on a back that has a colour, a picture or a logo (default: if there is a title)",
			parse: into(func(p *parsed) *bool { return &p.page.Look.TitleOnBack }, words[bool]{{"true", true}, {"false", false}}.parse),
			show:  func(j *Job) string { return strconv.FormatBool(j.titleOnBack()) }},
		{Name: "theme", Label: "Theme", Value: "COLOUR", Help: "the colour of the pattern, the box and the rule cards (default navy and gold)",
			parse: func(p *parsed, text string) (err error) {
				p.page.Look.Theme, err = parseColour(text)
				return err
			}},
		{Name: "logo", Label: "Logo", Value: "FILE", IsPath: always, Help: "a picture to show whole on backs, box and rule cards",
			parse: into(func(p *parsed) *spec.Face { return &p.logo }, func(text string) (spec.Face, error) {
				if _, err := parseName(text); err != nil {
					return spec.Face{}, err
				}
				return spec.Picture(text)
			})},
		oneOf("ink", "Ink", "what to print with (default colour); the other two survive a photocopier", func(p *parsed) *render.Ink { return &p.card.Ink },
			words[render.Ink]{{"colour", render.ColourInk}, {"grey", render.GreyInk}, {"outline", render.OutlineInk}},
		).labelled("colour", "Colour", "grey", "Grey", "outline", "Black outlines"),
	}
}
