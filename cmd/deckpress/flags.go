package main

import (
	"slices"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/host"
	"github.com/deckpress/deckpress/render/press"
)

// designOption is the argument of "make", which is an option to a job.
const designOption = "design"

// declareOptions makes flags of the named options of a job, or of all if none
// is named. Parsing collects what was typed in the returned values.
func declareOptions(flags *pflag.FlagSet, names ...string) press.Values {
	values := press.Values{}
	for _, option := range press.Options() {
		if option.Name == designOption || names != nil && !slices.Contains(names, option.Name) {
			continue
		}
		flag := flags.VarPF(collector{option, values}, option.Name, map[string]string{"output": "o"}[option.Name], option.Help+" (default: "+option.Default+")")
		flag.Annotations = map[string][]string{choicesNote: option.Choices}
		if names == nil {
			flag.Annotations[groupNote] = []string{option.Group}
		}
		if option.IsPath != nil {
			flag.Annotations[fileNote] = []string{"yes"}
		}
		if option.Kind == press.Switch {
			flag.NoOptDefVal = "true"
		}
	}
	return values
}

// A collector is a pflag.Value that leaves the understanding to [press.New].
type collector struct {
	option press.Option
	values press.Values
}

func (c collector) Set(text string) error {
	c.values[c.option.Name] = append(c.values[c.option.Name], text)
	return nil
}

func (c collector) String() string { return "" }

func (c collector) Type() string {
	if c.option.Kind == press.Switch {
		return "bool"
	}
	return c.option.Value
}

// newJob treats a malformed value as bad usage.
func newJob(env press.Env, settings press.Settings) (*press.Job, error) {
	job, err := press.New(env, settings)
	if err != nil {
		return nil, usageError{err}
	}
	return job, nil
}

// typedJob is the job of a command that takes only a few of the options.
func typedJob(typed press.Values) (*press.Job, error) {
	return newJob(host.Env(new(host.Disk)), press.Settings{Values: typed})
}
