package design_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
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
	f.Add("\n,; , ,\n1,6,7\n2,4,6\n2,5,7\n ,#7\n3,5,6\n")           // a card with a name like a comment, and no symbols
	f.Add("card\t(made by deckpress format=1),a,b\n3,a,c\n4,b,c\n") // a card with a name like our header
	f.Fuzz(readsBackOrIsRefused)
}

// Bytes changed at random seldom reach the guesses about rows and columns, so
// this swaps whole cells and rows of small tables.
func TestScrambledTables(t *testing.T) {
	d := build(t, "dobble", 3)
	forms := slices.Concat(slices.Collect(maps.Values(listForms(d))), slices.Collect(maps.Values(matrixForms(d))), []string{written(t, d, writers["csv"])})
	slices.Sort(forms)
	cell := regexp.MustCompile(`\w+|\W`)
	odd := []string{"", "", "\n", "\n", ",", ";", "\t", " ", `"`, "[", "]", "#", "1", "0", "3", "x", "X", "Total", "Notes", "card", "1.0", "'", "=", ":"}
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		cells := cell.FindAllString(forms[random.IntN(len(forms))], -1)
		for range 1 + random.IntN(6) {
			from := random.IntN(len(cells))
			to := min(from+random.IntN(1<<random.IntN(6)), len(cells))
			cells = slices.Replace(cells, from, to, odd[random.IntN(len(odd))])
		}
		readsBackOrIsRefused(t, strings.Join(cells, ""))
	}
}

func readsBackOrIsRefused(t *testing.T, text string) {
	d, err := design.Read(strings.NewReader(text), design.Rule{})
	if err != nil {
		return
	}
	if d.Missing() != nil && d.Verify() != nil {
		t.Errorf("%q is broken, and yet has missing cards", text)
	}
	for format, write := range writers {
		var b bytes.Buffer
		if err := write(d, &b); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		again, err := design.Read(&b, design.Rule{})
		if err != nil || len(again.Cards) != len(d.Cards) || again.Rule != d.Rule {
			t.Fatalf("%q gives %+v, which reads back from %s as %+v, %v", text, d, format, again, err)
		}
	}
}

func BenchmarkReadLargest(b *testing.B) {
	text := plain(named(build(b, "dobble", 98)), " ")
	for b.Loop() {
		if err := read(b, text).Verify(); err != nil {
			b.Fatal(err)
		}
	}
}
