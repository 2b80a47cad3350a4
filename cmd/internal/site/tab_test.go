package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// patience is long, since it is used up only by a test that fails.
const patience = 2 * time.Minute

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(max(20*time.Millisecond, time.Since(start)/20)) {
		if time.Since(start) > patience {
			t.Fatal("waited in vain for", what)
		}
	}
}

// A tab shows the site of a host of its own.
type tab struct {
	t       testing.TB
	browser browser
	host    *host
	url     string
}

func newTab(t testing.TB, in browser) *tab {
	h := startHost(t, builtSite(t))
	b := &tab{t, in, h, h.URL + sitePath}
	t.Cleanup(func() {
		if t.Failed() {
			text, _ := in.run(`document.body.innerText.replace(/\s*\n\s*/g, " | ")`)
			t.Log("the page says:", text)
		}
		in.visit("about:blank") // which ends the worker
	})
	return b
}

func (b *tab) visit(page string) {
	b.t.Helper()
	check(b.t, b.browser.visit(b.url+page))
}

// reload is left to the page, since Firefox's driver would go past the service worker.
func (b *tab) reload() {
	b.t.Helper()
	eval[any](b, `window.earlier = setTimeout(() => location.reload(), 50)`) // once the driver has its answer
	eventually(b.t, "the reload", func() bool {
		earlier, _ := b.browser.run(`typeof earlier`) // which fails in between
		return earlier == "undefined"
	})
}

// helpers are what a script may use: $ finds an element and $$ an array of them, load imports one of the site's modules,
// and ask sends a request as the page does.
const helpers = `const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];
	const load = name => import(new URL(name, $("script[src]").src));
	const ask = async (method, path, body) => (await (await load("transport.js")).request(path, { method, body })).text();
	const bytesOf = text => Uint8Array.from(atob(text), c => c.charCodeAt());`

// eval gives the value of an expression, which may await. The arguments take the place of its verbs, as JSON.
func eval[T any](b *tab, expression string, arguments ...any) (value T) {
	b.t.Helper()
	quoted := make([]any, len(arguments))
	for i, argument := range arguments {
		quoted[i] = must(json.Marshal(argument))
	}
	text, err := b.browser.run(fmt.Sprintf("(async () => { %s return JSON.stringify(await (%s) ?? null); })()", helpers, fmt.Sprintf(expression, quoted...)))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	check(b.t, json.Unmarshal([]byte(text), &value))
	return value
}

func (b *tab) waitFor(expression string, arguments ...any) {
	b.t.Helper()
	eventually(b.t, fmt.Sprint(expression, arguments), func() bool { return eval[bool](b, "Boolean(await ("+expression+"))", arguments...) })
}

// settle waits until the preview is that of the latest change.
func (b *tab) settle() {
	b.t.Helper()
	b.waitFor(`$("#stage")?.getAttribute("aria-busy") === "false"`)
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.waitFor(`$(%s)?.disabled === false`, selector)
	eval[any](b, `$(%s).click()`, selector)
}

func (b *tab) enter(selector, text string) {
	b.t.Helper()
	eval[any](b, `["input", "change"].map(type => Object.assign($(%s), { value: %s }).dispatchEvent(new Event(type, { bubbles: true })))`, selector, text)
}

// download clicks a button of the dialog for downloads, and gives the file that the browser saves.
func (b *tab) download(selector string) (name string, content []byte) {
	b.t.Helper()
	b.click("#download")
	defer b.click("#download-dialog [data-close]")
	if b.browser.downloads == "" {
		return b.intercept(selector)
	}
	b.click(selector)
	eventually(b.t, "a download", func() bool {
		// An unfinished file has another ending, or is empty.
		if saved := must(filepath.Glob(filepath.Join(b.browser.downloads, "*"))); len(saved) == 1 && len(filepath.Ext(saved[0])) == len(".pdf") {
			name = saved[0]
			content, _ = os.ReadFile(name)
		}
		return len(content) > 0
	})
	check(b.t, os.Remove(name))
	return filepath.Base(name), content
}

// intercept takes a download in the browser's place.
func (b *tab) intercept(selector string) (name string, content []byte) {
	file := eval[struct {
		Name    string
		Content []byte
	}](b, `new Promise(resolve => {
		const blobs = new Map(), { createObjectURL } = URL;
		URL.createObjectURL = (blob, url = createObjectURL(blob)) => (blobs.set(url, blob), url);
		HTMLAnchorElement.prototype.click = function () {
			const reader = new FileReader();
			reader.onload = () => resolve({ name: this.download, content: reader.result.split(",")[1] });
			reader.readAsDataURL(blobs.get(this.href));
		};
		$(%s).click();
	})`, selector)
	return file.Name, file.Content
}

// showsSymbols waits until the page has so many of the user's, and a card with them.
func (b *tab) showsSymbols(count int) {
	b.t.Helper()
	b.waitFor(`$$("#symbols li").length === %s`, count)
	b.settle()
	b.waitFor(`$("#cards img")?.naturalWidth`)
}

func (b *tab) pick(selector string, picked files) {
	b.t.Helper()
	check(b.t, b.browser.pick(selector, picked.onDisk(b.t)))
}
