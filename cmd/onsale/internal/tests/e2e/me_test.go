package e2e

import (
	"net/http"
	"strings"
	"testing"

	"onsale/adapters/web/fanapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// cookiesOf is the Cookie header with which a browser would ask for /me after an answer.
func cookiesOf(a nodetest.Answer) string {
	var pairs []string
	for _, cookie := range (&http.Response{Header: a.Header}).Cookies() {
		if cookie.MaxAge > 0 {
			pairs = append(pairs, cookie.Name+"="+cookie.Value)
		}
	}
	return strings.Join(pairs, "; ")
}

func TestMeNamesTheAddressOfItsOwnFanWithNoQuery(t *testing.T) {
	t.Parallel()
	const email = "zoë+gigs@example.com"
	c := nodetest.Config(t)
	c.Demo = true // for sign-in codes without a mail server
	queries := nodetest.CountQueries(t, &c)
	site := nodetest.Start(t, c)
	code := nodetest.As[fanapi.CodeSent](site.Public.Post("/auth/codes", M{"email": email}).Want(202)).Code
	session := cookiesOf(site.Public.Post("/auth/sessions", M{"email": email, "code": code}).Want(200))
	other := site.Fan()
	emailOf := func(client *nodetest.Client, path string) string {
		return nodetest.As[fanapi.Me](client.Get(path).Want(200)).Email
	}

	queries.Without(func() {
		me := site.Public.With("Cookie", session).Get("/me").Want(200)
		expect.Equal(t, "the address, and who may keep it", []string{nodetest.As[fanapi.Me](me).Email, me.Header.Get("Cache-Control")}, []string{email, "no-store"})
		expect.Equal(t, "the address for another fan's token", emailOf(other.With("Cookie", session), "/me"), "")
	})

	expect.Equal(t, "the address looked up for a token", emailOf(other, "/me?lookup=true"), other.Email)
	older := "onsale_fan=" + other.Token // all that a browser has if it signed in under an earlier release
	remembered := cookiesOf(site.Public.With("Cookie", older).Get("/me?lookup=true").Want(200))
	expect.Equal(t, "the address after one lookup", emailOf(site.Public.With("Cookie", older+"; "+remembered), "/me"), other.Email)

	ended := (&http.Response{Header: site.Public.Delete("/auth/sessions").Want(204).Header}).Cookies()
	expect.Equal(t, "the cookies that signing out deletes", len(ended), 2)
	for _, cookie := range ended {
		expect.Equal(t, cookie.Name+" is deleted", cookie.MaxAge < 0 && cookie.Value == "", true)
	}
}
