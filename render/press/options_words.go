package press

import (
	"image/color"
	"strings"

	"github.com/deckpress/deckpress/render/spec"
)

func wordOptions() []Option {
	return []Option{{
		Name: "word-colour", Label: "Colour of words", Value: "COLOUR", Choices: []string{"auto"},
		Help:  "the ink of words: a colour, or auto for one of nine to each word (default auto)",
		parse: into(func(p *parsed) *color.Color { return &p.card.WordColour }, parseWordColour),
		show: func(j *Job) string {
			if ink, ok := j.card.WordColour.(spec.Colour); ok {
				text, _ := ink.MarshalText()
				return string(text)
			}
			return "auto"
		},
	}}
}

func parseWordColour(text string) (color.Color, error) {
	if strings.EqualFold(text, "auto") {
		return nil, nil
	}
	return parseColour(text)
}
