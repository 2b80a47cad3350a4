package main

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func runProgram(t *testing.T, args ...string) (exitCode int, messages string) {
	t.Helper()
	cmd := exec.Command("deckpress", args...) // TestMain has put it on the PATH
	cmd.Dir = t.TempDir()
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), string(out)
}

func TestTheAdviceForAnImpossibleRequestWorks(t *testing.T) {
	advice := regexp.MustCompile(`--[a-z-]+ [0-9][0-9.x]*(mm)?`)
	for _, request := range []string{
		"mobee --per-card 13",
		"dobble --per-card 3 --cards 9",
		"dobble --per-card 3 --size 300",
		"dobble --per-card 3 --size 300 --shape hex --paper letter --bleed 3",
		"dobble --per-card 3 --size 150 --duplex fold",
		"dobble --per-card 4 --gap 70",
		"dobble --per-card 4 --margin 50",
		"dobble --per-card 4 --min-symbol 50",
	} {
		t.Run(request, func(t *testing.T) {
			t.Parallel()
			args := strings.Fields("make " + request + " --effort draft")
			code, message := runProgram(t, args...)
			_, cure, _ := strings.Cut(message, "; ")
			cures := advice.FindAllString(cure, -1)
			if code != exitBadInput || cures == nil {
				t.Fatalf("exit code %d, with the message %q", code, message)
			}
			for _, cure := range cures {
				if code, again := runProgram(t, slices.Concat(args, strings.Fields(cure))...); code != exitOK {
					t.Errorf("%sbut with %s:\n%s", message, cure, again)
				}
			}
		})
	}
}

func TestCtrlCWhileWritingLeavesNoFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot send Ctrl-C to another on Windows")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "deckpress", strings.Fields("make hoffman-singleton -o a.pdf -o a.png --dpi 1200")...)
	var messages bytes.Buffer
	cmd.Dir, cmd.Stderr = t.TempDir(), &messages
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	written := func() []string {
		names, _ := filepath.Glob(filepath.Join(cmd.Dir, "*"))
		return names
	}
	for written() == nil && ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	cmd.Wait()
	if code := cmd.ProcessState.ExitCode(); code != exitInterrupted || written() != nil {
		t.Errorf("exit code %d, leaving %v\n%s", code, written(), &messages)
	}
}
