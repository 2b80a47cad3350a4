package wording

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message/catalog"

	"github.com/deckpress/deckpress/design/message"
)

// entries map a key to its text.
type entries map[string]forms

// forms are the wordings of one text, by exact number ("2") or plural category ("few").
// A text with one wording has only anyNumber.
type forms map[string]string

const anyNumber = "other"

var (
	formName    = regexp.MustCompile(`^([0-9]{1,4}|zero|one|two|few|many|other)$`)
	placeholder = regexp.MustCompile(`\{[^{}]*\}`)
)

// A catalogue is entries that know the plural rules of their language.
type catalogue struct {
	entries
	lang     language.Tag
	compiled *catalog.Builder
}

func compile(lang language.Tag, all entries) (*catalogue, error) {
	c := &catalogue{all, lang, catalog.NewBuilder()}
	var faults []error
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if err := c.compiled.Set(lang, key, all[key].choice()); err != nil {
			faults = append(faults, message.Errorf("%s: %s; use the plural forms of the language of {lang}, or numbers", key, strings.TrimPrefix(err.Error(), "plural: ")))
		}
	}
	return c, errors.Join(faults...)
}

// choice takes the first form that suits, so numbers come first and anyNumber last.
func (f forms) choice() catalog.Message {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(name string) bool { return name == anyNumber })
	var cases []any
	for _, name := range append(names, anyNumber) {
		selector := name
		if name[0] <= '9' {
			selector = "=" + name
		}
		// The library chooses a form by its name. Users' text never passes through its own ${macros}.
		cases = append(cases, selector, name)
	}
	return plural.Selectf(1, "%d", cases...)
}

func (c *catalogue) has(key string) bool { return c != nil && c.entries[key] != nil }

func (c *catalogue) fill(key string, values []Value) string {
	var chosen chosenForm
	var pairs []string
	for _, v := range values {
		if pairs = append(pairs, "{"+v.name+"}", v.text); v.name == countName {
			chosen.count = v.count
		}
	}
	c.compiled.Context(c.lang, &chosen).Execute(key) // anyNumber suits every count
	return strings.NewReplacer(pairs...).Replace(c.entries[key][chosen.name])
}

// chosenForm gives the library a count, and hears which form suits it.
type chosenForm struct {
	count int
	name  string
}

func (c *chosenForm) Arg(int) any        { return c.count }
func (c *chosenForm) Render(name string) { c.name = name }

// placeholders lists those of all the forms, in braces.
func (f forms) placeholders() []string {
	var all []string
	for _, s := range f {
		all = append(all, placeholder.FindAllString(s, -1)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// checkAgainst makes sure that the program can fill the text as it fills the model.
func (f forms) checkAgainst(model forms) error {
	known := model.placeholders()
	if _, ok := f[anyNumber]; !ok {
		return fmt.Errorf("add the form %q, for every other number", anyNumber)
	}
	if len(f) > 1 && !slices.Contains(known, "{"+countName+"}") {
		return errors.New("this text counts nothing, so it has no plural forms; write just one text")
	}
	offered := "this text has none"
	if known != nil {
		offered = "this text has " + message.And(known)
	}
	for _, name := range f.placeholders() {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no placeholder %s; %s", message.Printable(name), offered)
		}
	}
	for _, s := range f {
		if strings.ContainsAny(placeholder.ReplaceAllString(s, ""), "{}") {
			return fmt.Errorf("a brace stands alone; braces go round placeholders, and %s", offered)
		}
	}
	return nil
}
