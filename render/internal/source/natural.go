package source

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// sortNaturally orders paths as a file manager would: "2" before "10", with
// case and accents counting last. A folder and its zip file sort alike.
func sortNaturally[T any](items []T, pathOf func(T) string) {
	collator := collate.New(language.Und, collate.Numeric)
	parts := func(item T) []string { return strings.Split(pathOf(item), "/") }
	slices.SortStableFunc(items, func(a, b T) int {
		return slices.CompareFunc(parts(a), parts(b), func(a, b string) int {
			if a == b {
				return 0
			}
			// Without the extension, "cat.png" comes before "cat 2.png".
			return cmp.Or(collator.CompareString(stem(a), stem(b)), strings.Compare(a, b))
		})
	})
}
