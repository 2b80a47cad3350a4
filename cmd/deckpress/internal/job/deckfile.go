package job

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/output"
	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
)

const (
	deckFileFormat   = 1
	formatKey        = "format"
	maxDeckFileBytes = 1 << 20
)

// ReadDeckFile reads a deck file. The paths in the values are as the file has them.
func ReadDeckFile(fsys fs.FS, name string) (Values, error) {
	data, err := readFile(fsys, name, maxDeckFileBytes)
	if err != nil {
		return nil, err
	}
	values, err := parseDeckFile(data, func(design string) error { return CheckDesign(fsys, path.Dir(filepath.ToSlash(name)), design) })
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return values, nil
}

// Locate adds to an error about a setting the line of the deck file that states it.
// Settings that were typed override the file, and so are not looked for.
func Locate(err error, fsys fs.FS, name string, typed Values) error {
	fault, ok := errors.AsType[*render.OptionError](err)
	if !ok || output.FormatOf(name) != output.TOML || typed[fault.Option] != nil {
		return err
	}
	// The file was read once already; should that fail now, the error stays as it is.
	data, _ := readFile(fsys, name, maxDeckFileBytes)
	text, _ := textfile.Decode(data)
	entries, _ := splitEntries([]byte(text))
	for _, e := range entries {
		if e.key == fault.Option {
			return fmt.Errorf("%s: line %d: %w", name, e.line, err)
		}
	}
	return err
}

// An entry is one "key = value" of a deck file.
type entry struct {
	line  int
	key   string
	texts []string
	array bool
	err   error // waits until the format is known, since a later one may allow more
}

func parseDeckFile(data []byte, checkDesign func(string) error) (Values, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	entries, err := splitEntries([]byte(text))
	if err != nil {
		return nil, err
	}
	if err := checkFormat(entries); err != nil {
		return nil, err
	}
	values := Values{}
	lines := make(map[string]int)
	var faults []error
	for _, e := range entries {
		if first := lines[e.key]; first != 0 && e.err == nil {
			e.err = fmt.Errorf("%s is set on line %d already; keep one of them", e.key, first)
		}
		lines[e.key] = e.line
		if e.err == nil && e.key != formatKey {
			values[e.key], e.err = e.values()
		}
		if e.err == nil && e.key == DesignOption {
			e.err = checkDesign(e.texts[0])
		}
		if e.err != nil {
			faults = append(faults, fmt.Errorf("line %d: %w", e.line, e.err))
		}
	}
	return values, errors.Join(faults...)
}

// splitEntries uses the parser rather than Unmarshal, which would lose the lines.
func splitEntries(text []byte) ([]entry, error) {
	var parser unstable.Parser
	parser.Reset(text)
	var entries []entry
	for parser.NextExpression() {
		node := parser.Expression()
		var e entry
		var parts []string
		for key := node.Key(); key.Next(); {
			parts = append(parts, string(key.Node().Data))
			e.line = parser.Shape(key.Node().Raw).Start.Line
		}
		e.key = strings.Join(parts, ".")
		if node.Kind == unstable.KeyValue {
			e.array = node.Value().Kind == unstable.Array
			e.texts, e.err = plainTexts(node.Value())
		} else {
			e.err = fmt.Errorf("a deck file has no sections; remove [%s]", e.key)
		}
		entries = append(entries, e)
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		place := parser.Shape(parser.Range(syntax.Highlight)).Start
		fault := syntax.Message
		// The parser would name the first byte, which is no character that the user can find.
		if c, size := utf8.DecodeRune(text[place.Offset:]); size > 1 {
			fault = fmt.Sprintf("unexpected character %q", c)
		}
		return nil, fmt.Errorf(`line %d: %s; write a setting like size = "85mm", with straight quotes, and with / in paths`, place.Line, fault)
	}
	return entries, parser.Error()
}

func plainTexts(value *unstable.Node) ([]string, error) {
	switch value.Kind {
	case unstable.String, unstable.Bool:
		return []string{string(value.Data)}, nil
	case unstable.Integer, unstable.Float:
		return []string{strings.TrimPrefix(strings.ReplaceAll(string(value.Data), "_", ""), "+")}, nil
	case unstable.Array:
		var all []string
		for item := value.Children(); item.Next(); {
			texts, err := plainTexts(item.Node())
			if err != nil {
				return nil, err
			}
			all = append(all, texts...)
		}
		return all, nil
	}
	return nil, errors.New("a value is text in quotes, a number, true, false or a list of these")
}

func checkFormat(entries []entry) error {
	for _, e := range entries {
		if e.key != formatKey {
			continue
		}
		switch format, _ := strconv.Atoi(strings.Join(e.texts, ",")); {
		case format > deckFileFormat:
			return fmt.Errorf("line %d: format %d is from a newer deckpress; this one reads format %d, so upgrade it", e.line, format, deckFileFormat)
		case format < 1:
			return fmt.Errorf("line %d: the format is not known; write format = %d", e.line, deckFileFormat)
		}
		return nil
	}
	return fmt.Errorf("the format is not stated; begin the file with the line format = %d", deckFileFormat)
}

// values checks the entry against its option.
func (e entry) values() ([]string, error) {
	option, err := findOption(e.key)
	if err != nil {
		return nil, err
	}
	texts := e.texts
	switch {
	case option.Kind == Tuple:
		texts = []string{strings.Join(texts, ",")}
	case e.array && option.Kind != List:
		return nil, fmt.Errorf("%s takes one value, not a list", e.key)
	}
	for _, text := range texts {
		if err := option.parse(&Settings{}, text); err != nil {
			return nil, fmt.Errorf("%s: %w", e.key, err)
		}
	}
	return texts, nil
}

var plainNumber = regexp.MustCompile(`^(0|[1-9][0-9]{0,14})(\.[0-9]+)?$`)

// WriteDeckFile writes the values in the order of the help.
func (v Values) WriteDeckFile(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "# A deck file, %s. Print it with: deckpress make FILE\n%s = %d\n", output.Mark, formatKey, deckFileFormat)
	for _, option := range Options() {
		texts := option.used(v)
		if len(texts) == 0 {
			continue
		}
		var line []byte
		var err error
		switch {
		case option.Kind == List:
			line, err = toml.Marshal(map[string][]string{option.Name: texts})
		case option.Kind == Switch || option.Kind == Number && plainNumber.MatchString(texts[0]):
			line = fmt.Appendf(nil, "%s = %s\n", option.Name, strings.ToLower(texts[0]))
		default:
			line, err = toml.Marshal(map[string]string{option.Name: texts[0]})
		}
		if err != nil {
			return err
		}
		text.Write(line)
	}
	_, err := io.WriteString(w, text.String())
	return err
}
