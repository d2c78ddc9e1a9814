package fanapi

import (
	"encoding/base64"
	"net/http"
	"strings"

	"onsale/adapters/tokens"
	"onsale/adapters/web"
	"onsale/domain"
)

// A browser's session is two cookies: the fan's token, and the address that the
// pages show, which spares a waiting fan the query. The address goes along only to
// mePath, so no cache or proxy meets it elsewhere. It grants nothing, and is only
// told back to whoever sent it, so it needs no signature.
const (
	emailCookie = "onsale_email"
	mePath      = "/me"
)

// sessionCookies sign a browser in.
func (a *sessionsAPI) sessionCookies(token, fanID, address string) []http.Cookie {
	return []http.Cookie{*a.cookie(token), a.addressCookie(fanID, address)}
}

// endedCookies sign a browser out.
func (a *sessionsAPI) endedCookies() []http.Cookie {
	cookies := a.sessionCookies("", "", "")
	for i := range cookies {
		cookies[i].Value, cookies[i].MaxAge = "", -1
	}
	return cookies
}

func (a *sessionsAPI) cookie(token string) *http.Cookie {
	return &http.Cookie{
		Name: web.FanCookie, Value: token, Path: "/", MaxAge: int(tokens.FanLifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(a.publicURL, "https:"),
	}
}

// addressCookie names its fan, since the token beside it may be replaced by another's.
func (a *sessionsAPI) addressCookie(fanID, address string) http.Cookie {
	cookie := *a.cookie(fanID + "." + base64.RawURLEncoding.EncodeToString([]byte(address)))
	cookie.Name, cookie.Path = emailCookie, mePath
	return cookie
}

// rememberedAddress returns the address in a request's cookie, if it is this fan's.
func rememberedAddress(r *http.Request, fanID string) string {
	cookie, err := r.Cookie(emailCookie)
	if err != nil {
		return ""
	}
	owner, encoded, _ := strings.Cut(cookie.Value, ".")
	address, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || owner != fanID {
		return ""
	}
	if _, err := domain.ParseEmail(string(address)); err != nil {
		return ""
	}
	return string(address)
}
