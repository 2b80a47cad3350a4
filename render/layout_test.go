package render_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render"
)

func draftLayout() render.CardOptions {
	opts := render.DefaultCardOptions()
	opts.Effort = render.Draft
	return opts
}

// layoutTrials is how many random decks are checked; raise it after a change to the packer.
const layoutTrials = 36

func TestLayoutKeepsItsDistancesOnRandomCards(t *testing.T) {
	for seed := range layoutTrials {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			rng := inkRand(seed)
			between := func(low, high float64) render.Length { return render.Length(inkBetween(rng, low, high)) }
			opts := render.CardOptions{
				Shape: render.Shape(seed % 4), Width: between(50, 80), Height: between(45, 90),
				CornerRadius: between(0, 40) * render.Length(rng.IntN(2)),
				Gap:          between(0, 4) * render.Length(min(1, rng.IntN(6))),
				Margin:       between(0, 5) * render.Length(min(1, rng.IntN(6))),
				SizeRatio:    inkBetween(rng, 1, 3), Rotate: []render.Degrees{0, 25, 180, 180}[rng.IntN(4)],
				Seed: rng.Uint64(), Effort: []render.Effort{render.Draft, render.Draft, render.Normal}[seed%3], First: 1,
			}
			newInkDeck(t, twoCardTable(t, 2+rng.IntN(12)), rng, everyInk...).print(t, opts)
		})
	}
}

// Thin shapes can lock through each other, which shows as a card that is nearly empty.
func TestLayoutFillsCardsWithAwkwardArtwork(t *testing.T) {
	for _, c := range []struct {
		shape inkShape
		least float64
	}{{discInk, 0.55}, {boxInk, 0.52}, {barInk, 0.42}, {ringInk, 0.18}, {piecesInk, 0.11}, {crescentInk, 0.38}, {crossInk, 0.18}} {
		t.Run(c.shape.name, func(t *testing.T) {
			for _, scan := range newInkDeck(t, twoCardTable(t, 8), inkRand(1), c.shape).print(t, render.DefaultCardOptions()) {
				if got := scan.coverage(); got < c.least {
					t.Errorf("coverage %.3f, want %.2f or more", got, c.least)
				}
			}
		})
	}
}

func TestLayoutLeavesHolesEmptyThoughSmallSymbolsWouldFit(t *testing.T) {
	opts := draftLayout()
	opts.Width, opts.SizeRatio, opts.Gap = 70, 6, 0.5
	newInkDeck(t, inkDobble(t, 3), inkRand(2), ringInk, piecesInk).print(t, opts)
	newInkDeck(t, twoCardTable(t, 14), inkRand(3), ringInk, piecesInk, discInk).print(t, opts)
}

func TestLayoutTakesTwoToAHundredSymbols(t *testing.T) {
	for i, perCard := range []int{2, 3, 20, 50, 100} {
		t.Run(fmt.Sprint(perCard), func(t *testing.T) {
			opts := draftLayout()
			opts.Shape, opts.First = render.Shape(i%4), 1
			scan := newInkDeck(t, twoCardTable(t, perCard), inkRand(i), discInk, boxInk, starInk).print(t, opts)[0]
			if got := scan.coverage(); got < 0.3 {
				t.Errorf("coverage %.3f", got)
			}
			for symbol, blot := range scan.blots {
				if blot.length()+3*scan.pixel < 8 {
					t.Errorf("symbol %d is %.1f mm long on a card of the usual size", symbol, blot.length())
				}
			}
		})
	}
}

func TestLayoutIsFairToEverySymbol(t *testing.T) {
	opts := render.DefaultCardOptions()
	opts.Width = 60
	deck := newInkDeck(t, inkDobble(t, 8), inkRand(4), discInk, boxInk, starInk, wedgeInk, crescentInk)
	sizes, offCentre := make([][]float64, len(deck.symbols)), make([][]float64, len(deck.symbols))
	var ratios []float64
	for _, scan := range deck.print(t, opts) {
		var onCard []float64
		for symbol, blot := range scan.blots {
			size := blot.size()
			sizes[symbol], onCard = append(sizes[symbol], size), append(onCard, size)
			offCentre[symbol] = append(offCentre[symbol], blot.centroid.to(inkDot{x: 30, y: 30}))
		}
		ratios = append(ratios, slices.Max(onCard)/slices.Min(onCard))
	}
	if slices.Sort(ratios); ratios[len(ratios)/2] < 1.8 || ratios[len(ratios)/2] > 2.5 {
		t.Errorf("largest to smallest on a card: %.2f", ratios)
	}
	means := make([]float64, len(sizes))
	for symbol, own := range sizes {
		for _, size := range own {
			means[symbol] += size / float64(len(own))
		}
		if slices.Max(own) < 1.5*slices.Min(own) {
			t.Errorf("symbol %d (%s) has only the sizes %.1f", symbol, deck.shapes[symbol].name, own)
		}
		if far := offCentre[symbol]; slices.Min(far) > 13 || slices.Max(far) < 17 {
			t.Errorf("symbol %d (%s) keeps to one part of the card: %.0f mm from the centre", symbol, deck.shapes[symbol].name, far)
		}
	}
	if slices.Max(means) > 1.2*slices.Min(means) {
		t.Errorf("mean sizes run from %.1f to %.1f mm", slices.Min(means), slices.Max(means))
	}
}

