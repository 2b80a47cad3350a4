package host_test

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/host"
	"github.com/deckpress/deckpress/design/mark"
	"github.com/deckpress/deckpress/render/press"
)

func output(path string, fault error) press.File {
	return press.File{Path: path, Write: func(_ context.Context, w io.Writer) error {
		_, err := io.WriteString(w, mark.Text)
		return errors.Join(err, fault)
	}}
}

func TestABatchIsWrittenWholeOrNotAtAll(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("theirs", []byte("precious"), 0o600); err != nil {
		t.Fatal(err)
	}
	typed := []string{"theirs"}
	for want, batch := range map[string]host.Batch{
		"b: torn":             {Files: []press.File{output("a", nil), output("theirs", nil), output("b", errors.New("torn"))}, Typed: typed},
		"not from deckpress":  {Files: []press.File{output("a", nil), output("theirs", nil)}},
		"is an input":         {Files: []press.File{output("theirs", nil)}, Typed: typed, Inputs: []string{"./theirs"}},
		"written twice":       {Files: []press.File{output("a", nil), output("./a", nil)}},
		"there is no folder ": {Files: []press.File{output("a", nil), output("gone/a", nil)}},
	} {
		err := batch.Write(t.Context())
		left, _ := fs.Glob(os.DirFS("."), "*")
		if kept, _ := os.ReadFile("theirs"); err == nil || !strings.Contains(err.Error(), want) || !slices.Equal(left, []string{"theirs"}) || string(kept) != "precious" {
			t.Errorf("got %v, and left %v with %q; want %q", err, left, kept, want)
		}
	}
}

func TestALinkStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.Mkdir("out", 0o700), os.Symlink("out/next", "link"), os.Symlink("../end", "out/next"), os.Symlink("loop", "loop")); err != nil {
		t.Skip("skipped: this system makes no links:", err)
	}
	for _, state := range []string{"dangling", "sound"} {
		err := host.Batch{Files: []press.File{output("link", nil)}}.Write(t.Context())
		target, _ := os.Readlink("link")
		if written, _ := os.ReadFile("end"); err != nil || target != "out/next" || string(written) != mark.Text {
			t.Errorf("a %s link leads to %q, and its end holds %q (%v)", state, target, written, err)
		}
	}
	if err := (host.Batch{Files: []press.File{output("loop", nil)}}).Write(t.Context()); err == nil || !strings.Contains(err.Error(), "circle") {
		t.Errorf("a link to itself: %v", err)
	}
}
