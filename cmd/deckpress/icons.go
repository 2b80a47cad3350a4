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
		args:    "[NAME or THEME...]",
		summary: "list the built-in icons, or draw them",
		about: `Lists the built-in icons, a name on each line, in the order in which decks take them.
With -o it draws them, or those that are named, on a labelled contact sheet.

Themes: ` + strings.Join(assets.Themes(), ", ") + ".",
		examples: []string{"icons", "icons animals --lang de -o tiere.pdf", "icons cat key moon -o three.png"},
		setup: func(flags *pflag.FlagSet) action {
			paths := declarePictureOutput(flags, "draw a contact sheet")
			typed := declareOptions(flags, "lang", "dpi")
			flags.Lookup("lang").Usage = "the language of the names: " + message.Or(assets.Languages()) + " (default en)"
			return func(ctx context.Context, con *console, names []string) error {
				job, err := typedJob(typed)
				if err != nil {
					return err
				}
				opts := job.PageOptions()
				icons, err := render.Icons(opts.Texts.Language(), iconNames(names)...)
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
					if len(names) == 0 {
						con.report("themes", strings.Join(assets.Themes(), ", ")+`; "deckpress icons animals" lists one`)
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

// iconNames splits the arguments at commas, and replaces each theme by its icons.
func iconNames(args []string) []string {
	var names []string
	for name := range strings.FieldsFuncSeq(strings.Join(args, ","), func(r rune) bool { return r == ',' }) {
		theme := assets.Theme(strings.ToLower(name))
		if theme == nil {
			names = append(names, name)
		}
		for _, icon := range theme {
			names = append(names, icon.Name)
		}
	}
	return names
}
