package text

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deckpress/deckpress/render/internal/draw"
)

func TestLinesWrapWithinTheWidth(t *testing.T) {
	b := Label("any two cards share exactly one symbol", Style{Size: 4, Width: 30})
	if b.Ink.Empty() || b.Box.W() > 30 || b.Box.H() != 3*4*Leading {
		t.Errorf("box %v, ink %v", b.Box, b.Ink)
	}
}

var phrases = rapid.StringOfN(rapid.RuneFrom([]rune("aeWiő-Жλ7   \n\t")), 0, 60, -1)

func TestWrappingKeepsEveryLetterInside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, width := phrases.Draw(t, "text"), rapid.Float64Range(1.5, 20).Draw(t, "width")
		b := Label(s, Style{Size: 1, Width: width})
		if letters := len([]rune(strings.Join(strings.Fields(s), ""))); len(b.Items) != letters {
			t.Fatalf("%d glyphs for %d letters", len(b.Items), letters)
		}
		if !b.Ink.Empty() && b.Ink.Max.X > width+0.1 {
			t.Fatalf("ink reaches %v", b.Ink.Max.X)
		}
	})
}

func TestFitStaysInItsRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, h := rapid.Float64Range(1, 80).Draw(t, "width"), rapid.Float64Range(1, 80).Draw(t, "height")
		b, err := (*Fonts)(nil).Fit(phrases.Draw(t, "text"), Style{Size: 10}, InBox(w, h))
		if err != nil {
			t.Fatal(err)
		}
		ink := draw.Bounds(b.Items, draw.Identity)
		if !ink.Empty() && (ink.W() > w+1e-6 || ink.H() > h+1e-6 || ink.Centre().Len() > 1e-6 || b.Size > 10) {
			t.Fatalf("ink %v at size %v", ink, b.Size)
		}
	})
}

func TestAnyTextIsSetOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.String().Draw(t, "text")
		Label(s, Style{Size: 1, Width: 3})
		if word, err := (*Fonts)(nil).Word(s, WordStyle{}); err == nil && draw.Bounds(word.Items, draw.Identity).Empty() {
			t.Fatal("a blank symbol")
		}
	})
}

func TestAccentsLookTheSameHoweverTheyAreStored(t *testing.T) {
	if !alike(picture(t, nil, "cafe\u0301"), picture(t, nil, "caf\u00e9")) || alike(picture(t, nil, "café"), picture(t, nil, "cafe")) {
		t.Error("the accent is lost or misplaced")
	}
}

func TestPhrasesWrapButWordsAndSumsDoNot(t *testing.T) {
	for s, want := range map[string]int{"Donaudampfschiff": 1, "a cat": 1, "12 + 34": 1, "ice cream": 2, "Grandma’s house": 2, "one\ntwo": 2} {
		if got := len(mustWord(t, nil, s).Items); got != want {
			t.Errorf("%q has %d lines, want %d", s, got, want)
		}
	}
	box := draw.Bounds(mustWord(t, nil, "the quick brown fox jumps over the lazy dog").Items, draw.Identity)
	if aspect := box.W() / box.H(); aspect < 1 || aspect > 2.2 {
		t.Errorf("a sentence is %.1f times as wide as high", aspect)
	}
}

func TestEveryInkReadsOnEveryGround(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ground := draw.RGB(rapid.Uint32Range(0, 0xffffff).Draw(t, "ground"))
		for i := range Inks {
			if ratio := Contrast(Legible(Ink(i), ground), ground); ratio < 3.5 || Legible(Ink(i), draw.White) != Ink(i) {
				t.Fatalf("ink %d has a contrast of %.1f, or changes on white", i, ratio)
			}
		}
	})
}

func TestInvisibleWordIsRefused(t *testing.T) {
	for _, s := range []string{"", " ", "\u200b", "\u200d\ufe0f"} {
		if _, err := (*Fonts)(nil).Word(s, WordStyle{}); err == nil || !strings.Contains(err.Error(), "no visible") {
			t.Errorf("%+q gives %v", s, err)
		}
	}
}
