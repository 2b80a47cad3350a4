package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// Annotations of a flag, for help and the templates of completion.
const (
	groupNote   = "group"   // the heading under which the help lists it
	choicesNote = "choices" // the words that it takes
	fileNote    = "file"    // "yes" if it takes a path
)

const helpWidth = 100

func printOverview(w io.Writer) {
	fmt.Fprint(w, "deckpress makes card decks to print, cut and play.\n\nUsage: deckpress COMMAND [flags]\n\nCommands:\n")
	for _, cmd := range commands() {
		fmt.Fprintf(w, "  %-11s %s\n", cmd.name, cmd.summary)
	}
	fmt.Fprint(w, `
Examples:
  deckpress make dobble
  deckpress make dobble --symbols photos --back pattern -o family.pdf
  deckpress serve

"deckpress help COMMAND" explains a command and its flags.
`)
}

func printHelp(w io.Writer, cmd command, flags *pflag.FlagSet) {
	usage := strings.TrimSpace("deckpress " + cmd.name + " " + cmd.args)
	if flags.HasFlags() {
		usage += " [flags]"
	}
	fmt.Fprintf(w, "Usage: %s\n\n%s\n\nExamples:\n", usage, strings.TrimSpace(cmd.about))
	for _, example := range cmd.examples {
		fmt.Fprintf(w, "  deckpress %s\n", example)
	}

	var groups []*pflag.FlagSet
	list := func(f *pflag.Flag, heading string) {
		if len(groups) == 0 || groups[len(groups)-1].Name() != heading {
			group := pflag.NewFlagSet(heading, pflag.ContinueOnError)
			group.SortFlags = false
			groups = append(groups, group)
		}
		// The wrapper keeps pflag from printing "[=true|false]" after a switch.
		shown := *f
		shown.Value = struct{ pflag.Value }{f.Value}
		groups[len(groups)-1].AddFlag(&shown)
	}
	for _, name := range cmd.common {
		list(flags.Lookup(name), "Most people need only these")
	}
	flags.VisitAll(func(f *pflag.Flag) {
		if !slices.Contains(cmd.common, f.Name) {
			list(f, append(f.Annotations[groupNote], "Flags")[0])
		}
	})
	for _, group := range groups {
		fmt.Fprintf(w, "\n%s:\n%s", group.Name(), group.FlagUsagesWrapped(helpWidth))
	}
}
