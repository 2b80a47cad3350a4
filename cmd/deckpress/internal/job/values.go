package job

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Values are settings as people write them, by the name of the [Option].
// What is absent has its default.
type Values map[string][]string

// With gives v, overridden by other. A list in other replaces the list in v.
func (v Values) With(other Values) Values {
	merged := Values{}
	maps.Copy(merged, v)
	maps.Copy(merged, other)
	return merged
}

// Only gives the values of the named options.
func (v Values) Only(options ...string) Values {
	return v.keep(func(name string) bool { return slices.Contains(options, name) })
}

// Without gives the values of all other options.
func (v Values) Without(options ...string) Values {
	return v.keep(func(name string) bool { return !slices.Contains(options, name) })
}

// ForCards leaves out the values that change the pages but not the cards.
func (v Values) ForCards() Values {
	return v.Without("output", "cut-file", "pages", "title", "paper", "page-margin", "bleed", "cut-lines",
		"back", "duplex", "back-offset", "extras", "card-thickness")
}

func (v Values) keep(kept func(option string) bool) Values {
	part := v.With(nil)
	maps.DeleteFunc(part, func(name string, texts []string) bool { return !kept(name) || len(texts) == 0 })
	return part
}

// Args gives the values as arguments of "deckpress make".
func (v Values) Args() []string {
	args := []string{"dobble"}
	for _, option := range Options() {
		for _, text := range option.used(v) {
			switch {
			case option.Name == DesignOption:
				args[0] = text
			case option.Kind == Switch && text == "true":
				args = append(args, "--"+option.Name)
			case option.Kind == Switch || strings.HasPrefix(text, "-"):
				args = append(args, "--"+option.Name+"="+text)
			default:
				args = append(args, "--"+option.Name, text)
			}
		}
	}
	return args
}

// MapPaths gives the values with every path changed by move.
func (v Values) MapPaths(move func(option Option, path string) (string, error)) (Values, error) {
	moved := v.With(nil)
	for _, option := range Options() {
		if option.IsPath == nil || v[option.Name] == nil {
			continue
		}
		var texts []string
		for _, text := range option.used(v) {
			if option.IsPath(text) {
				var err error
				if text, err = move(option, text); err != nil {
					return nil, blame(option.Name, err)
				}
				if !option.IsPath(text) {
					text = "./" + text // a folder named "icons" is not the built-in set
				}
			}
			texts = append(texts, text)
		}
		moved[option.Name] = texts
	}
	return moved, nil
}

// From gives the values of a deck file in folder as seen from the working folder.
func (v Values) From(folder string) Values {
	moved, _ := v.MapPaths(func(_ Option, name string) (string, error) {
		if filepath.IsAbs(name) {
			return name, nil
		}
		return path.Join(filepath.ToSlash(folder), strings.ReplaceAll(name, `\`, "/")), nil
	})
	return moved
}
