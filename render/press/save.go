package press

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/source"
	"github.com/deckpress/deckpress/render/spec"
)

// WriteDeckFile writes the settings with their paths as they stand, in the oldest format that can hold them.
func (s Settings) WriteDeckFile(w io.Writer) error {
	s = s.Plain()
	var text bytes.Buffer
	fmt.Fprintf(&text, "# A deck file, %s. Print it with: deckpress make FILE\n%s = %d\n", message.MadeBy, formatKey, s.oldestFormat())
	for _, option := range Options() {
		var err error
		switch texts := option.used(s.Values); {
		case len(texts) == 0:
		case option.Kind == List:
			err = toml.NewEncoder(&text).Encode(map[string][]string{option.Name: texts})
		case option.Kind == Switch || option.Kind == Number && plainNumber.MatchString(texts[0]):
			fmt.Fprintf(&text, "%s = %s\n", option.Name, strings.ToLower(texts[0]))
		default:
			err = toml.NewEncoder(&text).Encode(map[string]string{option.Name: texts[0]})
		}
		if err != nil {
			return err
		}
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
	if slices.Contains(s.Values["faces"], "drawn") {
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
		case last >= 0 && strings.HasPrefix(sources[last], pickedIcons):
			sources[last] += "," + face.Icon
		default:
			sources = append(sources, pickedIcons+face.Icon)
		}
	}
	s.Symbols = nil
	return s.With(Values{"symbols": append(sources, s.Values["symbols"]...)})
}

// format1 holds the keys of format 1, each with the words that it could take among the Choices of today.
var format1 = map[string]string{
	"output": "", "cut-file": "", "pages": "", "dpi": "", "design": "dobble mobee twin hoffman-singleton petersen",
	"per-card": "", "cards": "", "rule": "", "faces": "drawn icons", "add-on": "", "title": "",
	"symbols": "icons numbers", "fill": "icons numbers none", "photo": "auto circle rounded whole", "lang": "en de fr es hu", "font": "",
	"shape": "round square hex rect", "size": "", "corner-radius": "", "background": "", "gap": "", "margin": "",
	"size-ratio": "", "min-symbol": "", "rotate": "", "seed": "", "effort": "draft normal best",
	"paper": "a4 letter a3 legal a5 tabloid card tabletop", "page-margin": "", "spacing": "", "bleed": "",
	"cut-lines": "outline marks both none", "back": "pattern none", "duplex": "long short manual fold", "back-offset": "",
	"extras": "rules legend answers booklet box none", "card-thickness": "",
}

func (s Settings) oldestFormat() int {
	if len(s.Symbols) > 0 {
		return newestFormat
	}
	for _, option := range Options() {
		words, old := format1[option.Name]
		for _, text := range option.used(s.Values) {
			word := strings.ToLower(text)
			isWord := slices.Contains(option.Choices, word) || option.Name == "lang"
			picture, _ := spec.Picture(text)
			if !old || isWord && !slices.Contains(strings.Fields(words), word) || option.IsPath != nil && picture.File != text {
				return newestFormat
			}
		}
	}
	return 1
}
