package main_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/deckpress/deckpress/render/press"
)

func TestStudioInBrowser(t *testing.T) {
	inBrowser(t, map[string]func(*testing.T, venue){
		"from photos to PDF":    fromPhotosToPDF,
		"words and icons":       wordsAndIcons,
		"lists and pairs":       listsAndPairs,
		"asks before acting":    asksBeforeActing,
		"framing":               framing,
		"problems and reload":   problemsAndReload,
		"history and windows":   historyAndWindows,
		"shown is what is made": shownIsWhatIsMade,
		"family example":        familyExample,
		"trial game":            trialGame,
		"keyboard and phone":    keyboardAndPhone,
	})
}

func smallDeck() *project { return &project{Values: values{"per-card": {"3"}, "effort": {"draft"}}} }

func fromPhotosToPDF(t *testing.T, at venue) {
	b := at.open(t, nil)
	b.waitForText("#summary", "57 cards")
	b.waitFor(`$("#cards img").naturalWidth > 0`)

	folder := photos("ann.jpg", "bob.jpg", "trip/cy.jpg", "trip/day 2/di.jpg", "trip/ed.jpg", "trip/flo.jpg").inFolder(t)
	b.pick("#files", filepath.Join(folder, "ann.jpg"), filepath.Join(folder, "bob.jpg"))
	b.waitForText("#counter", "2 of")
	b.drop(filepath.Join(folder, "trip"))
	b.waitForText("#counter", "6 of 7 symbols are yours; the rest: 1 built-in icon")

	b.click(`[aria-label="Remove bob"]`)
	b.click("#undo")
	b.click(`[aria-label="Remove flo"]`)
	b.enter(`[aria-label="Name of ann"]`, "<img src=x>Gran"+kb.Enter)
	b.click(`[aria-label="Frame cy"]`)
	b.enter("#frame-crop", "Ci")
	b.press(kb.Escape)
	b.waitFor(`$$("#symbols img").some(picture => picture.dataset.path?.includes("circle") && !picture.ariaBusy && picture.naturalWidth > 0)`)
	for _, control := range []string{"[name=shape][value=hex]", "[name=back][value=pattern]", "[name=extras][value=legend]", "#shuffle"} {
		b.click(control)
	}
	b.enter("#field-paper", "Let")
	b.enter("#field-title", "Our summer"+kb.Enter)
	b.waitForText("#summary", "Our summer")
	b.waitFor(`$("#sheets").checkVisibility() && $$("#sheets img").some(picture => picture.naturalWidth > 0)`)
	const want = "deckpress make deck.toml -o our-summer.pdf"
	if got := b.text("#command"); got != want {
		t.Errorf("the command is\n%s, want\n%s", got, want)
	}
	sheets := eval[int](b, `$$("#sheets img").length`)

	pdfPath, savedPath := b.fetch("[data-download=pdf]"), b.fetch("#save")
	if filepath.Base(pdfPath) != "our-summer.pdf" || filepath.Base(savedPath) != "our-summer.zip" {
		t.Errorf("the downloads are named %s and %s", pdfPath, savedPath)
	}
	pdf, saved := must(os.ReadFile(pdfPath)), unzip(must(os.ReadFile(savedPath)))
	list := string(saved["deck.toml"])
	if !regexp.MustCompile(`(?s)mix = true.*'hex'.*'<img src=x>Gran'.*ann.jpg.*bob.jpg.*cy.jpg'\ncrop = 'circle'`).MatchString(list) || strings.Contains(list, "flo") {
		t.Errorf("the saved deck lacks a change:\n%s", list)
	}
	if at.site {
		b.hasCardsOf(savedPath)
	} else if !bytes.Equal(pdf, madeIn(t, saved.inFolder(t), findProgram(t, "sh"), "-c", want+" -o made.pdf")) {
		t.Error("the command gives another PDF than the download")
	}

	b = at.open(t, smallDeck())
	b.pick("#open-file", savedPath)
	b.waitForText("#command", want)
	if !bytes.Equal(pdf, must(os.ReadFile(b.fetch("[data-download=pdf]")))) {
		t.Error("the saved deck opens as another")
	}
	b.click("#undo")
	b.waitForText("#command", "--per-card 3")

	info := string(must(exec.Command(findProgram(t, "pdfinfo"), pdfPath).Output()))
	if words := strings.Join(strings.Fields(info), " "); !strings.Contains(words, fmt.Sprintf("Pages: %d ", sheets)) || !strings.Contains(words, "(letter)") {
		t.Errorf("want %d pages of letter paper, as in the preview; got\n%s", sheets, info)
	}
}

