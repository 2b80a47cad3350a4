package art

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art/svg"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/spec"
)

// A builtIn is an icon that is drawn when first asked for.
type builtIn struct {
	assets.Icon
	drawing func() (*draw.Drawing, error)
}

var builtIns = sync.OnceValue(func() []builtIn {
	var all []builtIn
	for _, icon := range assets.Icons() {
		all = append(all, builtIn{icon, sync.OnceValues(func() (*draw.Drawing, error) { return drawIcon(icon) })})
	}
	return all
})

func drawIcon(icon assets.Icon) (*draw.Drawing, error) {
	data, err := fs.ReadFile(assets.FS, icon.Path)
	if err != nil {
		return nil, err
	}
	image, err := svg.Read(data, svg.Options{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", icon.Path, err)
	}
	return image.Drawing, nil
}

// newIcon finds the icon by its name in English or in the language, and names it in the language.
func newIcon(described spec.Face, opts Options) (face *Face, name string, err error) {
	lang := cmp.Or(opts.Lang, "en")
	if iconsByName()[lang] == nil {
		return nil, "", fmt.Errorf("the icons have no names in the language %q; choose from %s", lang, strings.Join(assets.Languages(), ", "))
	}
	icon, ok := iconsByName()[lang][wordKey(TidyName(described.Icon))]
	if !ok {
		return nil, "", unknownIcon(described.Icon, lang)
	}
	drawing, err := icon.drawing()
	if err != nil {
		return nil, "", err
	}
	if described.Icon = icon.Name; opts.Captions {
		described.Caption = cmp.Or(described.Caption, icon.In(lang))
	}
	face = &Face{Source: "icons:" + icon.Name, Spec: described, identity: identity{icon: icon.Name}, icon: icon.Name}
	return face, icon.In(lang), face.stick(drawing, opts)
}

// Icons gives the built-in icons that have these names, in English or in lang.
// The symbols are named in lang.
func Icons(lang string, names []string) (symbols []Symbol, err error) {
	for _, name := range names {
		face, name, err := newIcon(spec.Face{Icon: name}, Options{Lang: lang})
		if err != nil {
			return nil, err
		}
		symbols = append(symbols, single(name, face))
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
