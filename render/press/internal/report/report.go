// Package report gathers what the steps of a job have to tell the user.
package report

import (
	"errors"
	"slices"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

// A Log is the warnings so far.
type Log []message.Warning

// Add leaves the warnings of a copy of the log as they are.
func (l *Log) Add(warnings ...message.Warning) { *l = slices.Concat(*l, warnings) }

// Warnf warns of something that the option, unless that is empty, can cure.
func (l *Log) Warnf(kind message.Kind, option, format string, args ...any) {
	l.Add(message.Warning{Kind: kind, Option: option, Text: message.Errorf(format, args...)})
}

// Notef tells what was decided for the user.
func (l *Log) Notef(option, format string, args ...any) {
	l.Add(message.Warning{Kind: message.Chosen, Note: true, Option: option, Text: message.Errorf(format, args...)})
}

// Blame ties err to the option that can cure it, unless it is tied already.
func Blame(option string, err error) error {
	if _, tied := errors.AsType[*render.OptionError](err); tied || err == nil {
		return err
	}
	return &render.OptionError{Option: option, Err: err}
}

// Blamef is an error that the option can cure.
func Blamef(option, format string, args ...any) error {
	return Blame(option, message.Errorf(format, args...))
}
