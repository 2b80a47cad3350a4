package source

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/deckpress/deckpress/design/message"
)

// problems gathers what is wrong with many files, to be reported in one go.
// Those with the same cause share a line.
type problems struct {
	causes []error
	places map[string][]string // by cause
}

func (p *problems) add(place string, cause error) {
	if pathError, ok := cause.(*fs.PathError); ok {
		cause = pathError.Err // the place names the file
	}
	if errors.Is(cause, fs.ErrNotExist) {
		cause = fmt.Errorf("%w; check its name and folder", cause)
	}
	if p.places == nil {
		p.places = make(map[string][]string)
	}
	places, known := p.places[cause.Error()]
	if !known {
		p.causes = append(p.causes, cause)
	}
	if place != "" {
		places = append(places, message.Printable(place))
	}
	p.places[cause.Error()] = places
}

func (p *problems) err() error {
	lines := make([]error, len(p.causes))
	for i, cause := range p.causes {
		lines[i] = cause
		if places := p.places[cause.Error()]; len(places) > 0 {
			lines[i] = fmt.Errorf("%s: %w", message.Few(places), cause)
		}
	}
	return message.Join(lines...)
}

// A limitError ends a List at once, where other problems are gathered.
type limitError string

func (e limitError) Error() string { return string(e) }

func overLimit(format string, limit int64) error { return limitError(fmt.Sprintf(format, limit)) }
