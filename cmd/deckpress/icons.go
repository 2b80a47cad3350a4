package main

import (
	"context"
	"strings"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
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
				settings, err := parseSettings(typed)
				if err != nil {
					return err
				}
				var icons []render.Symbol
				if len(names) > 0 {
					icons, err = job.PickIcons(settings.Lang(), strings.Join(names, ","))
				} else {
					icons, err = render.Icons(settings.Lang())
				}
				if err != nil {
					return err
				}
				if len(*paths) == 0 {
					for _, icon := range icons {
						con.printf("%s\n", icon.Name())
					}
					return nil
				}
				opts := settings.PageOptions()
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