func wordsAndIcons(t *testing.T, at venue) {
	b := at.open(t, smallDeck())
	b.click("#add-words")
	b.enter("#words", "<i>a</i>, b, c, d, e, f")
	b.click("#use-words")
	b.waitForText("#counter", "6 of 7")
	b.click("#add-icons")
	for typed, icon := range map[string]string{"ice cream": "ice-cream", "Bike": "bicycle", "ladybug": "ladybird", "schlussel": "key"} {
		b.enter("#icon-search", typed)
		b.waitFor(fmt.Sprintf(`$("#icons [value=%s]").parentElement.checkVisibility() && !$("#icons [value=anchor]").parentElement.checkVisibility()`, icon))
	}
	b.enter("#icon-search", "xyzzy")
	b.waitForText("#no-icon", "No icon is called")
	b.enter("#icon-search", "cat")
	b.waitFor(`$("#icons [value=cat] + img").naturalWidth > 0`)
	b.enter("#icon-search", "anchor")
	b.click("#icons [value=anchor]")
	b.waitForText("#counter", "All 7 symbols are yours")
	b.enter("#icon-search", "key")
	b.click("#icons [value=key]")
	b.click("#icons-dialog [data-close]")
	b.waitForText("#symbols li:last-child .unused", "left out: the deck takes only 7")

	want := []string{"<i>a</i>", "b", "c", "d", "e", "f", "anchor", "key"}
	if got := eval[[]string](b, `$$("#symbols input").map(name => name.value || name.placeholder)`); !slices.Equal(got, want) {
		t.Errorf("the symbols are %q, want %q", got, want)
	}

	b.pick("#folder", files{"<i>torn.jpg": photo(1)[:200], "whole.jpg": photo(2)}.inFolder(t))
	b.waitForText("#problem-upload", "<i>torn.jpg")
	b.waitFor(`$$("#symbols li:has(.unused:not([hidden])) input").map(name => name.placeholder).join() === "anchor,key"`)
	b.click("#shuffle")
	b.waitFor(`!$("#problem-upload").textContent`)
	if eval[bool](b, `$$("i").some(tag => tag.textContent)`) {
		t.Error("a name became HTML")
	}
}

func problemsAndReload(t *testing.T, at venue) {
	b := at.open(t, &project{Values: values{"per-card": {"3"}, "gap": {"wide"}}, Symbols: wordSymbols("dog")})
	b.waitForText("#field-gap[aria-invalid] ~ .problem", "wide")
	b.click("#show-problem")
	if focused := eval[string](b, "document.activeElement.id"); focused != "field-gap" {
		t.Errorf("“Show me” goes to %q", focused)
	}
	b.enter("#field-gap", "2"+kb.Enter)
	b.waitFor(`$("#stale").hidden && !$("[aria-invalid]") && !$("#problem-gap").textContent`)

	b.enter("#field-paper", "Ano")
	b.enter("#field-paper + input", "200x200"+kb.Enter)
	b.enter("#symbols input", "Rex") // and neither Enter nor a click elsewhere
	b.do(chromedp.Reload())
	b.waitForText("#summary", "200x200mm")
	got := eval[[]string](b, `[$("#symbols input").value, $("#field-gap").value, $("#field-paper + input").value, $("[aria-selected=true]").id,
		$("#symbols .faces button").ariaLabel]`)
	if want := []string{"Rex", "2", "200x200", "tab-sheets", "Change Rex"}; !slices.Equal(got, want) {
		t.Errorf("after a reload the page has %q, want %q", got, want)
	}

	if !at.site {
		b.stop()
		b.waitForText("#gone", "does not answer")
	}
}

var studioPicture = flag.Bool("studio-picture", false, "redraw docs/img/studio.png")

func familyExample(t *testing.T, at venue) {
	b := at.open(t, smallDeck())
	examples := must(filepath.Abs("../../examples"))
	b.drop(filepath.Join(examples, "family.toml"), filepath.Join(examples, "family-photos"), filepath.Join(examples, "family-group.jpg"))
	b.answer("Open family.toml")
	b.waitForText("#summary", "Our summer")
	if at.site {
		b.hasCardsOf(filepath.Join(examples, "family.toml"))
	} else if !bytes.Equal(must(os.ReadFile(b.fetch("[data-download=pdf]"))), madeIn(t, t.TempDir(), "deckpress", "make", filepath.Join(examples, "family.toml"), "-o", "made.pdf")) {
		t.Error("the download is not what make gives for the example")
	}
	if *studioPicture {
		b.do(chromedp.EmulateViewport(1360, 920, chromedp.EmulateScale(0.75)), chromedp.MouseEvent("mouseMoved", 0, 0))
		b.waitFor(`$("#controls").scrollTo(0, 0), $$("#symbols img, #cards img").every(picture => !picture.ariaBusy)`)
		check(t, os.WriteFile("../../docs/img/studio.png", must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot())), 0o666))
	}
}

