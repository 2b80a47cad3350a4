package design

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/internal/table"
	"github.com/deckpress/deckpress/design/internal/words"
	"github.com/deckpress/deckpress/design/message"
)

var (
	// jsonStart tells JSON from text that has each card in brackets. What a program or a chat puts before it is in the first group.
	jsonStart = regexp.MustCompile("^((?:\\s*(?:#|//|```).*\\n)*\\s*(?:[\\w ]+=)?)" + `\s*(?:\{\s*(?:"[^"]*"\s*:|\}|$)|\[\s*(?:[\[{\]]|$))`)
	ourKey    = regexp.MustCompile(`(?i)"\s*(cards|symbols|format)\s*"\s*:`)
)

// jsonIn returns the JSON in text, whose lines keep their numbers.
func jsonIn(text string) (code string, found bool) {
	at := jsonStart.FindStringSubmatchIndex(text)
	if at == nil {
		return "", false
	}
	return strings.Repeat("\n", strings.Count(text[:at[3]], "\n")) + strings.TrimRight(text[at[3]:], "`; \t\n"), true
}

// A value is a piece of valid JSON, and the line that it starts on.
type value struct {
	text string
	line int
	key  string // in lower case, if the value is a member of an object
}

func (v value) is(start byte) bool { return v.text != "" && v.text[0] == start }

// items returns the members of an array or object, up to a limit.
func (v value) items(limit int, tooMany error) ([]value, error) {
	decoder := json.NewDecoder(strings.NewReader(v.text))
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	var items []value
	for line, counted := v.line, 0; decoder.More(); {
		if len(items) == limit {
			return nil, tooMany
		}
		var key string
		if v.is('{') {
			token, err := decoder.Token()
			if err != nil {
				return nil, err
			}
			key = strings.ToLower(strings.TrimSpace(fmt.Sprint(token)))
		}
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return nil, err
		}
		end := int(decoder.InputOffset())
		start := end - len(raw)
		line += strings.Count(v.text[counted:start], "\n")
		counted = start
		items = append(items, value{text: v.text[start:end], line: line, key: key})
	}
	return items, nil
}

// fields returns an object's members by key. A null counts as absent.
func (v value) fields() (map[string]value, error) {
	const limit = 1000
	items, err := v.items(limit, fmt.Errorf("the object on line %d has over %d keys", v.line, limit))
	fields := make(map[string]value)
	for _, item := range items {
		if _, repeated := fields[item.key]; repeated {
			return nil, fmt.Errorf("line %d repeats the key %s; keep one", item.line, words.Quoted(item.key))
		}
		if item.text != "null" {
			fields[item.key] = item
		}
	}
	return fields, err
}

// scalar returns a string's text or a number's digits.
func (v value) scalar() string {
	var s string
	if v.is('"') && json.Unmarshal([]byte(v.text), &s) == nil {
		return tidyName(s)
	}
	return table.WholeNumber(v.text)
}

// name returns the name of a symbol.
func (v value) name() (string, error) {
	name := v.scalar()
	if name == "" || v.is('[') || v.is('{') || v.text == "null" {
		return "", fmt.Errorf("line %d has %s where a symbol's name or number belongs", v.line, words.Bare(v.text))
	}
	return name, nil
}

func readJSON(text string) (*Deck, error) {
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line := 1 + strings.Count(strings.TrimRight(text[:syntax.Offset], " \n"), "\n")
			return nil, fmt.Errorf("the JSON is damaged at line %d: %w", line, err)
		}
		return nil, err
	}
	top := value{text: strings.TrimLeft(text, " \t\n")}
	top.line = 1 + strings.Count(text[:len(text)-len(top.text)], "\n")
	if top.is('[') {
		return readCards(top, value{})
	}
	fields, err := top.fields()
	if err != nil {
		return nil, err
	}
	if stated, ok := fields["format"]; ok {
		if err := checkFormat(stated.scalar()); err != nil {
			return nil, err
		}
	}
	if !fields["cards"].is('[') {
		return nil, errors.New(`the JSON has no list of "cards"; write {"cards": [[1, 2, 3], [1, 4, 5], …]}`)
	}
	d, err := readCards(fields["cards"], fields["symbols"])
	if err != nil {
		return nil, err
	}
	d.Design = fields["design"].scalar()
	return d, d.stateRule(fields["rule"].scalar())
}

// stateRule sets the rule that a file states, if it states one.
func (d *Deck) stateRule(code string) (err error) {
	if code != "" && code != (Rule{}).Code() {
		d.Rule, err = ParseRule(code)
	}
	return err
}

// readCards reads an array of cards. Their numbers are indices if there is an
// array of symbols, and otherwise names.
func readCards(cards, symbols value) (*Deck, error) {
	items, err := cards.items(table.MaxCards, table.ErrTooManyCards)
	if err != nil {
		return nil, err
	}
	rows := make([]table.Card, len(items))
	entries := make([][]value, len(items))
	room := table.MaxCells
	for i, card := range items {
		rows[i].Line = card.line
		if card.is('{') {
			fields, err := card.fields()
			if err != nil {
				return nil, err
			}
			rows[i].Name, card = fields["name"].scalar(), fields["symbols"]
		}
		if !card.is('[') {
			return nil, fmt.Errorf(`card %d, on line %d, has no list of symbols; write [1, 2, 3] or {"symbols": [1, 2, 3]}`, i+1, rows[i].Line)
		}
		if entries[i], err = card.items(room, table.ErrTooManyCells); err != nil {
			return nil, err
		}
		room -= len(entries[i])
		for _, entry := range entries[i] {
			name, err := entry.name()
			if err != nil {
				return nil, err
			}
			rows[i].Symbols = append(rows[i].Symbols, name)
		}
	}
	table.ForgetSharedLines(rows)
	if symbols.is('[') {
		return indexed(rows, entries, symbols)
	}
	return foreignDeck(table.Of(rows))
}

// indexed makes a deck whose cards point into an array of symbols, by index
// from 0 or by name.
func indexed(rows []table.Card, entries [][]value, symbols value) (*Deck, error) {
	items, err := symbols.items(table.MaxSymbols, table.ErrTooManySymbols)
	if err != nil {
		return nil, err
	}
	d := new(Deck)
	byName := make(map[string]int, len(items))
	for s, item := range items {
		name, err := item.name()
		if err != nil {
			return nil, err
		}
		if _, taken := byName[name]; taken {
			return nil, table.TwoNamed(name)
		}
		d.Symbols, byName[name] = append(d.Symbols, name), s
	}
	for i, r := range rows {
		var indices []int
		for j, cell := range r.Symbols {
			s, ok := byName[cell]
			if !entries[i][j].is('"') {
				s, err = strconv.Atoi(cell)
				ok = err == nil && s >= 0 && s < len(d.Symbols)
			}
			if !ok {
				return nil, fmt.Errorf("%s has the symbol %s, but the table lists %s, numbered from 0; give one of those numbers or names",
					r.Place(i), words.Quoted(cell), message.Count(len(d.Symbols), "symbol"))
			}
			indices = append(indices, s)
		}
		d.addCard(r, indices)
	}
	return d, nil
}
