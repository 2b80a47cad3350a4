package meaning_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deckpress/deckpress/assets"
	"github.com/deckpress/deckpress/render/internal/meaning"
)

func TestEqualValuesHaveOneText(t *testing.T) {
	for want, texts := range map[string]string{
		"12":      "12|2×6|2x6|3 · 4|3*4|24:2|24 : 2|36÷3|24/2|24 / 2|5+7|15 − 3|15-3|12.0|12,00|2+2×5|(1+2)×4|3×4=|3 x 4 = ?|twelve|XII|１２|⑫|√144|dots:12|+12|١٢|१२|𝟙𝟚|double 6|half of 24|10% of 120|3/4 of 16|two thirds of 18|three times four|3 + □ = 15|__ - 2 = 2×5|36 ÷ ? = 3|□ = 3×4",
		"1/2":     "1/2|2/4|½|0.5|0,5|.5|50%|50 %|2^-1|2⁻¹|pie:2/4|fraction:1/2|1/4 + 1/4|1/4 : 1/2|0.500|a half|One-half|two quarters|□ + 1/4 = 3/4",
		"3/2":     "1½|1 ½|1 1/2|3/2|150%|1.500|fraction:1 1/2",
		"4":       "2²|2^2|12 : 3|12:3|⚃|4️⃣|四|(-2)²",
		"-4":      "-4|−4|-2²|3 - 7|3−7",
		"1000":    "1000|1,000|1.000|1 000|10³",
		"2469/2":  "1,234.5|1.234,5|1 234,5",
		"3/4":     "3/2²|75%|three quarters",
		"157/50":  "3.1400",
		"3:30":    "3:30|03:30|clock:3:30|clock:15:30|3:30 am|half past three|🕞",
		"15:30":   "15:30|3:30 pm|15:30 Uhr|15h30|15 h 30|15.30 Uhr|3.30pm",
		"4:00":    "4 Uhr|4 o'clock|Four o’clock|4 am|🕓|clock:4:00",
		"16:00":   "4 pm|4PM|16 Uhr",
		"12:45":   "quarter to one",
		"33/10":   "3.30",
		"120 cm":  "1.2 m|120cm|1 m 20 cm|1200 mm|2 x 60 cm|2 m - 80 cm|1,2 metres",
		"70 p":    "£0.70|70p|50p + 20p|£1 − 30p|10% of £7|50p + 20p = ?",
		"5400 s":  "1.5 h|90 min|1 h 30 min|1½ hours",
		"1000000": "1.000.000|1,000,000",
		"":        "007|1.|1.2.2020|12/3/2020|2020-12-25|1914-1918|1914 – 1918|1939-45|2020/21|5-10|1/0|2x|x|X|I|elf|3 4|3 of 6|two hundred|third|half|one day|5 to 10|5m-10m|1 m 5 g|2 m x 3 m|5 km/h|2 m²|3 cats|0 × □ = 0|3 ? 4 = 7|25 Uhr|R2D2|√2|9^9^9^9^9|(3|cat|1,2,3|mix|",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, ok := meaning.Value(text, "en"); got != want || ok != (want != "") {
				t.Errorf("%q has the value %q, want %q", text, got, want)
			}
		}
	}
	for text, want := range map[string]string{"1.125": "1125", "1,125": "9/8", "Elf": "11", "einundzwanzig": "21", "halb vier": "3:30", "die Hälfte von 8": "4", "1,50 €": "150 ct", "150 Cent": "150 ct"} {
		if got, _ := meaning.Value(text, "de"); got != want {
			t.Errorf("in German, %q has the value %q, want %q", text, got, want)
		}
	}
}

func TestSumsAgreeWithArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SliceOfN(rapid.IntRange(1, 999), 4, 4).Draw(t, "n")
		text := fmt.Sprintf("%d + %d × %d − %d : %d", n[0], n[1], n[2], n[3]*n[0], n[0])
		if got, _ := meaning.Value(text, "en"); got != fmt.Sprint(n[0]+n[1]*n[2]-n[3]) {
			t.Fatalf("%s = %s", text, got)
		}
		meaning.Value(rapid.StringOf(rapid.RuneFrom([]rune("0129 .,+-−×:/^²½√%()=□m£"))).Draw(t, "noise"), "de")
	})
}

func TestEveryUnitHasItsSize(t *testing.T) {
	for lang, words := range assets.Catalogues[struct{ Units map[string]string }]("words")() {
		for size, names := range words.Units {
			for name := range strings.FieldsSeq(names) {
				if got, _ := meaning.Value("1 "+name, lang); !strings.Contains(got, " ") || meaning.Differ(got, size) {
					t.Errorf("1 %s in %s is %q, want %s", name, lang, got, size)
				}
			}
		}
	}
}

func TestNumbersInAnyLanguage(t *testing.T) {
	for text, want := range map[string]int{
		"quatre-vingt-onze": 91, "soixante et onze": 71, "treinta y dos": 32, "ventitré": 23, "tweeëntwintig": 22, "huszonöt": 25,
		"dwadzieścia jeden": 21, "vinte e um": 21, "One Hundred": 100, "v": 5, "007": 7, "5 cm": 5, "20:10": 2, "6×7": 42, "🔟": 10,
	} {
		if got := meaning.Numbers(text); !slices.Equal(got, []int{want}) {
			t.Errorf("%q means %v, want %d", text, got, want)
		}
	}
}

func TestIconsAreSeenThroughInflection(t *testing.T) {
	for want, texts := range map[string]string{
		"cat":       "Katzen|our cats 2|les chats|gatitos|i gatti|katten|koty|macskák|Hauskatze|🐱|my_cat",
		"mouse":     "die Mäuse|ratones|myszy",
		"ice-cream": "ice|an ice cream|icecream",
		"tree":      "Bäume|bomen|alberi|drzewa|árvores",
		"cherries":  "cherry|Kirsche",
		"leaf":      "leaves|Blätter",
		"fish":      "goldfish|peces|ﬁsh",
		"lion":      "leões|Löwen",
		"egg":       "Eier|eieren",
		"horse":     "chevaux",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got := meaning.Icons(text); !slices.Contains(got, want) {
				t.Errorf("%q means %v, but not %s", text, got, want)
			}
		}
	}
}

func TestAnOrdinaryListLeavesMostIcons(t *testing.T) {
	var taken []string
	for word := range strings.FieldsSeq(`Monday Tuesday January because always never mother father sister teacher happy angry
		run jump swim read write listen under behind yesterday morning Montag Dienstag immer vielleicht Mutter Vater laufen springen
		lesen schreiben gestern lundi mardi toujours jamais courir sauter demain lunes siempre nunca correr saltar ayer Anna Peter Grandma`) {
		taken = append(taken, meaning.Icons(word)...)
	}
	slices.Sort(taken)
	if taken = slices.Compact(taken); len(taken) > len(assets.Icons())/10 {
		t.Errorf("words that name no icon exclude %v", taken)
	}
}

func TestIconNamedIsStrict(t *testing.T) {
	for _, c := range []struct{ word, lang, want string }{
		{"Cat", "", "cat"}, {"an ice cream", "en", "ice-cream"}, {"die Katze", "de", "cat"}, {"l’étoile", "fr", "star"},
		{"cats", "en", ""}, {"fat cat", "en", ""}, {"Gift", "de", ""}, {"Katze", "en", ""}, {"", "en", ""},
	} {
		if got, ok := meaning.IconNamed(c.word, c.lang); got != c.want || ok != (c.want != "") {
			t.Errorf("%q in %q names %q, want %q", c.word, c.lang, got, c.want)
		}
	}
	if !meaning.Knows("żółw 3 🐢") || meaning.Knows("кошка") || meaning.Knows("猫") {
		t.Error("only Latin letters are known")
	}
}
