package main_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/deckpress/deckpress/render/press"
	"github.com/deckpress/deckpress/render/spec"
)

func historyAndWindows(t *testing.T, at venue) {
	b := at.open(t, &project{smallDeck().Values, wordSymbols("ant", "bee", "cow")})
	x, y := b.middle(`[aria-label="Remove ant"]`)
	b.do(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	b.waitForText("#counter", "2 of 7")
	states := []project{{smallDeck().Values, wordSymbols("ant", "bee", "cow")}, b.deck()}
	for _, step := range []func(){
		func() { b.enter(`[aria-label="Name of bee"]`, "wasp"+kb.Enter) },
		func() { b.click("[name=shape][value=hex]") },
		func() { b.click("#new"); b.answer("New deck"); b.waitFor(`!$("#symbols li")`) },
		func() { b.click("[name=design][value=petersen]") },
		func() { b.enter("#field-title", "Rings"+kb.Enter) },
	} {
		step()
		states = append(states, b.deck())
	}
	b.do(chromedp.Reload())
	b.settle()
	for _, want := range slices.Backward(states[:len(states)-1]) {
		if b.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl))); !reflect.DeepEqual(b.deck(), want) {
			t.Fatalf("Ctrl-Z gives %v, want %v", b.deck(), want)
		}
	}
	for _, want := range states[1:4] {
		if b.click("#redo"); !reflect.DeepEqual(b.deck(), want) {
			t.Fatalf("Redo gives %v, want %v", b.deck(), want)
		}
	}

	b.settle()
	other := b.another()
	other.waitForText("#counter", "2 of 7")
	other.enter("#field-title", "Theirs"+kb.Enter)
	b.enter("#field-title", "Mine"+kb.Enter)
	for window, title := range map[*tab]string{b: "Mine", other: "Theirs"} {
		window.do(chromedp.Reload())
		window.waitForText("#summary", title)
	}
	b.click("#open")
	b.answer("Theirs")
	b.waitForText("#summary", "Theirs")
}

// shownControls gives what the controls in sight say, by option.
const shownControls = `Object.fromEntries([
	...$$("#controls [id^=field-]:not([type=color])").map(c => [c, c.id.slice(6), c.value || c.placeholder || c.nextSibling.value || ""]),
	...$$(".fields [type=radio]:checked").map(c => [c, c.name, c.value]),
	...$$(".fields [type=checkbox][value=true]").map(c => [c, c.name, String(c.checked)]),
].filter(([c]) => !c.closest("[hidden]")).map(([, name, value]) => [name, value]))`

// After any actions, every control shows what a job made afresh from the window's deck has in force.
func shownIsWhatIsMade(t *testing.T, at venue) {
	b := at.open(t, &project{values{"design": {"petersen"}, "effort": {"draft"}}, nil})
	click := func(selector string) func() {
		return func() {
			eval[bool](b, fmt.Sprintf(`(c => c && !c.closest("[hidden]") && c.click())($(%q)), true`, selector))
		}
	}
	fill := func(option, text string) func() {
		return func() {
			eval[bool](b, fmt.Sprintf(`(c => (c.value = %q, c.dispatchEvent(new Event("change"))))($("#field-%s"))`, text, option))
		}
	}
	words := 0
	actions := []func(){
		click("[name=design][value=petersen]"), click("[name=design][value=twin]"), click("[name=faces]:not(:checked)"),
		click("[name=symbols][value=numbers]"), click("[name=shape][value=rect]"), click("[name=shape][value=hex]"),
		click("[name=back]:not(:checked)"), click("[name=mix]"), click("#undo"), click("#symbols .remove"),
		fill("size", "70x120mm"), fill("paper", "card"), fill("duplex", "fold"), fill("spacing", "0"), fill("pages", "1"), fill("preset", "punch-3in"),
		func() {
			words++
			click("#add-pair")()
			b.press(fmt.Sprint("word", words) + kb.Enter)
			b.waitFor(`!$('[aria-label="Word 1"]').value`)
			click("#edit-dialog [data-close]")()
		},
	}
	random := rand.New(rand.NewPCG(1, 1))
	for step := range 30 {
		actions[random.IntN(len(actions))]()
		b.settle()
		deck := b.deck()
		settings := press.Settings{Values: press.Values(deck.Values)}
		for _, symbol := range deck.Symbols {
			settings.Symbols = append(settings.Symbols, spec.Symbol{Faces: []spec.Face{{Word: symbol.Faces[0].Word}}})
		}
		job, err := press.Make(t.Context(), press.Env{}, settings)
		if stale := !eval[bool](b, `$("#stale").hidden`); stale != (err != nil) {
			t.Fatalf("step %d: the page shows a problem: %v; the job for %v gives %v", step, stale, deck, err)
		}
		if summary := strings.Join(job.Summary(), "\n"); err == nil && b.text("#summary") != summary {
			t.Fatalf("step %d: the page says %q, and the job %q", step, b.text("#summary"), summary)
		}
		for option, shown := range eval[map[string]string](b, shownControls) {
			if want := job.Value(option); shown != want && !slices.Contains(deck.Values[option], shown) && (option != "back" || shown != "colour") {
				t.Fatalf("step %d: the control for %s shows %q, but the job for %v has %q", step, option, shown, deck, want)
			}
		}
	}

	click("[name=shape][value=hex]")()
	fill("size", "70x120mm")()
	if click("[name=shape][value=rect]")(); !slices.Equal(b.deck().Values["size"], []string{"70x120mm"}) {
		t.Errorf("choosing Rectangle leaves the size %v", b.deck().Values["size"])
	}
}
