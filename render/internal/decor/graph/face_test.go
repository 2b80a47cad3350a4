package graph

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/deckpress/deckpress/design"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/decor/graph/marktest"
	"github.com/deckpress/deckpress/render/internal/draw"
)

var usualCards = map[string]decor.Card{
	"square": {Outline: draw.RectOutline(63, 63, 3), Margin: 3},
	"round":  {Outline: draw.RoundOutline(63), Margin: 3},
	"hex":    {Outline: draw.HexOutline(63, 3), Margin: 3},
	"poker":  {Outline: draw.RectOutline(63, 88, 3), Margin: 3},
	"wide":   {Outline: draw.RectOutline(88, 63, 3), Margin: 3},
}

// randomCards have every shape, and sizes from the least that is allowed.
func randomCards(n int) []decor.Card {
	random := rand.New(rand.NewPCG(7, 7))
	var cards []decor.Card
	for i := range n {
		margin := draw.Length(random.IntN(8))
		width := 2*margin + leastRoom + draw.Length(120*math.Pow(random.Float64(), 2))
		length := width * draw.Length(1+1.2*math.Pow(random.Float64(), 2))
		corner := width / 2 * draw.Length(math.Pow(random.Float64(), 3))
		outlines := []draw.Outline{
			draw.RoundOutline(width), draw.HexOutline(width, corner), draw.RectOutline(width, width, corner),
			draw.RectOutline(width, length, corner), draw.RectOutline(length, width, corner),
		}
		cards = append(cards, decor.Card{Outline: outlines[i%len(outlines)], Margin: margin, Background: draw.RGB(random.Uint32N(1 << 24))})
	}
	return cards
}

// cardNames lists 35 triads, 30 fanos and 10 pairs.
func cardNames() (names []string) {
	for _, card := range allCards() {
		names = append(names, card.Name)
	}
	return names
}

func faceMarks(t *testing.T, name string, card decor.Card) []marktest.Mark {
	t.Helper()
	drawing, err := Face(name, card)
	if err != nil {
		t.Fatal(err)
	}
	return marktest.MarksOf(drawing.Items)
}

var numeralForms = sync.OnceValue(func() (forms [8]draw.Path) {
	for d := digit(1); d <= 7; d++ {
		forms[d] = pathAt(skeletons[d], draw.Point{}, 1)
	}
	return forms
})

// numeralOf recognises a numeral by its form alone. It returns 0 for any other mark.
func numeralOf(m marktest.Mark) digit {
	for d := digit(1); d <= 7; d++ {
		if form := numeralForms()[d]; len(form) == len(m.Path) && m.Fill == nil {
			fitted := form.Transform(draw.Fit(form.Bounds(), m.Path.Bounds()))
			if slices.EqualFunc(fitted, m.Path, func(a, b draw.Segment) bool { return a.Op == b.Op && a.To.Sub(b.To).Len() < 1e-6 }) {
				return d
			}
		}
	}
	return 0
}

// pointsOf follows the whole path.
func pointsOf(m marktest.Mark) []draw.Point { return slices.Concat(m.Polylines()...) }

