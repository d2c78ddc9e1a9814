package browser

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var axe = sync.OnceValues(func() ([]byte, error) {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return nil, err
	}
	source, err := os.ReadFile(filepath.Join(filepath.Dir(string(bytes.TrimSpace(goMod))), "adapters/web/pages/node_modules/axe-core/axe.min.js"))
	if err != nil {
		return nil, fmt.Errorf("%w; make test installs axe-core", err)
	}
	return source, nil
})

// Check fails the test if the screen has a serious or critical axe-core finding,
// is wider than the device, or has a picture that does not load.
func (t *Tab) Check(screen string) {
	t.tb.Helper()
	t.Wait(`[...document.images].every((image) => image.naturalWidth > 0) && !probe.map()?.camera.flight`)
	if err := t.save(screen); err != nil {
		t.tb.Error(err)
	}
	if !Eval[bool](t, `"axe" in window`) {
		source, err := axe()
		if err != nil {
			t.tb.Fatal(err)
		}
		Eval[chromedp.Void](t, string(source))
	}
	for _, fault := range Eval[[]string](t, `probe.faults(%s)`, t.device.Width) {
		t.tb.Errorf("%s on the %s: %s", screen, t.device.Name, fault)
	}
}

// CheckLargeText doubles the browser's text size, runs Check, and puts the size back.
func (t *Tab) CheckLargeText(screen string) {
	t.tb.Helper()
	const usual = 16
	t.setTextSize(2 * usual)
	t.Check(screen + " in large text")
	t.saveBelow(screen + " in large text")
	t.setTextSize(usual)
}

// saveBelow saves the next few screens of a long page. A capture of the whole page
// would reset the text size.
func (t *Tab) saveBelow(screen string) {
	t.tb.Helper()
	start := Eval[float64](t, `scrollY`)
	for n := 2; n <= 4 && Eval[bool](t, `{ const from = scrollY; scrollBy(0, innerHeight); scrollY > from }`); n++ {
		if err := t.save(fmt.Sprint(screen, " ", n)); err != nil {
			t.tb.Error(err)
		}
	}
	Eval[chromedp.Void](t, `void scrollTo(0, %s)`, start)
}

func (t *Tab) setTextSize(pixels int64) {
	t.tb.Helper()
	Call(t, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}})
	t.Wait(`parseFloat(getComputedStyle(document.documentElement).fontSize) === %s`, pixels)
	Eval[chromedp.Void](t, `new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => drawn())))`)
}

func (t *Tab) save(screen string) error {
	return saveScreen(t.tb, t.device.Name+"-"+screen, func() ([]byte, error) { return try(t, chromedp.CaptureScreenshot()) })
}

func saveScreen(tb testing.TB, screen string, capture func() ([]byte, error)) error {
	dir := os.Getenv("ONSALE_TEST_SCREENSHOTS")
	if dir == "" {
		return nil
	}
	picture, err := capture()
	if err != nil {
		return err
	}
	name := strings.NewReplacer("/", "-", " ", "-").Replace(screen + "-" + tb.Name())
	return os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o644)
}
