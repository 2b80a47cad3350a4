package press

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render"
)

// An Option is one setting: a flag of the command, a key of deck files and a control in the studio.
type Option struct {
	Name    string
	Label   string // what a form calls it
	Group   string // the heading under which it is listed
	Value   string // what the help calls its value, such as LENGTH, COLOUR or FILE
	Help    string
	Kind    Kind
	Choices []string // the words that it takes, perhaps among other values
	// Labels holds what a form calls those of the Choices that do not speak for themselves.
	Labels map[string]string
	// IsPath, if not nil, reports whether a value names a file.
	IsPath func(text string) bool `json:"-"`

	parse func(p *parsed, text string) error
	// prepare, if not nil, runs first thing in Choose, as to read the option's file.
	prepare func(j *Job, ctx context.Context) error
	// show, if not nil, gives the value in force.
	show func(j *Job) string
}

// A Kind is the way in which an option is written.
type Kind int

// The kinds of option.
const (
	Text   Kind = iota
	Number      // a bare number is written without quotes
	Tuple       // several values with commas between them
	Switch      // true or false
	List        // may be given many times
)

// designOption names a design or a table.
const designOption = "design"

// Options lists every option, group by group.
func Options() []Option {
	return slices.Concat(
		group("Output", outputOptions()),
		group("Deck", deckOptions(), mixOptions()),
		group("Symbols", symbolOptions(), listOptions()),
		group("Pictures and words", photoOptions(), wordOptions(), matchOptions()),
		group("Language", languageOptions()),
		group("Cards", cardOptions()),
		group("Sheets", sheetOptions()),
		group("Backs and extras", lookOptions(), finishOptions()))
}

func group(heading string, parts ...[]Option) []Option {
	options := slices.Concat(parts...)
	for i := range options {
		options[i].Group = heading
	}
	return options
}

// used gives the values that count: all of a List, or else the last.
func (o Option) used(values Values) []string {
	texts := values[o.Name]
	if o.Kind == List || len(texts) == 0 {
		return texts
	}
	return texts[len(texts)-1:]
}

// labelled gives the option labels for its choices: a choice, its label, and so on.
func (o Option) labelled(pairs ...string) Option {
	o.Labels = make(map[string]string)
	for pair := range slices.Chunk(pairs, 2) {
		o.Labels[pair[0]] = pair[1]
	}
	return o
}

func always(string) bool { return true }

// into stores what parse gives in a field.
func into[T any](field func(*parsed) *T, parse func(string) (T, error)) func(*parsed, string) error {
	return func(p *parsed, text string) (err error) {
		*field(p), err = parse(text)
		return err
	}
}

func oneOf[T comparable](name, label, help string, field func(*parsed) *T, choices words[T]) Option {
	return Option{
		Name: name, Label: label, Value: "WORD", Help: strings.Replace(help, " (", ": "+choices.String()+" (", 1),
		Choices: choices.names(), parse: into(field, choices.parse),
		show: func(j *Job) string {
			name, _ := choices.nameOf(*field(&j.parsed))
			return name
		},
	}
}

func toggle(name, label, help string, field func(*parsed) *bool) Option {
	return Option{
		Name: name, Label: label, Kind: Switch, Help: help, parse: into(field, words[bool]{{"true", true}, {"false", false}}.parse),
		show: func(j *Job) string { return strconv.FormatBool(*field(&j.parsed)) },
	}
}

func length(name, label, help string, field func(*parsed) *render.Length) Option {
	return Option{
		Name: name, Label: label, Value: "LENGTH", Kind: Number, Help: help, parse: into(field, parseLength),
		show: func(j *Job) string { return field(&j.parsed).String() },
	}
}

func number(name, label, help string, field func(*parsed) *float64) Option {
	return Option{
		Name: name, Label: label, Value: "N", Kind: Number, Help: help, parse: into(field, parseNumber),
		show: func(j *Job) string { return strconv.FormatFloat(*field(&j.parsed), 'f', -1, 64) },
	}
}
