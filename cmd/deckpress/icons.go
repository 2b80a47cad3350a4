package main

import (
	"context"
	"strings"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/render"
)

func iconsCommand() command {
	return command{
		name:    "icons",
		args:    "[NAME...]",
		summary: "list the built-in icons, or draw them",
		about: `Lists the built-in icons, a name on each line, in the order in which decks take them.
With -o it draws them, or those that are named, on a labelled contact sheet.`,
		examples: []string{"icons", "icons --lang de -o icons.pdf", "icons cat key moon -o three.png"},
		setup: func(flags *pflag.FlagSet) action {
			paths := declarePictureOutput(flags, "draw a contact sheet")
			typed := declareOptions(flags, "lang", "dpi")
			return func(ctx context.Context, con *console, names []string) error {
				job, err := typedJob(typed)
				if err != nil {
					return err
				}
				names = strings.FieldsFunc(strings.Join(names, ","), func(r rune) bool { return r == ',' })
				icons, err := render.Icons(job.Value("lang"), names...)
				if err != nil {
					return err
				}
				if len(*paths) == 0 {
					for _, icon := range icons {
						con.printf("%s\n", icon.Name())
					}
					return nil
				}
				opts := job.PageOptions()
				opts.Title = "Icons"
				doc, err := render.ContactSheet(icons, opts)
				if err != nil {
					return err
				}
				return writeChart(ctx, con, doc, *paths)
			}
		},
	}
}
