package main

import (
	"context"
	"strings"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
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
			flags.Lookup("lang").Usage = "the language of the names: " + message.Or(assets.Languages()) + " (default en)"
			return func(ctx context.Context, con *console, names []string) error {
				job, err := typedJob(typed)
				if err != nil {
					return err
				}
				names = strings.FieldsFunc(strings.Join(names, ","), func(r rune) bool { return r == ',' })
				opts := job.PageOptions()
				icons, err := render.Icons(opts.Texts.Language(), names...)
				if err != nil {
					return err
				}
				if asked, used := job.Value("lang"), opts.Texts.Language(); asked != used {
					con.report("note", "the icons have no names in "+asked+", so they have those of "+used)
				}
				if len(*paths) == 0 {
					for _, icon := range icons {
						con.printf("%s\n", icon.Name())
					}
					return nil
				}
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
