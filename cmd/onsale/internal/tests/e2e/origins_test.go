package e2e

import (
	"net/http"
	"strings"
	"testing"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
)

// Nothing connects to these origins.
const venueOrigin, strangerOrigin = "https://venue.example", "https://stranger.example"

func allowingVenue(c node.Config) node.Config {
	c.Origins = web.Origins{venueOrigin}
	return c
}

// fromPage sends what a browser does for a page of another site.
func fromPage(c *nodetest.Client, origin string) *nodetest.Client {
	return c.With("Origin", origin).With("Sec-Fetch-Site", "cross-site")
}

func mayRead(a nodetest.Answer) string { return a.Header.Get("Access-Control-Allow-Origin") }

func preflight(c *nodetest.Client, method, path string) nodetest.Answer {
	return c.With("Access-Control-Request-Method", method).Do(http.MethodOptions, path, nil)
}

func TestAnAllowedOriginCallsTheFansAPIWithATokenAndNeverWithACookieOrAsStaff(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, allowingVenue(nodetest.Config(t)))
	id, fan := site.CreateShow(nil), site.Fan()
	page := fromPage(site.Public, venueOrigin)

	asked := preflight(page, http.MethodPost, "/events/"+id+"/holds").Want(http.StatusNoContent)
	wantText(t, asked.Header.Get("Access-Control-Allow-Headers"), "Authorization", "X-Pass", "Idempotency-Key", "Content-Type")
	held, lost := page.As(fan.Token).Hold(id, "C-1-1").Want(http.StatusCreated), page.As(site.Fan().Token).Hold(id, "C-1-1").Want(http.StatusConflict)
	for _, a := range []nodetest.Answer{asked, held, lost} {
		expect.Equal(t, "who may read, and with cookies", []string{mayRead(a), a.Header.Get("Access-Control-Allow-Credentials")}, []string{venueOrigin, ""})
	}
	watching := page.With("Sec-WebSocket-Protocol", "onsale, bearer."+fan.Token).Watch(id, "C")
	watching.Next("snapshot")
	expect.Equal(t, "the subprotocol", watching.Subprotocol(), "onsale")

	byCookie := page.With("Cookie", web.FanCookie+"="+fan.Token)
	byCookie.Get("/me").Refused(http.StatusUnauthorized, "unauthenticated")
	byCookie.Hold(id, "C-1-2").Refused(http.StatusUnauthorized, "unauthenticated")
	_, dialled := byCookie.Dial(id)
	dialled.Want(http.StatusUnauthorized)
	link := nodetest.As[staffapi.SignInLink](site.Admin.Post("/admin/fans/sign-in-links", M{"email": fan.Email}).Want(http.StatusCreated))
	_, secret, _ := strings.Cut(link.URL, "#link=")
	for _, a := range []nodetest.Answer{page.Post("/auth/sessions/link", M{"link": secret}).Want(http.StatusOK), page.Delete("/auth/sessions").Want(http.StatusNoContent)} {
		expect.Equal(t, "cookies set for another site's page", a.Header["Set-Cookie"], nil)
	}
	page.Post("/auth/handover", "token="+fan.Token).Refused(http.StatusForbidden, "cross_site")

	for pattern := range staffRoutes(site) {
		method, path, _ := strings.Cut(strings.NewReplacer("{", "", "}", "").Replace(pattern), " ")
		expect.Equal(t, "who may call "+pattern, mayRead(preflight(page, method, path)), "")
	}
	expect.Equal(t, "who may read a staff answer", mayRead(page.As(nodetest.AdminKey).Get("/admin/me")), "")
	page.As(nodetest.AdminKey).Post("/admin/events", nodetest.ShowBody(nil)).Refused(http.StatusForbidden, "cross_site")

	for _, path := range []string{"/events", "/events/" + id, "/events/" + id + "/plan", "/events/" + id + "/queue/status", "/events/" + id + "/calendar.ics", "/auth/methods"} {
		for _, client := range []*nodetest.Client{site.Public, page, fromPage(site.Public, strangerOrigin)} {
			if vary := client.Get(path).Want(http.StatusOK).Header["Vary"]; len(vary) != 1 || !strings.Contains(vary[0], "Origin") {
				t.Errorf("%s varies by %q, so a cache would give it to another origin", path, vary)
			}
		}
	}
}

