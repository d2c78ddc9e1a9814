package language_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"onsale/adapters/language"
	"onsale/domain/testkit/expect"
)

func request(query, cookie, accept string) *http.Request {
	r := httptest.NewRequest(http.MethodGet, "/?"+query, nil)
	r.Header.Set("Cookie", cookie)
	r.Header.Set("Accept-Language", accept)
	return r
}

func TestTheURLChoosesTheLanguageBeforeTheCookieAndTheCookieBeforeTheHeader(t *testing.T) {
	for _, c := range []struct {
		query, cookie, accept, want string
		asked                       bool
	}{
		{"lang=de", "onsale_lang=es", "fr", "de", true},
		{"a=1&lang=DE-at", "", "", "de", true},
		{"lang=tlh", "a=b; onsale_lang=es", "fr", "es", true},
		{"slang=de", "onsale_lang=tlh", "fr-CA,en;q=0.8", "fr", true},
		{"", "", "en;q=0.2, es-419;q=0.9", "es", true},
		{"", "", "tlh, de;q=0.5", "de", true},
		{"", "", "de;q=0, fr;q=0.1", "fr", true},
		{"", "", "tlh", "en", true},
		{"", "", "de," + strings.Repeat("tlh,", 10_000), "de", true},
		{"", "", strings.Repeat("x", 10_000), "en", false},
		{"lang=", "", ";;;=", "en", false},
		{"", "", "*", "en", false},
		{"", "", "", "en", false},
	} {
		got, asked := language.Asked(request(c.query, c.cookie, c.accept))
		if got.Tag() != c.want || asked != c.asked {
			t.Errorf("%q, %q and %.40q give %s and %t, want %s and %t", c.query, c.cookie, c.accept, got.Tag(), asked, c.want, c.asked)
		}
	}
}

func TestOnlyALanguageThatTheURLNamesIsRemembered(t *testing.T) {
	for query, want := range map[string]string{"lang=fr-CH": "onsale_lang=fr", "lang=tlh": "", "": ""} {
		w := httptest.NewRecorder()
		language.Remember(w, request(query, "", "de"))
		got, _, _ := strings.Cut(w.Header().Get("Set-Cookie"), ";")
		expect.Equal(t, "the cookie for "+query, got, want)
	}
}

func TestChoosingABrowsersLanguageAllocatesNothing(t *testing.T) {
	r := request("presale=club", "onsale_fan=token", "de-DE,de;q=0.9,en;q=0.8")
	expect.Equal(t, "allocations", testing.AllocsPerRun(100, func() { language.Of(r) }), 0)
}
