// Package browser drives the site in headless Chromium, as a person would: with
// real taps, clicks and keys, on things found by the words that they show. A
// Window does the same, with fewer means, in Firefox and WebKit.
//
// ONSALE_TEST_CHROMIUM names the browser if it is not on PATH. With
// ONSALE_TEST_SCREENSHOTS set to a directory, every screen checked is saved there.
package browser

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// shared is the one Chromium, which runs while any test has a tab in it.
var shared struct {
	sync.Mutex
	users int
	ctx   context.Context
	stop  context.CancelFunc
}

func chromium(tb testing.TB) context.Context {
	tb.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.users == 0 {
		var err error
		if shared.ctx, shared.stop, err = startChromium(); err != nil {
			tb.Fatal(err)
		}
	}
	shared.users++
	tb.Cleanup(func() {
		shared.Lock()
		defer shared.Unlock()
		if shared.users--; shared.users == 0 {
			_ = chromedp.Cancel(shared.ctx) // stop kills a browser that did not close
			shared.stop()
		}
	})
	return shared.ctx
}

func startChromium(more ...chromedp.ExecAllocatorOption) (context.Context, context.CancelFunc, error) {
	path, err := findChromium()
	if err != nil {
		return nil, nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("enable-bfcache", true),                // people's browsers have it, and the headless shell leaves it off
		chromedp.Flag("disable-site-isolation-trials", true), // so that a tab can look into another site's frame
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),       // as root it does not start otherwise
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	ctx, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(ctx); err != nil {
		stop()
		return nil, nil, err
	}
	return ctx, stop, nil
}

func findChromium() (string, error) {
	if path := os.Getenv("ONSALE_TEST_CHROMIUM"); path != "" {
		return path, nil
	}
	// The same places as .ci/need searches. The headless shell opens a tab at a fraction of the cost.
	return findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
		"/Applications/Chromium.app/Contents/MacOS/Chromium", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
}
