package main_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// startBrowser gives a headless Chromium that keeps to itself.
func startBrowser(t testing.TB) context.Context {
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(findProgram(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.UserDataDir(t.TempDir()),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it does not start otherwise
		// Parts of each window that nobody sees here, and that take a second to draw.
		chromedp.Flag("disable-features", "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"),
	}
	if _, measuring := t.(*testing.B); !measuring {
		// Optimising the site's WebAssembly takes longer than a test runs it.
		options = append(options, chromedp.Flag("js-flags", "--liftoff-only --wasm-lazy-validation"))
	}
	for flag := range strings.FieldsSeq("headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync") {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, _ = chromedp.NewContext(ctx)
	t.Cleanup(func() { chromedp.Cancel(ctx) }) // it must finish writing before its folder is removed
	check(t, chromedp.Do(ctx))
	return ctx
}

// A venue is a browser, and the place from which it gets the studio.
type venue struct {
	browser context.Context
	site    bool // the static site, and not "deckpress serve"
}

var places = []string{"serve", "site"}

// inBrowser runs each use of the studio at each venue.
func inBrowser(t *testing.T, uses map[string]func(*testing.T, venue)) { runAt(t, places, uses) }

// runAt runs two uses at a time, in a browser each, since a browser has only one folder for downloads.
func runAt(t *testing.T, places []string, uses map[string]func(*testing.T, venue)) {
	idle := make(chan context.Context, 2)
	for range cap(idle) {
		idle <- startBrowser(t)
	}
	for name, use := range uses {
		for _, place := range places {
			t.Run(name+"/"+place, func(t *testing.T) {
				t.Parallel()
				at := venue{<-idle, place == "site"}
				t.Cleanup(func() { idle <- at.browser })
				use(t, at)
			})
		}
	}
}

// A tab shows a studio, and is used with mouse and keyboard.
type tab struct {
	*studio
	venue
	ctx  context.Context
	host *host // of the site
}

// patience is long, since it is used up only by a test that fails.
const patience = 2 * time.Minute

// open starts a studio with the project, unless that is nil, and opens its page.
func (at venue) open(t testing.TB, p *project) *tab {
	b := at.start(t)
	b.visitWith(p)
	return b
}

func (b *tab) visitWith(p *project) {
	const kept = "api/decks/first"
	switch {
	case p == nil:
		b.visit()
	case b.site:
		b.do(chromedp.Navigate(b.url + blankPage))
		b.ask("PUT", kept, string(must(json.Marshal(p))))
		// The page's script is started by hand, since a visit would load the program a second time.
		eval[bool](b, `import($("script[src]").src).then(() => (history.replaceState(null, "", "."), true))`)
		b.settle()
	default:
		b.send(b.request("PUT", kept, must(json.Marshal(p))))
		b.visit()
	}
}

// start gives an empty studio, not yet visited. To the browser, a site on a new port has storage of its own.
func (at venue) start(t testing.TB) *tab {
	if !at.site {
		return at.newTab(startStudio(t))
	}
	h := startHost(t)
	b := at.newTab(&studio{t: t, url: h.URL + sitePath, stop: func() error { h.Close(); return nil }})
	b.host = h
	return b
}

// another opens the same studio in a second window.
func (b *tab) another() *tab {
	other := b.newTab(b.studio)
	other.host = b.host
	other.visit()
	return other
}

func (at venue) newTab(s *studio) *tab {
	// A window of its own is never hidden behind another tab.
	window := must(chromedp.CallBrowser(at.browser, target.CreateTarget, target.CreateTargetParams{URL: "about:blank", NewWindow: new(true)}))
	ctx, closeWindow := chromedp.NewContext(at.browser, chromedp.WithTargetID(window.TargetID))
	check(s.t, chromedp.Do(ctx, chromedp.EmulateViewport(1360, 800)))
	ctx, cancel := context.WithTimeout(ctx, 5*patience)
	messages, thrown := chromedp.Console(ctx), make(chan []string)
	go func() {
		var texts []string
		for message, err := range messages {
			// A picture of an outdated preview may be missing; a script must never fail.
			if err == nil && message.Type == chromedp.ConsoleException {
				texts = append(texts, message.Text)
			}
		}
		thrown <- texts
	}()
	s.t.Cleanup(func() {
		cancel()
		if texts := <-thrown; texts != nil {
			s.t.Errorf("the page threw: %q", texts)
		}
		closeWindow()
	})
	return &tab{studio: s, venue: at, ctx: ctx}
}

func (b *tab) visit() {
	b.t.Helper()
	b.do(chromedp.Navigate(b.url))
	b.settle()
}

// ask sends a request as the page does, and gives the answer's text.
func (b *tab) ask(method, path, body string) string {
	b.t.Helper()
	return eval[string](b, fmt.Sprintf(`import(new URL("transport.js", $("script[src]").src))
		.then(({ request }) => request(%q, { method: %q, body: %s || undefined })).then(answer => answer.text())`,
		path, method, must(json.Marshal(body))))
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, steps...))
}