func TestLayoutFollowsTheSizeRatio(t *testing.T) {
	deck := newInkDeck(t, twoCardTable(t, 8), inkRand(5), discInk, boxInk, starInk)
	for _, want := range []float64{1, 1.5, 3, 4} {
		opts := render.DefaultCardOptions()
		opts.SizeRatio, opts.First = want, 1
		var sizes []float64
		for _, blot := range deck.print(t, opts)[0].blots {
			sizes = append(sizes, blot.size())
		}
		if got := slices.Max(sizes) / slices.Min(sizes); got < 0.8*want || got > 1.25*want {
			t.Errorf("a size ratio of %v came out as %.2f", want, got)
		}
	}
}

func TestLayoutTurnsSymbolsAsFarAsAllowed(t *testing.T) {
	deck := newInkDeck(t, inkDobble(t, 4), inkRand(6), wedgeInk)
	for _, limit := range []float64{0, 30, 100, 180} {
		opts := draftLayout()
		opts.Width, opts.Rotate, opts.First = 50, render.Degrees(limit), 8
		var headings []float64
		for _, scan := range deck.print(t, opts) {
			for _, blot := range scan.blots {
				headings = append(headings, blot.heading())
			}
		}
		const blur = 1.5 // degrees, from the pixels
		left, right := -slices.Min(headings), slices.Max(headings)
		if max(left, right) > limit+blur || min(left, right) < 0.7*limit-blur {
			t.Errorf("--rotate %v turned symbols from %.1f° to %.1f°", limit, -left, right)
		}
	}
}

// layoutAdvice has Arrange refuse the options, and returns the length that it proposes for a flag.
func layoutAdvice(t *testing.T, deck inkDeck, opts render.CardOptions, blamed, flag string) render.Length {
	t.Helper()
	_, err := render.Arrange(t.Context(), deck.table, deck.symbols, opts)
	if refusal, ok := errors.AsType[*render.OptionError](err); !ok || refusal.Option != blamed {
		t.Fatalf("got %v, want a refusal of --%s", err, blamed)
	}
	found := regexp.MustCompile(flag + ` ([0-9.]+)`).FindStringSubmatch(message.Word(err, func(option string) string { return "--" + option }))
	if found == nil {
		t.Fatalf("%q proposes no %s", err, flag)
	}
	length, err := render.ParseLength(found[1])
	if err != nil {
		t.Fatal(err)
	}
	return length
}

func TestLayoutNamesASizeThatReachesTheShortestSymbol(t *testing.T) {
	for i, shape := range []render.Shape{render.Round, render.Square, render.Hex, render.Rect} {
		deck := newInkDeck(t, twoCardTable(t, 4+2*i), inkRand(i), everyInk...)
		opts := draftLayout()
		opts.Shape, opts.Width, opts.MinSymbol = shape, 40, 26
		opts.Width = layoutAdvice(t, deck, opts, "min-symbol", "--size")
		deck.print(t, opts)
		opts.Width *= 0.85
		layoutAdvice(t, deck, opts, "min-symbol", "--size")
	}
}

// Two crescents that may hardly turn fit the least card in a way that is hard to find.
func TestLayoutTriesOutTheSizeThatItNames(t *testing.T) {
	for seed := range 6 {
		deck, opts := newInkDeck(t, inkDobble(t, 2), inkRand(seed), crescentInk), render.DefaultCardOptions()
		opts.Shape, opts.Width, opts.MinSymbol, opts.Rotate = render.Square, 40, 42, 20
		opts.Width = layoutAdvice(t, deck, opts, "min-symbol", "--size")
		deck.print(t, opts)
	}
}

func TestLayoutNamesAGapAndASizeThatFit(t *testing.T) {
	deck := newInkDeck(t, twoCardTable(t, 8), inkRand(7), everyInk...)
	opts := draftLayout()
	opts.Width, opts.Gap = 60, 30
	narrower, larger := opts, opts
	narrower.Gap = layoutAdvice(t, deck, opts, "gap", "--gap")
	larger.Width = layoutAdvice(t, deck, opts, "gap", "--size")
	deck.print(t, narrower)
	deck.print(t, larger)

	for _, margin := range []render.Length{24, 29, 500} {
		opts.Gap, opts.Margin = 6, margin
		opts.Margin = layoutAdvice(t, deck, opts, "margin", "--margin")
		deck.print(t, opts)
	}

	opts.Width, opts.Gap, opts.Margin = 10, 1.5, 3
	opts.Width = layoutAdvice(t, deck, opts, "size", "--size")
	deck.print(t, opts)
}

