package studio

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/design"
)

// tableFolder holds a table of cards and nothing else, in the store and in a saved
// deck. A job looks for pictures beside a table, and must find the same in both.
const tableFolder = "table"

func isDeckFile(name string) bool {
	return output.FormatOf(name) == output.TOML && !strings.HasPrefix(path.Base(name), "._")
}

// open reads the saved deck in a folder of the batch.
func (s *Studio) open(ctx context.Context, b *batch, folder string, out *stream) (event, error) {
	values, err := job.ReadSaved(b.fs(folder))
	if err != nil {
		return event{}, err
	}
	values = values.Without("output", "cut-file").From(folder)
	if _, err := values.MapPaths(func(_ job.Option, name string) (string, error) {
		if !s.store.has(name) {
			return "", fmt.Errorf("the deck needs %s, which did not come with it; open a zip of the deck file with its files", name)
		}
		return name, nil
	}); err != nil {
		return event{}, err
	}
	sources := slices.DeleteFunc(slices.Clone(values["symbols"]), job.IsPool)
	entries, warnings, err := s.read(ctx, values, sources, out)
	if table := values.Args()[0]; err == nil && !slices.Contains(design.Names(), table) {
		if len(values["symbols"]) == 0 {
			entries, err = s.picturesBesideTable(ctx, values)
		}
		if err == nil {
			table, err = b.setApart(table, tableFolder)
			values[job.DesignOption] = []string{table}
		}
	}
	if err != nil {
		return event{Warnings: warnings}, err
	}
	values["symbols"] = slices.DeleteFunc(values["symbols"], func(source string) bool { return !job.IsPool(source) })
	if len(values["symbols"]) == 0 {
		delete(values, "symbols")
	}
	return event{Opened: &project{Values: values, Symbols: entries}, Warnings: warnings}, nil
}

// picturesBesideTable makes entries of them, so that they are shown and saved like any others.
func (s *Studio) picturesBesideTable(ctx context.Context, values job.Values) ([]entry, error) {
	settings, err := job.Parse(values)
	if err != nil {
		return nil, err
	}
	j, err := job.Start(ctx, settings, job.Env{Files: s.store.root.FS(), Cache: s.cache})
	if err != nil {
		return nil, err
	}
	var entries []entry
	for _, symbol := range j.Symbols {
		if e := entryOf(symbol, settings); isFile(e.Faces[0]) {
			entries = append(entries, e)
		}
	}
	return entries, nil
}
