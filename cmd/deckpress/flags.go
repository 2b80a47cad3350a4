package main

import (
	"slices"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/job"
)

// declareOptions makes flags of the named options of a job, or of all if none
// is named. Parsing collects what was typed in the returned values.
func declareOptions(flags *pflag.FlagSet, names ...string) job.Values {
	values := job.Values{}
	for _, option := range job.Options() {
		if option.Name == job.DesignOption || names != nil && !slices.Contains(names, option.Name) {
			continue
		}
		flag := flags.VarPF(collector{option, values}, option.Name, option.Short, option.Help)
		flag.Annotations = map[string][]string{choicesNote: option.Choices}
		if names == nil {
			flag.Annotations[groupNote] = []string{option.Group}
		}
		if option.IsPath != nil {
			flag.Annotations[fileNote] = nil
		}
		if option.Kind == job.Switch {
			flag.NoOptDefVal = "true"
		}
	}
	return values
}

// A collector is a pflag.Value that leaves the understanding to [job.Parse].
type collector struct {
	option job.Option
	values job.Values
}

func (c collector) Set(text string) error {
	c.values[c.option.Name] = append(c.values[c.option.Name], text)
	return nil
}

func (c collector) String() string { return "" }

func (c collector) Type() string {
	if c.option.Kind == job.Switch {
		return "bool"
	}
	return c.option.Value
}

// parseSettings treats a malformed value as bad usage.
func parseSettings(values job.Values) (job.Settings, error) {
	settings, err := job.Parse(values)
	if err != nil {
		return settings, usageError{err}
	}
	return settings, nil
}
