package press

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/spec"
)

// A Supply tells where a deck's symbols came from.
type Supply struct {
	Own, Icons, Numbers int
	Spare               []render.Symbol // the user's symbols for which the deck has no place
	// Advice, if not nil, says how to get a deck that takes exactly the user's
	// symbols. Where settings alone can do that, Exact holds them.
	Advice error
	Exact  Values
}

func (s Supply) withAdvice(text error) error {
	if s.Advice == nil {
		return text
	}
	return message.Errorf("%w; %w", text, s.Advice)
}

// noteFilling says what filled the deck up, unless that goes without saying.
func (j *Job) noteFilling() {
	var added []string
	if j.Supply.Icons > 0 {
		added = append(added, message.Count(j.Supply.Icons, "built-in icon"))
	}
	if j.Supply.Numbers > 0 {
		added = append(added, message.Count(j.Supply.Numbers, "number"))
	}
	switch {
	case j.Supply.Own > 0 && added != nil:
		j.notef("fill", "%w", j.Supply.withAdvice(fmt.Errorf("filled up your %s with %s", message.Count(j.Supply.Own, "symbol"), message.And(added))))
	case len(added) == 2:
		j.notef("fill", "the icons ran out, so the deck is filled up with numbers: it has %s", message.And(added))
	}
}

// Own draws the user's symbols: the Symbols of the settings, and then those of
// every source but the built-in sets. It drops what is there twice. With an error
// come the symbols that could be read.
func (j *Job) Own(ctx context.Context) (own []render.Symbol, err error) {
	defer func() { err = j.finish(err) }()
	if err := j.loadFonts(ctx); err != nil {
		return nil, blame("font", err)
	}
	return j.loadOwn(ctx)
}

func (j *Job) loadOwn(ctx context.Context) ([]render.Symbol, error) {
	described := slices.Clone(j.stated.Symbols)
	var faults []error
	for _, source := range j.sources {
		symbols, err := j.describe(ctx, source)
		described, faults = append(described, symbols...), append(faults, err)
	}
	own, err := j.draw(ctx, described)
	return own, cmp.Or(ctx.Err(), blame("symbols", errors.Join(append(faults, err)...)))
}

// describe lists the symbols of one source.
func (j *Job) describe(ctx context.Context, source string) (symbols []spec.Symbol, err error) {
	if names, ok := strings.CutPrefix(source, pickedIcons); ok {
		return j.pickIcons(names)
	}
	if isPool(source) {
		if _, err := fs.Stat(j.files, source); err == nil {
			j.warnf(message.Reading, "symbols", "{symbols} %s is the built-in set; for your own folder of that name, give {symbols} ./%[1]s", source)
		}
		return nil, nil
	}
	symbols, warnings, err := render.List(ctx, j.files, source, j.list)
	j.warn(warnings...)
	return symbols, err
}

// pickIcons describes the icons of a list such as "cat,key".
func (j *Job) pickIcons(list string) (picked []spec.Symbol, err error) {
	var names []string
	for name := range strings.SplitSeq(list, ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, errors.New("no icon is named; write it like icons:cat,key")
	}
	icons, err := render.Icons(j.load.Lang, names...)
	for _, icon := range icons {
		picked = append(picked, icon.Spec())
	}
	return picked, err
}
