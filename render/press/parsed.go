package press

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// parsed are Settings, understood.
type parsed struct {
	stated Settings

	design         string // a design's name or a table's path
	rule           design.Rule
	perCard, cards int // 0 leaves them to us
	addOn          bool
	faces          faces

	sources []string // of symbols
	fill    pool
	font    string

	list render.ListOptions
	load render.LoadOptions
	card render.CardOptions
	page render.PageOptions

	mixSettings
	languageSettings
	lookSettings
	shopSettings
}

type faces int

const (
	unsaidFaces faces = iota
	drawnFaces
	iconFaces
)

// A pool is a built-in set, from which a deck takes as many symbols as it needs.
type pool int

const (
	noPool pool = iota
	iconPool
	numberPool
)

// parse checks the form of every value.
func parse(settings Settings) (parsed, error) {
	p := parsed{
		stated: settings.onPreset(), design: "dobble", fill: iconPool,
		load: render.LoadOptions{Lang: "en"}, card: render.DefaultCardOptions(), page: render.DefaultPageOptions(),
	}
	for _, name := range slices.Sorted(maps.Keys(settings.Values)) {
		if _, err := findOption(name); err != nil {
			return p, blame(name, err)
		}
	}
	var fault error // the first; the other values still count for Job.Value
	for _, option := range Options() {
		for _, text := range option.used(p.stated.Values) {
			if err := option.parse(&p, text); err != nil && fault == nil {
				fault = blamef(option.Name, "{"+option.Name+"}: %w", err)
			}
		}
	}
	fault = cmp.Or(fault, p.settle())
	return p, fault
}

func (p *parsed) given(option string) bool { return len(p.stated.Values[option]) > 0 }

// namesSymbols reports whether the user has said anything about the symbols.
func (p *parsed) namesSymbols() bool { return len(p.sources)+len(p.stated.Symbols) > 0 }

// settle sets the defaults that depend on other settings.
func (p *parsed) settle() error {
	if oblong := p.card.Height != 0 && p.card.Height != p.card.Width; oblong && p.given("shape") && p.card.Shape != render.Rect {
		return blamef("size", "only {shape} rect has two sides; give {size} %v, or {shape} rect", p.card.Width)
	}
	if p.card.Height != 0 && !p.given("shape") {
		p.card.Shape = render.Rect
	}
	if p.faces == drawnFaces && len(p.sources) > 0 {
		return blamef("faces", "{faces} drawn shows no symbols; use {faces} icons, or leave out {symbols}")
	}
	if p.page.Duplex == render.Fold && !p.given("back") {
		p.back.ready = render.PatternBack()
	}
	p.list.Lang = p.load.Lang
	return p.settlePages()
}

func findOption(name string) (Option, error) {
	var names []string
	for _, option := range Options() {
		if option.Name == name {
			return option, nil
		}
		names = append(names, option.Name)
	}
	return Option{}, fmt.Errorf("unknown key %q%s; the keys are the options of make", name, message.Hint(name, names))
}

// Value is the value in force for an option, as it would be written: the stated
// one, or else the default, as far as the job has settled it.
func (j *Job) Value(option string) string {
	o, err := findOption(option)
	switch {
	case err != nil:
		return ""
	case o.show != nil:
		return o.show(j)
	}
	return strings.Join(o.used(j.stated.Values), ",")
}

// PageOptions are the settings of the pages, without the back and the fonts.
func (j *Job) PageOptions() render.PageOptions { return j.page }

// ListOptions are the settings by which lists are read.
func (j *Job) ListOptions() render.ListOptions { return j.list }
