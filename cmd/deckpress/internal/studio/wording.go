package studio

import (
	"regexp"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/press"
)

// A remark is an error or a warning in the page's words, with the control that cures it.
type remark struct {
	Option  string `json:"option"`
	Message string `json:"message"`
	Note    bool   `json:"note,omitempty"`
}

func optionNamed(name string) press.Option {
	for _, option := range press.Options() {
		if option.Name == name {
			return option
		}
	}
	return press.Option{Label: name}
}

// asLabel names an option as its control is labelled.
func asLabel(option string) string { return "“" + optionNamed(option).Label + "”" }

// uploadFolder is the start of a path in the store, which the user never saw.
var uploadFolder = regexp.MustCompile(uploadsFolder + `/[A-Za-z0-9]+(/|: )`)

func forPage(err error) string { return uploadFolder.ReplaceAllString(message.Word(err, asLabel), "") }

func remarksOf(warnings []message.Warning) []remark {
	remarks := make([]remark, len(warnings))
	for i, w := range warnings {
		remarks[i] = remark{w.Option, uploadFolder.ReplaceAllString(w.Word(asLabel), ""), w.Note}
	}
	return remarks
}
