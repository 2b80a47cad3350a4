package press

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// Each preset is a deck file whose first line, a comment, says what it is for.
//
//go:embed presets/*.toml
var presetFiles embed.FS

const (
	presetOption = "preset"
	noPreset     = "none"
)

// presetLines gives the presets' names, and for each its line.
var presetLines = sync.OnceValues(func() (names words[string], lines map[string]string) {
	files, _ := fs.Glob(presetFiles, "presets/*") // the pattern is sound
	names, lines = words[string]{{noPreset, ""}}, make(map[string]string)
	for _, file := range files {
		data, _ := presetFiles.ReadFile(file)
		line, _, _ := strings.Cut(string(data), "\n")
		names, lines[stem(file)] = append(names, word[string]{stem(file), file}), strings.TrimSpace(strings.TrimPrefix(line, "#"))
	}
	return names, lines
})

func presetOptions() []Option {
	names, lines := presetLines()
	option := oneOf(presetOption, "Made for", "the settings of a shop or cutter, which others override (default none)", func(p *parsed) *string { return &p.preset }, names)
	option.Value, option.Labels, option.prepare = "NAME", lines, (*Job).warnOfOtherSize
	return []Option{option}
}

// onPreset gives the settings with their preset's values wherever they have none.
// A name that is not known is left for its option to refuse.
func (s Settings) onPreset() Settings {
	names, _ := presetLines()
	for _, name := range (Option{Name: presetOption}).used(s.Values) {
		if file, _ := names.find(name); file != "" {
			s.Values = readPreset(file).With(s.With(nil).Values).Values
		}
	}
	return s
}

func readPreset(file string) Settings {
	data, _ := presetFiles.ReadFile(file)
	preset, err := parseDeckFile(file, data, nil)
	if err != nil {
		panic(fmt.Sprintf("press: %s: %v", file, err)) // it is compiled in
	}
	return preset
}

// warnOfOtherSize names the settings that take the pictures away from the size that a preset's shop demands.
func (j *Job) warnOfOtherSize(context.Context) error {
	if j.preset == "" {
		return nil
	}
	shop, err := parse(readPreset(j.preset))
	if err != nil || !shop.forShop {
		return err
	}
	if j.page.Layout == render.Sheets {
		j.warnf(message.Quality, "paper", "these are sheets to print at home, not what %s asks for; for its files, with only the extras on that paper, use {paper} shop,%s", stem(j.preset), showPaper(j))
	}
	if !j.forShop {
		return nil
	}
	var changed []string
	for _, option := range []struct {
		name    string
		differs bool
	}{
		{"shape", j.card.Shape != shop.card.Shape},
		{"size", j.card.Width.String() != shop.card.Width.String() || j.card.Height.String() != shop.card.Height.String()},
		{"corner-radius", shop.given("corner-radius") && j.card.CornerRadius != shop.card.CornerRadius},
		{"bleed", j.page.Bleed.String() != shop.page.Bleed.String()},
		{"cut-lines", j.page.CutLines != shop.page.CutLines},
		{"dpi", j.page.DPI != shop.page.DPI},
	} {
		if option.differs {
			changed = append(changed, "{"+option.name+"}")
		}
	}
	if changed != nil {
		j.warnf(message.Quality, presetOption, "the files are not what %s asks for; to get those, leave out "+message.And(changed), stem(j.preset))
	}
	return nil
}
