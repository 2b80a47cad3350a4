package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestDrawsEveryPictureOfItsPages(t *testing.T) {
	folder := t.TempDir()
	if err := writeAll(folder); err != nil {
		t.Fatal(err)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	var drawn, shown []string
	for _, entry := range entries {
		drawn = append(drawn, entry.Name())
	}
	const docs = "../../../docs"
	for _, name := range []string{"mathematics.md", "hoffman-singleton.md"} {
		page, err := os.ReadFile(filepath.Join(docs, name))
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range regexp.MustCompile(`\]\(img/([^)]+)\)`).FindAllStringSubmatch(string(page), -1) {
			shown = append(shown, link[1])
			if _, err := os.Stat(filepath.Join(docs, "img", link[1])); err != nil {
				t.Error(err)
			}
		}
	}
	if slices.Sort(shown); !slices.Equal(drawn, shown) {
		t.Errorf("the program draws %v, and the pages show %v", drawn, shown)
	}
}
