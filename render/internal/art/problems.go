package art

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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
	message := cause.Error()
	if p.places[message] == nil {
		p.causes = append(p.causes, cause)
	}
	p.places[message] = append(p.places[message], printable(place))
}

func (p *problems) err() error {
	lines := make([]error, len(p.causes))
	for i, cause := range p.causes {
		lines[i] = fmt.Errorf("%s: %w", strings.Join(p.places[cause.Error()], ", "), cause)
	}
	return errors.Join(lines...)
}

// printable quotes a file's name if it would garble a terminal.
func printable(name string) string {
	if !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return strconv.Quote(name)
	}
	return name
}

// A limitError ends a Load at once, where other problems are gathered.
type limitError string

func (e limitError) Error() string { return string(e) }

func overLimit(format string, limit int64) error { return limitError(fmt.Sprintf(format, limit)) }
