package browser_test

import (
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// secondDevice opens the show as the same fan, in a browser that remembers nothing.
func (h hall) secondDevice(t *testing.T, device browser.Device) hall {
	t.Helper()
	h.Tab = browser.Open(t, h.site, device).SignIn(h.fan)
	h.Go("/shows/" + h.show)
	return h
}

// seeSoon wakes the page until it shows these texts, which spares a test the page's slow polls.
func (h hall) seeSoon(texts ...string) {
	for _, text := range texts {
		h.Wait(`probe.shows(%s) || (Date.now() > (window.nextWake ?? 0) &&
			(window.nextWake = Date.now() + 300, document.dispatchEvent(new Event("visibilitychange")), false))`, text)
	}
}

// checkBothSizes checks a screen with usual and with large text.
func (h hall) checkBothSizes(screen string) {
	h.Check(screen)
	h.CheckLargeText(screen)
}

// fanWith returns the fan who has this address.
func (h hall) fanWith(email string) *nodetest.Client {
	issued := nodetest.As[staffapi.FanTokens](h.site.Admin.Post("/admin/fans/tokens", nodetest.M{"emails": []string{email}}))
	return h.site.Public.As(issued.Fans[0].Token)
}

func (h hall) release() {
	h.Press("Release seats")
	h.Press("Yes, release them")
}
