package fanapi

import (
	"net/http"

	"onsale/adapters/language"
)

// statedLanguage returns the tag of the language that a request states, or "".
func statedLanguage(r *http.Request) string {
	if l, ok := language.Asked(r); ok {
		return l.Tag()
	}
	return ""
}

// withLanguage carries a request's language over to a path of this server that has no query. A fan who
// leaves another site's frame for it has no cookie that would.
func withLanguage(path string, r *http.Request) string {
	if tag := statedLanguage(r); tag != "" {
		return path + "?" + language.Parameter + "=" + tag
	}
	return path
}

// notingSwitches has a fan's mail follow when they open a page in another language.
func (a *sessionsAPI) notingSwitches(page http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		a.guard.NoteSwitch(r)
		page.ServeHTTP(w, r)
	})
}
