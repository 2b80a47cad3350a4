package text

import "testing"

func TestLinesWrapWithinTheWidth(t *testing.T) {
	b := Label("any two cards share exactly one symbol", Style{Size: 4, Width: 30})
	if b.Ink.Empty() || b.Box.W() > 30 || b.Box.H() != 3*4*Leading {
		t.Errorf("box %v, ink %v", b.Box, b.Ink)
	}
}