func TestBehindNginxEachOriginGetsItsOwnCachedAnswer(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, allowingVenue(nodetest.Config(t)))
	id, nginx := site.CreateShow(nil), nodetest.Nginx(t, site.URL, site.URL)
	for _, path := range []string{"/events/" + id, "/events/" + id + "/plan", "/events/" + id + "/queue/status"} {
		var readers []string
		for _, client := range []*nodetest.Client{nginx.Public, fromPage(nginx.Public, venueOrigin), fromPage(nginx.Public, strangerOrigin), fromPage(nginx.Public, venueOrigin)} {
			readers = append(readers, mayRead(client.Get(path).Want(http.StatusOK)))
		}
		expect.Equal(t, "who may read "+path, readers, []string{"", venueOrigin, "", venueOrigin})
	}
}

func TestAnOriginThatIsNotListedCanNeitherCallNorBeReturnedToAndByDefaultNoneIs(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	listing, plain := nodetest.Start(t, allowingVenue(c)), nodetest.Start(t, c)
	id := listing.CreateShow(nil)
	fan := listing.Fan()
	order := fan.MustHold(id, "C-1-1")
	for origin, site := range map[string]*nodetest.Site{
		venueOrigin: plain, strangerOrigin: listing, "http://venue.example": listing, venueOrigin + ":8443": listing, venueOrigin + ".stranger.example": listing, "null": listing,
	} {
		page := fromPage(fan.On(site), origin)
		expect.Equal(t, "what "+origin+" may read", mayRead(preflight(page, http.MethodGet, "/me"))+mayRead(page.Get("/events/"+id)), "")
		page.Hold(id, "C-1-2").Refused(http.StatusForbidden, "cross_site")
		_, dialled := page.Dial(id)
		dialled.Want(http.StatusForbidden)
		fan.On(site).Post("/orders/"+order.ID+"/pay", M{"return_url": origin + "/back"}).Refused(http.StatusUnprocessableEntity, "invalid_request")
	}
	for _, address := range []string{
		"/back", "//venue.example", "javascript://venue.example/%0a1", venueOrigin + "@stranger.example", venueOrigin + `\@stranger.example`,
		"https://user@venue.example", venueOrigin + "/#\r\nSet-Cookie: a=b", venueOrigin + "/" + strings.Repeat("a", 2000),
	} {
		wantText(t, fan.Post("/orders/"+order.ID+"/pay", M{"return_url": address}).Refused(http.StatusUnprocessableEntity, "invalid_request").Detail, "return_url")
	}
	expect.Equal(t, "the order after refused payments", fan.Order(order.ID).Status, order.Status)
	expect.Equal(t, "Vary with no origins", plain.Public.Get("/events/" + id + "/queue/status").Header["Vary"], nil)
}

