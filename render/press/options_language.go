package press

import (
	"cmp"
	"context"
	"fmt"

	"golang.org/x/text/language"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/wording"
)

const maxTextsBytes = 1 << 20

type languageSettings struct {
	lang      string // any tag, where load.Lang is the nearest that has a catalogue
	textsFile string
}

func languageOptions() []Option {
	languages := assets.Languages()
	return []Option{
		{Name: "lang", Label: "Language", Value: "TAG", Choices: languages, Labels: wording.LanguageNames(),
			Help:  "the language of all printed texts and of the icons' names: " + message.Or(languages) + "; any other tag chooses only letter forms (default en)",
			parse: parseLang, prepare: (*Job).noteLanguage,
			show: func(j *Job) string { return cmp.Or(j.lang, "en") }},
		{Name: "texts", Label: "Own wording", Value: "FILE", IsPath: always,
			Help:  "a TOML file that replaces any printed text: house rules, a dedication, another language (default none)",
			parse: into(func(p *parsed) *string { return &p.textsFile }, parseName), prepare: (*Job).loadTexts},
	}
}

func parseLang(p *parsed, text string) (err error) {
	if p.page.Texts, err = render.NewTexts(text, nil); err != nil {
		return err
	}
	p.lang, p.load.Lang = language.Make(text).String(), p.page.Texts.Language()
	return nil
}

// noteLanguage tells what will not be printed in the language that was asked for.
func (j *Job) noteLanguage(context.Context) error {
	if j.lang == "" {
		return nil
	}
	base, _, _ := language.Make(j.lang).Raw()
	switch {
	case base.String() != j.load.Lang && j.textsFile == "":
		j.notef("texts", "there are no texts in %s, so they and the icons' names are English; give your own with {texts}", j.lang)
	case base.String() == j.load.Lang && j.lang != j.load.Lang:
		j.notef("lang", "%s gets the texts of %s", j.lang, j.load.Lang)
	}
	if base.String() != "en" && j.page.Extras&render.Booklet != 0 {
		j.notef("extras", "the booklet is only in English")
	}
	return nil
}

func (j *Job) loadTexts(context.Context) error {
	if j.textsFile == "" {
		return nil
	}
	data, err := readFile(j.files, j.textsFile, maxTextsBytes)
	if err != nil {
		return err
	}
	if j.page.Texts, err = render.NewTexts(j.Value("lang"), data); err != nil {
		return fmt.Errorf("%s: %w", j.textsFile, err)
	}
	j.page.Fonts = j.fonts // which its letters may need
	return nil
}

// printedTitle is empty where the deck has only its design's name, which the texts then give in their language.
func (j *Job) printedTitle() string {
	if j.page.Title == "" && j.Deck.Design != "" {
		return ""
	}
	return j.title()
}
