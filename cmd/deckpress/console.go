package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/term"

	"github.com/deckpress/deckpress/design/message"
)

// A console is where a command speaks: results to out, everything else to err.
type console struct {
	out      *bufio.Writer // it keeps its first error, so that a result that was lost fails the command
	err      io.Writer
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

func newConsole(out io.Writer, err *os.File) *console {
	return &console{out: bufio.NewWriter(out), err: err, terminal: term.IsTerminal(int(err.Fd())), nextProgress: time.Now().Add(progressDelay)}
}

// printf writes a result.
func (c *console) printf(format string, args ...any) {
	c.clearProgress()
	fmt.Fprint(c.out, printable(fmt.Sprintf(format, args...)))
	c.out.Flush()
}

// report writes messages of one kind, such as "warning".
func (c *console) report(kind string, messages ...string) {
	c.clearProgress()
	for _, message := range messages {
		fmt.Fprintf(c.err, "%s: %s\n", kind, printable(message))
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
func asFlag(option string) string {
	if option == designOption {
		return "the FILE of \"deckpress make FILE\""
	}
	return "--" + option
}

// warn writes the warnings that are notes, or those that are not.
func (c *console) warn(warnings []message.Warning, notes bool) {
	for _, w := range warnings {
		if w.Note == notes {
			c.report(map[bool]string{true: "note", false: "warning"}[notes], w.Word(asFlag))
		}
	}
}

// printable replaces the control characters by which a file's name could steer a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
