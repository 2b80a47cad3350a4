// Package job makes a deck from settings. The command line, deck files and the
// studio all state their settings as [Values], and all run the same [Job].
package job

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
)

// Settings are Values, understood.
type Settings struct {
	values Values

	design         string // a design's name or a table's path
	rule           design.Rule
	perCard, cards int // 0 leaves them to us
	addOn          bool
	faces          faces

	symbols []string
	fill    pool
	lang    string
	font    string
	crop    render.Crop

	card render.CardOptions
	page render.PageOptions
	back back

	outputs, cutFiles []string
	sheets            []sheetRange // nil is all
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

// A back is either ready or a picture yet to be read.
type back struct {
	ready   *render.Back
	picture string
}

type sheetRange struct{ first, last int }

// Parse checks the form of every value. Its errors are [render.OptionError]s.
func Parse(values Values) (Settings, error) {
	s := Settings{
		values: values, design: "dobble", fill: iconPool, lang: "en",
		card: render.DefaultCardOptions(), page: render.DefaultPageOptions(),
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if _, err := findOption(name); err != nil {
			return s, blame(name, err)
		}
	}
	for _, option := range Options() {
		for _, text := range option.used(values) {
			if err := option.parse(&s, text); err != nil {
				return s, blamef(option.Name, "--%s: %w", option.Name, err)
			}
		}
	}
	return s, s.settle()
}

func (s *Settings) given(option string) bool { return len(s.values[option]) > 0 }

// settle sets the defaults that depend on other settings.
func (s *Settings) settle() error {
	if oblong := s.card.Height != 0 && s.card.Height != s.card.Width; oblong && s.given("shape") && s.card.Shape != render.Rect {
		return blamef("size", "only --shape rect has two sides; give --size %v, or --shape rect", s.card.Width)
	}
	if s.card.Height != 0 && !s.given("shape") {
		s.card.Shape = render.Rect
	}
	if s.page.Spacing == 0 && !s.given("corner-radius") {
		s.card.CornerRadius = 0 // so that neighbours share whole cuts
	}
	if s.page.Layout != render.Sheets && !s.given("cut-lines") {
		s.page.CutLines = 0
	}
	if s.page.Duplex == render.Fold && !s.given("back") {
		s.back.ready = render.PatternBack()
	}
	if s.faces == drawnFaces && len(s.symbols) > 0 {
		return blamef("faces", "--faces drawn shows no symbols; use --faces icons, or leave out --symbols")
	}
	return nil
}

// Outputs are the files that were asked for or else the usual one, named stem.
func (s *Settings) Outputs(stem string) []string {
	switch {
	case len(s.outputs) > 0:
		return s.outputs
	case s.page.Layout == render.Tabletop:
		return []string{stem + string(output.PNG)}
	case s.sheets != nil: // a reprint must not replace the whole deck
		stem += "-sheet"
		for _, r := range s.sheets {
			if stem += fmt.Sprint("-", r.first); r.last != r.first {
				stem += fmt.Sprint("to", r.last)
			}
		}
	}
	return []string{stem + string(output.PDF)}
}

// CutFiles are the cut files that were asked for.
func (s *Settings) CutFiles() []string { return s.cutFiles }

// Lang is the language of the icons' names.
func (s *Settings) Lang() string { return s.lang }

// OtherCrop names a crop that is not the one of --photo, and gives "" for that.
func (s *Settings) OtherCrop(crop render.Crop) string {
	if crop == s.crop {
		return ""
	}
	name, _ := crops.nameOf(crop)
	return name
}

// PageOptions are the settings of the pages, without the back and the fonts.
func (s *Settings) PageOptions() render.PageOptions { return s.page }

func findOption(name string) (Option, error) {
	var names []string
	for _, option := range Options() {
		if option.Name == name {
			return option, nil
		}
		names = append(names, option.Name)
	}
	return Option{}, fmt.Errorf("unknown key %q%s; the keys are the flags of \"deckpress help make\"", name, phrase.Hint(name, names))
}

// blame ties err to the option that can cure it, unless it is tied already.
func blame(option string, err error) error {
	if _, tied := errors.AsType[*render.OptionError](err); tied || err == nil {
		return err
	}
	return &render.OptionError{Option: option, Err: err}
}

func blamef(option, format string, args ...any) error {
	return blame(option, fmt.Errorf(format, args...))
}
