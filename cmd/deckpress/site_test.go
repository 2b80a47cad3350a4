package main_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

func TestSiteWeighsAtMostNineMegabytes(t *testing.T) {
	site := os.DirFS(siteFolder(t))
	var packed bytes.Buffer
	check(t, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		compressor := gzip.NewWriter(&packed)
		must(compressor.Write(must(fs.ReadFile(site, name))))
		return compressor.Close()
	}))
	if t.Logf("%d bytes gzipped", packed.Len()); packed.Len() > 9_000_000 {
		t.Error("the site is too heavy")
	}
}

func TestSiteIsNotWrittenOverOtherFiles(t *testing.T) {
	folder := files{"index.html": []byte("mine")}.inFolder(t)
	out, err := exec.Command("go", "run", "../internal/site", folder).CombinedOutput()
	if page := must(os.ReadFile(filepath.Join(folder, "index.html"))); err == nil || string(page) != "mine" || !bytes.Contains(out, []byte("empty folder")) {
		t.Errorf("the page is now %.20q, after: %s", page, out)
	}
}

func TestSiteInBrowser(t *testing.T) {
	runAt(t, []string{"site"}, map[string]func(*testing.T, venue){
		"offline":    worksOffline,
		"storage":    keepsAndClears,
		"no storage": worksWithoutStorage,
		"same cards": sameCardsAsMake,
		"busy":       answersWhileBusy,
		"decoder":    decodesInBrowser,
		"loading":    showsLoading,
	})
}

// picturesShow waits until each image that the selector finds, of which there must be count, shows its picture.
func (b *tab) picturesShow(selector string, count int) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf(`$$(%q).filter(picture => picture.naturalWidth && !picture.ariaBusy).length === %d`, selector, count))
}

func (b *tab) addPhotos(names ...string) {
	b.t.Helper()
	before, album := eval[int](b, `$$("#symbols li").length`), files{}
	for i, name := range names {
		album[name] = photo(before + i)
	}
	b.drop(album.inFolder(b.t))
	b.waitFor(fmt.Sprintf(`$$("#symbols li").length === %d`, before+len(names)))
	b.settle()
}

// showsPhotos waits until the page has read so many from the store.
func (b *tab) showsPhotos(count int) {
	b.t.Helper()
	b.waitForText("#counter", fmt.Sprint(count, " of 7"))
	b.middle("#symbols")
	b.picturesShow("#symbols img", count)
}

func worksOffline(t *testing.T, at venue) {
	b := at.open(t, smallDeck())
	b.host.asked()
	b.addPhotos("ann.jpg", "bob.jpg")
	for _, control := range []string{"#add-icons", "#icons-dialog [data-close]", "#tab-play", "[name=extras][value=rules]"} {
		b.click(control)
	}
	online := must(os.ReadFile(b.fetch("[data-download=pdf]")))
	// It is the browser that looks for a newer service worker.
	if asked := slices.DeleteFunc(b.host.asked(), func(path string) bool { return path == sitePath+"service-worker.js" }); len(asked) > 0 {
		t.Errorf("after loading, the page requested %q", asked)
	}

	b.stop()
	b.visit()
	b.showsPhotos(2)
	if !bytes.Equal(online, must(os.ReadFile(b.fetch("[data-download=pdf]")))) {
		t.Error("loaded offline, the site makes another PDF")
	}
}

// inStorage runs a script on the files in the browser's storage, and gives their paths.
func (b *tab) inStorage(script string) []string {
	b.t.Helper()
	return eval[[]string](b, `(async () => {
		const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
		const [{ name }] = await indexedDB.databases();
		const files = (await done(indexedDB.open(name))).transaction("files", "readwrite").objectStore("files");
		`+script+`;
		return done(files.getAllKeys());
	})()`)
}

func keepsAndClears(t *testing.T, at venue) {
	b := at.open(t, smallDeck())
	b.addPhotos("ann.jpg", "bob.jpg")
	b.fetch("#save")
	other := b.another()
	other.addPhotos("cy.jpg")
	other.showsPhotos(3)

	// An old upload goes only if no deck names it, and no tab is open that may want it back.
	const forgotten = "uploads/forgotten/old.jpg"
	b.inStorage(`files.put(new File([], "", { lastModified: 1 }), "` + forgotten + `");
		for (const path of await done(files.getAllKeys())) files.put(new File([await done(files.get(path))], "", { lastModified: 1 }), path);
		files.put(new File([], ""), "uploads/recent/new.jpg")`)
	b.do(chromedp.Navigate(b.url + blankPage))
	b.ask("GET", "api/run", "")
	if kept := b.inStorage(""); !slices.Contains(kept, forgotten) {
		t.Errorf("beside another tab, loading left only %q", kept)
	}
	other.do(chromedp.Navigate(b.url + blankPage))
	b.do(chromedp.Navigate(b.url + blankPage))
	b.waitFor(`navigator.locks.query().then(({ held }) => held.length === 0)`)
	b.visit()
	b.showsPhotos(2)
	var uploads []string
	for _, path := range b.inStorage("") {
		if strings.Contains(path, ".") {
			uploads = append(uploads, filepath.Base(path))
		}
	}
	if slices.Sort(uploads); !slices.Equal(uploads, []string{"ann.jpg", "bob.jpg", "cy.jpg", "new.jpg"}) {
		t.Errorf("the storage holds %q", uploads)
	}

	b.click("#new")
	b.answer("Erase")
	b.waitFor(`!$("#symbols li")`)
	if kept := b.inStorage(""); len(kept) > 2 || strings.Contains(b.ask("GET", "api/decks", ""), "jpg") {
		t.Errorf("after clearing, the storage holds %q", kept)
	}
}

