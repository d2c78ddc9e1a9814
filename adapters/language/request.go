package language

import (
	"net/http"
	"strings"

	bcp47 "golang.org/x/text/language"
)

const (
	// Parameter names a language in a URL's query.
	Parameter = "lang"
	// Cookie keeps the language that a browser last named in a URL.
	Cookie = "onsale_lang"
	// Vary names the headers on which the choice of a language rests, for an answer that may be cached.
	Vary = "Accept-Language, Cookie"

	cookieSeconds = 365 * 24 * 60 * 60
	// longestHeader is how many bytes of Accept-Language are read.
	longestHeader = 256
)

var matcher = func() bcp47.Matcher {
	var tags []bcp47.Tag
	for _, f := range folders {
		tags = append(tags, f.tag)
	}
	return bcp47.NewMatcher(tags)
}()

// Of returns the language in which to answer a request: the one in ?lang=, or else in the
// cookie, or else the best for Accept-Language, or else English.
func Of(r *http.Request) Language {
	l, _ := Asked(r)
	return l
}

// Asked is Of, and also reports whether the request states any wish. A program's request often does not.
func Asked(r *http.Request) (Language, bool) {
	if l, ok := inQuery(r); ok {
		return l, true
	}
	if l, ok := inCookie(r); ok {
		return l, true
	}
	return accepted(r.Header.Get("Accept-Language"))
}

// Remember keeps the language of ?lang= in the cookie, if the request has one. The answer must not be
// one that shared caches keep.
func Remember(w http.ResponseWriter, r *http.Request) {
	if l, ok := inQuery(r); ok {
		http.SetCookie(w, &http.Cookie{Name: Cookie, Value: l.Tag(), Path: "/", MaxAge: cookieSeconds, SameSite: http.SameSiteLaxMode})
	}
}

// Switches reports whether a request names a language in ?lang= that its cookie does not have yet.
func Switches(r *http.Request) bool {
	named, ok := inQuery(r)
	if !ok {
		return false
	}
	remembered, ok := inCookie(r)
	return !ok || remembered != named
}

func inCookie(r *http.Request) (Language, bool) {
	if !strings.Contains(r.Header.Get("Cookie"), Cookie) {
		return English, false
	}
	cookie, err := r.Cookie(Cookie)
	if err != nil {
		return English, false
	}
	return Named(cookie.Value)
}

func inQuery(r *http.Request) (Language, bool) {
	if !strings.Contains(r.URL.RawQuery, Parameter+"=") {
		return English, false
	}
	return Named(r.URL.Query().Get(Parameter))
}

func accepted(header string) (Language, bool) {
	if header == "" || header == "*" {
		return English, false
	}
	if len(header) > longestHeader {
		header = header[:max(0, strings.LastIndexByte(header[:longestHeader], ','))]
	}
	// An entry with no weight has the highest. Browsers begin with one, so most need no parsing.
	if first, _, _ := strings.Cut(header, ","); !strings.Contains(first, ";") {
		if l, ok := Named(first); ok {
			return l, true
		}
	}
	wanted, _, err := bcp47.ParseAcceptLanguage(header)
	if err != nil || len(wanted) == 0 {
		return English, false
	}
	if _, index, confidence := matcher.Match(wanted...); confidence != bcp47.No {
		return Language{index}, true
	}
	return English, true
}
