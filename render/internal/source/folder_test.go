package source_test

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/deckpress/deckpress/render"
	"github.com/deckpress/deckpress/render/internal/symboltest"
)

func TestFolderAndZipGiveTheSameSymbols(t *testing.T) {
	folder := files{
		".DS_Store": "x", "._img 2.png": "x", "Thumbs.db": "x", "__MACOSX/img 2.png": "x", ".thumbnails/a.png": photo(t, 0),
		"deck.toml": "", "film.mov": "x", "words.txt": "cat", "letter.docx": files{"[Content_Types].xml": ""}.zip(t),
		"more.zip": files{"inner.png": photo(t, 99)}.zip(t),
	}
	for i, name := range []string{"img 10.png", "img 2.png", "IMG 3.JPG", "img.png", "Tom's <cat> & 100%.txt", "e\u0301te\u0301.png", "sub/日本", "Dr. Who"} {
		folder[name] = photo(t, uint64(i))
	}
	for source, in := range map[string]files{".": folder, "a.zip": {"a.zip": folder.zip(t)}} {
		symbols, warnings := in.load(t, source)
		if got, want := names(symbols), "Dr. Who|été|img|img 2|IMG 3|img 10|inner|日本|Tom's <cat> & 100%"; got != want {
			t.Errorf("%s holds %s, want %s", source, got, want)
		}
		wantMessages(t, warnings[:1], "film.mov, ")
		wantMessages(t, warnings, "letter.docx: skipped", "words.txt: skipped")
	}
}

func TestPicturesLeftInICloudAreNamed(t *testing.T) {
	folder := files{"a.png": photo(t, 1), ".IMG_1.HEIC.icloud": "bplist00", "sub/._DSC2.jpg.icloud": "bplist00"}
	for source, in := range map[string]files{".": folder, "a.zip": {"a.zip": folder.zip(t)}} {
		_, warnings := in.load(t, source)
		wantMessages(t, warnings, "IMG_1.HEIC, ")
		wantMessages(t, warnings, "sub/_DSC2.jpg: skipped: it is only in iCloud")
	}
	folder["a.csv"] = "Rex,img_1.heic"
	wantMessages(t, []string{folder.refusal(t, "a.csv")}, `img_1.heic: it is only in iCloud; choose "Download Now"`)
}

func TestOwnPagesAreSkipped(t *testing.T) {
	page := render.Numbers(1, 1)[0].Preview(0)
	var asPNG, asSVG strings.Builder
	check(t, page.WritePNG(t.Context(), &asPNG))
	check(t, page.WriteSVG(t.Context(), &asSVG))
	symbols, warnings := files{"a.png": photo(t, 1), "b.png": asPNG.String(), "c.svg": asSVG.String()}.load(t, ".")
	wantMessages(t, warnings)
	if got := names(symbols); got != "a" {
		t.Errorf("got %s, want only a", got)
	}
}

func TestDamagedFilesAreNamedTogether(t *testing.T) {
	folder := files{
		"blank.png": asPNG(t, image.NewNRGBA(image.Rect(0, 0, 8, 8))), "empty.jpg": "", "good.png": photo(t, 1), "half.png": photo(t, 2)[:200],
		"page.gif": "<html>", "torn.zip": files{"a.png": photo(t, 3)}.zip(t)[:90], "void.png": "",
	}
	symbols, _, err := symboltest.Load(t.Context(), folder.fs(), ".", render.LoadOptions{})
	if err == nil || names(symbols) != "good" {
		t.Fatalf("got %s and the error %v", names(symbols), err)
	}
	wantMessages(t, strings.Split(err.Error(), "\n"), "torn.zip: damaged zip file", "blank.png: nothing in it can be seen",
		"empty.jpg, void.png: the file is empty", "half.png: damaged PNG", "and 1 more")
}

