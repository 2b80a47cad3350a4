// Package ship builds what we hand out: a program for any system, the licences
// that go with it, and the studio as a static site.
package ship

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Command is the package of the deckpress command.
const Command = "github.com/deckpress/deckpress/cmd/deckpress"

// A File has a relative path with slashes as its name.
type File struct {
	Name       string
	Data       []byte
	Executable bool
}

// Write puts the files into a folder, which it makes if need be.
func Write(folder string, files []File) error {
	for _, f := range files {
		path := filepath.Join(folder, filepath.FromSlash(f.Name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.Data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// A Program is a main package, for a GOOS and a GOARCH.
type Program struct{ Package, System, Arch string }

// Build gives the same bytes for the same source and Go version, wherever they lie.
func (p Program) Build(linkerFlags string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "deckpress-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	built := filepath.Join(folder, "program")
	if _, err := p.goLines("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w "+linkerFlags, "-o", built, p.Package); err != nil {
		return nil, err
	}
	return os.ReadFile(built)
}

// Repository is the source tree in which the program lies.
func (p Program) Repository() (fs.FS, error) {
	return p.folder("list", "-f", "{{.Module.Dir}}", p.Package)
}

func (p Program) goRoot() (fs.FS, error) { return p.folder("env", "GOROOT") }

// folder opens the one that the go command prints.
func (p Program) folder(args ...string) (fs.FS, error) {
	lines, err := p.goLines(args...)
	if err != nil {
		return nil, err
	}
	return os.DirFS(lines[0]), nil
}

// goLines runs the go command for the program's system, and gives the lines that it prints.
func (p Program) goLines(args ...string) ([]string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.System, "GOARCH="+p.Arch, "CGO_ENABLED=0")
	var messages bytes.Buffer
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &messages)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' || r == '\r' }), nil
}
