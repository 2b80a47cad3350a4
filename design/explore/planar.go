package explore

import "slices"

// planar reports whether some cards and their connections can be drawn with no
// crossing. A graph can if each of its blocks can: the parts that no one card
// cuts in two.
func (g graph) planar(cards set) bool {
	groups := g.groups(cards)
	if len(groups) != 1 {
		return !slices.ContainsFunc(groups, func(group set) bool { return !g.planar(group) })
	}
	for c := range cards.each {
		if parts := g.groups(cards &^ setOf(c)); len(parts) > 1 {
			return !slices.ContainsFunc(parts, func(part set) bool { return !g.planar(part | setOf(c)) })
		}
	}
	return cards.size() < 5 || g.planarBlock(cards)
}

// planarBlock follows Demoucron, Malgrange and Pertuiset. It draws a cycle and
// then adds one path after another, each across a face. A piece with only one
// face to go in is served first; any other choice is free.
func (g graph) planarBlock(cards set) bool {
	drawn := make(graph, len(g))
	draw := func(path []int) {
		for i, b := range path[1:] {
			drawn[path[i]] |= setOf(b)
			drawn[b] |= setOf(path[i])
		}
	}
	cycle := g.shortestCycle(cards)
	draw(append(slices.Clone(cycle), cycle[0]))
	faces := [][]int{cycle, cycle}
	for {
		pieces := g.pieces(cards, drawn)
		if len(pieces) == 0 {
			return true
		}
		var next piece
		var homes []int
		for i, p := range pieces {
			if h := p.homes(faces); i == 0 || len(h) < len(homes) {
				next, homes = p, h
			}
		}
		if len(homes) == 0 {
			return false
		}
		path := []int{next.feet.first(), next.feet.last()}
		if next.inside != 0 {
			path = g.route(path[0], path[1], next.inside)
		}
		draw(path)
		left, right := divide(faces[homes[0]], path)
		faces[homes[0]] = left
		faces = append(faces, right)
	}
}

// A piece is a connection or a group of cards that is not yet drawn.
type piece struct {
	inside set
	feet   set // the drawn cards that it hangs from
}

func (g graph) pieces(cards set, drawn graph) []piece {
	var pieces []piece
	placed := drawn.around(cards)
	for a := range placed.each {
		for b := range (g[a] & placed &^ drawn[a]).each {
			if a < b {
				pieces = append(pieces, piece{feet: setOf(a, b)})
			}
		}
	}
	for _, group := range g.groups(cards &^ placed) {
		pieces = append(pieces, piece{inside: group, feet: g.around(group) & placed})
	}
	return pieces
}

// homes lists the faces that have all the piece's feet on their rim.
func (p piece) homes(faces [][]int) []int {
	var homes []int
	for i, face := range faces {
		if p.feet&^setOf(face...) == 0 {
			homes = append(homes, i)
		}
	}
	return homes
}

// divide cuts a face in two along a path between cards of its rim.
func divide(face, path []int) (left, right []int) {
	start := slices.Index(face, path[0])
	rim := slices.Concat(face[start:], face[:start])
	end := slices.Index(rim, path[len(path)-1])
	right = slices.Concat(path, rim[end+1:])
	left = slices.Clone(path)
	for _, c := range slices.Backward(rim[1:end]) {
		left = append(left, c)
	}
	return left, right
}
