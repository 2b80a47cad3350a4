package booklet

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/decor/graph/marktest"
	"github.com/deckpress/deckpress/render/internal/draw"
)

func TestTableHoldsEveryDegreeWithAWholeSpectrum(t *testing.T) {
	var want, got []string
	for k := 2.0; k < 2000; k++ {
		// The roots of x² + x = k − 1 occur k² times together, and cancel k.
		high, low := (math.Sqrt(4*k-3)-1)/2, (-math.Sqrt(4*k-3)-1)/2
		if times := (-k - k*k*low) / (high - low); math.Abs(times-math.Round(times)) < 1e-7 {
			want = append(want, fmt.Sprintf("%g %g %g %.4g %.0f %.4g %.0f", k, k*k+1, k, math.Round(high*1000)/1000, times, low, k*k-times))
		}
	}
	for _, row := range books().Essays["moore-graphs"].Table[1:] {
		plain := strings.NewReplacer(",", "", "−", "-").Replace(row[0] + " " + row[1] + " " + row[3])
		got = append(got, strings.Join(regexp.MustCompile(`-?[\d.]+`).FindAllString(plain, -1), " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the table says %q, want %q", got, want)
	}
}

// The spectrum follows from A² + A − (k − 1)I being all ones.
func TestDecksAreMooreGraphs(t *testing.T) {
	for _, g := range []network{petersen(), hoffmanSingleton()} {
		for a, near := range g.neighbours {
			walks := make([]int, len(g.names))
			walks[a] = 1 - len(near)
			for _, b := range near {
				walks[b]++
				for _, c := range g.neighbours[b] {
					walks[c]++
				}
			}
			if slices.Min(walks) != 1 || slices.Max(walks) != 1 {
				t.Fatalf("the row of %s is %v", g.names[a], walks)
			}
		}
	}
}

func TestPosterHasEachColourAtEveryCard(t *testing.T) {
	pages := mustBooklet(t, drawnDeck(design.HoffmanSingleton()), a4)
	poster := pages[len(pages)-1].Items
	all := map[draw.Paint]bool{}
	for _, card := range readGraph(t, "poster", poster).cards {
		here := map[draw.Paint]bool{}
		for _, m := range marktest.MarksOf(poster) {
			if m.Glyph == nil && !m.IsLoop() && min(m.Path[0].To.Sub(card.centre).Len(), m.Path[len(m.Path)-1].To.Sub(card.centre).Len()) < 0.01 {
				here[m.Stroke.Paint], all[m.Stroke.Paint] = true, true
			}
		}
		if len(here) != 7 {
			t.Errorf("%s has %d colours", card.name, len(here))
		}
	}
	if len(all) != 7 {
		t.Errorf("the poster has %d colours", len(all))
	}
}

func TestAnyPartIsColoured(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for _, size := range []int{50, 50, 50, 49, 48, 45, 40, 30} {
		g := hoffmanSingleton().named(hoffmanSingleton().namesOf(random.Perm(50)[:size])...)
		seen := map[string]bool{}
		for e, colour := range g.colouring() {
			seen[fmt.Sprint(e[0], colour)], seen[fmt.Sprint(e[1], colour)] = true, true
		}
		if len(seen) != 2*len(g.edges()) {
			t.Errorf("%v: two lines at a card have one colour", g.names)
		}
	}
}

// pickDigits reports whether each fano can pick a different digit from each of its triads, with no
// two fanos picking the same digit of a triad. It also counts the ways that a fano has on its own.
func pickDigits(fanos [][]string) (possible bool, ways []int) {
	// A way is the set of its picks, each a bit for a triad and one of its three digits.
	type way [2]uint64
	var triads []string
	choices := make([][]way, len(fanos))
	for f, lines := range fanos {
		var pick func(line int, used string, picked way)
		pick = func(line int, used string, picked way) {
			if line == len(lines) {
				choices[f] = append(choices[f], picked)
				return
			}
			if !slices.Contains(triads, lines[line]) {
				triads = append(triads, lines[line])
			}
			for place, digit := range lines[line] {
				if next, bit := picked, 3*slices.Index(triads, lines[line])+place; !strings.ContainsRune(used, digit) {
					next[bit/64] |= 1 << (bit % 64)
					pick(line+1, used+string(digit), next)
				}
			}
		}
		pick(0, "", way{})
		ways = append(ways, len(choices[f]))
	}
	var solve func(left [][]way) bool
	solve = func(left [][]way) bool {
		if len(left) == 0 {
			return true
		}
		slices.SortFunc(left, func(a, b []way) int { return len(a) - len(b) })
		return slices.ContainsFunc(left[0], func(chosen way) bool {
			var rest [][]way
			for _, other := range left[1:] {
				rest = append(rest, slices.DeleteFunc(slices.Clone(other), func(w way) bool { return w[0]&chosen[0]|w[1]&chosen[1] != 0 }))
			}
			return solve(rest)
		})
	}
	return solve(choices), ways
}

func TestPeggsColouringIsImpossible(t *testing.T) {
	g := hoffmanSingleton()
	var fanos [][]string
	for _, name := range g.names {
		if name[0] == 'F' {
			fanos = append(fanos, g.neighbourNames(name))
			continue
		}
		// The wish gives a triad's connections to triads just the digits that it lacks.
		digits := []rune(name)
		for _, other := range g.neighbourNames(name) {
			if other[0] != 'F' {
				digits = append(digits, without([]rune("1234567"), []rune(name+other))...)
			}
		}
		if slices.Sort(digits); string(digits) != "1234567" {
			t.Fatalf("%s and its connections to triads have the digits %s", name, string(digits))
		}
	}
	possible, ways := pickDigits(fanos)
	if possible || !slices.Equal(ways, slices.Repeat([]int{24}, 15)) {
		t.Errorf("possible: %v, with these ways for each fano: %v", possible, ways)
	}
	// The search does find what is there: three copies of one fano can share out its picks.
	for _, some := range [][][]string{fanos[:8], {fanos[0], fanos[0], fanos[0]}} {
		if possible, _ := pickDigits(some); !possible {
			t.Errorf("no way is found for %v", some)
		}
	}
}

func TestLastPuzzleKeepsItsAnswer(t *testing.T) {
	content := hoffmanSingletonBook()
	last := content.Puzzles[len(content.Puzzles)-1]
	kept := len(last.Answers[0].Drawing.nodes)
	if strings.Contains(last.Question, strconv.Itoa(kept)) || strings.Contains(last.Question, strconv.Itoa(50-kept)) {
		t.Errorf("the question is %q", last.Question)
	}
}

func BenchmarkColouring(b *testing.B) {
	for b.Loop() {
		hoffmanSingleton().colouring()
	}
}
