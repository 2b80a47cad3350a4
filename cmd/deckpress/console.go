package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/deckpress/deckpress/cmd/deckpress/internal/phrase"
)

// A console is where a command speaks: results to out, everything else to err.
type console struct {
	out, err io.Writer
	terminal bool // whether err is one

	mu           sync.Mutex
	nextProgress time.Time
	progressLen  int // of the progress line now showing
}

// Short runs show no progress, and long ones do not flicker.
const (
	progressDelay    = 300 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

func newConsole(out, err *os.File) *console {
	return &console{out: out, err: err, terminal: term.IsTerminal(int(err.Fd())), nextProgress: time.Now().Add(progressDelay)}
}

// printf writes a result.
func (c *console) printf(format string, args ...any) {
	c.clearProgress()
	fmt.Fprint(c.out, phrase.Printable(fmt.Sprintf(format, args...)))
}

// report writes messages of one kind, such as "warning".
func (c *console) report(kind string, messages ...string) {
	c.clearProgress()
	for _, message := range messages {
		fmt.Fprintf(c.err, "%s: %s\n", kind, phrase.Printable(message))
	}
}

// progress shows, on a terminal, how far a stage has come. It is safe for concurrent use.
func (c *console) progress(stage string, done, total int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	if !c.terminal || now.Before(c.nextProgress) {
		return
	}
	c.nextProgress = now.Add(progressInterval)
	line := fmt.Sprintf("%s: %d of %d", stage, done, total)
	c.progressLen = max(c.progressLen, len(line))
	fmt.Fprintf(c.err, "\r%-*s", c.progressLen, line)
}

func (c *console) clearProgress() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.progressLen > 0 {
		fmt.Fprintf(c.err, "\r%*s\r", c.progressLen, "")
		c.progressLen = 0
	}
}

// asFlag names an option as it is typed.
func asFlag(option string) string { return "--" + option }
