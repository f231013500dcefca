package main

import (
	"io"
	"os"
	"strconv"
	"sync"
	"time"

	"github.com/fatih/color"
	"github.com/hashicorp/go-hclog"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"kafka-rca/cmd/kafka-rca/internal/bundle"
	"kafka-rca/cmd/kafka-rca/internal/render"
)

const (
	defaultWidth = 100
	// maxWidth keeps sentences readable in a wide window.
	maxWidth = 120
	// progressDelay keeps the bar out of the many runs that end at once.
	progressDelay = time.Second
)

// stdout turns colour codes into console calls on an old Windows.
func stdout() io.Writer { return color.Output }

func terminalOf(file *os.File) render.Terminal {
	terminal := render.Terminal{Width: defaultWidth}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		terminal = render.Terminal{Width: min(width, maxWidth), Colour: !color.NoColor}
	}
	if width, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && width > 0 {
		terminal.Width = min(width, maxWidth)
	}
	return terminal
}

// showProgress draws a bar on stderr, if that is a terminal, until the returned function is called.
func showProgress(input *bundle.Bundle, log hclog.Logger) (stop func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) || log.IsDebug() || term.IsTerminal(int(os.Stdin.Fd())) && input.ReadsStdin() {
		return func() {}
	}
	done := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		select {
		case <-done:
		case <-time.After(progressDelay):
			drawProgress(input, done)
		}
	})
	return func() {
		close(done)
		drawing.Wait()
	}
}

func drawProgress(input *bundle.Bundle, done <-chan struct{}) {
	size := input.Size()
	counter := decor.CountersKiloByte("% .1f of % .1f")
	if size == 0 {
		counter = decor.CurrentKiloByte("% .1f")
	}
	progress := mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(40))
	bar := progress.AddBar(size, mpb.BarRemoveOnComplete(), mpb.PrependDecorators(decor.Name("reading ")), mpb.AppendDecorators(counter))
	for ticks := time.Tick(100 * time.Millisecond); ; {
		bar.SetCurrent(input.Consumed())
		select {
		case <-ticks:
		case <-done:
			bar.Abort(true)
			progress.Wait()
			return
		}
	}
}
