package press

import "testing"

func TestPicturesKeepTheirPixelsUntilMemoryCounts(t *testing.T) {
	sideAt := func(perCard int) int {
		j := new(Job)
		j.perCard = perCard
		return j.loadOptions(j.largestSymbol(0)).MaxSide
	}
	for perCard := 3; perCard <= 24; perCard++ {
		side, symbols := sideAt(perCard), perCard*perCard-perCard+1
		if bytes := symbols * side * side * 3; perCard <= 10 && side != 768 || bytes > 240<<20 {
			t.Errorf("with %d on a card, pictures have %d pixels along a side, and take %d MB", perCard, side, bytes>>20)
		}
	}
}
