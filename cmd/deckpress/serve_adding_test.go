package main_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// deck is what the window holds, and would save.
func (b *tab) deck() (p project) {
	b.t.Helper()
	check(b.t, json.Unmarshal([]byte(eval[string](b, `JSON.stringify(JSON.parse(sessionStorage.session).present)`)), &p))
	return p
}

// answer clicks the answer to a question that begins with text.
func (b *tab) answer(text string) {
	b.t.Helper()
	b.waitFor(`$("#ask-dialog").open`)
	eval[bool](b, fmt.Sprintf(`$$("#ask-answers button").find(answer => answer.textContent.startsWith(%q)).click(), true`, text))
}

func listsAndPairs(t *testing.T, at venue) {
	b := at.open(t, smallDeck())
	b.drop(filepath.Join(files{"verbs.csv": []byte("go,went,gone\nsee,saw,seen\neat,ate,eaten\n")}.inFolder(t), "verbs.csv"))
	b.waitForText("#grid", "eaten")
	b.enter("#grid th:nth-child(3) select", "Lea")
	b.waitFor(`$$("#grid td.skip").length === 3`)
	b.click("#grid-header")
	b.waitFor(`$("#grid .heading")`)
	b.click("#use-words")
	b.waitForText("#counter", "2 of 7")

	b.click("#add-words")
	b.enter("#words", "fine"+kb.Enter+"icons:nothing")
	b.click("#use-words")
	b.waitForText("#problem-words", "no icon")
	if got := eval[string](b, `$("#words").value`); got != "fine\nicons:nothing" {
		t.Errorf("the box holds %q", got)
	}
	b.click("#skip-words")

	b.click("#add-pair")
	b.press("dog" + kb.Tab + "Hunt" + kb.Enter + kb.Enter)
	b.waitForText("#counter", "3 of 7")
	b.click("#edit-dialog [data-close]")
	b.click(`[aria-label="Change Hunt"]`)
	b.enter(`[aria-label="Word 2"]`, "Hund"+kb.Enter)
	b.waitFor(`$('[aria-label="Change Hund"]')`)
	pair := func(a, b string) entry { return entry{Faces: []face{{Word: a}, {Word: b}}} }
	if got, want := b.deck().Symbols, []entry{pair("see", "saw"), pair("eat", "ate"), pair("dog", "Hund")}; !reflect.DeepEqual(got, want) {
		t.Errorf("the symbols are %v, want %v", got, want)
	}
}

func asksBeforeActing(t *testing.T, at venue) {
	b := at.open(t, &project{smallDeck().Values, wordSymbols("mine")})
	withDeck, withNotes := files{"ann.jpg": photo(1), "old.toml": []byte("format = 1\ndesign = 'twin'")}, files{"bob.jpg": photo(2), "notes.txt": []byte("buy milk")}
	b.drop(withDeck.inFolder(t))
	b.answer("Only add")
	b.waitForText("#counter", "2 of 7")
	b.drop(withNotes.inFolder(t))
	b.waitForText("#words-heading", "notes.txt came with the pictures")
	b.click("#skip-words")
	b.waitForText("#counter", "3 of 7")

	b.pick("#open-file", filepath.Join(withNotes.inFolder(t), "bob.jpg"))
	b.answer("Cancel")

	eval[bool](b, `(async (pen, data) => {
		pen.arc(100, 100, 80, 0, 5), pen.fill();
		data.items.add(new File([await pen.canvas.convertToBlob()], "image.png", { type: "image/png" }));
		return document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data, bubbles: true }));
	})(new OffscreenCanvas(200, 200).getContext("2d"), new DataTransfer())`)
	b.waitForText("#counter", "4 of 7")

	// Save is pressed in the very moment in which the upload begins.
	late := filepath.Join(files{"late.jpg": photo(3)}.inFolder(t), "late.jpg")
	eval[bool](b, `$("#files").addEventListener("change", event => event.stopPropagation(), true), true`)
	b.pick("#files", late)
	eval[bool](b, `$("#save").addEventListener("mousedown", () => $("#files").onchange()), true`)
	if saved := unzip(must(os.ReadFile(b.fetch("#save")))); saved["pictures/late.jpg"] == nil {
		t.Errorf("the saved deck lacks the photo that was being added: %s", saved["deck.toml"])
	}
}

func framing(t *testing.T, at venue) {
	b := at.open(t, smallDeck())
	b.drop(photos("a.jpg", "b.jpg", "c.jpg").inFolder(t)) // each 4 wide and 3 high
	b.waitForText("#counter", "3 of 7")
	b.click("#frame-all")
	// onPhoto gives a place in the window by its shares of the photo as it is seen.
	onPhoto := func(x, y float64) (float64, float64) {
		b.waitFor(`$("#frame-photo").naturalWidth && !$("#frame-photo").ariaBusy && $("#frame-sheet").offsetWidth`)
		r := eval[[4]float64](b, `(r => [r.x, r.y, r.width, r.height])($("#frame-sheet").getBoundingClientRect())`)
		return r[0] + x*r[2], r[1] + y*r[3]
	}
	touch := func(kind input.DispatchTouchEventType, shares ...float64) {
		points := []*input.TouchPoint{}
		for i := 0; i < len(shares); i += 2 {
			x, y := onPhoto(shares[i], shares[i+1])
			points = append(points, &input.TouchPoint{X: x, Y: y, ID: new(float64(i + 1))})
		}
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		check(t, err)
	}

	b.do(chromedp.MouseClickXY(onPhoto(0.25, 0.5)))
	b.press("a")
	b.waitFor(`$("#frame-count").textContent === "2 of 4"`)
	b.do(chromedp.MouseClickXY(onPhoto(0.75, 0.5)))
	b.press(kb.Enter)
	onPhoto(0, 0)
	b.press("r" + kb.ArrowDown + kb.ArrowDown + "+" + kb.Enter)
	touch("touchStart", 0.5, 0.5)
	touch("touchMove", 0.5, 0.6)
	touch("touchMove", 0.5, 0.7)
	touch("touchEnd")
	eval[bool](b, `$("#frame-next").click(), true`)
	b.waitForText("#counter", "4 of 7")

	for i, want := range []struct {
		file         string
		x, y, height float64 // of the frame's middle, in percent
		turn         int
	}{{"a.jpg", 25, 50, 45, 0}, {"a.jpg", 75, 50, 45, 0}, {"b.jpg", 57.5, 50, 49.5, 90}, {"c.jpg", 50, 50, 40, 0}} {
		got := b.deck().Symbols[i].Faces[0]
		var x, y, w, h float64
		fmt.Sscanf(got.Frame, "percent:%f,%f,%f,%f", &x, &y, &w, &h)
		if off := math.Abs(x+w/2-want.x) + math.Abs(y+h/2-want.y) + math.Abs(h-want.height) + math.Abs(w*4/3-h); off > 1.5 ||
			!strings.HasSuffix(got.File, want.file) || got.Turn != want.turn || got.Crop != "circle" {
			t.Errorf("symbol %d is %+v, want %+v", i, got, want)
		}
	}
}
