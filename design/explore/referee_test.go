package explore

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestJoinEveryPair(t *testing.T) {
	for _, d := range []*deck{standard(), addOn(), starter()} {
		for i, a := range d.names {
			for _, b := range d.names[:i] {
				link, err := Join(a, b)
				if err != nil || link.Connected != connected(a, b) || !link.Connected && !(connected(a, link.Via) && connected(link.Via, b)) {
					t.Errorf("%s and %s: got %+v, %v", a, b, link, err)
				}
			}
		}
	}
}

func TestJoinGivesTheRule(t *testing.T) {
	for pair, want := range map[string]string{
		"123 654": "123 and 456 are connected: they have no digit in common.",
		"f1 613":  "F1 and 136 are connected: 136 is one of the seven triads of F1.",
		"123 234": "123 and 234 are not connected: both have 2 and 3. The one card that joins them is 567.",
		"123 F1":  "123 is not one of the seven triads of F1. The one card that joins them is 567.",
		"F1 F2":   "two fanos never are.",
	} {
		a, b, _ := strings.Cut(pair, " ")
		if link, err := Join(a, b); err != nil || !strings.Contains(link.Note, want) {
			t.Errorf("%s: got %q, %v", pair, link.Note, err)
		}
	}
}

func TestJudgeRandomTables(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		table, err := Judge(standard().name(random.Perm(50)[:1+random.IntN(32)])...)
		if err != nil {
			t.Fatal(err)
		}
		g := graphOf(len(table.Cards), func(a, b int) bool { return connected(table.Cards[a], table.Cards[b]) })
		if !slices.Equal(g, graphOfResult(table.Subgraph)) || len(table.Cycle) != girth(g) {
			t.Fatalf("got %+v, want a cycle of %d", table, girth(g))
		}
		for i, card := range table.Cycle {
			if !connected(card, table.Cycle[(i+1)%len(table.Cycle)]) {
				t.Errorf("%v is no cycle", table.Cycle)
			}
		}
		for _, group := range table.Groups {
			var reached set
			for _, ring := range layers(g, slices.Index(table.Cards, group[0])) {
				reached |= ring
			}
			if !slices.Equal((&deck{names: table.Cards}).name(reached.list()), group) {
				t.Errorf("%v is not a group of %v", group, table.Cards)
			}
		}
		if len(slices.Concat(table.Groups...)) != len(g) || table.Planar != (table.NonPlanar == nil) {
			t.Errorf("got %+v", table)
		}
		if !table.Planar {
			whole, _ := Judge(table.NonPlanar...)
			if fewer, _ := Judge(table.NonPlanar[1:]...); whole.Planar || !fewer.Planar {
				t.Errorf("%v is not just non-planar", table.NonPlanar)
			}
		}
	}
}

func TestPlanarityOfKnownGraphs(t *testing.T) {
	complete := func(n int) graph { return graphOf(n, func(a, b int) bool { return true }) }
	bipartite := func(m, n int) graph { return graphOf(m+n, func(a, b int) bool { return a < m && b >= m }) }
	for name, g := range map[string]graph{
		"nothing": nil, "K4": complete(4), "K2,9": bipartite(2, 9), "star": bipartite(1, 7),
		"K5 less an edge": graphOf(5, func(a, b int) bool { return a+b > 1 }),
		"octahedron":      graphOf(6, func(a, b int) bool { return a%3 != b%3 }),
		"cube":            generalisedPetersen(4, 1), "dodecahedron": generalisedPetersen(10, 2),
		"grid with diagonals": graphOf(64, func(a, b int) bool { return b == a+8 || a%8 < 7 && (b == a+1 || b == a+9) }),
	} {
		if !g.planar(g.all()) {
			t.Errorf("%s is planar", name)
		}
	}
	for name, g := range map[string]graph{
		"K5": complete(5), "K3,3": bipartite(3, 3), "Petersen": kneser(5, 2), "Coxeter": coxeter(),
		"GP(9,2)": generalisedPetersen(9, 2), "Hoffman-Singleton": robertson(5),
		"K5 with a tail": graphOf(9, func(a, b int) bool { return a < 5 && b < 5 || b == a+1 }),
	} {
		if g.planar(g.all()) {
			t.Errorf("%s is not planar", name)
		}
	}
}

// Of the 32768 graphs on six numbered vertices, 32071 are planar.
func TestPlanarityOfAllSmallGraphs(t *testing.T) {
	planar := 0
	for edges := range 1 << 15 {
		if g := graphOf(6, func(a, b int) bool { return a < b && edges>>(b*(b-1)/2+a)&1 == 1 }); g.planar(g.all()) {
			planar++
		}
	}
	if planar != 32071 {
		t.Errorf("%d are planar", planar)
	}
}

// Any part of a triangulation is planar, and one more edge is too many.
func TestPlanarityOfRandomTriangulations(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 100 {
		v := random.Perm(6 + random.IntN(30))
		g := make(graph, len(v))
		join := func(a int, others ...int) {
			for _, b := range others {
				g[a], g[b] = g[a]|setOf(b), g[b]|setOf(a)
			}
		}
		join(v[0], v[1], v[2])
		join(v[1], v[2])
		faces := [][]int{v[:3], v[:3]}
		for _, inner := range v[3:] {
			i := random.IntN(len(faces))
			f := faces[i]
			join(inner, f...)
			faces[i] = []int{inner, f[0], f[1]}
			faces = append(faces, []int{inner, f[1], f[2]}, []int{inner, f[0], f[2]})
		}
		kept := make(graph, len(g))
		for a, near := range g {
			kept[a] = near & set(random.Uint64())
		}
		thinned := graphOf(len(g), func(a, b int) bool { return kept[a].has(b) })
		if !g.planar(g.all()) || !thinned.planar(g.all()) {
			t.Fatalf("%b and %b are planar", g, thinned)
		}
		last := v[len(v)-1]
		if join(last, (g.all() &^ g[last] &^ setOf(last)).first()); g.planar(g.all()) {
			t.Fatalf("%b is not planar", g)
		}
	}
}
