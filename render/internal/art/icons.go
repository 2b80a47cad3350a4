package art

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/art/svg"
	"github.com/deckpress/deckpress/render/internal/meaning"
	"github.com/deckpress/deckpress/render/spec"
)

// iconFiles reads each icon, which it knows by its English name, when that is first asked for.
var iconFiles = sync.OnceValue(func() map[string]func() (*svg.Image, error) {
	all := make(map[string]func() (*svg.Image, error))
	for _, icon := range assets.Icons() {
		all[icon.Name] = sync.OnceValues(func() (*svg.Image, error) {
			data, _ := fs.ReadFile(assets.FS, icon.Path) // it is compiled in
			return svg.Read(data, svg.Options{})
		})
	}
	return all
})

// newIcon finds the icon by its name in English or in the language, and names it in the language.
func newIcon(described spec.Face, opts Options) (face *Face, name string, err error) {
	lang := cmp.Or(opts.Lang, "en")
	if !slices.Contains(assets.Languages(), lang) {
		return nil, "", fmt.Errorf("the icons have no names in the language %q; choose from %s", lang, strings.Join(assets.Languages(), ", "))
	}
	icon := assets.Icon{Name: described.Icon}
	if iconFiles()[icon.Name] == nil {
		if icon.Name, err = iconCalled(described.Icon, lang); err != nil {
			return nil, "", err
		}
	}
	image, err := iconFiles()[icon.Name]()
	if err != nil {
		return nil, "", err
	}
	if described.Icon = icon.Name; opts.Captions {
		described.Caption = cmp.Or(described.Caption, icon.In(lang))
	}
	face = &Face{Source: "icons:" + icon.Name, Spec: described, identity: identity{icon: icon.Name}, icon: icon.Name}
	return face, icon.In(lang), face.stick(image.Drawing, opts)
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

// iconCalled gives the English name of the icon that a user has asked for.
func iconCalled(name, lang string) (string, error) {
	for _, in := range append([]string{lang, "en"}, assets.Languages()...) {
		if english, ok := meaning.IconNamed(TidyName(name), in); ok && (in == lang || in == "en") {
			return english, nil
		} else if ok {
			return "", message.Errorf("there is no icon %q in this language; write %q, or use {lang} %s", name, assets.Icon{Name: english}.In(lang), in)
		}
	}
	var known []string
	for _, icon := range assets.Icons() {
		known = append(known, icon.In(lang), icon.Name)
	}
	return "", fmt.Errorf("there is no icon %q%s; see the list of icons", name, message.Hint(wordKey(TidyName(name)), known))
}
