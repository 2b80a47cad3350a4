package host_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/host"
)

func TestStoreHoldsSoMuchAndGetsItsRoomBack(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	store, err := host.OpenStore(100)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	put := func(name string, size int) error {
		f, err := store.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		_, err = f.Write(make([]byte, size))
		return err
	}
	for range 5 {
		if err := put("a/b", 40); err != nil {
			t.Fatalf("replacing a file: %v", err)
		}
	}
	if err := put("c", 61); err == nil || !strings.Contains(err.Error(), "full") {
		t.Errorf("one byte too many: %v", err)
	}
	if put("a/b", 61) == nil {
		t.Error("a file that is too large replaces another")
	}
	if old, _ := fs.ReadFile(store, "a/b"); len(old) != 40 {
		t.Errorf("a write that failed has left %d of the old file's 40 bytes", len(old))
	}
	if err := store.Remove("a"); err != nil || put("c", 100) != nil {
		t.Errorf("removing frees no room: %v", err)
	}
	if names, _ := fs.Glob(store, "*"); len(names) != 1 {
		t.Errorf("the store holds %v, want only c", names)
	}
}
