package browser_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func linkFor(site *nodetest.Site, email, next string) string {
	return nodetest.As[staffapi.SignInLink](site.Admin.Post("/admin/fans/sign-in-links", nodetest.M{"email": email, "next": next}).Want(http.StatusCreated)).URL
}

func TestAOneTimeLinkSignsAMemberInOnceAndAsksBeforeItSignsAnotherFanOut(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), nil)
	w.member("ann").Buy(w.show, "C-1-1")
	tab := browser.Open(t, w.site, browser.SmallPhone)
	tab.Expect("status of 403")
	tab.Visit(w.login())
	tab.Visit(w.origin + "/my-tickets")
	tab.See("My tickets", "Winter Gala")
	seeSignedIn(tab, "ann@example.com")

	link := linkFor(w.site, "bob@example.com", "/shows/"+w.show)
	tab.Visit(link)
	tab.See("This link is for another account")
	tab.Check("link for another account")
	tab.Press("Sign in with this link")
	tab.See("Winter Gala")
	seeSignedIn(tab, "bob@example.com")
	for _, r := range tab.TakeRequests() {
		if strings.Contains(r.Line, "link=") {
			t.Errorf("a secret is in %s", r.Line)
		}
	}

	tab.Press("Sign out")
	tab.See("Sign-in needed")
	tab.Visit(link)
	tab.See("This link has been used")
}

func TestTheProviderSignsAFanInToOurPagesAndAnUnverifiedAddressIsToldWhyNot(t *testing.T) {
	t.Parallel()
	c, bringUp := withProvider(t, nodetest.Config(t))
	site := nodetest.Start(t, c)
	bringUp(site)
	h := hall{site: site}
	h.fanWith("ann@example.com").Buy(site.CreateShow(nil), "C-1-1")

	tab := browser.Open(t, site, browser.SmallPhone)
	tab.Go("/sign-in?next=/tickets")
	signInAtProvider(tab, "mallory", "ann@example.com", "Skip verifying")
	tab.See("That account has no verified e-mail address")
	tab.SeeNo("Send me a code") // this node sends no mail
	tab.Check("unverified address")

	tab = browser.Open(t, site, browser.Desktop)
	tab.Go("/sign-in?next=/tickets")
	signInAtProvider(tab, "ann", "Ann@example.com", "Go on")
	tab.See("My tickets", "The Tour")
	seeSignedIn(tab, "ann@example.com")
}

// providerTrip is a browser that stops where the provider sends it back.
type providerTrip struct {
	t        *testing.T
	site     *nodetest.Site
	cookie   string // ours, for the callback
	callback *url.URL
}

// goToProvider starts a sign-in. account is the provider's form, and change may alter the request to the provider.
func goToProvider(t *testing.T, site *nodetest.Site, next, account string, change func(url.Values)) providerTrip {
	t.Helper()
	started := site.Public.Get("/auth/oidc?next=" + url.QueryEscape(next)).Want(http.StatusSeeOther)
	trip := providerTrip{t: t, site: site}
	trip.cookie, _, _ = strings.Cut(started.Header.Get("Set-Cookie"), ";")
	at, err := url.Parse(started.Header.Get("Location"))
	expect.OK(t, err)
	if query := at.Query(); change != nil {
		change(query)
		at.RawQuery = query.Encode()
	}
	jar, _ := cookiejar.New(nil)
	client := &http.Client{Jar: jar, CheckRedirect: func(next *http.Request, _ []*http.Request) error {
		if strings.HasPrefix(next.URL.Path, "/interaction/") {
			next.URL.RawQuery = account
		}
		if strings.HasPrefix(next.URL.String(), site.URL) {
			trip.callback = next.URL
			return http.ErrUseLastResponse
		}
		return nil
	}}
	defer client.CloseIdleConnections()
	response, err := client.Get(at.String())
	expect.OK(t, err)
	expect.OK(t, response.Body.Close())
	if trip.callback == nil {
		t.Fatalf("the provider answers %s", response.Status)
	}
	return trip
}

// comeBack returns where the callback leads, and whom it signs in.
func (p providerTrip) comeBack() (location, fanID string) {
	p.t.Helper()
	a := p.site.Public.With("Cookie", p.cookie).Get(p.callback.RequestURI()).Want(http.StatusSeeOther)
	for _, cookie := range a.Header["Set-Cookie"] {
		if token, ok := strings.CutPrefix(cookie, web.FanCookie+"="); ok {
			fanID, _, _ = strings.Cut(token, ".")
		}
	}
	return a.Header.Get("Location"), fanID
}

func (p providerTrip) isRefused(what, reason string) {
	p.t.Helper()
	location, fanID := p.comeBack()
	if !strings.HasPrefix(location, "/sign-in?failed="+reason+"&") || fanID != "" {
		p.t.Errorf("%s leads to %s, signed in as %q; want it to fail as %s", what, location, fanID, reason)
	}
}

func (p providerTrip) with(name, value string) providerTrip {
	callback, query := *p.callback, p.callback.Query()
	query.Set(name, value)
	callback.RawQuery = query.Encode()
	p.callback = &callback
	return p
}

func TestTheProvidersFanIsTheSubjectAndAWrongStateAReplayedCodeAndAnUnverifiedAddressAreRefused(t *testing.T) {
	t.Parallel()
	const ann = "sub=ann&email=ann@example.com&verified=yes"
	c, bringUp := withProvider(t, nodetest.Config(t))
	site := nodetest.Start(t, c)
	c.PublicURL = site.URL
	other := nodetest.Start(t, c)
	expect.Equal(t, "while the provider is down", site.Public.Get("/auth/oidc").Header.Get("Location"), "/sign-in?failed=provider_down&next=%2F")
	bringUp(site)
	known := website{t: t, site: site}.member("ann").FanID

	trip, second := goToProvider(t, site, "/tickets", ann, nil), goToProvider(t, site, "/", ann, nil)
	trip.with("state", "WRONG").isRefused("a wrong state", "lapsed")
	trip.with("state", second.callback.Query().Get("state")).isRefused("another browser's state", "lapsed")
	trip.with("code", second.callback.Query().Get("code")).isRefused("another browser's code", "refused")
	goToProvider(t, site, "/", ann, func(q url.Values) { q.Set("nonce", "another") }).isRefused("another nonce", "refused")
	trip.site = other // any node can finish a sign-in
	location, fanID := trip.comeBack()
	expect.Equal(t, "a verified address", []string{location, fanID}, []string{"/tickets", known})
	trip.isRefused("a replayed code", "refused")

	goToProvider(t, site, "/", "sub=mallory&email=ann@example.com&verified=no", nil).isRefused("an unverified address", "unverified")
	goToProvider(t, site, "/", "sub=heir&email=ann@example.com&verified=yes", nil).isRefused("another subject's address", "address_taken")
	for _, next := range []string{"//other.example", `/\other.example`, "https://other.example"} {
		location, fanID = goToProvider(t, site, next, "sub=ann&email=new@example.com&verified=yes", nil).comeBack()
		expect.Equal(t, "the same subject with a new address, going to "+next, []string{location, fanID}, []string{"/", known})
	}
	stillKnown := website{t: t, site: site}.member("ann")
	expect.Equal(t, "the address, which the site's unchanged one does not undo",
		nodetest.As[struct{ Email string }](stillKnown.Get("/me?lookup=true")).Email, "new@example.com")
}
