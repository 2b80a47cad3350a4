package design_test

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deckpress/deckpress/design"
)

type writer func(*design.Deck, io.Writer) error

var writers = map[string]writer{"json": (*design.Deck).WriteJSON, "csv": (*design.Deck).WriteCSV}

func written(t testing.TB, d *design.Deck, write writer) string {
	t.Helper()
	var b strings.Builder
	if err := write(d, &b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// readBack reads one of our own tables, and forgets its line numbers.
func readBack(t testing.TB, text string) *design.Deck {
	t.Helper()
	d := read(t, text)
	for i := range d.Cards {
		d.Cards[i].Line = 0
	}
	return d
}

func TestOurTablesReadBackExactly(t *testing.T) {
	part, err := design.HoffmanSingleton().Subset(20)
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range append(sampleDecks(t), design.HoffmanSingleton(), design.HoffmanSingletonWithAddOn(), part, build(t, "dobble", 2), build(t, "twin", 4)) {
		for format, write := range writers {
			for _, want := range []*design.Deck{d, renamed(d, word)} {
				if got := readBack(t, written(t, want, write)); !reflect.DeepEqual(got, want) {
					t.Errorf("%s: got %+v, want %+v", format, got, want)
				}
			}
		}
	}
}

func TestFormat1StillOpens(t *testing.T) {
	want := &design.Deck{
		Design: "twin", Rule: design.Rule{Cards: 2, Shared: 2},
		Symbols: []string{"anchor", "ice cream", "=1+1", "crème, brûlée", `"so"`, "007", "7"},
	}
	for i, symbols := range [][]int{{0, 3, 5, 6}, {0, 1, 4, 6}, {0, 1, 2, 5}, {1, 2, 3, 6}, {0, 2, 3, 4}, {1, 3, 4, 5}, {2, 4, 5, 6}} {
		want.Cards = append(want.Cards, design.Card{Name: string(rune('1' + i)), Symbols: symbols})
	}
	for format := range writers {
		frozen, err := os.ReadFile("testdata/format1." + format)
		if err != nil {
			t.Fatal(err)
		}
		if got := readBack(t, string(frozen)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", format, got)
		}
	}
}

func TestOurCSVSurvivesASpreadsheet(t *testing.T) {
	want := renamed(build(t, "mobee", 7), word)
	text := strings.TrimPrefix(written(t, want, writers["csv"]), "\ufeff")
	for _, saved := range []string{
		strings.ReplaceAll(text, ",", ";"),
		strings.ReplaceAll(text, ",", "\t"),
		"Our deck,,\n,,\n" + strings.ReplaceAll(text, "\n", ",,\n"),
		"," + strings.ReplaceAll(text, "\n", "\n,"),
	} {
		got := readBack(t, saved)
		if got.Notes = nil; !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v", saved, got)
		}
	}
}

func TestAnotherRuleMakesTheDeckForeign(t *testing.T) {
	rule := design.Rule{Cards: 2, Shared: 3}
	d, err := design.Read(strings.NewReader(written(t, build(t, "mobee", 7), writers["json"])), rule)
	if err != nil || d.Rule != rule || d.Design != "" || d.Verify() != nil {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestAnyNamesStayApartAndInert(t *testing.T) {
	awkward := []string{"=1+1", "'=1", " @x", "\t-2", "+", "'", "a", "a (2)", "a  ", "é", "e\u0301", "", "1", "01", "#", `"`, "a;b", "a\nb", "\xff"}
	names := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(awkward), rapid.String()), 7, 7)
	rapid.Check(t, func(r *rapid.T) {
		d := build(t, "twin", 4)
		d.Symbols = names.Draw(r, "symbols")
		for i, name := range names.Draw(r, "cards") {
			d.Cards[i].Name = name
		}
		asJSON, asCSV := written(t, d, writers["json"]), written(t, d, writers["csv"])
		rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(asCSV, "\ufeff"))).ReadAll()
		if err != nil || !json.Valid([]byte(asJSON)) {
			r.Fatalf("malformed: %v\n%s%s", err, asCSV, asJSON)
		}
		for _, cell := range slices.Concat(rows...) {
			if strings.IndexAny(cell, "=+-@\t\r ") == 0 {
				r.Fatalf("the cell %q may run as a formula", cell)
			}
		}
		got := readBack(t, asCSV)
		if fromJSON := readBack(t, asJSON); !reflect.DeepEqual(got, fromJSON) {
			r.Fatalf("CSV gives %+v, but JSON %+v", got, fromJSON)
		}
		for i, c := range got.Cards {
			if !slices.Equal(c.Symbols, d.Cards[i].Symbols) {
				r.Fatalf("got %+v", got)
			}
		}
	})
}