func TestLayoutProposesNoSizeThatWouldBeRefused(t *testing.T) {
	deck, opts := newInkDeck(t, twoCardTable(t, 3), inkRand(1), discInk), draftLayout()
	opts.MinSymbol = 900
	_, err := render.Arrange(t.Context(), deck.table, deck.symbols, opts)
	if err == nil || !strings.HasSuffix(err.Error(), "; use a smaller min-symbol") {
		t.Errorf("got %v", err)
	}
}

// Seven specks fit a round card while the gap is under its radius, less their own size.
func TestLayoutShrinksSymbolsRatherThanFail(t *testing.T) {
	opts := draftLayout()
	opts.Width, opts.Margin = 60, 0
	deck := newInkDeck(t, twoCardTable(t, 7), inkRand(8), discInk, boxInk)
	for _, opts.Gap = range []render.Length{15, 22, 27} {
		deck.print(t, opts)
	}
}

func TestLayoutDependsOnTheSeedAlone(t *testing.T) {
	deck := newInkDeck(t, inkDobble(t, 4), inkRand(9), everyInk...)
	lastCard := func(cores int, seed uint64, first int) (spots []render.Spot, file []byte) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		opts := render.DefaultCardOptions()
		opts.Seed, opts.First = seed, first
		cards, err := render.Arrange(t.Context(), deck.table, deck.symbols, opts)
		if err != nil {
			t.Fatal(err)
		}
		for c := range 9 {
			spots = append(spots, cards.Spots(c)...)
		}
		return spots, cardPNG(t, cards, 8)
	}
	wantSpots, wantFile := lastCard(1, 1, 0)
	for _, c := range []struct{ cores, first int }{{7, 0}, {2, 9}} {
		if spots, file := lastCard(c.cores, 1, c.first); !slices.Equal(spots, wantSpots) || !bytes.Equal(file, wantFile) {
			t.Errorf("%+v gives other cards than one core and the whole deck", c)
		}
	}
	if spots, _ := lastCard(2, 2, 9); slices.Equal(spots, wantSpots) {
		t.Error("another seed gives the same cards")
	}
}

func TestLayoutReportsProgressAndStopsWhenCancelled(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	deck := newInkDeck(t, inkDobble(t, 6), inkRand(10), starInk)
	for _, stopAt := range []int{0, 3, math.MaxInt} {
		ctx, cancel := context.WithCancel(t.Context())
		if stopAt == 0 {
			cancel()
		}
		reported := 0
		opts := draftLayout()
		opts.Progress = func(done, total int) {
			if reported++; done != reported || total != 31 {
				t.Errorf("report %d is %d of %d", reported, done, total)
			}
			if done == stopAt {
				cancel()
			}
		}
		_, err := render.Arrange(ctx, deck.table, deck.symbols, opts)
		cancel()
		if stopAt > 31 && (err != nil || reported != 31) {
			t.Errorf("%d cards reported, and %v", reported, err)
		}
		if stopAt < 31 && (!errors.Is(err, context.Canceled) || reported > stopAt+1) {
			t.Errorf("cancelled after %d cards: %d reported, and %v", stopAt, reported, err)
		}
	}
}

// At the bare gap, a 26 beside a 1 would read as 261.
func TestLayoutKeepsASpaceBetweenNumbersOnALine(t *testing.T) {
	opts := draftLayout()
	opts.Shape, opts.Width, opts.Height = render.Rect, 40, 30
	opts.Gap, opts.Margin, opts.Rotate, opts.SizeRatio, opts.CornerRadius = 0, 1, 0, 1, 0
	cards, err := render.Arrange(t.Context(), twoCardTable(t, 2), render.Numbers(2, 3), opts)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(cardPNG(t, cards, 0)))
	if err != nil {
		t.Fatal(err)
	}
	var inked []int // columns
	for x := range picture.Bounds().Dx() {
		for y := range picture.Bounds().Dy() {
			if r, _, _, a := picture.At(x, y).RGBA(); a == 0xffff && r < 0x8000 {
				inked = append(inked, x)
				break
			}
		}
	}
	width := inked[len(inked)-1] - inked[0]
	if blank := width - len(inked); blank < width/10 {
		t.Errorf("%d of %d columns are blank between the two digits", blank, width)
	}
}