// withSelectors lets a script use $ for one element and $$ for an array of them.
func withSelectors(script string) string {
	return fmt.Sprintf("(($, $$) => (%s))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])", script)
}

func eval[T any](b *tab, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](withSelectors(script), chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

func (b *tab) waitFor(script string) {
	b.t.Helper()
	for start := time.Now(); !eval[bool](b, "Promise.resolve(("+script+")).then(Boolean)"); time.Sleep(max(20*time.Millisecond, time.Since(start)/20)) {
		if time.Since(start) > patience {
			b.t.Fatalf("waited in vain for %s; the page says: %s", script, eval[string](b, `document.body.innerText.replace(/\s*\n\s*/g, " | ")`))
		}
	}
}

// settle waits until the preview is that of the latest change.
func (b *tab) settle() {
	b.t.Helper()
	b.waitFor(`$("#stage")?.ariaBusy === "false"`)
}

func (b *tab) waitForText(selector, text string) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("$(%q)?.checkVisibility() && $(%[1]q).textContent.includes(%q)", selector, text))
	b.settle()
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return eval[string](b, fmt.Sprintf("$(%q).textContent", selector))
}

// middle scrolls to an element, and gives its middle in the window.
func (b *tab) middle(selector string) (x, y float64) {
	b.t.Helper()
	b.settle() // or it might move away under the mouse
	point := eval[[2]float64](b, fmt.Sprintf(
		`$(%q).scrollIntoView({ block: "center" }), (r => [r.x + r.width / 2, r.y + r.height / 2])($(%[1]q).getBoundingClientRect())`, selector))
	return point[0], point[1]
}

// click tries again if the element moved from under the mouse, as when a dialog grows. That click then does nothing.
func (b *tab) click(selector string) {
	b.t.Helper()
	for missed := true; missed; missed = eval[bool](b, "window.aim?.abort(), window.missed === true") {
		x, y := b.middle(selector)
		eval[bool](b, fmt.Sprintf(`window.missed = false, window.aim = new AbortController(), addEventListener("click", event => {
			const aimed = $(%q) ?? event.target, { left, right, top, bottom } = aimed.getBoundingClientRect();
			window.missed = !aimed.contains(event.target) && (event.x < left || event.x > right || event.y < top || event.y > bottom);
			if (missed) event.stopPropagation(), event.preventDefault();
		}, { capture: true, once: true, signal: aim.signal }), true`, selector))
		b.do(chromedp.MouseClickXY(x, y))
	}
}

func (b *tab) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// enter types over what a control holds.
func (b *tab) enter(selector, keys string) {
	b.t.Helper()
	eval[bool](b, fmt.Sprintf("$(%q).focus(), $(%[1]q).select?.(), true", selector))
	b.press(keys)
}

func (b *tab) pick(selector string, paths ...string) {
	b.t.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// drop drags files from the desktop over the page's corner, and lets go the moment they reach the preview.
func (b *tab) drop(paths ...string) {
	b.t.Helper()
	x, y := b.middle("#table")
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
		event := input.DispatchDragEventParams{Type: step, X: 1, Y: 1, Data: data}
		if step == "drop" {
			event.X, event.Y = x, y
		}
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, event)
		check(b.t, err)
	}
}

// fetch clicks a button, and gives the path of the file that the browser saves.
func (b *tab) fetch(selector string) string {
	b.t.Helper()
	folder := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder, EventsEnabled: new(true)})
	check(b.t, err)
	progress := chromedp.BrowserEvents(b.ctx, browser.DownloadProgress)
	b.click(selector)
	for event, err := range progress {
		if check(b.t, err); event.State != "inProgress" {
			break
		}
	}
	saved := must(os.ReadDir(folder))
	if len(saved) != 1 {
		b.t.Fatalf("the browser saved %v, want one file", saved)
	}
	return filepath.Join(folder, saved[0].Name())
}
