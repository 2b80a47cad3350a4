package booklet

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design/explore"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/decor/graph/marktest"
	"github.com/deckpress/deckpress/render/internal/draw"
)

var a4 = decor.Paper{Width: 210, Height: 297, Margin: 6.35}

// A drawnCard is a disc of a drawing, and the name in it.
type drawnCard struct {
	name   string
	centre draw.Point
	radius float64
}

// A drawnGraph is what a reader sees: discs, and lines that end under two of them.
type drawnGraph struct {
	cards []drawnCard
	edges []string
	heavy []string
}

func edgeName(a, b string) string { return min(a, b) + "-" + max(a, b) }

func edgeNames(pairs [][2]string) []string {
	var names []string
	for _, e := range pairs {
		names = append(names, edgeName(e[0], e[1]))
	}
	return slices.Sorted(slices.Values(names))
}

// readGraph fails if a disc touches another, or a line touches a disc that is not one of its ends.
func readGraph(t *testing.T, where string, items []draw.Item) drawnGraph {
	t.Helper()
	marks := marktest.MarksOf(items)
	marktest.CheckLineWidths(t, where, marks)
	var g drawnGraph
	for i, m := range marks {
		if !m.IsLoop() || !m.Stroke.Visible() || m.Glyph != nil || len(m.Path) != len(draw.Circle(draw.Point{}, 1)) || m.Path[1].Op != draw.Cubic {
			continue
		}
		card := drawnCard{centre: m.Bounds().Centre(), radius: (m.Bounds().W() + m.LineWidth()) / 2}
		following := slices.Clone(marks[i:min(i+7, len(marks))])
		card.name = marktest.ReadName(slices.DeleteFunc(following, func(letter marktest.Mark) bool {
			return letter.Glyph == nil || letter.Bounds().Centre().Sub(card.centre).Len() > card.radius
		}))
		for _, other := range g.cards {
			if other.centre.Sub(card.centre).Len() < card.radius+other.radius {
				t.Fatalf("%s: %s covers %s", where, card.name, other.name)
			}
		}
		g.cards = append(g.cards, card)
	}
	at := func(p draw.Point) int {
		return slices.IndexFunc(g.cards, func(c drawnCard) bool { return c.centre.Sub(p).Len() < 0.01 })
	}
	for _, m := range marks {
		if m.Glyph != nil || m.IsLoop() {
			continue
		}
		points := m.Polylines()[0]
		a, b := at(points[0]), at(points[len(points)-1])
		if a < 0 || b < 0 {
			continue
		}
		name := edgeName(g.cards[a].name, g.cards[b].name)
		for i, c := range g.cards {
			if i != a && i != b && marktest.DistanceTo(c.centre, points) < 1.05*c.radius+m.LineWidth()/2 {
				t.Fatalf("%s: the line %s touches %s", where, name, c.name)
			}
		}
		if g.edges = append(g.edges, name); m.LineWidth() > 0.2*g.cards[a].radius {
			g.heavy = append(g.heavy, name)
		}
	}
	slices.Sort(g.edges)
	return g
}

func checkPage(t *testing.T, where string, page draw.Page, paper decor.Paper) {
	t.Helper()
	if min(page.Width, page.Height) != paper.Width || max(page.Width, page.Height) != paper.Height {
		t.Fatalf("%s is %v by %v", where, page.Width, page.Height)
	}
	printable := draw.XYWH(0, 0, page.Width.MM(), page.Height.MM()).Grow(0.5 - paper.Margin.MM())
	for _, m := range marktest.MarksOf(page.Items) {
		if printable.Union(m.Bounds()) != printable {
			t.Fatalf("%s paints %v, in the page margin", where, m.Bounds())
		}
	}
}

// checkDrawing draws a result on A4 and reads it back.
func checkDrawing(t *testing.T, s explore.Subgraph) drawnGraph {
	t.Helper()
	where := fmt.Sprint(s.Kind, s.Cards)
	page, err := Subgraph(s, a4)
	if err != nil {
		t.Fatal(err)
	}
	checkPage(t, where, page, a4)
	g := readGraph(t, where, page.Items)
	var names []string
	for _, c := range g.cards {
		if names = append(names, c.name); c.radius < 3 {
			t.Fatalf("%s: the label of %s is only %.1f mm across", where, c.name, 2*c.radius)
		}
	}
	if want := slices.Concat(s.Cards, s.Removed); len(names) != len(want) || !containsAll(names, want) {
		t.Fatalf("%s shows the cards %v", where, names)
	}
	if want := edgeNames(s.Edges); !slices.Equal(g.edges, want) {
		t.Fatalf("%s draws %v, want %v", where, g.edges, want)
	}
	return g
}