func trialGame(t *testing.T, at venue) {
	b := at.open(t, smallDeck())
	b.click("#tab-play")
	for _, game := range []struct {
		design string
		cards  int
	}{{"dobble", 2}, {"mobee", 3}} {
		b.click("[name=design][value=" + game.design + "]")
		b.waitFor(fmt.Sprintf(`$$(".dealt").length === %d`, game.cards))
		names := eval[[][]string](b, `$$(".dealt").map(card => [...card.querySelectorAll("button")].map(button => button.ariaLabel))`)
		var shared, other []string
		for _, name := range names[0] {
			if slices.ContainsFunc(names, func(card []string) bool { return !slices.Contains(card, name) }) {
				other = append(other, name)
			} else {
				shared = append(shared, name)
			}
		}
		if len(shared) != 1 {
			t.Fatalf("the dealt cards share %v: %v", shared, names)
		}
		eval[bool](b, `$(".dealt").id = "first", true`)
		b.enter(fmt.Sprintf("#first [aria-label=%q]", other[0]), kb.Enter)
		b.waitForText("#question", "No, not “"+other[0])
		b.click(fmt.Sprintf("#first [aria-label=%q]", shared[0]))
		b.waitForText("#question", "Yes, “"+shared[0])
		b.waitFor(`!$("#first") && $(".dealt")`)
	}
	b.click("[name=design][value=petersen]")
	b.waitForText("#question", "connected?")
	b.click("#connected")
	b.waitFor(`/^(Right: .* are connected|No: .* are not connected)/.test($("#question").textContent)`)
}

func keyboardAndPhone(t *testing.T, at venue) {
	b := at.open(t, &project{Symbols: wordSymbols("dog")})
	for _, option := range press.Options() {
		offered := eval[bool](b, fmt.Sprintf(`Boolean($("#problem-%s"))`, option.Name))
		if elsewhere := []string{"output", "cut-file", "columns", "header"}; !offered && !slices.Contains(elsewhere, option.Name) {
			t.Errorf("the page has no control for --%s", option.Name)
		}
	}
	if bare := eval[[]string](b, `$$("input, select, textarea, button, progress")
		.filter(c => !c.ariaLabel && !c.labels[0]?.textContent && !(c.matches("button") && c.textContent)).map(c => c.outerHTML)`); len(bare) > 0 {
		t.Errorf("controls without a label: %q", bare)
	}

	b.do(chromedp.EmulateViewport(340, 700))
	eval[bool](b, `$$("details").map(fold => fold.open = true), true`)
	if wide := eval[[]string](b, `$$("header *, #controls *, .bar *, footer *")
		.filter(e => e.getBoundingClientRect().right > document.documentElement.clientWidth).map(e => e.outerHTML.slice(0, 60))`); len(wide) > 0 {
		t.Errorf("these stick out of a narrow window: %q", wide)
	}
	eval[bool](b, `$$("details").map(fold => fold.open = false), true`)

	tabTo := func(selector string) {
		t.Helper()
		for range 90 {
			if b.press(kb.Tab); eval[bool](b, fmt.Sprintf("document.activeElement.matches(%q)", selector)) {
				return
			}
		}
		t.Fatalf("Tab does not reach %s", selector)
	}
	tabTo("[name=design]")
	b.press(kb.ArrowDown)
	b.waitForText("#summary", "Møbee")
	tabTo("[name=extras]")
	b.press(" ")
	b.waitFor(`$("[name=extras]").checked && $("#undo").title.includes("Also print")`)
	tabTo("[role=tab]")
	b.press(kb.ArrowRight)
	b.waitForText("#question", "three cards")
	tabTo("[data-download=pdf]")

	inSight := func(selector string) {
		t.Helper()
		b.waitFor(fmt.Sprintf(`(r => $(%q).contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)))($(%[1]q).getBoundingClientRect())`, selector))
	}
	b.do(chromedp.EmulateViewport(390, 760))
	b.click("#tab-cards")
	b.pick("#files", filepath.Join(photos("too small.jpg").inFolder(t), "too small.jpg"))
	b.waitForText("#remarks", "to know")
	b.middle("#copy") // far from the preview
	inSight("#remarks summary")
	inSight("#undo")
	eval[bool](b, `$("#tab-play").click(), true`)
	inSight("#question")
	inSight(".dealt")
	inSight(".dealt + .dealt")
}
