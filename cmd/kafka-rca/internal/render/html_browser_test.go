package render

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-rca/rules"
)

// browserTab is a page in a real browser.
type browserTab struct {
	ctx       context.Context
	mutex     sync.Mutex
	requested []string
}

func openBrowser(t *testing.T) *browserTab {
	t.Helper()
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
	if found < 0 && os.Getenv("CI") == "true" {
		t.Fatal("CI must test the page in a browser, and chromium is not on PATH")
	}
	if found < 0 {
		t.Skip("chromium is not on PATH; install it to test the page in a browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(names[found]), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // Chromium will not start as root with its sandbox.
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stopClock)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	tab := &browserTab{ctx: ctx}
	err := chromedp.Listen(ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			tab.mutex.Lock()
			defer tab.mutex.Unlock()
			tab.requested = append(tab.requested, sent.Request.URL)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return tab
}

func (b *browserTab) do(t *testing.T, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

// show loads a report, and fails if the page asks for anything but itself.
func (b *browserTab) show(t *testing.T, report *rules.Report) {
	t.Helper()
	page := document(t, HTML, report)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, page) // A failed write fails the navigation.
	}))
	defer server.Close()
	b.do(t, chromedp.Navigate(server.URL))
	b.mutex.Lock()
	defer b.mutex.Unlock()
	// The browser asks for an icon of its own accord.
	requested := slices.DeleteFunc(b.requested, func(url string) bool { return strings.HasSuffix(url, "/favicon.ico") })
	if !slices.Equal(requested, []string{server.URL + "/"}) {
		t.Errorf("requested %q, want the page alone", requested)
	}
	b.requested = nil
}

func (b *browserTab) emulate(t *testing.T, media, scheme string) {
	t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: features}); err != nil {
		t.Fatal(err)
	}
}

func (b *browserTab) holds(t *testing.T, condition string) bool {
	t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](condition))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func (b *browserTab) want(t *testing.T, condition string) {
	t.Helper()
	if !b.holds(t, condition) {
		t.Errorf("not true in the page: %s", condition)
	}
}

func TestHTMLInABrowser(t *testing.T) {
	tab := openBrowser(t)
	hostile := filledReport(strings.Join(hostileTexts[:3], " ")+strings.Repeat("W", 100), true)

	t.Run("input neither runs nor links", func(t *testing.T) {
		tab.show(t, hostile)
		tab.want(t, `window.injected === undefined`)
		tab.want(t, `!document.querySelector('script, img, [onfocus], [href]:not(a[href^="#"])')`)
		tab.want(t, `document.querySelector('h1').textContent.includes('<script>')`)
	})

	t.Run("dark on a screen and light on paper", func(t *testing.T) {
		const lightOnDark = `(s => parseInt(s.color.slice(4)) > 200 && parseInt(s.backgroundColor.slice(4)) < 60)(getComputedStyle(document.querySelector('header')))`
		tab.show(t, outageReport())
		tab.emulate(t, "screen", "dark")
		tab.want(t, lightOnDark)
		tab.emulate(t, "print", "dark")
		tab.want(t, "!"+lightOnDark)
		tab.emulate(t, "screen", "light")
		tab.want(t, "!"+lightOnDark)
	})

	t.Run("Tab reaches each control", func(t *testing.T) {
		tab.show(t, outageReport())
		tab.want(t, `(window.waiting = [...document.querySelectorAll('a, summary')]).length > 10`)
		tab.want(t, `[...document.querySelectorAll('a')].every(a => document.querySelector(a.hash))`)
		for tab.holds(t, `waiting.length > 0`) && !t.Failed() {
			tab.do(t, chromedp.KeyEvent(kb.Tab))
			tab.want(t, `document.activeElement === waiting.shift() && getComputedStyle(document.activeElement).outlineStyle !== 'none'`)
			if tab.holds(t, `document.activeElement.matches('details:not([open]) > summary')`) {
				tab.do(t, chromedp.KeyEvent(kb.Enter))
				tab.want(t, `document.activeElement.parentElement.open`)
			}
		}
	})

	t.Run("no sideways scroll on a phone", func(t *testing.T) {
		tab.do(t, chromedp.EmulateViewport(360, 740))
		for _, report := range []*rules.Report{outageReport(), hostile} {
			tab.show(t, report)
			tab.want(t, `document.querySelectorAll('details').forEach(d => d.open = true), document.documentElement.scrollWidth <= 360`)
		}
	})
}
