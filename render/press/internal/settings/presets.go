package settings

import (
	"embed"
	"strings"
)

// Each preset is a deck file whose first line, a comment, says what it is for.
//
//go:embed presets/*.toml
var presetFiles embed.FS

func (p *Parsed) presetOption() Option {
	names, lines := words[string]{{None, ""}}, make(map[string]string)
	files, _ := presetFiles.ReadDir("presets") // it is compiled in
	for _, file := range files {
		data, _ := presetFiles.ReadFile("presets/" + file.Name())
		line, _, _ := strings.Cut(string(data), "\n")
		name := Stem(file.Name())
		names, lines[name] = append(names, word[string]{name, name}), strings.Trim(line, "# \r")
	}
	option := oneOf("preset", "Made for", "the settings for a purpose, a shop or a cutter, which others override", &p.preset, names)
	option.Value, option.Labels = "NAME", lines
	return option
}

// Preset gives the values that a preset states, or nil if there is none of that name.
func Preset(name string) Values {
	preset, _ := readDeckFile(presetFiles, "presets/"+strings.ToLower(strings.TrimSpace(name))+".toml") // the tests make every preset
	return preset.Values
}

// onPreset gives the settings with their preset's values wherever they have none.
func (s Settings) onPreset() Settings {
	for _, name := range (Option{Name: "preset"}).used(s.Values) {
		preset := Preset(name)
		if len(s.Symbols) > 0 {
			delete(preset, "symbols")
		}
		s = s.With(nil)
		for option, value := range preset {
			if s.Values[option] == nil {
				s.Values[option], s.lines[option] = value, "preset "+name
			}
		}
	}
	return s
}
