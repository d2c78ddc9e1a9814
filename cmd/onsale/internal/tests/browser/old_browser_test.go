package browser_test

import (
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
)

// The lack of these is a stand-in for iOS 15.4. The pages' compat.js checks the rest by reading.
const asOldAsAllowed = `
	delete AbortSignal.timeout; delete AbortSignal.any; delete Promise.withResolvers; delete Object.groupBy;
	delete Array.prototype.toSorted; delete Array.prototype.toReversed; delete HTMLFormElement.prototype.requestSubmit;
	delete CanvasRenderingContext2D.prototype.roundRect; delete Path2D.prototype.roundRect;`

func TestTheOldestBrowserBuysAndAnOlderOneIsToldSo(t *testing.T) {
	t.Parallel()
	const tooOld = "This browser is too old for this site"
	h := newHall(t, browser.Phone, nil)
	h.OnEveryPage(asOldAsAllowed)
	h.Go("/shows/" + h.show)
	h.Pick("C-1-1")
	h.Press("Hold 1 seat")
	h.payWith("Succeed")
	h.Press("View and print")
	h.See("1 ticket", savedHere)
	h.Wait(`!document.body.innerText.includes(%s)`, tooOld)

	h.OnEveryPage(`CSS.supports = (property, value) => !value?.endsWith("dvh")`)
	for _, path := range []string{"/console", "/", "/sign-in", "/shows/" + h.show, "/tickets"} {
		h.Go(path)
		h.Wait(`[%s, "Safari and iOS 15.4"].every((text) => document.body.innerText.includes(text))`, tooOld)
		h.Wait(`!document.querySelector("main").checkVisibility()`)
	}
	h.Check("too old")
}
