package art

import (
	"regexp"
	"slices"

	"github.com/deckpress/deckpress/design/message"
	"github.com/deckpress/deckpress/render/internal/meaning"
)

var span, arithmetic = regexp.MustCompile(`^\d{1,3}[-–]\d{1,3}$`), regexp.MustCompile(`^[-−–]\d|\d ?[+×x*·÷] ?\d`)

// readSpans takes 2-5 for a subtraction in a list that is mostly values, with a negative number or another kind of sum
// among them. Elsewhere it is a span or a score.
func readSpans(rows []Symbol) {
	var spans []*Face
	valued, sums := 0, false
	for _, row := range rows {
		for _, f := range row.Faces {
			if f.values == nil && span.MatchString(f.word) {
				spans = append(spans, f)
			} else if f.values != nil {
				valued, sums = valued+1, sums || arithmetic.MatchString(f.word)
			}
		}
	}
	if sums && 2*(valued+len(spans)) > len(rows) {
		for _, f := range spans {
			f.values = meaning.Values(f.word+"=", "")
		}
	}
}

// checkAnswers names the rows with unequal values among equations, and leaves out those that would join
// another. Where most rows are unequal, as number bonds and roundings are, they are meant to be.
func checkAnswers(rows []Symbol) (kept []Symbol, said []message.Warning) {
	wrong, right := make(map[int]message.Subject), 0
	for i, row := range rows {
		valued := slices.DeleteFunc(slices.Clone(row.Faces), func(f *Face) bool { return f.values == nil })
		if j := slices.IndexFunc(valued, func(f *Face) bool { return meaning.Differ(f.values[0], valued[0].values[0]) }); j >= 0 {
			wrong[i] = message.Subject{Name: valued[0].Source, Detail: "≠ " + valued[j].Spec.String()}
		} else if len(valued) > 1 && !valued[0].repeats(valued[1]) {
			right++
		}
	}
	for i, row := range rows {
		meets := func(other Symbol) bool { f, _ := row.double(other); return f != nil }
		switch subject, unequal := wrong[i]; {
		case unequal && right >= len(wrong) && (slices.ContainsFunc(rows[:i], meets) || slices.ContainsFunc(rows[i+1:], meets)):
			said = append(said, message.Warning{Kind: message.LeftOut, Symbols: []message.Subject{subject},
				Text: message.Errorf("left out, as the two sides are not equal and would match another row; correct the answer")})
			continue
		case unequal && right >= 4*len(wrong):
			said = append(said, message.Warning{Kind: message.Reading, Symbols: []message.Subject{subject},
				Text: message.Errorf("the two sides are not equal, unlike those of the other rows; check the answer")})
		}
		kept = append(kept, row)
	}
	return kept, said
}
