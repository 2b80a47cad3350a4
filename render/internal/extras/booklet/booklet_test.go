package booklet

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/decor/graph"
	"github.com/deckpress/deckpress/render/internal/decor/graph/marktest"
	"github.com/deckpress/deckpress/render/internal/decor/graph/pen"
	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/extras"
	"github.com/deckpress/deckpress/render/internal/text"
)

var squareCard = decor.Card{Outline: draw.RectOutline(63, 63, 3), Margin: 3}

func drawnDeck(table *design.Deck) extras.Deck {
	return drawnOn(squareCard, table)
}

func drawnOn(blank decor.Card, table *design.Deck) extras.Deck {
	deck := extras.Deck{Table: table, Title: text.Phrase{Words: "Club deck"}, Card: blank}
	for _, card := range table.Cards {
		face, _ := graph.Face(card.Name, blank) // nil for a name that the booklet refuses
		deck.Faces = append(deck.Faces, face)
	}
	return deck
}

func pictureDeck(table *design.Deck) extras.Deck {
	deck := drawnDeck(table)
	deck.Card, deck.Symbols = decor.Card{Outline: draw.RoundOutline(63), Margin: 3}, make([]decor.Symbol, len(table.Symbols))
	for i := range table.Cards {
		deck.Faces[i] = &draw.Drawing{Items: []draw.Item{draw.Filled(draw.Centred(20, 20).Path(), pen.Accent)}}
	}
	return deck
}

