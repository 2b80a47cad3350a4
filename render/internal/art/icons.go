package art

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art/svg"
	"github.com/deckpress/deckpress/render/spec"
)

// A builtIn is an icon that is drawn when first asked for.
type builtIn struct {
	assets.Icon
	face func() (*Face, error)
}

var builtIns = sync.OnceValue(func() []builtIn {
	var all []builtIn
	for _, icon := range assets.Icons() {
		all = append(all, builtIn{icon, sync.OnceValues(func() (*Face, error) { return drawIcon(icon) })})
	}
	return all
})

func drawIcon(icon assets.Icon) (*Face, error) {
	data, err := fs.ReadFile(assets.FS, icon.Path)
	if err != nil {
		return nil, err
	}
	image, err := svg.Read(data, svg.Options{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", icon.Path, err)
	}
	return &Face{Drawing: image.Drawing, Source: "icons:" + icon.Name, Icon: icon.Name, identity: identity{icon: icon.Name}}, nil
}

// Icons gives the built-in icons that have these names, in English or in lang.
// The symbols are named in lang.
func Icons(lang string, names []string) ([]Symbol, error) {
	lang = cmp.Or(lang, "en")
	if languages := assets.Languages(); !slices.Contains(languages, lang) {
		return nil, fmt.Errorf("the icons have no names in the language %q; choose from %s", lang, strings.Join(languages, ", "))
	}
	symbols := make([]Symbol, len(names))
	failures := make([]error, len(names))
	for i, name := range names {
		icon, ok := iconsByName()[lang][wordKey(TidyName(name))]
		if !ok {
			failures[i] = unknownIcon(name, lang)
			continue
		}
		face, err := icon.face()
		symbols[i], failures[i] = single(icon.In(lang), face, spec.Face{Icon: icon.Name}), err
	}
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	return symbols, nil
}

// iconsByName maps a language and then a wordKey, in it or in English, to an icon.
var iconsByName = sync.OnceValue(func() map[string]map[string]builtIn {
	byName := make(map[string]map[string]builtIn)
	for _, lang := range assets.Languages() {
		byName[lang] = make(map[string]builtIn)
		for _, icon := range builtIns() {
			byName[lang][wordKey(icon.Name)] = icon
			byName[lang][wordKey(icon.In(lang))] = icon
		}
	}
	return byName
})

func unknownIcon(name, lang string) error {
	key := wordKey(TidyName(name))
	for _, other := range assets.Languages() {
		if icon, ok := iconsByName()[other][key]; ok {
			return message.Errorf("there is no icon %q in this language; write %q, or use {lang} %s", name, icon.In(lang), other)
		}
	}
	var known []string
	for _, icon := range builtIns() {
		known = append(known, icon.In(lang), icon.Name)
	}
	return fmt.Errorf("there is no icon %q%s; see the list of icons", name, message.Hint(key, known))
}
