package browser_test

import (
	"maps"
	"net/http"
	"strings"
	"testing"

	"onsale/adapters/openid"
	"onsale/adapters/postgres"
	"onsale/adapters/web"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

// website is a venue's own site, and the node whose show it embeds.
type website struct {
	t      *testing.T
	origin string
	site   *nodetest.Site
	show   string
}

// startWebsite's show has seats C-1-1 to C-4-10. The site has a site key, and a webhook for tickets.
func startWebsite(t *testing.T, c node.Config, changes nodetest.M) website {
	t.Helper()
	w := website{t: t, origin: browser.StartVenueSite(t)}
	c.Origins = web.Origins{"https://elsewhere.example", w.origin}
	w.site = nodetest.Start(t, c)
	body := nodetest.M{"name": "Winter Gala", "plan": nodetest.Plan(4, 10), "venue": "Town Hall"}
	maps.Copy(body, changes)
	w.show = w.site.CreateShow(body)

	key, err := postgres.StaffKeys{Pool: w.site.Node.Pool}.Create(t.Context(), domain.Staff{Name: "website", Role: domain.Site})
	expect.OK(t, err)
	_, secret, err := w.site.Node.Webhooks().Add(t.Context(), strings.Replace(w.origin, "localhost", "127.0.0.1", 1)+"/webhook", []string{"TicketsIssued"})
	expect.OK(t, err)
	w.site.Public.Post(w.origin+"/setup", nodetest.M{"url": w.site.URL, "key": key, "secret": secret}).Want(http.StatusOK)
	return w
}

func (w website) page() string { return w.origin + "/show?show=" + w.show }

// login signs the member ann in at the venue, and leads to the show's page there.
func (w website) login() string {
	return w.origin + "/login?name=ann&show=" + w.show
}

func (w website) open(device browser.Device, url string) *browser.Tab {
	w.t.Helper()
	tab := browser.Open(w.t, w.site, device).OnOtherSites()
	tab.Visit(url)
	return tab
}

// member is the fan behind a member of the venue's.
func (w website) member(name string) *nodetest.Client {
	w.t.Helper()
	issued := nodetest.As[struct{ Fans []web.FanToken }](w.site.Admin.Post("/admin/fans/tokens",
		nodetest.M{"fans": []nodetest.M{{"external_id": name, "email": name + "@example.com"}}}).Want(http.StatusOK)).Fans[0]
	fan := w.site.Public.As(issued.Token)
	fan.FanID = issued.FanID
	return fan
}

// awaitSaleTo waits until the venue's back end has verified a webhook about a fan's tickets.
func (w website) awaitSaleTo(fanID string) {
	w.t.Helper()
	expect.Eventually(w.t, "the venue hears of the sale", func() bool {
		return strings.Contains(string(w.site.Public.Get(w.origin+"/sales").Body), `"fan_id":"`+fanID+`"`)
	})
}

// giveToken does what a venue's script does once it has a member's token.
func giveToken(tab *browser.Tab, token string) {
	browser.OnPage[bool](tab, `document.querySelector("onsale-show").token = %s, true`, token)
}

// withProvider gives a node a provider, which is down until bringUp is called.
func withProvider(t *testing.T, c node.Config) (_ node.Config, bringUp func(*nodetest.Site)) {
	t.Helper()
	c.OpenID = openid.Config{Issuer: browser.StartProvider(t), ClientID: "onsale", ClientSecret: "the-secret-of-a-test", Name: "Town Hall ID"}
	return c, func(site *nodetest.Site) {
		site.Public.Post(c.OpenID.Issuer+"/setup", nodetest.M{
			"client_id": c.OpenID.ClientID, "client_secret": c.OpenID.ClientSecret, "redirect_uris": []string{site.URL + "/auth/oidc/callback"},
		}).Want(http.StatusOK)
	}
}

// signInAtProvider goes from our sign-in page through the provider's, and presses one of its buttons.
func signInAtProvider(tab *browser.Tab, subject, email, button string) {
	tab.Press("Continue with Town Hall ID")
	tab.See("Skip verifying")
	tab.Use("Member", subject)
	tab.Use("Address", email)
	tab.Press(button)
}
