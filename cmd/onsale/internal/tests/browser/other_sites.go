package browser

import (
	_ "embed"
	"path/filepath"
	"testing"
)

var (
	//go:embed venue-site.cjs
	venueSite string
	//go:embed openid-provider.cjs
	openIDProvider string
)

// StartVenueSite runs venue-site.cjs until the test ends, and returns its origin. That is on
// localhost, which to a browser is another site than a node's 127.0.0.1.
func StartVenueSite(tb testing.TB) string {
	tb.Helper()
	return startInNode(tb, venueSite)
}

// StartProvider runs openid-provider.cjs until the test ends, and returns its issuer.
func StartProvider(tb testing.TB) string {
	tb.Helper()
	return startInNode(tb, openIDProvider)
}

func startInNode(tb testing.TB, source string) string {
	tb.Helper()
	modules, err := filepath.Abs("../../../../../adapters/web/pages/node_modules")
	if err != nil {
		tb.Fatal(err)
	}
	return startProgram(tb, []string{"node"}, []string{"NODE_PATH=" + modules}, "--eval", source).announced(`listening at (\S+)\n`)
}