func worksWithoutStorage(t *testing.T, at venue) {
	b := at.start(t)
	_, err := chromedp.Call(b.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: b.host.URL, QuotaSize: new(1.0)})
	check(t, err)
	b.visitWith(smallDeck())
	b.addPhotos("ann.jpg", "bob.jpg")
	b.waitForText("#unkept", "will not survive a reload")
	if saved := unzip(must(os.ReadFile(b.fetch("#save")))); len(saved) != 3 {
		t.Errorf("the saved deck holds %q", slices.Sorted(maps.Keys(saved)))
	}
}

// cards gives the names of the symbols on each card of the page's deck, by dealing until it has seen them all.
func (b *tab) cards() map[string][]string {
	b.t.Helper()
	var made answer
	for line := range strings.Lines(b.ask("POST", "api/preview", string(must(json.Marshal(b.deck()))))) {
		check(b.t, json.Unmarshal([]byte(line), &made))
	}
	cards := make(map[string][]string)
	for len(cards) < len(b.sound(made).Preview.Cards) {
		var hand struct {
			Cards []struct {
				Name  string
				Spots []struct{ Name string }
			}
		}
		check(b.t, json.Unmarshal([]byte(b.ask("GET", "api/preview/"+made.Preview.ID+"/deal", "")), &hand))
		for _, card := range hand.Cards {
			var names []string
			for _, spot := range card.Spots {
				names = append(names, spot.Name)
			}
			cards[card.Name] = slices.Sorted(slices.Values(names))
		}
	}
	return cards
}

// hasCardsOf checks that the page's deck has the same symbols on the same cards as make gives a deck file.
// The layouts may differ, since the arithmetic of WebAssembly does.
func (b *tab) hasCardsOf(deckFile string) {
	b.t.Helper()
	folder := b.t.TempDir()
	madeIn(b.t, folder, "deckpress", "make", deckFile, "-o", "made.pdf", "-o", "made.csv")
	want := make(map[string][]string)
	for _, row := range must(csv.NewReader(bytes.NewReader(must(os.ReadFile(filepath.Join(folder, "made.csv"))))).ReadAll())[1:] {
		want[row[0]] = slices.Sorted(slices.Values(row[1:]))
	}
	if got := b.cards(); len(want) == 0 || !maps.EqualFunc(got, want, slices.Equal) {
		b.t.Errorf("the page has the cards\n%q, but make has\n%q", got, want)
	}
}

func sameCardsAsMake(t *testing.T, at venue) {
	mixed := values{"per-card": {"4"}, "mix": {"true"}, "effort": {"draft"}, "seed": {"5"}, "title": {"Größer"}}
	b := at.open(t, &project{Values: mixed, Symbols: wordSymbols("one", "two", "three")})
	b.addPhotos("ann.jpg", "Zoë 10.jpg", "Zoë 9.jpg")
	saved := b.fetch("#save")
	if filepath.Base(saved) != "größer.zip" {
		t.Errorf("the deck is saved as %s", saved)
	}
	b.hasCardsOf(saved)

	own := photos("pictures/a.jpg", "pictures/B.jpg", "pictures/ä.jpg", "pictures/c 10.jpg", "pictures/c 9.jpg")
	own["deck.toml"] = []byte("format = 2\ndesign = 'twin'\nper-card = 4\nsymbols = ['pictures', 'icons']\nmix = true\neffort = 'draft'\n")
	zipped := filepath.Join(files{"own.zip": own.zipped()}.inFolder(t), "own.zip")
	b.pick("#open-file", zipped)
	b.waitForText("#summary", "Twin")
	b.hasCardsOf(zipped)
}

