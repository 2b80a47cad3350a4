package main

import (
	"context"
	"embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/design/message"
)

//go:embed completion
var completionTemplates embed.FS

var shells = []string{"bash", "zsh", "fish"}

// The templates in the completion folder see a list of these.
type (
	completedCommand struct {
		Name, Summary string
		Words         []string
		Flags         []completedFlag
	}
	completedFlag struct {
		Name, Short      string
		Choices          []string
		TakesValue, File bool
	}
)

func completionCommand() command {
	return command{
		name:    "completion",
		args:    "SHELL",
		summary: "print a script that completes commands and flags",
		about: `Prints the completion script for ` + message.Or(shells) + `. Load it in the shell's start-up file:

  bash   eval "$(deckpress completion bash)"
  zsh    eval "$(deckpress completion zsh)"
  fish   deckpress completion fish | source`,
		examples: []string{"completion bash"},
		words:    shells,
		setup: func(*pflag.FlagSet) action {
			return func(_ context.Context, con *console, args []string) error {
				if len(args) != 1 || !slices.Contains(shells, args[0]) {
					return usageErrorf("name one shell: %s", message.Or(shells))
				}
				scripts, err := template.New("").Funcs(template.FuncMap{"join": strings.Join}).ParseFS(completionTemplates, "completion/*")
				if err != nil {
					return fmt.Errorf("built-in completion scripts: %w", err)
				}
				return scripts.ExecuteTemplate(con.out, args[0]+".tmpl", completedCommands())
			}
		},
	}
}

func completedCommands() []completedCommand {
	var all []completedCommand
	help := completedCommand{Name: "help", Summary: "explain a command"}
	for _, cmd := range commands() {
		completed := completedCommand{Name: cmd.name, Summary: strings.ReplaceAll(cmd.summary, "'", ""), Words: cmd.words}
		flags, _ := cmd.flags()
		flags.VisitAll(func(f *pflag.Flag) {
			_, file := f.Annotations[fileNote]
			completed.Flags = append(completed.Flags, completedFlag{
				Name: f.Name, Short: f.Shorthand, Choices: f.Annotations[choicesNote], TakesValue: f.NoOptDefVal == "", File: file,
			})
		})
		all, help.Words = append(all, completed), append(help.Words, cmd.name)
	}
	return append(all, help)
}
