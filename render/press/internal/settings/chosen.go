package settings

import (
	"fmt"
	"hash/crc32"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/render"
)

// A saved deck records, as Settings.Chosen, each default that decided which symbol is on which card and
// sheet. Defaults can so improve without changing it. But a deck that has been changed is another deck and
// deserves the best defaults, so the record lapses with other settings, or another number of symbols.
const (
	chosenPrefix = "chosen."  // of the keys in a deck file
	forSettings  = "settings" // the checksum of the stated values
	forSymbols   = "symbols"  // how many there were
	chosenLists  = "lists"    // how each was read
)

// chosenKeys are in the order of a deck file.
var chosenKeys = []string{forSettings, forSymbols, "per-card", "fill", "mix", "match", "size", "spacing", chosenLists}

// reprinting options move no symbol to another card, and no card to another sheet of the whole deck.
var reprinting = strings.Fields("output cut-file pages only copies age dpi profile back-offset effort seed")

// checksum is the same for the same stated values, wherever their files lie.
// It leaves out how the symbols are given, which the studio changes on opening a deck.
func (s Settings) checksum() string {
	values := s.With(Values{"symbols": nil, "photo": nil}).Values
	for _, option := range new(Parsed).listOptions() {
		delete(values, option.Name)
	}
	var stated []string
	for _, option := range Options() {
		for _, text := range option.used(values) {
			if option.IsPath != nil && option.IsPath(text) {
				text = ""
			}
			if !slices.Contains(reprinting, option.Name) && (option.Name != Design || text != "dobble") {
				stated = append(stated, option.Name+"="+strings.ToLower(text))
			}
		}
	}
	slices.Sort(stated)
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(stated, "\n"))))
}

// Recording gives the settings with the choices that were made for so many symbols,
// and the reading of each list by its path.
func (s Settings) Recording(symbols int, choices map[string]string, lists map[string]render.ListOptions) Settings {
	s.Chosen = Values{forSettings: {s.checksum()}, forSymbols: {strconv.Itoa(symbols)}}
	for option, value := range choices {
		if value != "" && s.onPreset().leavesToUs(option) {
			s.Chosen[option] = []string{value}
		}
	}
	for _, source := range s.Values["symbols"] {
		if reading, ok := lists[source]; ok {
			s.Chosen[chosenLists] = append(s.Chosen[chosenLists], recordOf(source, reading))
		}
	}
	return s
}

func (s Settings) leavesToUs(option string) bool {
	stated := Option{Name: option}.used(s.Values)
	return len(stated) == 0 || stated[0] == auto
}

// withChosen states the recorded choices, if they still hold. The size stays apart, since stating one lifts the least size of a symbol.
func (s Settings) withChosen() Settings {
	if s.Chosen[forSettings] == nil {
		return s
	}
	if !slices.Contains(s.Chosen[forSettings], s.checksum()) {
		s.Chosen = Values{forSymbols: s.Chosen[forSymbols], chosenLists: s.Chosen[chosenLists]}
	}
	chosen := maps.Clone(s.Chosen)
	maps.DeleteFunc(chosen, func(key string, _ []string) bool {
		return slices.Contains([]string{forSettings, forSymbols, chosenLists, "size"}, key) || !s.leavesToUs(key)
	})
	return s.With(chosen)
}

// ChosenFor is the number of symbols for which choices are recorded, if any are.
func (s Settings) ChosenFor() (symbols int, ok bool) {
	symbols, err := strconv.Atoi(strings.Join(s.Chosen[forSymbols], ""))
	return symbols, err == nil
}

// ChosenSize is the recorded size of the cards, or 0.
func (p *Parsed) ChosenSize() (width, height render.Length) {
	width, height, _ = parseSides(strings.Join(p.Stated.Chosen["size"], ""))
	return width, height
}

// recordOf gives "words.csv?columns=face,skip&header=yes".
func recordOf(list string, reading render.ListOptions) string {
	var pairs []string
	for _, option := range (&Parsed{List: reading}).listOptions() {
		if value := option.show(); value != "" && value != auto {
			pairs = append(pairs, option.Name+"="+value)
		}
	}
	return path.Base(list) + "?" + strings.Join(pairs, "&")
}

// Reading gives the options by which the source at an index is read: those that are stated, and else those that are recorded.
func (p *Parsed) Reading(source int) render.ListOptions {
	name, namesakes := path.Base(p.Sources[source]), 0
	for _, earlier := range p.Sources[:source] {
		if path.Base(earlier) == name {
			namesakes++
		}
	}
	records := slices.DeleteFunc(slices.Clone(p.Stated.Chosen[chosenLists]), func(record string) bool { return !strings.HasPrefix(record, name+"?") })
	q := &Parsed{List: p.List}
	if namesakes < len(records) {
		recorded, _ := url.ParseQuery(records[namesakes][len(name)+1:]) // what is garbled is guessed again
		for _, option := range q.listOptions() {
			if !p.Given(option.Name) && recorded.Has(option.Name) && option.set(recorded.Get(option.Name)) != nil {
				return p.List
			}
		}
	}
	return q.List
}
