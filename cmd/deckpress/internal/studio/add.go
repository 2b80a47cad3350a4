package studio

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"maps"
	"net/http"
	"path"
	"slices"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press"
	"github.com/deckpress/deckpress/render/spec"
)

// add sends the symbols of the settings that can be drawn, as the page holds them, and the fault of any other.
func (s *studio) add(r *http.Request, settings press.Settings, out *stream) error {
	symbols, warnings, err := s.own(r.Context(), settings, out)
	out.send(event{Added: symbols, Remarks: out.lang.remarks(warnings, symbols)})
	return err
}

// listOptions have done their work once the rows of a list are symbols.
var listOptions = []string{"columns", "header", "divider", "numbering", "without"}

// own reads symbols, whatever is wrong with settings that do not concern them.
func (s *studio) own(ctx context.Context, settings press.Settings, out *stream) (described []spec.Symbol, warnings []message.Warning, err error) {
	reading := settings.With(nil)
	maps.DeleteFunc(reading.Values, func(option string, _ []string) bool {
		return !slices.Contains(listOptions, option) && !slices.Contains([]string{"symbols", "encoding", "lang", "font", "photo"}, option)
	})
	j, err := s.newJob(reading, out)
	if err != nil {
		return nil, nil, err
	}
	symbols, err := j.Own(ctx)
	for _, symbol := range symbols {
		described = append(described, symbol.Spec())
	}
	// The preview tells how they print.
	return described, slices.DeleteFunc(j.Warnings, func(w message.Warning) bool { return w.Kind == message.Alike || w.Kind == message.Quality }), err
}

// open sends the saved deck at the query's path, with all its symbols that can be used.
func (s *studio) open(r *http.Request, _ press.Settings, out *stream) error {
	settings, err := press.Open(s.env, r.URL.Query().Get("path"))
	if err != nil {
		return err
	}
	settings = settings.With(noOutputs)
	symbols, warnings, faults := s.own(r.Context(), settings, out)
	// A font that cannot be read, for one, must not cost the user the deck.
	var dropped error
	for fault, ok := errors.AsType[*render.OptionError](faults); ok && fault.Option != "symbols" && settings.Values[fault.Option] != nil; {
		settings, dropped = settings.With(press.Values{fault.Option: nil}), errors.Join(dropped, faults)
		symbols, warnings, faults = s.own(r.Context(), settings, out)
		fault, ok = errors.AsType[*render.OptionError](faults)
	}
	if photo := settings.Values["photo"]; slices.Contains(photo, "split") || slices.Contains(photo, "faces") { // each is a symbol now, and later photos are to stay whole
		settings = settings.With(press.Values{"photo": nil})
	}
	if table := settings.Values["design"]; table != nil && !slices.Contains(design.Names(), table[0]) {
		if len(settings.Values["symbols"])+len(settings.Symbols) == 0 {
			symbols = s.picturesBesideTable(r.Context(), settings)
		}
		if table[0], err = s.setApart(r.Context(), table[0]); err != nil {
			return err
		}
	}
	settings = settings.With(press.Values{"symbols": slices.DeleteFunc(settings.Values["symbols"], func(source string) bool { return !press.IsStock(source) })})
	maps.DeleteFunc(settings.Values, func(option string, _ []string) bool { return slices.Contains(listOptions, option) })
	settings.Symbols = symbols
	warnings = slices.DeleteFunc(warnings, func(w message.Warning) bool { return w.Note }) // the tiles show how a list was read
	out.send(event{Opened: &settings, Remarks: out.lang.remarks(warnings, symbols)})
	return errors.Join(dropped, faults)
}

// picturesBesideTable makes symbols of them, so that they are shown and saved like any others.
func (s *studio) picturesBesideTable(ctx context.Context, settings press.Settings) (pictures []spec.Symbol) {
	j, err := s.newJob(settings, nil)
	if err != nil || j.Choose(ctx) != nil {
		return nil // the preview will tell
	}
	for _, symbol := range j.Symbols {
		if symbol.Faces()[0].File != "" {
			pictures = append(pictures, symbol.Spec())
		}
	}
	return pictures
}

// setApart copies a table into a folder of its own, where a job finds no pictures beside it that the page does not show.
func (s *studio) setApart(ctx context.Context, table string) (string, error) {
	_, files := press.Pack(s.env, press.Settings{Values: press.Values{"design": {table}}})
	copied := path.Join(uploadsFolder, rand.Text(), path.Base(table))
	return copied, s.write(copied, func(w io.Writer) error { return files[1].Write(ctx, w) })
}
