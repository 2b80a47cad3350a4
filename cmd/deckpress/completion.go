package main

import (
	"context"
	"embed"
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
type completedCommand struct {
	Name, Summary string
	Words         []string
	Flags         []*pflag.Flag
}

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
		run: func(_ context.Context, con *console, args []string) error {
			if len(args) != 1 || !slices.Contains(shells, args[0]) {
				return usageErrorf("name one shell: %s", message.Or(shells))
			}
			scripts := template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join}).ParseFS(completionTemplates, "completion/*"))
			return scripts.ExecuteTemplate(con.out, args[0]+".tmpl", completedCommands())
		},
	}
}

func completedCommands() []completedCommand {
	var all []completedCommand
	help := completedCommand{Name: "help", Summary: "explain a command"}
	for _, cmd := range commands() {
		completed := completedCommand{Name: cmd.name, Summary: strings.ReplaceAll(cmd.summary, "'", ""), Words: cmd.words}
		flags, _ := cmd.flags()
		flags.VisitAll(func(f *pflag.Flag) { completed.Flags = append(completed.Flags, f) })
		all, help.Words = append(all, completed), append(help.Words, cmd.name)
	}
	return append(all, help)
}
