package design_test

import (
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
)

func FuzzRead(f *testing.F) {
	d := build(f, "dobble", 3)
	for _, forms := range []map[string]string{listForms(d), listForms(renamed(d, word)), matrixForms(d)} {
		for _, text := range forms {
			f.Add(text)
		}
	}
	for _, write := range writers {
		f.Add(written(f, build(f, "twin", 4), write))
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := design.Read(strings.NewReader(text), design.Rule{})
		if err != nil {
			return
		}
		verdict := d.Verify()
		if d.Missing() != nil && verdict != nil {
			t.Error("a broken deck has missing cards")
		}
		for _, write := range writers {
			if again := read(t, written(t, d, write)); len(again.Cards) != len(d.Cards) || again.Rule != d.Rule {
				t.Errorf("%+v reads back as %+v", d, again)
			}
		}
	})
}

func BenchmarkReadLargest(b *testing.B) {
	text := plain(named(build(b, "dobble", 98)), " ")
	for b.Loop() {
		if err := read(b, text).Verify(); err != nil {
			b.Fatal(err)
		}
	}
}
