package booklet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/deckpress/deckpress/design/explore"
	"github.com/deckpress/deckpress/render/internal/decor"
	"github.com/deckpress/deckpress/render/internal/decor/graph"
	"github.com/deckpress/deckpress/render/internal/draw"
)

// Subgraph draws the result of an investigation under its title and note, with
// the cards to remove at the foot. The page is on its side if that suits the drawing.
func Subgraph(s explore.Subgraph, paper decor.Paper) (draw.Page, error) {
	upright, err := newSheet(paper)
	if err != nil {
		return draw.Page{}, err
	}
	if err := checkSubgraph(s); err != nil {
		return draw.Page{}, err
	}
	if s.Kind == "table" {
		if table, err := explore.Judge(s.Cards...); err == nil && len(table.Cycle) > 0 {
			s.Chosen, s.Note = table.Cycle, s.Note+" Heavy lines mark a shortest cycle."
		}
	}
	f := figureOf(s, 1)
	page, sideways := upright.framing(s), upright.onItsSide().framing(s)
	largest := 11 * page.u
	if min(f.radiusIn(sideways.free), largest) > 1.15*f.radiusIn(page.free) {
		page = sideways
	}
	if page.free.H() < 60*page.u {
		return draw.Page{}, errors.New("the subgraph's title and note leave no room for its drawing; shorten them")
	}
	page.add(f.in(page.free, largest)...)
	return page.Page, nil
}

// Figure draws a result of package explore in box, with no words round it.
func Figure(s explore.Subgraph, box draw.Rect) []draw.Item {
	return figureOf(s, box.W()/box.H()).in(box, box.W())
}

// checkSubgraph guards against one that package explore did not make.
func checkSubgraph(s explore.Subgraph) error {
	if len(s.Cards) == 0 {
		return errors.New("the subgraph has no cards to draw")
	}
	names := slices.Concat(s.Cards, s.Removed)
	for i, name := range names {
		if !graph.CanDraw(name) {
			return fmt.Errorf("the subgraph's card %q is no triad, fano or Petersen pair, such as 136, F1 or 12", name)
		}
		if slices.Contains(names[:i], name) {
			return fmt.Errorf("the subgraph lists the card %s twice", name)
		}
	}
	for _, e := range s.Edges {
		if !slices.Contains(s.Cards, e[0]) || !slices.Contains(s.Cards, e[1]) {
			return fmt.Errorf("the subgraph joins %q and %q, which are not both among its cards", e[0], e[1])
		}
		if !withAddOn().joins(e[0], e[1]) && !petersen().joins(e[0], e[1]) {
			return fmt.Errorf("the subgraph joins %s and %s, which are not connected", e[0], e[1])
		}
	}
	return nil
}

// framing returns the sheet with all but the drawing on it.
func (s sheet) framing(result explore.Subgraph) sheet {
	s.write(&s.free, result.Title, s.heading(8))
	s.write(&s.free, cmp.Or(result.Proof, result.Note), s.body())
	if len(result.Removed) > 0 {
		step := 9.2 * s.u
		perRow := int(s.free.W() / step)
		rows := (len(result.Removed) + perRow - 1) / perRow
		foot := s.free
		foot.Min.Y = foot.Max.Y - float64(rows)*step - 9*s.u
		s.free.Max.Y = foot.Min.Y
		s.rule(foot)
		foot.Min.Y += 2 * s.u
		s.write(&foot, fmt.Sprintf("Keep the %d cards above, and remove these %d:", len(result.Cards), len(result.Removed)), s.body())
		for i, name := range result.Removed {
			s.add(graph.Label(name, foot.Min.Add(draw.Pt(float64(i%perRow)+0.5, float64(i/perRow)+0.5).Mul(step)), 4.1*s.u)...)
		}
	}
	s.free.Min.Y += 3 * s.u
	s.free.Max.Y -= 4 * s.u
	return s
}

// tangled is the most connections that are easy to follow as straight lines.
const tangled = 95

// figureOf lays a result out for a space of the given width over height, and
// marks the cards that it started from.
func figureOf(s explore.Subgraph, aspect float64) figure {
	g := newNetwork(s.Cards, func(a, b int) bool {
		return slices.Contains(s.Edges, [2]string{s.Cards[a], s.Cards[b]}) || slices.Contains(s.Edges, [2]string{s.Cards[b], s.Cards[a]})
	})
	var pentagon []string
	switch {
	case (s.Kind == "split" || s.Kind == "cage40" || s.Kind == "cage30") && len(s.Chosen) >= 5:
		pentagon = s.Chosen[:5]
	case len(s.Edges) > tangled:
		table, _ := explore.Judge(s.Cards...)
		pentagon = table.Cycle
	}
	if len(pentagon) == 5 {
		if split, err := explore.Split(pentagon...); err == nil && containsAll(split.Cards, s.Cards) {
			if containsAll(split.Edges, s.Edges) {
				return twoRows(split.Stacks, g).marking(s.Chosen...)
			}
			return rosette(split.Stacks, g).marking(s.Chosen...)
		}
	}
	return layOut(g, aspect).marking(s.Chosen...)
}

// without gives the members of whole that are not in part.
func without[T comparable](whole, part []T) []T {
	return slices.DeleteFunc(slices.Clone(whole), func(x T) bool { return slices.Contains(part, x) })
}

func containsAll[T comparable](whole, part []T) bool { return len(without(part, whole)) == 0 }
