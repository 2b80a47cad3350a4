package render_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/symboltest"
)

// An inkShape is a kind of artwork: it gives random SVG path data within 50 of the origin.
type inkShape struct {
	name string
	// closed says that nothing else belongs within its convex hull.
	closed bool
	path   func(*rand.Rand) string
}

func inkBetween(rng *rand.Rand, low, high float64) float64 { return low + (high-low)*rng.Float64() }

func inkBox(x, y, w, h float64) string {
	return fmt.Sprintf("M%f %fh%fv%fh%fz", x-w/2, y-h/2, w, h, -w)
}

func inkCircle(x, y, r float64) string {
	return fmt.Sprintf("M%f %fa%[3]f %[3]f 0 0 0 %[4]f 0a%[3]f %[3]f 0 0 0 -%[4]f 0z", x-r, y, r, 2*r)
}

var (
	discInk  = inkShape{"discs", true, func(*rand.Rand) string { return inkCircle(0, 0, 50) }}
	barInk   = inkShape{"bars", true, func(*rand.Rand) string { return inkBox(0, 0, 100, 10) }}
	wedgeInk = inkShape{"wedges", true, func(*rand.Rand) string { return "M0 -50L22 50H-22z" }}
	boxInk   = inkShape{"rectangles", true, func(rng *rand.Rand) string { return inkBox(0, 0, 100, inkBetween(rng, 50, 100)) }}
	ringInk  = inkShape{"rings", true, func(rng *rand.Rand) string {
		return inkCircle(0, 0, 50) + inkCircle(0, 0, inkBetween(rng, 36, 45))
	}}
	piecesInk = inkShape{"pieces", true, func(rng *rand.Rand) string {
		return inkCircle(-38, -38, 12) + inkCircle(38, inkBetween(rng, -38, 0), 12) + inkBox(inkBetween(rng, -30, 30), 40, 30, 16)
	}}
	crescentInk = inkShape{"crescents", false, func(rng *rand.Rand) string {
		return fmt.Sprintf("M0 -50a50 50 0 0 0 0 100a%f 50 0 0 1 0 -100z", inkBetween(rng, 20, 36))
	}}
	crossInk = inkShape{"crosses", false, func(rng *rand.Rand) string {
		w := inkBetween(rng, 6, 12)
		return inkBox(0, 0, 100, w) + inkBox(0, -25-w/4, w, 50-w/2) + inkBox(0, 25+w/4, w, 50-w/2)
	}}
	starInk = inkShape{"stars", false, func(rng *rand.Rand) string {
		corners := make([]string, 5+rng.IntN(12))
		for i := range corners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
			r := inkBetween(rng, 14, 50)
			corners[i] = fmt.Sprintf("%f %f", r*cos, r*sin)
		}
		return "M" + strings.Join(corners, "L") + "z"
	}}
	everyInk = []inkShape{discInk, barInk, wedgeInk, boxInk, ringInk, piecesInk, crescentInk, crossInk, starInk}
)

// An inkDeck is a deck whose symbols can be told apart by their colours.
type inkDeck struct {
	table   *design.Deck
	shapes  []inkShape // by symbol
	symbols []render.Symbol
}

// newInkDeck gives each symbol one of the shapes, at random.
func newInkDeck(t testing.TB, table *design.Deck, rng *rand.Rand, shapes ...inkShape) inkDeck {
	t.Helper()
	deck, files := inkDeck{table: table}, fstest.MapFS{}
	for i := range table.Symbols {
		shape := shapes[rng.IntN(len(shapes))]
		deck.shapes = append(deck.shapes, shape)
		files[fmt.Sprintf("art/%03d.svg", i)] = &fstest.MapFile{Data: fmt.Appendf(nil,
			`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120"><path fill-rule="evenodd" fill="%s" d="%s"/></svg>`,
			inkColour(i), shape.path(rng))}
	}
	var err error
	if deck.symbols, _, err = symboltest.Load(t.Context(), files, "art", render.LoadOptions{}); err != nil {
		t.Fatal(err)
	}
	return deck
}

func inkRand(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func inkDobble(t testing.TB, perCard int) *design.Deck {
	t.Helper()
	table, err := design.Dobble(perCard)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// twoCardTable is the least deck with so many symbols on a card.
func twoCardTable(t testing.TB, perCard int) *design.Deck {
	t.Helper()
	table := &design.Deck{Rule: inkDobble(t, 2).Rule, Cards: []design.Card{{Name: "1"}, {Name: "2"}}}
	for i := range 2*perCard - 1 {
		table.Symbols = append(table.Symbols, strconv.Itoa(i))
	}
	for i := range perCard {
		table.Cards[0].Symbols = append(table.Cards[0].Symbols, i)
		table.Cards[1].Symbols = append(table.Cards[1].Symbols, perCard-1+i)
	}
	return table
}

// print arranges the deck and scans its cards. It checks on each what holds for
// any card: the right symbols, the gap, the margin, the shortest length and empty holes.
func (d inkDeck) print(t *testing.T, opts render.CardOptions) []cardScan {
	t.Helper()
	cards, err := render.Arrange(t.Context(), d.table, d.symbols, opts)
	if err != nil {
		t.Fatalf("%+v: %v", opts, err)
	}
	scans := make([]cardScan, cards.Len())
	for c := range scans {
		scans[c] = scanCard(t, cards, c)
		for _, fault := range d.faults(scans[c], d.table.Cards[c].Symbols, opts) {
			t.Errorf("card %d: %s\n%+v", c, fault, opts)
		}
	}
	return scans
}

func (d inkDeck) faults(scan cardScan, symbols []int, opts render.CardOptions) (faults []string) {
	note := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	if len(scan.blots) != len(symbols) {
		note("%d symbols, want %d", len(scan.blots), len(symbols))
	}
	// Ink that touches shows as dots one pixel apart.
	touching := 1.01 * scan.pixel
	gap, margin := scan.clearances(float64(max(opts.Gap, opts.Margin)) + 1)
	if gap < max(float64(opts.Gap), touching) {
		note("a gap of %.2f mm", gap)
	}
	if margin < max(float64(opts.Margin), touching) {
		note("a margin of %.2f mm", margin)
	}
	for _, symbol := range symbols {
		blot, shape := scan.blots[symbol], d.shapes[symbol]
		if blot == nil {
			note("symbol %d is missing", symbol)
			continue
		}
		// A sharp tip ends in a few pixels that are less than half covered.
		if length := blot.length(); length+3*scan.pixel < float64(opts.MinSymbol) {
			note("symbol %d (%s) is %.2f mm long", symbol, shape.name, length)
		}
		if !shape.closed {
			continue
		}
		if other, ok := scan.intruder(symbol); ok {
			note("symbol %d lies within symbol %d (%s)", other, symbol, shape.name)
		}
	}
	return faults
}
