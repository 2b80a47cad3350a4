package settings

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/deckpress/deckpress/design/textfile"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/art"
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

// recorded options, and all the chosenKeys, are in the order of a deck file.
var (
	recorded   = []string{"per-card", "fill", "mix", "match", "size", "spacing"}
	chosenKeys = slices.Concat([]string{forSettings, forSymbols}, recorded, []string{chosenLists})
)

// unchecked options move no symbol to another card, and no card to another sheet of the whole
// deck, or they say how the symbols are given, which the studio changes on opening a deck.
var unchecked = strings.Fields(`output cut-file pages only copies age dpi profile back-offset effort seed
	symbols photo columns header divider numbering without encoding`)

// checksum is the same for the same stated values, wherever their files lie.
func (s Settings) checksum() string {
	var stated []string
	for _, option := range Options() {
		for _, text := range option.used(s.Values) {
			if option.IsPath != nil && option.IsPath(text) {
				text = ""
			}
			if !slices.Contains(unchecked, option.Name) && (option.Name != Design || text != "dobble") {
				stated = append(stated, option.Name+"="+strings.ToLower(text))
			}
		}
	}
	slices.Sort(stated)
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(stated, "\n"))))
}

// Recording gives s, of which p was parsed, with the choices that were made for so many symbols, and the reading of each list.
func (p *Parsed) Recording(files fs.FS, s Settings, symbols int, choices map[string]string) Settings {
	s.Chosen = Values{forSettings: {s.checksum()}, forSymbols: {strconv.Itoa(symbols)}}
	stated := s.onPreset()
	for option, value := range choices {
		if value != "" && stated.leavesToUs(option) {
			s.Chosen[option] = []string{value}
		}
	}
	for _, source := range p.Sources {
		if !isSymbolFile(source) || art.NamedAsPicture(source) {
			continue
		}
		if reading, err := render.ReadList(files, source, p.Reading(files, source)); err == nil {
			s.Chosen[chosenLists] = append(s.Chosen[chosenLists], recordOf(files, source, reading.Options))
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
	if s.Chosen == nil {
		return s
	}
	if !slices.Contains(s.Chosen[forSettings], s.checksum()) {
		s.Chosen = Values{forSymbols: s.Chosen[forSymbols], chosenLists: s.Chosen[chosenLists]}
	}
	for _, option := range recorded {
		if option != "size" && s.Chosen[option] != nil && s.leavesToUs(option) {
			s = s.With(Values{option: s.Chosen[option]})
		}
	}
	return s
}

// ChosenFor is the number of symbols for which choices are recorded, if any are.
func (s Settings) ChosenFor() (symbols int, ok bool) {
	symbols, _ = strconv.Atoi(strings.Join(s.Chosen[forSymbols], "")) // with a garbled one they lapse
	return symbols, s.Chosen[forSymbols] != nil
}

// ChosenSize is the recorded size of the cards, or 0.
func (p *Parsed) ChosenSize() (width, height render.Length) {
	width, height, _ = parseSides(strings.Join(p.Stated.Chosen["size"], ""))
	return width, height
}

// recordOf gives "words.csv?crc=1c291ca3&columns=face,skip&header=yes".
func recordOf(files fs.FS, list string, reading render.ListOptions) string {
	record := recordKey(files, list)
	for _, option := range (&Parsed{List: reading}).listOptions() {
		if value := option.show(); value != "" && value != auto {
			record += "&" + option.Name + "=" + value
		}
	}
	return record
}

// recordKey changes with a list's content: a reading counts lines and columns, and would misread an edited list.
func recordKey(files fs.FS, list string) string {
	data, _ := ReadFile(files, list, textfile.MaxBytes) // reading it names any fault
	return fmt.Sprintf("%s?crc=%08x", path.Base(list), crc32.ChecksumIEEE(bytes.ReplaceAll(data, []byte("\r"), nil)))
}

// Reading gives the options by which a source is read: those that are stated, and else those that are recorded.
func (p *Parsed) Reading(files fs.FS, source string) render.ListOptions {
	q := &Parsed{List: p.List}
	for _, record := range p.Stated.Chosen[chosenLists] {
		if !strings.HasPrefix(record, path.Base(source)+"?") || !strings.HasPrefix(record, recordKey(files, source)) {
			continue
		}
		stored, _ := url.ParseQuery(strings.TrimPrefix(record, path.Base(source))) // what is garbled is guessed again
		for _, option := range q.listOptions() {
			if !p.Given(option.Name) && stored.Has(option.Name) && option.set(stored.Get(option.Name)) != nil {
				return p.List
			}
		}
	}
	return q.List
}