func TestSourcesWithoutSymbols(t *testing.T) {
	in := files{
		"notes/a.txt": "cat", "sheet.xlsx": files{"[Content_Types].xml": ""}.zip(t), "empty.txt": "\n \n", "deck.json": "[[1,2],[1,3]]",
	}
	for name, want := range map[string]string{
		"notes": "there are no pictures in it", "sheet.xlsx": ".xlsx or CSV", "empty.txt": "the list is empty",
		"deck.json": "give it as design", "absent": "check its name and folder",
	} {
		wantMessages(t, []string{in.refusal(t, name)}, want)
	}
}

func TestLinkToAnOuterFolderIsNotFollowed(t *testing.T) {
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "a.png"), []byte(photo(t, 1)), 0o600))
	if err := os.Symlink(folder, filepath.Join(folder, "loop")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	symbols, warnings, err := symboltest.Load(t.Context(), os.DirFS(folder), ".", render.LoadOptions{})
	check(t, err)
	wantMessages(t, append(warnings, names(symbols)), "loop: skipped: a link to a folder that is read already", "a")
}

// zipClaiming is a zip file whose one member says that it is so large.
func zipClaiming(t *testing.T, size uint64, flags uint16) string {
	var packed strings.Builder
	w := zip.NewWriter(&packed)
	content := photo(t, 1) + strings.Repeat("\x00", 10_000)
	member, err := w.CreateRaw(&zip.FileHeader{Name: "a.png", Flags: flags, CompressedSize64: uint64(len(content)), UncompressedSize64: size})
	check(t, err)
	_, err = member.Write([]byte(content))
	check(t, errors.Join(err, w.Close()))
	return packed.String()
}

func TestLimits(t *testing.T) {
	in := files{
		"huge.zip": zipClaiming(t, 5<<30, 0), "large.zip": zipClaiming(t, 257<<20, 0), "locked.zip": zipClaiming(t, 100, 1),
		"long.txt": strings.Repeat("a", 201), "many.txt": strings.Repeat("a\n", 10_001), "wide.csv": strings.Repeat("a,", 101) + "\nb",
		"large.txt": strings.Repeat("a", 16<<20+1), "deep/" + strings.Repeat("a/", 33) + "a.png": photo(t, 1),
	}
	fsys := in.fs()
	for name, want := range map[string]string{
		"huge.zip": "limit of 4 GB", "large.zip": "257 MB, and the limit is 256 MB", "locked.zip": "has a password",
		"long.txt": "limit for a symbol is 200", "many.txt": "limit of 10000", "wide.csv": "101 faces, and the limit is 100",
		"large.txt": "limit is 16 MB", "deep": "limit of 32",
	} {
		_, _, err := symboltest.Load(t.Context(), fsys, name, render.LoadOptions{})
		if message := fmt.Sprint(err); !strings.HasPrefix(message, name) || !strings.Contains(message, want) {
			t.Errorf("%s: got %q, want %q", name, message, want)
		}
	}
}

func TestCancelledLoadGivesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	folder := files{"a.png": photo(t, 1), "b.png": photo(t, 2)}
	symbols, _, err := symboltest.Load(ctx, folder.fs(), ".", render.LoadOptions{Progress: func(int, int) { cancel() }})
	if len(symbols) > 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %s and the error %v", names(symbols), err)
	}
}

func TestLoadsAtOnceShareADecode(t *testing.T) {
	var decodes atomic.Int32
	converted := []byte(noise(t, 300, 1))
	opts := render.LoadOptions{Cache: render.NewCache(1 << 20), Convert: func(context.Context, []byte) ([]byte, error) {
		decodes.Add(1)
		runtime.Gosched()
		return converted, nil
	}}
	var loads errgroup.Group
	for range 8 {
		loads.Go(func() error {
			_, _, err := symboltest.Load(t.Context(), files{"a": heic}.fs(), "a", opts)
			return err
		})
	}
	check(t, loads.Wait())
	if n := decodes.Load(); n != 1 {
		t.Errorf("%d decodes, want 1", n)
	}
}
