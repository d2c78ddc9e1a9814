// Package languagetest finds English in what should be in another language.
package languagetest

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"onsale/adapters/language"
)

var (
	markup    = regexp.MustCompile(`<[^>]*?(?:(?:alt|aria-label)="([^"]*)"[^>]*)?>`)
	technical = regexp.MustCompile(`\S*(://|@)\S*|\w+([._-]\w+)+`) // links, addresses and ids
	word      = regexp.MustCompile(`\p{L}{2,}`)
	// Money as English writes it, and what a message with a wrong id or a missing parameter leaves behind.
	traces = regexp.MustCompile(`€\d|<no value>|\b(mail|receipt|bank|locale|problem|shop)\.[a-z_]+\b`)
)

// TextOf returns what a reader, or a screen reader, gets of some HTML.
func TextOf(page string) string { return html.UnescapeString(markup.ReplaceAllString(page, " $1 ")) }

// NoEnglish fails for each word in text that the English catalogue has and that of l has not.
// verbatim is what stays as the operator wrote it, such as a show's name.
func NoEnglish(tb testing.TB, l language.Language, text string, verbatim ...string) {
	tb.Helper()
	rest := text
	for _, kept := range verbatim {
		rest = strings.ReplaceAll(rest, kept, " ")
	}
	found := traces.FindAllString(rest, -1)
	english, own := vocabularies()[language.English], vocabularies()[l]
	for _, w := range word.FindAllString(strings.ToLower(technical.ReplaceAllString(rest, " ")), -1) {
		if english[w] && !own[w] && !slices.Contains(found, w) {
			found = append(found, w)
		}
	}
	if found != nil {
		tb.Errorf("%q is not %s, in:\n%s", found, l.Name(), text)
	}
}

// vocabularies has the words of each language's messages.
var vocabularies = sync.OnceValue(func() map[language.Language]map[string]bool {
	parameter, all := regexp.MustCompile(`\{\{\.\w+\}\}`), map[language.Language]map[string]bool{}
	for _, l := range language.All() {
		all[l] = map[string]bool{}
		for _, text := range l.Texts() {
			for _, w := range word.FindAllString(strings.ToLower(parameter.ReplaceAllString(text, " ")), -1) {
				all[l][w] = true
			}
		}
	}
	return all
})
