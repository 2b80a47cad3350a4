package lesson_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/render/internal/art"
	"github.com/deckpress/deckpress/render/internal/lesson"
	"github.com/deckpress/deckpress/render/internal/meaning"
	"github.com/deckpress/deckpress/render/spec"
)

func generate(t *testing.T, source, lang string) []spec.Symbol {
	t.Helper()
	symbols, ok, err := lesson.Symbols(source, lang)
	if !ok || err != nil {
		t.Fatalf("%s gives %v, %v", source, ok, err)
	}
	return symbols
}

func TestEachSymbolIsOneValueOfItsOwn(t *testing.T) {
	sources := append(lesson.Examples(), "times:1", "times:2-12", "times:25,50,100", "sums:100", "sums:1000", "clocks:5", "clocks:60")
	for n := 4; n <= 12; n++ {
		sources = append(sources, fmt.Sprint("times:", n), fmt.Sprint("sums:", n+2), fmt.Sprint("fractions:", n))
	}
	for i, source := range sources {
		languages := assets.Languages()
		if i >= len(lesson.Examples()) {
			languages = languages[i%len(languages):][:1]
		}
		for _, lang := range languages {
			symbols, seen := generate(t, source, lang), map[string]bool{}
			if len(symbols) < 7 {
				t.Errorf("%s gives only %d symbols", source, len(symbols))
			}
			for _, symbol := range symbols {
				want, _ := meaning.Value(symbol.Name, lang)
				if seen[want] || len(symbol.Faces) < 2 {
					t.Errorf("%s in %s: %v is there twice, or has one face", source, lang, symbol)
				}
				seen[want] = true
				for f, face := range symbol.Faces {
					got, ok := meaning.Value(face.Word+face.Drawn, lang)
					if strings.HasPrefix(source, "clocks") {
						got, ok = meaning.Value("clock:"+got, lang) // 15:15 is 3:15 on a dial
					}
					if _, _, err := art.ParseDrawn(face.Drawn); !ok || got != want || err != nil || slices.Index(symbol.Faces, face) < f {
						t.Errorf("%s in %s: face %d of %s is %q, worth %q (%v)", source, lang, f, symbol.Name, face.Word+face.Drawn, got, err)
					}
				}
			}
		}
	}
}

func TestLanguagesWriteAsTheirSchoolsDo(t *testing.T) {
	for _, c := range [][3]string{
		{"times:3,8", "en", "3×8"}, {"times:3", "en", "27÷3"}, {"times:3,8", "de", "3·8"}, {"times:3", "de", "27 : 3"}, {"times:3,8", "ja", "3×8"},
		{"fractions:4", "en", "0.75"}, {"fractions:4", "nl", "0,75"}, {"fractions:8", "fr", "12,5 %"}, {"fractions:8", "pl", "12,5%"},
		{"clocks:15", "en", "3:15"}, {"clocks:15", "de", "15:15"}, {"clocks:5", "fr", "15 h 05"}, {"clocks:15", "pt", "3h15"},
	} {
		if !slices.ContainsFunc(generate(t, c[0], c[1]), func(s spec.Symbol) bool {
			return slices.ContainsFunc(s.Faces, func(f spec.Face) bool { return f.Word == c[2] })
		}) {
			t.Errorf("%s in %s has no %q", c[0], c[1], c[2])
		}
	}
}

func TestRefusalsShowWhatWorks(t *testing.T) {
	for _, source := range []string{"times:", "times:0", "times:5-2", "times:two", "times:1-999999999", "sums:5", "sums:-20", "sums:1e9", "fractions:3", "fractions:13", "clocks:7", "clocks:", "sums:" + strings.Repeat("9", 999)} {
		kind, _, _ := strings.Cut(source, ":")
		if _, ok, err := lesson.Symbols(source, "en"); !ok || err == nil || !strings.Contains(err.Error(), "as in "+kind+":") || len(err.Error()) > 150 {
			t.Errorf("%.20s gives %v, %v", source, ok, err)
		}
	}
	for _, source := range []string{"times", "times.txt", "icons:cat", ":7", `C:\sums`} {
		if _, ok, err := lesson.Symbols(source, "en"); ok || err != nil {
			t.Errorf("%s gives %v, %v", source, ok, err)
		}
	}
}
