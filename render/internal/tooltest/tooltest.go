// Package tooltest lets tests use outside programs that a machine may lack.
package tooltest

import (
	"os"
	"os/exec"
	"testing"
)

// Missing skips a test that needs something absent from this machine. With
// DECKPRESS_REQUIRE_TOOLS set, as in CI, it fails the test instead.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("DECKPRESS_REQUIRE_TOOLS") != "" {
		t.Fatalf("this test needs %s", what)
	}
	t.Skipf("skipped: this test needs %s", what)
}

// Need calls Missing unless every program is on the PATH.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Missing(t, program)
		}
	}
}
