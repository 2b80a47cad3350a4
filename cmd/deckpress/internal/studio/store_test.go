package studio

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"strings"
	"testing"
)

func testStore(t *testing.T) *store {
	s, err := newStore()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.close() })
	return s
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func zipOfZeros(size int64) io.Reader {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	member, _ := archive.Create("large.png")
	io.CopyN(member, zeros{}, size)
	archive.Close()
	return &packed
}

func TestStoreBoundsUploads(t *testing.T) {
	const room = 1 << 20
	for name, c := range map[string]struct {
		held    int64
		files   int
		name    string
		content io.Reader
		says    string
	}{
		"an endless file":             {0, 0, "a.png", zeros{}, "a.png is larger than 256 MB"},
		"a full store":                {maxStoreBytes - room, 0, "a.png", zeros{}, "a.png does not fit"},
		"a small zip of a large file": {maxStoreBytes - room, 0, "a.zip", zipOfZeros(2 * room), "a.zip: large.png does not fit"},
		"too many files":              {0, maxUploadFiles, "a.png", strings.NewReader("a"), "more than 5000 files"},
	} {
		s := testStore(t)
		s.bytes = c.held
		b := s.newBatch()
		b.files = make([]string, c.files)
		if err := b.put(c.name, c.content); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q", name, err, c.says)
		}
		b.discard()
		if left, _ := fs.Glob(s.root.FS(), "*"); left != nil || s.bytes != c.held {
			t.Errorf("%s: discarding leaves %v and counts %d bytes more", name, left, s.bytes-c.held)
		}
	}
}

func FuzzCleanName(f *testing.F) {
	for _, name := range []string{"", "..", "../../a", "/a/./b", `C:\a\..\..\b.png`, "a\x00\n.png", "\x84rger.jpg", " a  b "} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if clean := cleanName(name); !fs.ValidPath(clean) || clean == "." || strings.ContainsAny(clean, "\\\x00\n") {
			t.Errorf("cleanName(%q) = %q, which is no plain relative path", name, clean)
		}
	})
}
