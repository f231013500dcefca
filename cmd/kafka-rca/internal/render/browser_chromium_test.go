package render

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

type chromium struct {
	ctx       context.Context
	mutex     sync.Mutex
	requested []string
}

func startChromium(t *testing.T) *chromium {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience(t)),
		chromedp.Flag("disable-back-forward-cache", true), chromedp.Flag("renderer-process-limit", "1"), // No process is started for each page.
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // Chromium will not start as root with its sandbox.
	ctx, stopClock := context.WithTimeout(context.Background(), patience(t))
	t.Cleanup(stopClock)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	c := &chromium{ctx: ctx}
	err := chromedp.Listen(ctx, func(event any) {
		sent, ok := event.(*network.EventRequestWillBeSent)
		if ok {
			c.mutex.Lock()
			defer c.mutex.Unlock()
			c.requested = append(c.requested, sent.Request.URL)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func run[T any](t *testing.T, c *chromium, action chromedp.Action[T]) T {
	t.Helper()
	result, err := chromedp.Run(c.ctx, action)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// open fails if a page asks for anything but itself.
func (c *chromium) open(t *testing.T, url string) {
	t.Helper()
	run(t, c, chromedp.Navigate(url))
	c.mutex.Lock()
	defer c.mutex.Unlock()
	others := slices.DeleteFunc(c.requested, func(asked string) bool {
		isIcon := strings.HasSuffix(asked, "/favicon.ico") // The browser asks for it of its own accord.
		return isIcon || slices.Contains([]string{url, url + "/", url + "/page"}, asked)
	})
	if len(others) > 0 {
		t.Errorf("the page asked for %q", others)
	}
	c.requested = nil
}

func (c *chromium) evaluate(t *testing.T, expression string) string {
	t.Helper()
	return run(t, c, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (c *chromium) printOnA4(t *testing.T) []byte {
	t.Helper()
	return run(t, c, chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4)))
}

func (c *chromium) emulate(t *testing.T, media, scheme string) {
	t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(c.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: features})
	if err != nil {
		t.Fatal(err)
	}
}
