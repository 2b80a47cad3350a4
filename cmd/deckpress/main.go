// Deckpress makes card decks to print, cut and play: Dobble, Møbee,
// Hoffman-Singleton and their relatives. Run "deckpress help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/deckpress/deckpress/design/message"
)

// The exit codes are promised to scripts.
const (
	exitOK          = 0
	exitBadInput    = 1
	exitBadUsage    = 2
	exitInterrupted = 130
)

func main() {
	ballast := collectSooner()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// The first Ctrl-C lets us remove our temporary files; a second one kills.
	context.AfterFunc(ctx, stop)
	exitCode := run(ctx, newConsole(os.Stdout, os.Stderr), os.Args[1:])
	runtime.KeepAlive(ballast)
	os.Exit(exitCode)
}

func run(ctx context.Context, con *console, args []string) (exitCode int) {
	err := dispatch(ctx, con, args)
	if lost := con.out.Flush(); lost != nil {
		err = fmt.Errorf("cannot write to standard output: %w; send it somewhere else", message.Cause(lost))
	}
	if err == nil {
		return exitOK
	}
	if ctx.Err() != nil {
		con.report("deckpress", "interrupted; nothing was written")
		return exitInterrupted
	}
	con.report("deckpress", message.Word(err, asFlag))
	if _, ok := errors.AsType[usageError](err); ok {
		return exitBadUsage
	}
	return exitBadInput
}

// collectSooner keeps a deck of many pictures from taking twice their memory,
// as Go's default would. Pixels hold no pointers, so collecting them costs little.
//
// While the caller keeps the ballast alive, a small deck is not collected all
// the time. The ballast is never touched, and so takes no real memory.
func collectSooner() (ballast []byte) {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(30)
	return make([]byte, 64<<20)
}
