package write

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"
)

func TestNumbersAreShortAndReadBack(t *testing.T) {
	short := regexp.MustCompile(`^(0|-?(0\.\d*[1-9]|[1-9]\d*(\.\d*[1-9])?))$`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		v, p := random.NormFloat64()*math.Pow10(random.IntN(14)-8), places(random.IntN(9))
		text := p.text(v)
		if back, err := strconv.ParseFloat(text, 64); err != nil || !short.MatchString(text) || math.Abs(back-v) > 0.6*math.Pow10(-int(p)) {
			t.Fatalf("%v to %d places is %q", v, p, text)
		}
		if back, _ := strconv.ParseFloat(exact(v), 64); math.Abs(back-v) > max(1e-6*math.Abs(v), 1e-15) {
			t.Fatalf("%v is written as %q", v, exact(v))
		}
	}
}
