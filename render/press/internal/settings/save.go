package settings

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/deckpress/deckpress/design/mark"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/spec"
)

// WriteDeckFile writes the settings with their paths as they stand.
func (s Settings) WriteDeckFile(w io.Writer) error {
	s = s.Plain()
	var text bytes.Buffer
	write := func(prefix, key string, kind Kind, texts []string) {
		if len(texts) == 0 {
			return
		}
		var value any = texts[0]
		switch text.WriteString(prefix); {
		case kind == List:
			value = texts
		case kind == Switch || kind == Number && plainNumber.MatchString(texts[0]):
			fmt.Fprintf(&text, "%s = %s\n", key, strings.ToLower(texts[0]))
			return
		}
		toml.NewEncoder(&text).Encode(map[string]any{key: value}) // strings always encode
	}
	fmt.Fprintf(&text, "# A deck file, %s. Print it with: deckpress make FILE\n%s = %d\n", mark.Text, formatKey, newestFormat)
	for _, option := range Options() {
		write("", option.Name, option.Kind, option.used(s.Values))
	}
	if len(s.Chosen) > 0 {
		text.WriteString("\n# The defaults of the day, which keep each symbol on its card and sheet. They lapse if you change the deck.\n")
	}
	for _, key := range chosenKeys {
		write(chosenPrefix, key, map[string]Kind{forSymbols: Number, "per-card": Number, "mix": Switch, chosenLists: List}[key], s.Chosen[key])
	}
	for _, symbol := range s.Symbols {
		if i := slices.IndexFunc(symbol.Faces, inMemory); i >= 0 {
			return fmt.Errorf("%s is a picture in memory; a deck file can only name files", symbol.Faces[i].File)
		}
		text.WriteByte('\n')
		if err := toml.NewEncoder(&text).Encode(symbolTables{[]spec.Symbol{symbol}}); err != nil {
			return err
		}
	}
	_, err := text.WriteTo(w)
	return err
}

var plainNumber = regexp.MustCompile(`^(0|[1-9][0-9]{0,14})(\.[0-9]+)?$`)

func inMemory(face spec.Face) bool { return face.Image != nil || face.Content != "" }

// Plain moves the Symbols into the option "symbols" if that can say the same,
// as it can for icons and pictures to which nothing is done.
func (s Settings) Plain() Settings {
	if slices.Contains(s.Values["faces"], Drawn) {
		return s // which allows no source
	}
	var sources []string
	for _, symbol := range s.Symbols {
		if len(symbol.Faces) != 1 || inMemory(symbol.Faces[0]) {
			return s
		}
		switch face, last := symbol.Faces[0], len(sources)-1; {
		case face == spec.Face{File: face.File} && cmp.Or(symbol.Name, source.SymbolName(face.File)) == source.SymbolName(face.File):
			if picture, _ := spec.Picture(face.File); picture != face || !art.NamedAsPicture(face.File) || !isSymbolFile(face.File) {
				return s
			}
			sources = append(sources, face.File)
		case face != spec.Face{Icon: face.Icon} || symbol.Name != "":
			return s
		case last >= 0 && strings.HasPrefix(sources[last], Icons+":"):
			sources[last] += "," + face.Icon
		default:
			sources = append(sources, Icons+":"+face.Icon)
		}
	}
	s.Symbols = nil
	return s.With(Values{"symbols": append(sources, s.Values["symbols"]...)})
}
