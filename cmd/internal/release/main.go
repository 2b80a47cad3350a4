// Release builds the archives of a release. Run it anywhere in the repository:
//
//	go run ./cmd/internal/release v1.0.0
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/deckpress/deckpress/cmd/internal/ship"
)

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64", siteTarget}

var versionForm = regexp.MustCompile(`^v\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?$`)

func main() {
	folder := pflag.StringP("output", "o", "dist", "write the archives to `DIR`")
	targets := pflag.StringSlice("target", allTargets, "build only for `OS/ARCH`, or the site; repeatable")
	pflag.Parse()
	if err := release(strings.Join(pflag.Args(), " "), *folder, *targets); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// release builds every archive before it writes the first.
func release(version, folder string, targets []string) error {
	if !versionForm.MatchString(version) {
		return errors.New("name one version, such as v1.0.0")
	}
	for _, name := range targets {
		if !slices.Contains(allTargets, name) {
			return fmt.Errorf("unknown target %q; choose from %s", name, strings.Join(allTargets, ", "))
		}
	}
	archives := ship.Files{}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := archiveFor(target, version)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		archives[name] = archive
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	archives["deckpress-"+version+".sha256"] = sums.Bytes()
	if err := archives.Write(folder); err != nil {
		return err
	}
	for _, name := range archives.Names() {
		fmt.Println(filepath.Join(folder, name))
	}
	return nil
}