func mustBooklet(t *testing.T, deck extras.Deck, paper decor.Paper) []draw.Page {
	t.Helper()
	pages, err := Pages(deck, paper)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestPosterIsTheWholeGraph(t *testing.T) {
	for _, table := range []*design.Deck{design.HoffmanSingleton(), design.Petersen()} {
		pages := mustBooklet(t, drawnDeck(table), a4)
		g := readGraph(t, table.Design, pages[len(pages)-1].Items)
		// A graph deck's symbols are named after the two cards that they connect.
		if want := slices.Sorted(slices.Values(table.Symbols)); !slices.Equal(g.edges, want) || len(g.cards) != len(table.Cards) {
			t.Errorf("the poster of %s shows %d cards and %v", table.Design, len(g.cards), g.edges)
		}
	}
}

// The caption tells readers to number each cluster clockwise from its outermost card.
func TestPosterKeepsTheRuleOfItsCaption(t *testing.T) {
	pages := mustBooklet(t, drawnDeck(design.HoffmanSingleton()), a4)
	g := readGraph(t, "poster", pages[len(pages)-1].Items)
	mean := func(cards []drawnCard) (sum draw.Point) {
		for _, c := range cards {
			sum = sum.Add(c.centre.Mul(1 / float64(len(cards))))
		}
		return sum
	}
	// step is how many nths of a turn lead clockwise from one direction to another.
	step := func(from, to draw.Point, n int) int {
		return (int(math.Round((math.Atan2(to.Y, to.X)-math.Atan2(from.Y, from.X))/(2*math.Pi)*float64(n))) + 2*n) % n
	}
	middle := mean(g.cards)
	var clusters [10][]drawnCard // P0, Q0, P1 and so on, clockwise from the top
	for _, c := range g.cards {
		i := step(draw.Pt(0, -1), c.centre.Sub(middle), 10)
		clusters[i] = append(clusters[i], c)
	}
	var names [10][5]string
	for i, cluster := range clusters {
		centre := mean(cluster)
		for _, c := range cluster {
			names[i][step(centre.Sub(middle), c.centre.Sub(centre), 5)] = c.name
		}
	}
	var want [][2]string
	for j := range 5 {
		for i := range 5 {
			want = append(want, [2]string{names[2*j][i], names[2*j][(i+1)%5]}, [2]string{names[2*j+1][i], names[2*j+1][(i+2)%5]})
			for k := range 5 {
				want = append(want, [2]string{names[2*j][i], names[2*k+1][(i+j*k)%5]})
			}
		}
	}
	if !slices.Equal(g.edges, edgeNames(want)) {
		t.Errorf("the poster draws %v, and its caption says %v", g.edges, edgeNames(want))
	}
}

func TestAnswersDrawOnlyTrueConnections(t *testing.T) {
	for _, table := range []*design.Deck{design.HoffmanSingleton(), design.Petersen()} {
		deck := pictureDeck(table) // whose small cards hold nothing that looks like a label
		deck.Card = squareCard
		lines := 0
		for i, page := range mustBooklet(t, deck, a4) {
			for _, e := range readGraph(t, fmt.Sprint(table.Design, " page ", i+1), page.Items).edges {
				if lines++; !strings.HasPrefix(e, "-") && !slices.Contains(table.Symbols, e) {
					t.Errorf("page %d of %s draws %s", i+1, table.Design, e)
				}
			}
		}
		if lines < 4*len(table.Symbols) {
			t.Errorf("only %d lines were found in the booklet of %s", lines, table.Design)
		}
	}
}

func TestAnswersGiveTheKnownCounts(t *testing.T) {
	for _, c := range []struct {
		write func() book
		facts []string
	}{
		{hoffmanSingletonBook, []string{
			"567 joins 123 and 234", "1 + 7 + 7 × 6 = 50", "50 × 7 × 6 × 6 ÷ 10 = 1260", "these 40 cards", "these 30 cards",
			"100 ways", "takes away 14 cards and leaves 36", "5250 hexagons", "Remove 27 cards", "these 23 remain", "is exactly 27",
		}},
		{petersenBook, []string{
			"has 3 neighbours", "12 pentagons", "most is 4", "5 ways", "longest cycle has 9",
			"12 of 5 cards, 10 of 6 cards, 15 of 8 cards and 20 of 9 cards", "Remove 3 cards",
		}},
	} {
		content := c.write()
		var all strings.Builder
		for _, p := range content.Puzzles {
			for _, a := range p.Answers {
				all.WriteString(a.Words)
			}
		}
		for _, fact := range c.facts {
			if !strings.Contains(all.String(), fact) {
				t.Errorf("no answer says %q", fact)
			}
		}
	}
}

func TestGoBetweensAreLeftBlank(t *testing.T) {
	for _, write := range []func() book{hoffmanSingletonBook, petersenBook} {
		content := write()
		g := readGraph(t, "go-betweens", content.Puzzles[1].Goal.in(draw.Centred(60, 60), 6))
		if given := slices.IndexFunc(g.edges, func(e string) bool { return e[0] != '-' }); given >= 0 || len(g.edges) != 6 {
			t.Errorf("the puzzle draws %v", g.edges)
		}
	}
}

func TestPuzzleDrawingsGiveNothingAway(t *testing.T) {
	// These ask only which cards go in the blanks.
	toFillIn := []string{"Meet the neighbours", "Go-betweens", "Close a pentagon", "Strangers", "The wheel", "Complete the hexagon"}
	for _, write := range []func() book{hoffmanSingletonBook, petersenBook} {
		content := write()
		for _, p := range content.Puzzles {
			for _, a := range p.Answers {
				if len(p.Goal.nodes) == len(a.Drawing.nodes) && !slices.Contains(toFillIn, p.Title) {
					t.Errorf("%q shows the %d cards of its answer", p.Title, len(p.Goal.nodes))
				}
			}
			for _, other := range content.Puzzles {
				if p.Title == "Close a pentagon" && len(other.Start) == 5 && containsAll(other.Start, p.Start) {
					t.Errorf("%q shows how to close the pentagon", other.Title)
				}
			}
		}
	}
}

func TestBookletFitsAnyPaper(t *testing.T) {
	long := drawnOn(decor.Card{Outline: draw.RectOutline(63, 88, 3), Margin: 3}, design.HoffmanSingletonWithAddOn())
	long.Title.Words = strings.Repeat("A very long title ", 12)
	papers := []decor.Paper{a4, {Width: 215.9, Height: 279.4, Margin: 20}, {Width: 105, Height: 148, Margin: 5}, {Width: 420, Height: 420}}
	for _, deck := range []extras.Deck{long, pictureDeck(design.HoffmanSingletonWithAddOn()), drawnDeck(design.Petersen())} {
		for _, paper := range papers {
			for i, page := range mustBooklet(t, deck, paper) {
				where := fmt.Sprintf("page %d of %s on %v", i+1, deck.Table.Design, paper)
				checkPage(t, where, page, paper)
				marktest.CheckLineWidths(t, where, marktest.MarksOf(draw.Thickener{}.Page(page).Items)) // as Impose hands it on
				checkNothingCollides(t, where, page)
			}
		}
	}
}

// checkNothingCollides makes sure that no paragraph runs into anything else.
func checkNothingCollides(t *testing.T, where string, page draw.Page) {
	t.Helper()
	boxes := make([]draw.Rect, len(page.Items))
	for i := range page.Items {
		boxes[i] = draw.Bounds(page.Items[i:i+1], draw.Identity)
	}
	for i, item := range page.Items {
		group, _ := item.(draw.Group)
		if len(group.Items) < 8 {
			continue
		}
		if _, isText := group.Items[0].(draw.Use); !isText {
			continue
		}
		for j, other := range boxes {
			if i != j && !boxes[i].Intersect(other).Empty() {
				t.Fatalf("%s: the words at %v run into %v", where, boxes[i], other)
			}
		}
	}
}

func TestPictureCardsGetAKey(t *testing.T) {
	deck := pictureDeck(design.HoffmanSingleton())
	pages := mustBooklet(t, deck, a4)
	marks := marktest.MarksOf(pages[len(pages)-1].Items)
	for i, card := range deck.Table.Cards {
		at := slices.IndexFunc(marks, func(m marktest.Mark) bool { return m.Glyph == deck.Faces[i] })
		if at < 0 {
			t.Fatalf("the key lacks %s", card.Name)
		}
		below := marks[at].Bounds()
		below.Min.Y, below.Max.Y = below.Max.Y, below.Max.Y+1.6*below.H()
		letters := slices.DeleteFunc(slices.Clone(marks), func(m marktest.Mark) bool {
			return m.Glyph == nil || slices.Contains(deck.Faces, m.Glyph) || m.Bounds().Intersect(below).Empty()
		})
		if got := marktest.ReadName(letters); got != card.Name {
			t.Fatalf("the key calls %s %q", card.Name, got)
		}
	}
}

func TestBookletRefusesWithACure(t *testing.T) {
	part, err := design.HoffmanSingleton().Subset(30)
	if err != nil {
		t.Fatal(err)
	}
	swapped, renamed := design.HoffmanSingleton(), design.Petersen()
	swapped.Cards[0].Name, swapped.Cards[1].Name = swapped.Cards[1].Name, swapped.Cards[0].Name
	for i := range renamed.Cards {
		renamed.Cards[i].Name = fmt.Sprint("card ", i)
	}
	for reason, table := range map[string]*design.Deck{"only 30 of them; leave out cards": part, "otherwise": swapped, "out of extras": renamed} {
		if _, err := Pages(drawnDeck(table), a4); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("want %q, got %v", reason, err)
		}
	}
}
