// Package ship builds what we hand out: a program for any system, the licences
// that go with it, and the studio as a static site.
package ship

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Command is the package of the deckpress command.
const Command = "github.com/deckpress/deckpress/cmd/deckpress"

// A Program is a main package, built for one system.
type Program struct {
	Binary     []byte
	Licences   Files  // our own and, under "licenses", those of Go and of every linked package
	Repository string // the folder of its module

	goRoot string
}

// Build gives the same bytes for the same source, wherever it lies. The target is "GOOS/GOARCH".
func Build(pkg, target, linkerFlags string) (*Program, error) {
	folder, err := os.MkdirTemp("", "deckpress-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	built := filepath.Join(folder, "program")
	if _, err := goFor(target, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w "+linkerFlags, "-o", built, pkg); err != nil {
		return nil, err
	}
	linked, err := goFor(target, "list", "-deps", "-f", "{{.ImportPath}}\t{{with .Module}}{{.Path}}\t{{.Dir}}{{else}}\t{{context.GOROOT}}{{end}}", pkg)
	if err != nil {
		return nil, err
	}
	p := &Program{Licences: Files{}}
	for line := range strings.Lines(linked) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if err := p.link(fields[0], fields[1], fields[2]); err != nil {
			return nil, fmt.Errorf("%s: %w", fields[0], err)
		}
	}
	p.Binary, err = os.ReadFile(built)
	return p, err
}

// goFor runs the go command for a target, and gives what it prints.
func goFor(target string, args ...string) (string, error) {
	system, arch, _ := strings.Cut(target, "/")
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=go1.27.3", "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0")
	var messages bytes.Buffer
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &messages)
	}
	return string(out), nil
}
