package assets

import (
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// Languages lists the ISO 639-1 codes that have a catalogue, English first.
func Languages() []string {
	languages := []string{"en"}
	for _, folder := range must(FS.ReadDir("catalogues")) {
		if folder.Name() != "en" {
			languages = append(languages, folder.Name())
		}
	}
	return languages
}

// Catalogue is one part of a language's catalogue, such as "print", as TOML. It is nil if there is none.
func Catalogue(lang, part string) []byte {
	data, _ := FS.ReadFile("catalogues/" + lang + "/" + part + ".toml")
	return data
}

// Catalogues gives a function that decodes one part of every language's catalogue, once.
func Catalogues[T any](part string) func() map[string]T {
	return sync.OnceValue(func() map[string]T {
		all := make(map[string]T)
		for _, lang := range Languages() {
			var decoded T
			err := toml.Unmarshal(Catalogue(lang, part), &decoded)
			all[lang] = must(decoded, err)
		}
		return all
	})
}

// must is for reading what is compiled in, which fails only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic("assets: " + err.Error())
	}
	return value
}
