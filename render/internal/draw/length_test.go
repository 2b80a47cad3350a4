package draw

import (
	"strings"
	"testing"
)

func TestParseLength(t *testing.T) {
	for text, want := range map[string]string{
		"85": "85mm", " 8.5 CM ": "85mm", "3.5in": "88.9mm", `0.125"`: "3.175mm", "72pt": "25.4mm", "-1.5mm": "-1.5mm", "-0.0001": "0mm",
	} {
		if got, err := ParseLength(text); err != nil || got.String() != want {
			t.Errorf("%q is %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "mm", "3 feet", "1,5", "NaN", "inf", "1e308in", "2mmmm"} {
		if _, err := ParseLength(text); err == nil || !strings.Contains(err.Error(), "like 1.5mm") {
			t.Errorf("%q: %v", text, err)
		}
	}
	if pixels := (3.75 * Inch).Pixels(300); !near(pixels, 1125, 1e-9) {
		t.Errorf("3.75 in is %v pixels", pixels)
	}
}
