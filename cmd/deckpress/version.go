package main

import (
	"context"
	"runtime/debug"
)

// releaseVersion is set by the linker in release archives.
var releaseVersion string

// version is that of the release or else the one that Go took from the repository.
func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "v0.0.0-devel"
}

func versionCommand() command {
	return command{
		name:     "version",
		summary:  "print the version",
		about:    "Prints the version of deckpress.",
		examples: []string{"--version"},
		run: func(_ context.Context, con *console, _ []string) error {
			con.printf("deckpress %s\n", version())
			return nil
		},
	}
}
