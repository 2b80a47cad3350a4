package tooltest

import (
	"os"
	"testing"
)

// CMYKProfilePath is where Debian's libgs-common keeps the profile of a press.
const CMYKProfilePath = "/usr/share/color/icc/ghostscript/default_cmyk.icc"

// CMYKProfile reads that profile.
func CMYKProfile(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile(CMYKProfilePath)
	if err != nil {
		Missing(t, "Ghostscript's CMYK profile")
	}
	return data
}