func answersWhileBusy(t *testing.T, at venue) {
	b := at.start(t)
	b.do(chromedp.Navigate(b.url + blankPage))
	// Two layouts use up the turns for previews. A third comes before the shorter ends only if the longer really stops.
	story := eval[[]string](b, `(async () => {
		const { request } = await import(new URL("transport.js", $("script[src]").src));
		const preview = (values, signal) => request("api/preview", { method: "POST", body: JSON.stringify({ values }), signal });
		const [longer, shorter, story] = [new AbortController(), new AbortController(), []];
		for (const [{ signal }, effort] of [[longer, ["best"]], [shorter, undefined]]) {
			const { body } = await preview({ effort }, signal);
			await new Promise(firstCards => body.pipeThrough(new TextDecoderStream())
				.pipeTo(new WritableStream({ write: text => void (text.includes('"preview"') && firstCards()) }))
				.then(() => story.push("finished"), () => {}));
		}
		story.push((await request("api/sample/petersen")).headers.get("Content-Type"));
		longer.abort();
		story.push((await (await preview({ "per-card": ["3"], effort: ["draft"] })).text()).includes("7 cards") ? "previewed" : "failed");
		shorter.abort();
		return story;
	})()`)
	if want := []string{"image/svg+xml", "previewed"}; !slices.Equal(story, want) {
		t.Errorf("beside a long layout came %q, want %q", story, want)
	}

	// The worker fails at its next message, as if memory had run out.
	b.ask("PUT", "api/decks/kept", `{"values": {"title": ["Kept"]}}`)
	failure := eval[string](b, `import(new URL("transport.js", $("script[src]").src)).then(({ request }) => {
		const { postMessage } = Worker.prototype;
		Worker.prototype.postMessage = function () {
			Worker.prototype.postMessage = postMessage;
			this.dispatchEvent(new ErrorEvent("error"));
		};
		return request("api/run").catch(error => error.message);
	})`)
	if decks := b.ask("GET", "api/decks", ""); !strings.Contains(failure, "Your deck is kept") || !strings.Contains(decks, "Kept") {
		t.Errorf("the page is told %q, and then finds the decks %s", failure, decks)
	}
}

// sidewaysPhoto is large enough for the browser's decoder. Turned upright as its EXIF data says, it is red above green.
func sidewaysPhoto() []byte {
	pixels := image.NewRGBA(image.Rect(0, 0, 2000, 1500))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(color.RGBA{30, 160, 60, 255}), image.Point{}, draw.Src)
	draw.Draw(pixels, image.Rect(0, 0, 1000, 1500), image.NewUniform(color.RGBA{200, 40, 40, 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	jpeg.Encode(&file, pixels, nil) // writing to memory cannot fail
	const turnRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(turnRight)...)
}

func decodesInBrowser(t *testing.T, at venue) {
	b, whole := at.open(t, smallDeck()), sidewaysPhoto()
	// A failure of the decoder would go unseen on the page, since the program's own would step in.
	size := eval[[2]int](b, fmt.Sprintf(`import(new URL("pictures.js", $("script[src]").src))
		.then(({ decode }) => decode(Uint8Array.from(atob(%s), c => c.charCodeAt()), 100)).then(({ width, height }) => [width, height])`, must(json.Marshal(whole))))
	if size != [2]int{75, 100} {
		t.Errorf("the browser decodes the photo to %v pixels", size)
	}

	b.drop(files{"whole.jpg": whole, "torn.jpg": whole[:len(whole)/2]}.inFolder(t))
	b.waitForText("#problem-upload", "torn.jpg: damaged JPEG")
	b.showsPhotos(1)
	got := eval[[]int](b, `(canvas => {
		canvas.drawImage($("#symbols img"), 0, 0, 100, 100);
		return [25, 75].flatMap(y => [...canvas.getImageData(50, y, 1, 1).data.slice(0, 3)]);
	})(new OffscreenCanvas(100, 100).getContext("2d"))`)
	if want := []int{200, 40, 40, 30, 160, 60}; !slices.EqualFunc(got, want, func(a, b int) bool { return max(a-b, b-a) < 6 }) {
		t.Errorf("the photo's top and bottom are %v, want %v", got, want)
	}

	// What the browser cannot do is told with the way round.
	b.pick("#files", must(filepath.Abs("internal/host/testdata/card.heic")), must(filepath.Abs("internal/host/testdata/card.avif")))
	b.waitForText("#problem-upload", "card.heic: this browser cannot read HEIC pictures; save them as JPEG")
	b.showsPhotos(2)

	b.click("#add-words")
	b.enter("#words", "猫")
	b.click("#use-words")
	b.waitFor(`/no font has .猫.*a font file that has it with “Font”/.test(document.body.innerText)`)
}

func showsLoading(t *testing.T, at venue) {
	b := at.start(t)
	connection, breakOff := context.WithCancel(t.Context())
	b.host.sendProgram(func(w http.ResponseWriter, packed []byte) {
		w.Write(packed[:len(packed)/2])
		<-connection.Done()
	})
	b.do(chromedp.Navigate(b.url))
	defer breakOff()
	b.waitFor(`$("#loading progress").position > 0.4 && $("#loading progress").position <= 0.5`)
	breakOff()
	b.waitFor(`$("#loading").innerText.includes("could not start")`)

	// Some hosts have the browser unpack a file of that name.
	b.host.sendProgram(func(w http.ResponseWriter, packed []byte) {
		w.Header().Set("Content-Encoding", "gzip")
		w.Write(packed)
	})
	eval[bool](b, `caches.open(new URL("studio-earlier/", location)).then(Boolean)`)
	b.do(chromedp.Navigate(b.url + blankPage))
	if got := b.ask("GET", "api/decks", ""); got != "[]\n" {
		t.Errorf("the program answers %q", got)
	}
	if versions := eval[[]string](b, "caches.keys()"); len(versions) != 1 || strings.Contains(versions[0], "earlier") {
		t.Errorf("the browser keeps the versions %q", versions)
	}
}
