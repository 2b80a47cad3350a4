package studio

import (
	"io/fs"
	"strings"
	"testing"
)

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
