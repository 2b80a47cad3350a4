package main

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
	"github.com/deckpress/deckpress/design"
)

func makeCommand() command {
	return command{
		name:    "make",
		args:    "DESIGN|FILE",
		summary: "make a deck to print",
		about: `Makes a deck, proves its rule and writes it.

DESIGN is ` + phrase.Or(design.Names()) + `.
FILE is a deck file (.toml), a zip saved by the studio, or a table of cards.
Flags override a deck file. A length is 85mm, 8.5cm or 3.5in; a bare number is mm.`,
		examples: []string{
			"make dobble -o dobble.pdf",
			"make dobble --symbols photos --back pattern --title \"Our summer\" --extras rules,box",
			"make dobble --per-card 6 --symbols words.txt --paper letter",
			"make mobee --shape square -o mobee.pdf",
			"make hoffman-singleton -o hs.pdf -o hs.svg",
			"make family.toml --pages 3",
		},
		words: design.Names(),
		setup: func(flags *pflag.FlagSet) action {
			save := flags.String("save", "", "also write these settings to a deck `FILE` (.toml)")
			flags.Lookup("save").Annotations = map[string][]string{groupNote: {"Output"}, fileNote: nil}
			typed := declareOptions(flags)
			return func(ctx context.Context, con *console, args []string) error {
				if len(args) == 0 {
					return usageErrorf("name a design (%s) or a file, as in: deckpress make dobble", strings.Join(design.Names(), ", "))
				}
				if err := atMost(1, args); err != nil {
					return err
				}
				if err := output.CheckFormat(*save, output.TOML); err != nil && flags.Changed("save") {
					return usageErrorf("--save: %w", err)
				}
				return makeDeck(ctx, con, args[0], typed, *save)
			}
		},
	}
}

// makeDeck makes the design or file arg with the typed flags, and saves the settings if save is a path.
func makeDeck(ctx context.Context, con *console, arg string, typed job.Values, save string) error {
	disk := new(job.Disk)
	defer disk.Close()
	if err := job.CheckDesign(disk, ".", arg); err != nil {
		return usageError{err}
	}
	stated, err := disk.Values(arg)
	if err != nil {
		return err
	}
	values := stated.With(typed)
	settings, err := parseSettings(values)
	if err != nil {
		return job.Locate(err, disk, arg, typed)
	}
	outputs, cutFiles := settings.Outputs(job.Stem(arg)), settings.CutFiles()
	for _, path := range slices.Concat(outputs, cutFiles, []string{save}) {
		if err := output.CheckFolder(path); err != nil {
			return err
		}
	}

	made, err := job.Start(ctx, settings, job.Env{Files: disk, Progress: con.progress})
	if err == nil && (len(cutFiles) > 0 || slices.ContainsFunc(outputs, job.NeedsPages)) {
		err = made.Render(ctx, 0)
	}
	con.report("warning", made.Warnings...)
	if err != nil {
		return job.Locate(err, disk, arg, typed)
	}

	var groups [][]output.File
	for _, path := range outputs {
		files := made.Files(path)
		files[0].Typed = slices.Contains(typed["output"], files[0].Path)
		groups = append(groups, files)
	}
	for _, path := range cutFiles {
		cuts := made.Cuts(path)
		if len(cuts) == 0 {
			con.report("warning", path+" is not written, since there is no card on those --pages")
		}
		groups = append(groups, cuts)
	}
	if save != "" {
		saved, err := disk.ForDeckFile(values, filepath.Dir(save))
		if err != nil {
			return err
		}
		write := func(_ context.Context, w io.Writer) error { return saved.WriteDeckFile(w) }
		groups = append(groups, []output.File{{Path: save, Write: write, Typed: true}})
	}
	wrote, err := writeFiles(ctx, con, disk.Opened(), groups...)
	if err != nil {
		return err
	}

	con.report("note", slices.Concat(made.Notes, made.Supply.Notes())...)
	if made.Document != nil {
		warnOfStalePages(con, slices.Concat(outputs, cutFiles), len(made.Document.Pages))
	}
	con.printf("%s\n%s\n", strings.Join(made.Summary(), "\n"), wrote)
	return nil
}

// writeFiles writes all the groups or none, and gives the line that names them.
func writeFiles(ctx context.Context, con *console, inputs []string, groups ...[]output.File) (string, error) {
	var names []string
	for _, files := range groups {
		if len(files) > 0 {
			names = append(names, output.Names(files))
		}
	}
	batch := output.Batch{
		Files: slices.Concat(groups...), Inputs: inputs,
		Progress: func(done, total int) { con.progress("Writing files", done, total) },
	}
	return "Wrote " + strings.Join(names, ", "), batch.Write(ctx)
}

func warnOfStalePages(con *console, paths []string, pages int) {
	for _, path := range paths {
		if stale := output.Stale(path, pages); stale != nil {
			con.report("warning", "left from an earlier run, and no part of this deck: "+strings.Join(stale, ", "))
		}
	}
}
