package decor

import (
	"testing"

	"github.com/deckpress/deckpress/render/internal/draw"
	"github.com/deckpress/deckpress/render/internal/text"
)

func TestTheLabelKeepsOffFaces(t *testing.T) {
	card := Card{Outline: draw.RoundOutline(85)}
	low, high := draw.XYWH(-15, 10, 30, 30), draw.XYWH(-15, -40, 30, 30)
	for _, faces := range [][]draw.Rect{nil, {low}, {high}, {high, draw.XYWH(-30, 15, 22, 22)}} {
		items := Look{}.Label(card, faces, text.Phrase{Words: "Oma"})
		label := draw.Bounds(items, draw.Identity)
		if label.Empty() || faces == nil && label.Min.Y < 0 {
			t.Fatalf("the label is at %v", label)
		}
		for _, face := range faces {
			if !label.Grow(-0.3).Intersect(face).Empty() {
				t.Errorf("the label at %.0f hides the face at %v", label, face)
			}
		}
	}
}
