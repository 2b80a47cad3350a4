package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const program = "github.com/deckpress/deckpress/cmd/deckpress"

// A target is a GOOS and a GOARCH.
type target struct{ system, arch string }

// archive builds the program and packs it with all that goes with it.
func (t target) archive(version string) (file, error) {
	binary, err := t.build(version)
	if err != nil {
		return file{}, err
	}
	manual, err := t.manual()
	if err != nil {
		return file{}, err
	}
	licences, err := t.licences()
	if err != nil {
		return file{}, err
	}
	top := fmt.Sprintf("deckpress-%s-%s-%s", version, strings.Replace(t.system, "darwin", "macos", 1), t.arch)
	files := slices.Concat([]file{binary}, manual, licences)
	if t.system == "windows" {
		return packZip(top, files)
	}
	return packTar(top, files)
}

func (t target) build(version string) (file, error) {
	name := "deckpress"
	if t.system == "windows" {
		name += ".exe"
	}
	folder, err := os.MkdirTemp("", "deckpress-release")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(folder)
	built := filepath.Join(folder, name)
	if _, err := t.goLines("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.releaseVersion="+version, "-o", built, program); err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(built)
	return file{name: name, data: data, executable: true}, err
}

// manual gives the docs and what they link to, apart from source code.
func (t target) manual() ([]file, error) {
	root, err := t.goLines("list", "-f", "{{.Module.Dir}}", program)
	if err != nil {
		return nil, err
	}
	repository := os.DirFS(root[0])
	var files []file
	for _, top := range []string{"README.md", "LICENSE", "assets/icons/LICENSE", "docs", "examples"} {
		err := fs.WalkDir(repository, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || entry.Name()[0] == '.' || path.Ext(name) == ".go" || path.Ext(name) == ".sh" {
				return err
			}
			data, err := fs.ReadFile(repository, name)
			files = append(files, file{name: name, data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// goLines runs the go command for the target, and gives the lines that it prints.
func (t target) goLines(args ...string) ([]string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED=0")
	var messages bytes.Buffer
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &messages)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' || r == '\r' }), nil
}
