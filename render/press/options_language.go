package press

import "github.com/deckpress/deckpress/assets"

type languageSettings struct{}

func languageOptions() []Option {
	var languages words[string]
	for _, lang := range assets.Languages() {
		languages = append(languages, word[string]{lang, lang})
	}
	return []Option{
		oneOf("lang", "Language", "the language of the icons' names (default en)", func(p *parsed) *string { return &p.load.Lang }, languages),
	}
}
