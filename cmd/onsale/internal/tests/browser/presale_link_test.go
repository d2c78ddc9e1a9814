package browser_test

import (
	"net/http"
	"testing"
	"time"

	"onsale/adapters/mail/mailtest"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// clubPresale is a show that is on sale to its fan club alone.
func clubPresale() nodetest.M {
	club := presale("club", "Fan club", "general", -time.Hour, nil)
	return nodetest.M{"plan": nodetest.Plan(4, 10), "onsale_at": club["closes_at"], "presales": []nodetest.M{club}}
}

// clubLink adds a code to a show's clubPresale, and returns the fragment of its link.
func (w website) clubLink(show string) string {
	w.site.Admin.Post("/admin/events/"+show+"/presales/club/codes", nodetest.M{"codes": []string{"SNOW-FLAKE"}}).Want(http.StatusCreated)
	return "#presale=club&code=SNOW-FLAKE"
}

// slowToOpen keeps the first page of each tab and frame from opening until its fragment changes.
const slowToOpen = `if (!name) {
	name = "opened before";
	const [send, linked] = [fetch, new Promise((resolve) => addEventListener("hashchange", resolve))];
	window.fetch = async (path, init) => {
		await (window.heldBack = linked);
		return send(path, init);
	};
}`

func TestAPresaleLinkThatNamesNoShowReachesTheShowWithThatPresale(t *testing.T) {
	t.Parallel()
	w := startWebsite(t, nodetest.Config(t), nil)
	second := w.site.CreateShow(clubPresale())
	venue := w.open(browser.Desktop, w.login())
	venue.Visit(w.page() + "&show=" + second + w.clubLink(second))
	venue.LookAt(second).SeeSeat("C-2-4", "available")
	venue.LookAt(w.show).SeeSeat("C-2-4", "available")
	venue.SeeNo("presale")
}

func TestAPresaleLinkIsNotLostWhileThePageIsBusy(t *testing.T) {
	t.Parallel()
	follow := func(w website, tab *browser.Tab) {
		browser.OnPage[string](tab, `location.hash = %s`, w.clubLink(w.show))
	}
	for name, arrive := range map[string]func(website, *browser.Tab){
		"our page is opening": func(w website, tab *browser.Tab) {
			tab.OnEveryPage(slowToOpen)
			tab.SignIn(w.member("ann")).Go("/shows/" + w.show)
			tab.Wait(`window.heldBack`)
			follow(w, tab)
		},
		"the frame is opening": func(w website, tab *browser.Tab) {
			tab.OnEveryPage(slowToOpen)
			tab.Visit(w.login())
			tab.Wait(`window.heldBack`)
			follow(w, tab)
		},
		"the member's token comes a moment later": func(w website, tab *browser.Tab) {
			tab.OnEveryPage(slowToOpen)
			tab.Visit(w.page() + "&show=" + w.site.CreateShow(clubPresale()) + w.clubLink(w.show))
			tab.LookAt(w.show).Wait(`window.heldBack`)
			giveToken(tab, w.member("ann").Token)
		},
		"the frame asks for an address": func(w website, tab *browser.Tab) {
			tab.Visit(w.page())
			tab.Press("Sign in")
			tab.See("E-mail address")
			follow(w, tab)
			tab.See("Code for Fan club")
			giveToken(tab, w.member("ann").Token)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := nodetest.Config(t)
			c.SMTPURL, c.MailFrom = mailtest.Start(t, mailtest.Options{}).URL, "tickets@example.com"
			w := startWebsite(t, c, clubPresale())
			tab := browser.Open(t, w.site, browser.Desktop).OnOtherSites()
			arrive(w, tab)
			tab.SeeSeat("C-2-4", "available")
		})
	}
}
