package assets_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/assets"
)

func TestIndexAndFilesAgree(t *testing.T) {
	files, err := fs.Glob(assets.FS, "icons/*.svg")
	if err != nil {
		t.Fatal(err)
	}
	icons := assets.Icons()
	if len(icons) < 228 {
		t.Errorf("%d icons, want 228 or more", len(icons))
	}
	// A name has to survive a shell and a comma-separated list.
	plainName := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`)
	for _, icon := range icons {
		if !plainName.MatchString(icon.Name) {
			t.Errorf("%q is not lower-case words joined by hyphens", icon.Name)
		}
		if i := slices.Index(files, icon.Path); i >= 0 {
			files = slices.Delete(files, i, i+1)
		} else {
			t.Errorf("%s is missing, or is in the index twice", icon.Path)
		}
	}
	if len(files) > 0 {
		t.Errorf("not in the index: %v", files)
	}
}

func TestANameMeansOneIconInAnyLanguage(t *testing.T) {
	owners := make(map[string]assets.Icon)
	for _, icon := range assets.Icons() {
		for _, lang := range assets.Languages() {
			name := strings.ToLower(icon.In(lang))
			if name == "" || name != strings.TrimSpace(name) {
				t.Errorf("%s in %s is %q", icon.Name, lang, name)
			}
			if owner, taken := owners[name]; taken && owner != icon {
				t.Errorf("%q names both %s and %s", name, owner.Name, icon.Name)
			}
			owners[name] = icon
		}
	}
}

func TestNamesByLanguage(t *testing.T) {
	if got := assets.Languages(); got[0] != "en" || len(got) < 9 {
		t.Errorf("languages are %v, want nine with English first", got)
	}
	for lang, want := range map[string]string{
		"en": "key", "de": "Schlüssel", "fr": "clé", "es": "llave", "hu": "kulcs",
		"it": "chiave", "nl": "sleutel", "pl": "klucz", "pt": "chave", "fi": "key", "": "key",
	} {
		if got := (assets.Icon{Name: "key"}).In(lang); got != want {
			t.Errorf("key in %q is %q, want %q", lang, got, want)
		}
	}
	if got := (assets.Icon{Name: "granny"}).In("de"); got != "granny" {
		t.Errorf("an unknown icon is called %q, want its own name", got)
	}
}

func TestCallersCannotChangeTheIndex(t *testing.T) {
	assets.Icons()[0].Name = ""
	assets.Languages()[0] = ""
	if assets.Icons()[0].Name == "" || assets.Languages()[0] == "" {
		t.Error("a change to a returned slice reached the index")
	}
}

// Decks that people have printed take the first n icons, so new ones go to the end.
func TestReleasedIconsKeepTheirOrder(t *testing.T) {
	var order string
	for _, icon := range assets.Icons()[:200] {
		order += icon.Name + "\n"
	}
	if got, want := fmt.Sprintf("%x", sha256.Sum256([]byte(order))), "afd009e6021eb6b4223a134f8f43733f0c51c0d20062015f7bff85a5b2072950"; got != want {
		t.Errorf("the first 200 lines of order.txt have the SHA-256 %s, want %s", got, want)
	}
}