// encloses reports whether p lies inside the polygon.
func encloses(polygon []draw.Point, p draw.Point) bool {
	inside := false
	for i, b := range polygon {
		if a := polygon[(i+1)%len(polygon)]; a.Y > p.Y != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

// A reading is a numeral and the topmost shape under it.
type reading struct {
	digit
	marktest.Mark
	centre draw.Point
	on     marktest.Mark
}

func (r reading) isGhost() bool { return r.on.Fill == nil }

func (r reading) isBadge() bool { return !r.isGhost() && r.on.Stroke.Visible() }

func readNumerals(marks []marktest.Mark) []reading {
	var readings []reading
	for i, m := range marks {
		if d := numeralOf(m); d != 0 {
			r := reading{digit: d, Mark: m, centre: m.Bounds().Centre()}
			for _, under := range slices.Backward(marks[:i]) {
				if under.IsLoop() && encloses(pointsOf(under), r.centre) {
					r.on = under
					break
				}
			}
			readings = append(readings, r)
		}
	}
	return readings
}

// spell lists in rising order the digits that pass the test.
func spell(readings []reading, test func(reading) bool) string {
	var digits []byte
	for _, r := range readings {
		if test(r) {
			digits = append(digits, '0'+byte(r.digit))
		}
	}
	slices.Sort(digits)
	return string(digits)
}

// readChips gives the text of each strip of cells, and the direction in which it reads.
func readChips(marks []marktest.Mark, readings []reading) (chips []string, directions []draw.Point) {
	for _, rim := range marks {
		if rim.Fill != nil || !rim.IsLoop() {
			continue
		}
		outline := pointsOf(rim)
		if chip := spell(readings, func(r reading) bool { return !r.isGhost() && !r.isBadge() && encloses(outline, r.centre) }); chip != "" {
			chips, directions = append(chips, chip), append(directions, draw.Pt(rim.Transform.A, rim.Transform.B))
		}
	}
	return chips, directions
}

func TestFanoShowsItsSevenTriads(t *testing.T) {
	for shape, card := range usualCards {
		for _, name := range cardNames()[35:65] {
			want := design.FanoTriads(name)
			marks := faceMarks(t, name, card)
			readings := readNumerals(marks)

			// The diagram's lines are painted just before its first badge.
			first := readings[slices.IndexFunc(readings, reading.isBadge)]
			diagram := marks[slices.IndexFunc(marks, func(m marktest.Mark) bool { return &m.Path[0] == &first.on.Path[0] })-1]
			var strokes [][]draw.Point
			var drawn, circles []string
			near := func(stroke []draw.Point) string {
				return spell(readings, func(r reading) bool {
					return r.isBadge() && marktest.DistanceTo(r.centre, stroke) < first.on.Bounds().H()/5
				})
			}
			for _, polyline := range diagram.Polylines() {
				if len(polyline) > 8 {
					strokes, circles = append(strokes, polyline), append(circles, near(polyline))
					continue
				}
				for i := range polyline[1:] {
					strokes = append(strokes, polyline[i:i+2])
				}
			}
			for _, stroke := range strokes {
				drawn = append(drawn, near(stroke))
			}
			if slices.Sort(drawn); !slices.Equal(drawn, want) || len(circles) != 1 {
				t.Fatalf("%s %s draws %v with the circles %v, want %v", shape, name, drawn, circles, want)
			}
			if name == "F1" && circles[0] != "246" {
				t.Errorf("the circle of F1 is %s, want 246", circles[0])
			}
			listed, _ := readChips(marks, readings)
			if !slices.Equal(listed, want) {
				t.Fatalf("%s %s lists %v, want %v", shape, name, listed, want)
			}
		}
	}
}

func TestFanoReadsFromEverySide(t *testing.T) {
	for shape, card := range usualCards {
		for _, name := range []string{"F1", "F15", "G8"} {
			marks := faceMarks(t, name, card)
			readings := readNumerals(marks)
			_, directions := readChips(marks, readings)
			letters := slices.DeleteFunc(marks, func(m marktest.Mark) bool { return m.Glyph == nil })
			if got := marktest.ReadName(letters); got != name {
				t.Fatalf("%s %s reads %q", shape, name, got)
			}
			for _, seat := range []draw.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				faces := func(d draw.Point) bool { return d.Mul(1/d.Len()).Sub(seat).Len() < 1e-9 }
				if !slices.ContainsFunc(directions, faces) && !faces(draw.Pt(letters[0].Transform.A, letters[0].Transform.B)) {
					t.Errorf("%s %s: nothing reads along %v", shape, name, seat)
				}
			}
			for _, r := range readings {
				if height := r.Path.Bounds().H()*r.Transform.Stretch() + r.LineWidth(); !r.isBadge() && height < 4.7 {
					t.Errorf("%s %s lists a %d that is %.1f mm high", shape, name, r.digit, height)
				}
			}
		}
	}
}

func TestFanosOfAFamilyLookDifferent(t *testing.T) {
	var backdrops []marktest.Mark
	for _, name := range cardNames()[35:50] {
		this := faceMarks(t, name, usualCards["square"])[0]
		for i, other := range backdrops {
			if apart := difference(this.Fill.(draw.Colour), other.Fill.(draw.Colour), fullColour); apart < 25 && slices.Equal(this.Path, other.Path) {
				t.Errorf("F%d and %s have the same form, and tints only %.0f apart", i+1, name, apart)
			}
		}
		backdrops = append(backdrops, this)
	}
}

func TestTriadShowsItsDigitsAndThoseItLacks(t *testing.T) {
	for shape, card := range usualCards {
		for _, name := range slices.Concat(cardNames()[:35], cardNames()[65:]) {
			marks := faceMarks(t, name, card)
			readings := readNumerals(marks)
			if got := spell(readings, reading.isBadge); got != name {
				t.Fatalf("%s %s shows %s", shape, name, got)
			}
			lacking := ""
			for _, d := range "1234567"[:2*len(name)+1] {
				if !strings.ContainsRune(name, d) {
					lacking += string(d) + string(d)
				}
			}
			if got := spell(readings, reading.isGhost); got != lacking {
				t.Fatalf("%s %s says that it lacks %s, want %s", shape, name, got, lacking)
			}
			chips, directions := readChips(marks, readings)
			if !slices.Equal(chips, []string{name, name}) || directions[0].Add(directions[1]).Len() > 1e-9 {
				t.Fatalf("%s %s has the indices %v, read along %v", shape, name, chips, directions)
			}
		}
	}
}

func TestDigitsKeepTheirColoursAndShowInGrey(t *testing.T) {
	colours := map[digit]draw.Colour{}
	for _, card := range randomCards(30) {
		for _, name := range []string{"123", "567", "F4", "G9", "45"} {
			for _, r := range readNumerals(faceMarks(t, name, card)) {
				under := card.Background
				if !r.isGhost() {
					under = r.on.Fill.(draw.Colour)
					if known, ok := colours[r.digit]; ok && known != under {
						t.Fatalf("%d is %s on %s and %s elsewhere", r.digit, under.Hex(), name, known.Hex())
					}
					colours[r.digit] = under
				}
				if colour := r.Stroke.Paint.(draw.Colour); math.Abs(colour.Luma()-under.Luma()) < 0.33 {
					t.Fatalf("%d in %s on %s is lost in grey", r.digit, colour.Hex(), under.Hex())
				}
			}
		}
	}
	distinct := map[draw.Colour]bool{}
	for _, colour := range colours {
		distinct[colour] = true
	}
	if len(distinct) != 7 {
		t.Errorf("the seven digits have %d colours", len(distinct))
	}
}

func TestBadgesStandOutOnABackgroundOfTheirOwnColour(t *testing.T) {
	for d := digit(1); d <= 7; d++ {
		card := usualCards["square"]
		card.Background = d.colour()
		field := faceMarks(t, "123", card)[0].Fill.(draw.Colour)
		if apart := difference(field, d.colour(), fullColour); apart < 25 {
			t.Errorf("%d lies on %s, only %.0f away from its own colour", d, field.Hex(), apart)
		}
	}
}

func TestAddOnIsANegativeOnAnyBackground(t *testing.T) {
	for _, card := range randomCards(40) {
		panel := faceMarks(t, "G1", card)[0]
		colour, _ := panel.Fill.(draw.Colour)
		if panel.Bounds().W() < 0.99*(card.Outline.Bounds().W()-2*card.Margin.MM()) || math.Abs(colour.Luma()-card.Background.Luma()) < 0.33 {
			t.Fatalf("on %s the add-on has a panel %.1f mm wide in %s", card.Background.Hex(), panel.Bounds().W(), colour.Hex())
		}
	}
}

func TestFacesFitEveryCard(t *testing.T) {
	onBackdrop := func(badge, backdrop marktest.Mark) bool {
		return backdrop.Stroke.Dashes != nil && badge.Fill != nil && badge.Glyph == nil
	}
	cards := randomCards(100)
	for _, card := range usualCards {
		cards = append(cards, card)
	}
	for _, card := range cards {
		for _, name := range []string{"124", "357", "F10", "G14", "25"} {
			box := card.Outline.Bounds()
			where := fmt.Sprintf("%s on %.0fx%.0f mm with %d corners of %v and a margin of %v", name, box.W(), box.H(), len(card.Outline.Core), card.Outline.Radius, card.Margin)
			marks := faceMarks(t, name, card)
			marktest.CheckLineWidths(t, where, marks)
			var parts []marktest.Mark // the outlines of badges, chips and letters
			var boxes []draw.Rect
			for _, m := range marks {
				for _, p := range pointsOf(m) {
					if depth := card.Outline.Depth(p).MM() - m.LineWidth()/2; depth < card.Margin.MM()-0.03 {
						t.Fatalf("%s: ink lies %.2f mm from the cut", where, depth)
					}
				}
				if m.Glyph != nil || m.IsLoop() && m.Stroke.Visible() {
					parts, boxes = append(parts, m), append(boxes, m.Bounds())
				}
			}
			for i, a := range parts {
				for j, b := range parts {
					if i == j || boxes[i].Intersect(boxes[j]).Empty() || onBackdrop(a, b) || onBackdrop(b, a) {
						continue
					}
					if outline := pointsOf(b); slices.ContainsFunc(pointsOf(a), func(p draw.Point) bool { return encloses(outline, p) }) {
						t.Fatalf("%s: parts overlap near %v", where, boxes[i].Centre())
					}
				}
			}
		}
	}
}

func TestFaceRefusesWithACure(t *testing.T) {
	for _, name := range []string{"", "F16", "613", "128", "H1", "1"} {
		if _, err := Face(name, usualCards["square"]); err == nil || !strings.Contains(err.Error(), "faces icons") {
			t.Errorf("Face(%q) gives %v", name, err)
		}
	}
	if _, err := Face("123", decor.Card{Outline: draw.RoundOutline(19), Margin: 3}); err == nil || !strings.Contains(err.Error(), "size") {
		t.Errorf("a tiny card gives %v", err)
	}
}
