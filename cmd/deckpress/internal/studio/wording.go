package studio

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/press"
	"github.com/deckpress/deckpress/render/spec"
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

// choiceLabels names a choice that follows its option as the control does.
var choiceLabels = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for _, option := range press.Options() {
		// The longest first, so that "hex" is not taken out of "hex-flat".
		for _, choice := range slices.SortedFunc(maps.Keys(option.Labels), func(a, b string) int { return len(b) - len(a) }) {
			pairs = append(pairs, asLabel(option.Name)+" "+choice, asLabel(option.Name)+": "+option.Labels[choice])
		}
	}
	return strings.NewReplacer(pairs...)
})

func inPageWords(text string) string {
	return choiceLabels().Replace(uploadFolder.ReplaceAllString(text, ""))
}

func forPage(err error) string { return inPageWords(message.Word(err, asLabel)) }

// remarksOf calls a picture of one of the symbols what its tile does.
func remarksOf(warnings []message.Warning, symbols []spec.Symbol) []remark {
	var framed, whole []string
	for _, symbol := range symbols {
		for _, face := range symbol.Faces {
			name := cmp.Or(symbol.Name, path.Base(face.File))
			if frame, _ := face.Frame.MarshalText(); face.Frame != (spec.Frame{}) {
				framed = append(framed, face.File+"#xywh="+string(frame), name)
			}
			if face.File != "" {
				whole = append(whole, face.File, name)
			}
		}
	}
	asTile := strings.NewReplacer(append(framed, whole...)...)
	remarks := make([]remark, len(warnings))
	for i, w := range warnings {
		remarks[i] = remark{w.Option, inPageWords(asTile.Replace(w.Word(asLabel))), w.Note}
	}
	return remarks
}
