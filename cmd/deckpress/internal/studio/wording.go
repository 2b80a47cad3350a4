package studio

import (
	"cmp"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/press"
	"github.com/deckpress/deckpress/render/spec"
)

// A tongue is the visitor's language: one of [assets.Languages].
type tongue string

// tongueOf gives the first of the browser's languages that has a catalogue.
func tongueOf(r *http.Request) tongue {
	wanted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a garbled header leaves English
	for _, tag := range wanted {
		if base, _, _ := tag.Raw(); slices.Contains(assets.Languages(), base.String()) {
			return tongue(base.String())
		}
	}
	return "en"
}

// decodeWords reads what the page says in a language.
func decodeWords[T any](lang tongue) (words T) {
	toml.Unmarshal(assets.Catalogue(string(lang), "page"), &words) // it is compiled in, and tested
	return words
}

// options lists them all, labelled as the catalogue says, or else as their rows do.
func (t tongue) options() []press.Option {
	words := decodeWords[struct {
		Options map[string]string
		Choices map[string]map[string]string
	}](t)
	options := press.Options()
	for i, option := range options {
		options[i].Label, options[i].Labels = cmp.Or(words.Options[option.Name], option.Label), map[string]string{}
		maps.Copy(options[i].Labels, option.Labels)
		maps.Copy(options[i].Labels, words.Choices[option.Name])
	}
	return options
}

func optionNamed(options []press.Option, name string) press.Option {
	for _, option := range options {
		if option.Name == name {
			return option
		}
	}
	return press.Option{Label: name}
}

// A remark is an error or a warning in the page's words, with the control that cures it.
type remark struct {
	Option  string `json:"option"`
	Message string `json:"message"`
	Note    bool   `json:"note,omitempty"`
}

// uploadFolder is the start of a path in the store, which the user never saw.
var uploadFolder = regexp.MustCompile(uploadsFolder + `/[A-Za-z0-9]+(/|: )`)

// inPageWords has word name each option, and a choice that follows it, as its control does.
func (t tongue) inPageWords(word func(message.Namer) string) string {
	var labels []string
	text := word(func(name string) string {
		option := optionNamed(t.options(), name)
		label := "“" + option.Label + "”"
		// The longest first, so that "hex" is not taken out of "hex-flat".
		for _, choice := range slices.SortedFunc(maps.Keys(option.Labels), func(a, b string) int { return len(b) - len(a) }) {
			labels = append(labels, label+" "+choice, label+": "+option.Labels[choice])
		}
		return label
	})
	return strings.NewReplacer(labels...).Replace(uploadFolder.ReplaceAllString(text, ""))
}

func (t tongue) fault(err error) string {
	return t.inPageWords(func(name message.Namer) string { return message.Word(err, name) })
}

// remarks calls a picture of one of the symbols what its tile does.
func (t tongue) remarks(warnings []message.Warning, symbols []spec.Symbol) []remark {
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
		text := t.inPageWords(func(name message.Namer) string { return asTile.Replace(w.Word(name)) })
		remarks[i] = remark{w.Option, text, w.Note}
	}
	return remarks
}
