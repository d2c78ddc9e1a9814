package pages_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"onsale/adapters/language"
	"onsale/domain/testkit/expect"
)

var messagesScript = regexp.MustCompile(`/static/v/[^/]+/messages/(\w+)\.js`)

// spoken returns the languages of a page's header, of its HTML, and of each file of messages that it names.
func spoken(path string, header http.Header) []string {
	page := get(path, header)
	_, rest, _ := strings.Cut(page.Body.String(), `<html lang="`)
	tag, _, _ := strings.Cut(rest, `"`)
	tags := []string{page.Header().Get("Content-Language"), tag}
	for _, script := range messagesScript.FindAllStringSubmatch(page.Body.String(), -1) {
		tags = append(tags, script[1])
	}
	return tags
}

func TestAFansPageIsInTheLanguageThatWasAskedForAndLoadsNoOther(t *testing.T) {
	french := http.Header{"Accept-Language": {"fr-CA, en;q=0.5"}}
	remembered := http.Header{"Accept-Language": {"fr"}, "Cookie": {language.Cookie + "=es"}}
	for _, path := range []string{"/", "/shows/any", "/sign-in", "/tickets"} {
		expect.Equal(t, path, spoken(path, nil), []string{"en", "en", "en"})
		expect.Equal(t, path+" in a French browser", spoken(path, french), []string{"fr", "fr", "fr"})
		expect.Equal(t, path+" with a remembered choice", spoken(path, remembered), []string{"es", "es", "es"})
		expect.Equal(t, path+"?lang=de", spoken(path+"?lang=de", remembered), []string{"de", "de", "de"})
		expect.Equal(t, path+" with an unknown language", spoken(path+"?lang=%22%3E", french), []string{"fr", "fr", "fr"})
	}
}

func TestACachedPageIsNotReusedForAnotherLanguage(t *testing.T) {
	german := get("/tickets?lang=de", nil).Header()
	expect.Equal(t, "Vary", german.Get("Vary"), "Accept-Encoding, Accept-Language, Cookie")
	cookie, _, _ := strings.Cut(german.Get("Set-Cookie"), ";")
	cached := http.Header{"If-None-Match": {german.Get("ETag")}}
	expect.Equal(t, "the status for English", get("/tickets", cached).Code, http.StatusOK)
	cached.Set("Cookie", cookie)
	expect.Equal(t, "the status for the remembered German", get("/tickets", cached).Code, http.StatusNotModified)
}

func TestStaffsPagesStayInEnglish(t *testing.T) {
	for _, path := range []string{"/console", "/door"} {
		german := http.Header{"Accept-Language": {"de"}, "Cookie": {language.Cookie + "=de"}}
		expect.Equal(t, path, spoken(path+"?lang=de", german), []string{"en", "en", "en"})
	}
}

// A single word, such as Tickets, may be the same in two languages.
func TestNoSentenceOfThePagesIsLeftInEnglish(t *testing.T) {
	english, twoWords := language.English.ForBrowsers(), regexp.MustCompile(`\pL{2} \pL{2}`)
	for _, l := range language.All()[1:] {
		for id, message := range l.ForBrowsers() {
			if text, ok := message.(string); ok && text == english[id] && twoWords.MatchString(text) {
				t.Errorf("%s is still English in %s", id, l.Tag())
			}
		}
	}
}
