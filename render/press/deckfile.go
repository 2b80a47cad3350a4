package press

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render/spec"
)

const (
	newestFormat     = 2
	formatKey        = "format"
	symbolKey        = "symbol"
	maxDeckFileBytes = 4 << 20
)

// symbolTables are the [[symbol]] tables that end a deck file.
type symbolTables struct {
	Symbols []spec.Symbol `toml:"symbol"`
}

// readDeckFile reads a deck file. The paths in the settings are as the file has them.
func readDeckFile(fsys fs.FS, name string) (Settings, error) {
	data, err := readFile(fsys, name, maxDeckFileBytes)
	if err != nil {
		return Settings{}, err
	}
	settings, err := parseDeckFile(name, data, func(design string) error { return checkDesign(fsys, path.Dir(filepath.ToSlash(name)), design) })
	if err != nil {
		return Settings{}, fmt.Errorf("%s: %w", name, err)
	}
	return settings, nil
}

// An entry is one "key = value" of a deck file.
type entry struct {
	line  int
	key   string
	texts []string
	array bool
	err   error // waits until the format is known, since a later one may allow more
}

func parseDeckFile(name string, data []byte, checkDesign func(string) error) (Settings, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return Settings{}, err
	}
	entries, tableLines, err := splitEntries([]byte(text))
	if err == nil {
		err = checkVersion(entries)
	}
	if err != nil {
		return Settings{}, err
	}
	settings := Settings{Values: Values{}, lines: make(map[string]string)}
	lines := make(map[string]int)
	var faults []error
	for _, e := range entries {
		if first := lines[e.key]; first != 0 && e.err == nil {
			e.err = fmt.Errorf("%s is set on line %d already; keep one of them", e.key, first)
		}
		lines[e.key], settings.lines[e.key] = e.line, fmt.Sprintf("%s: line %d", name, e.line)
		if e.err == nil && e.key != formatKey {
			settings.Values[e.key], e.err = e.values()
		}
		if e.err == nil && e.key == designOption {
			e.err = checkDesign(e.texts[0])
		}
		if e.err != nil {
			faults = append(faults, fmt.Errorf("line %d: %w", e.line, e.err))
		}
	}
	settings.Symbols, err = parseSymbols(name, text, tableLines)
	return settings, errors.Join(append(faults, err)...)
}

// parseSymbols reads the [[symbol]] tables, which start on the given lines.
func parseSymbols(name, text string, lines []int) ([]spec.Symbol, error) {
	if len(lines) == 0 {
		return nil, nil
	}
	// Empty lines in place of the settings keep the numbers in messages right.
	tables := strings.Repeat("\n", lines[0]-1) + strings.SplitAfterN(text, "\n", lines[0])[lines[0]-1]
	var file symbolTables
	err := toml.NewDecoder(strings.NewReader(tables)).DisallowUnknownFields().Decode(&file)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return nil, fmt.Errorf("line %d: unknown key %q; a [[symbol]] has a name and [[symbol.face]] tables, and settings go above the first one",
			line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return nil, fmt.Errorf("line %d: %s", line, strings.TrimPrefix(err.Error(), "toml: "))
	}
	for i := range min(len(file.Symbols), len(lines)) {
		file.Symbols[i].Place = fmt.Sprintf("%s line %d", name, lines[i])
	}
	return file.Symbols, err
}

// splitEntries gives the settings, and the line of each [[symbol]] after them. It
// uses the parser rather than Unmarshal, which would lose the lines.
func splitEntries(text []byte) (entries []entry, tableLines []int, err error) {
	var parser unstable.Parser
	parser.Reset(text)
	for parser.NextExpression() {
		node := parser.Expression()
		var e entry
		var parts []string
		for key := node.Key(); key.Next(); {
			parts = append(parts, string(key.Node().Data))
			e.line = parser.Shape(key.Node().Raw).Start.Line
		}
		e.key = strings.Join(parts, ".")
		switch {
		case node.Kind == unstable.ArrayTable && e.key == symbolKey:
			tableLines = append(tableLines, e.line)
			continue
		case tableLines != nil:
			continue
		case node.Kind == unstable.KeyValue:
			e.array = node.Value().Kind == unstable.Array
			e.texts, e.err = plainTexts(node.Value())
		default:
			e.err = fmt.Errorf("a deck file has no sections but [[symbol]]; remove [%s]", e.key)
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
		return nil, nil, fmt.Errorf(`line %d: %s; write a setting like size = "85mm", with straight quotes, and with / in paths`, place.Line, fault)
	}
	return entries, tableLines, parser.Error()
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

func checkVersion(entries []entry) error {
	for _, e := range entries {
		if e.key != formatKey {
			continue
		}
		switch format, _ := strconv.Atoi(strings.Join(e.texts, ",")); {
		case format > newestFormat:
			return fmt.Errorf("line %d: format %d is from a newer deckpress; this one reads up to format %d, so upgrade it", e.line, format, newestFormat)
		case format < 1:
			return fmt.Errorf("line %d: the format is not known; write format = 1", e.line)
		}
		return nil
	}
	return fmt.Errorf("the format is not stated; begin the file with the line format = 1")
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
		if err := option.parse(&parsed{}, text); err != nil {
			return nil, fmt.Errorf("%s: %w", e.key, err)
		}
	}
	return texts, nil
}
