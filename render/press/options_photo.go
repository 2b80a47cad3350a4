package press

import "github.com/deckpress/deckpress/render"

var crops = words[render.Crop]{{"auto", render.AutoCrop}, {"circle", render.CircleCrop}, {"rounded", render.RoundedCrop}, {"whole", render.NoCrop}}

func photoOptions() []Option {
	return []Option{
		oneOf("photo", "Cut photos to", "the shape to which photos are cut (default auto)", func(p *parsed) *render.Crop { return &p.load.Crop }, crops).
			labelled("auto", "What suits each", "rounded", "Round corners"),
	}
}