func TestInvestigationsAreDrawnTrueAndClear(t *testing.T) {
	pentagon := explore.Pentagons()[700]
	for _, c := range []struct {
		find  func(...string) (explore.Subgraph, error)
		cards []string
	}{
		{explore.Split, nil}, {explore.Cage40, nil}, {explore.Cage30, nil}, {explore.Coxeter, nil},
		{explore.GP12, nil}, {explore.Petersen, nil}, {explore.Forest, nil},
		{explore.Split, pentagon}, {explore.Cage40, pentagon}, {explore.Cage30, pentagon},
		{explore.Odd, explore.UnconnectedSets()[63]}, {explore.Sylvester, []string{"G4"}}, {explore.GP12, []string{"F9"}},
	} {
		s, err := c.find(c.cards...)
		if err != nil {
			t.Fatal(err)
		}
		checkDrawing(t, s)
	}
}

func TestRefereesVerdictsAreDrawn(t *testing.T) {
	for _, pair := range [][2]string{{"123", "456"}, {"123", "345"}, {"G1", "G2"}, {"12", "13"}} {
		link, err := explore.Join(pair[0], pair[1])
		if err != nil {
			t.Fatal(err)
		}
		checkDrawing(t, link.Subgraph)
		star, err := explore.Neighbours(pair[0])
		if err != nil {
			t.Fatal(err)
		}
		checkDrawing(t, star)
	}
}

func TestAnyTableIsDrawnTrueAndClear(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	tables := [][]string{petersen().names, hoffmanSingleton().names[35:], explore.Hexagons()[9]}
	for _, size := range []int{1, 2, 4, 7, 10, 13, 16, 19, 22, 26, 30, 33, 36, 39, 44, 50} {
		names := slices.Clone(hoffmanSingleton().names)
		random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		tables = append(tables, names[:size])
	}
	for _, cards := range tables {
		table, err := explore.Judge(cards...)
		if err != nil {
			t.Fatal(err)
		}
		var cycle []string
		for i, name := range table.Cycle {
			cycle = append(cycle, edgeName(name, table.Cycle[(i+1)%len(table.Cycle)]))
		}
		if g := checkDrawing(t, table.Subgraph); len(g.heavy) != len(cycle) || !containsAll(g.heavy, cycle) {
			t.Errorf("%v: the heavy lines are %v, want the cycle %v", cards, g.heavy, cycle)
		}
	}
}

// Chords are the last resort, so they must be clear whatever the network.
func TestChordsAreClear(t *testing.T) {
	for _, g := range []network{petersen(), hoffmanSingleton(), withAddOn()} {
		drawn := readGraph(t, "chords", chords(g).in(draw.Centred(400, 400), math.Inf(1)))
		if len(drawn.edges) != len(g.edges()) {
			t.Errorf("%d of %d connections are drawn", len(drawn.edges), len(g.edges()))
		}
	}
}

func TestDrawingIsRepeatable(t *testing.T) {
	g := hoffmanSingleton()
	for _, part := range []network{petersen(), g.named(g.names[24:40]...)} {
		if !reflect.DeepEqual(layOut(part, 1), layOut(part, 1)) {
			t.Errorf("%v is laid out in two ways", part.names)
		}
	}
}

func TestSubgraphRefusesWithAReason(t *testing.T) {
	pair := []string{"123", "124"}
	for reason, s := range map[string]explore.Subgraph{
		"no cards":      {},
		"is no triad":   {Cards: []string{""}},
		`"x" is no`:     {Cards: pair, Removed: []string{"x"}},
		"123 twice":     {Cards: []string{"123", "123"}},
		"not both":      {Cards: pair, Edges: [][2]string{{"123", "456"}}},
		"not connected": {Cards: pair, Edges: [][2]string{{"123", "124"}}},
		"no room":       {Cards: pair, Note: strings.Repeat("word\n", 60)},
	} {
		if _, err := Subgraph(s, a4); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("want %q, got %v", reason, err)
		}
	}
	if _, err := Subgraph(explore.Subgraph{Cards: pair}, decor.Paper{Width: 63, Height: 88}); err == nil || !strings.Contains(err.Error(), "paper") {
		t.Errorf("tiny paper gives %v", err)
	}
}

func BenchmarkSubgraph(b *testing.B) {
	s, err := explore.Sylvester()
	for err == nil && b.Loop() {
		_, err = Subgraph(s, a4)
	}
	if err != nil {
		b.Fatal(err)
	}
}
