package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/press"
)

func textsCommand() command {
	return command{
		name:    "texts",
		summary: "write the printed texts to a file, to put in your own words",
		about: `Writes every text of the rule cards, box, legend, answers, footer and calibration sheet,
and the icons' names. Edit the file, and give it to "deckpress make --texts".
A file that is there already is never replaced.`,
		examples: []string{"texts", "texts --lang de -o hausregeln.toml"},
		setup: func(flags *pflag.FlagSet) action {
			path := flags.StringP("output", "o", "texts.toml", "the `FILE` to write")
			flags.Lookup("output").Annotations = map[string][]string{fileNote: {"yes"}}
			typed := declareOptions(flags, "lang")
			flags.Lookup("lang").Usage = "the language to start from; English if it has no texts (default en)"
			return func(ctx context.Context, con *console, _ []string) error {
				job, err := typedJob(typed)
				if err != nil {
					return err
				}
				texts, err := render.TextsFile(job.Value("lang"))
				if err != nil {
					return err
				}
				if _, err := os.Lstat(*path); err == nil {
					return fmt.Errorf("%s exists and may hold your own words, so it will not be overwritten; choose another name with -o", *path)
				}
				write := func(_ context.Context, w io.Writer) error {
					_, err := w.Write(texts)
					return err
				}
				return writeAndName(ctx, con, nil, []press.File{{Path: *path, Write: write}})
			}
		},
	}
}
