package press

import (
	"fmt"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

var (
	crops = words[spec.Crop]{
		{"auto", spec.AutoCrop}, {"circle", spec.CircleCrop}, {"rounded", spec.RoundedCrop}, {"whole", spec.NoCrop},
		{"cutout", spec.CutoutCrop}, {"split", spec.SplitCrop},
	}
	rims = words[render.Rims]{{"auto", render.PhotoRims}, {"none", render.NoRims}, {"colours", render.AllRims}}
)

func photoOptions() []Option {
	return []Option{
		oneOf("photo", "Cut photos to", "how pictures are cut (default auto)", func(p *parsed) *spec.Crop { return &p.load.Crop }, crops).
			labelled("auto", "What suits each", "rounded", "Round corners", "cutout", "The figure, without its paper", "split", "Each figure as a symbol"),
		Option{
			Name: "rim", Label: "Border round photos", Value: "COLOUR", Choices: rims.names(), parse: parseRim, show: showRim,
			Help: "a border round photos: none, colours, one colour, or auto for colours except on flags and the like (default auto)",
		}.labelled("auto", "Colours", "colours", "Colours, on flags too"),
		toggle("captions", "Names under pictures", "print each picture's name under it", func(p *parsed) *bool { return &p.load.Captions }),
	}
}

func parseRim(p *parsed, text string) (err error) {
	if text == "colors" {
		text = "colours"
	}
	if p.load.Rims, err = rims.parse(text); err == nil {
		return nil
	}
	var colour spec.Colour
	if err := colour.UnmarshalText([]byte(text)); err != nil {
		return fmt.Errorf("%w, or choose %s", err, rims)
	}
	p.load.Rims, p.load.RimColour = render.AllRims, colour
	return nil
}

func showRim(j *Job) string {
	if colour, ok := j.load.RimColour.(spec.Colour); ok {
		text, _ := colour.MarshalText() // never fails
		return string(text)
	}
	if !j.given("rim") {
		return "auto"
	}
	name, _ := rims.nameOf(j.load.Rims)
	return name
}
