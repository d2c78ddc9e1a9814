package browser_test

import (
	"testing"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func TestTheAPIsReferenceCanBeRead(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, nodetest.Start(t, nodetest.Config(t)), browser.Desktop)
	tab.Go("/docs")
	tab.See("seats_taken")
	tab.Check("reference overview")
	tab.Go("/docs/public#signIn")
	tab.See("/auth/sessions")
	tab.Check("reference")
}