func TestTheBankSendsAFanToTheLatestReturnURLOnAnyNodeThatAllowsIt(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		const back = venueOrigin + "/gala?member=numbat#tickets"
		a, b, plain := nodetest.Start(t, allowingVenue(c)), nodetest.Start(t, allowingVenue(c)), nodetest.Start(t, c)
		id, fan := a.CreateShow(nil), a.Fan()
		order := fan.MustHold(id, "C-1-1")
		pay := func(body M) string {
			return strings.TrimPrefix(fan.Post("/orders/"+order.ID+"/pay", body).Want(http.StatusAccepted).Order().RedirectURL, a.URL)
		}
		choose := func(site *nodetest.Site, bank, choice string) string {
			return site.Public.With("Content-Type", "application/x-www-form-urlencoded").Post(bank, "choice="+choice).Want(http.StatusSeeOther).Header.Get("Location")
		}
		ownPage := "/shows/" + id + "?order=" + order.ID
		expect.Equal(t, "after declining", choose(b, pay(M{"return_url": back}), "decline"), back)
		expect.Equal(t, "where the origin is no longer allowed", choose(plain, pay(M{"return_url": back}), "cancel"), ownPage)
		pay(M{"return_url": back})
		expect.Equal(t, "after going on from our own page", choose(b, pay(M{}), "cancel"), ownPage)
		expect.Equal(t, "after paying", choose(b, pay(M{"return_url": back}), "approve"), back)
		expect.Equal(t, "the order", string(fan.Order(order.ID).Status), string(show.OrderPaid))

		a.Admin.Delete("/admin/fans/" + fan.FanID).Want(http.StatusOK)
		wantNoText(t, "the dump", dump(t, a, c), "numbat")
	})
}

func TestStripeSendsAFanToTheReturnURLAfterPayingAndAfterGivingUp(t *testing.T) {
	t.Parallel()
	const back = venueOrigin + "/gala"
	s := newStripeShop(t, allowingVenue(nodetest.Config(t)))
	b := basket{shop: s, fan: s.Fan()}
	b.id = b.fan.MustHold(s.newShow(nil), "C-1-1").ID
	leave := func() {
		expect.Eventually(t, "the fan is sent to Stripe", func() bool {
			page := b.fan.Post("/orders/"+b.id+"/pay", M{"return_url": back}).Want(http.StatusAccepted).Order().RedirectURL
			if page != "" {
				b.Page = s.fake.Page(page)
			}
			return page != ""
		})
	}
	follow := func(link string) string {
		return s.Public.Get(strings.TrimPrefix(link, stripeReturnsTo)).Want(http.StatusSeeOther).Header.Get("Location")
	}
	leave()
	b.follow(b.CancelURL() + "x") // a link with a wrong tag does not learn the URL
	expect.Equal(t, "after giving up", follow(b.CancelURL()), back)
	b.is(show.OrderHeld, 0)
	leave()
	b.Pay()
	expect.Equal(t, "after paying", follow(b.SuccessURL()), back)
	b.is(show.OrderPaid, 1)
}

func TestEmptySettingsForAVenuesSiteAsComposePassesThemMeanNone(t *testing.T) {
	t.Parallel()
	cmd := nodetest.Command(t, nodetest.Config(t), "serve", "--payments", "sandbox")
	cmd.Env = append(cmd.Env, "ONSALE_ALLOWED_ORIGINS=", "ONSALE_OIDC_ISSUER=", "ONSALE_OIDC_CLIENT_ID=", "ONSALE_OIDC_CLIENT_SECRET=", "ONSALE_OIDC_NAME=")
	server := nodetest.Spawn(t, cmd)
	wantText(t, server.Public.Get("/embed/tour").Want(http.StatusOK).Header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
	server.Public.Get("/auth/oidc").Want(http.StatusNotFound)
}

func TestBadSettingsForAVenuesSiteStopTheServerByName(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	for named, flags := range map[string][]string{
		`--allowed-origins: "https://*.venue.example"`: {"--allowed-origins", venueOrigin + ",https://*.venue.example"},
		`--oidc-issuer "http://id.example"`:            {"--oidc-issuer", "http://id.example", "--oidc-client-id", "shop"},
		"needs --oidc-client-id":                       {"--oidc-issuer", "http://127.0.0.1:2"},
		"need --oidc-issuer":                           {"--oidc-client-id", "shop"},
	} {
		out := nodetest.Run(t, c, append([]string{"serve", "--payments", "sandbox"}, flags...)...)
		if out.Status == 0 || !strings.Contains(out.Stderr, named) {
			t.Errorf("%q: got status %d and %q, want it to say %s", flags, out.Status, out.Stderr, named)
		}
	}
}
