package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

func TestTheConsoleOffersEachRoleOnlyWhatItMayDo(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nil)
	order := site.Fan().Buy(id, "C-1-1")
	site.CatchUp()
	d := desk{browser.Open(t, site, browser.Desktop), site}
	d.Go("/console")
	for role, wanted := range map[domain.Role]struct{ screens, sale, support string }{
		domain.Operator: {"On-sale Presales Door Replay Support Buyers Messages Reports Review Webhooks Activity Settings Seller New show", "Extend all holds… Suspend sale… Cancel show… New coupon…", "Erase fan… Refund… Goodwill… Move… Reissue… Resend… Ask the processor…"},
		domain.Support:  {"On-sale Presales Door Replay Support Buyers Messages Reports Review Webhooks Activity", "", "Refund… Goodwill… Move… Reissue… Resend… Ask the processor…"},
		domain.Auditor:  {"On-sale Presales Door Replay Support Buyers Messages Reports Review Webhooks Activity", "", ""},
		domain.Analyst:  {"On-sale Presales Door Replay Reports", "", ""},
	} {
		offers := func(selector, want string) {
			t.Helper()
			got := browser.Eval[string](d.Tab, `[...document.querySelectorAll(%s)]
				.filter((each) => each.checkVisibility() && (each.href || each.innerText.endsWith("…"))).map((each) => each.innerText).join(" ")`, selector)
			if got != want {
				t.Errorf("%s is offered %q, want %q", role, got, want)
			}
		}
		d.set("Staff key", staffKey(t, site, role))
		d.Type(kb.Enter)
		d.Press("On-sale")
		d.See("99 available", "€95.00")
		offers(".bar nav a", wanted.screens)
		offers(".screen button", wanted.sale)
		if role == domain.Analyst {
			d.Press("Replay")
			d.See("Go to time")
			d.SeeNo("Find seat")
		} else {
			d.Press("Support")
			d.search(order.ID)
			d.See("valid tickets")
			offers(".screen button", wanted.support)
		}
		d.Press("Sign out")
		d.See("Staff console")
		d.Wait(`!JSON.stringify(sessionStorage).includes("onsale") && location.hash === ""`)
	}
}

func TestAStaffKeyStaysInItsTabAndOnlyTheDemoTakesOneFromALink(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	key := staffKey(t, site, domain.Operator)
	d := desk{browser.Open(t, site, browser.Phone), site}
	d.Expect("status of 403")
	d.Go("/console#key=" + key)
	d.See("Only the demo takes a key from a link")
	d.Wait(`location.hash === "" && !JSON.stringify(sessionStorage).includes("onsale")`)
	d.set("Staff key", "not-a-key")
	d.Press("Sign in")
	d.See("not a staff key")
	d.Check("console sign-in")

	d.set("Staff key", key)
	d.Press("Sign in")
	d.See("There are no shows yet")
	d.Reload()
	d.Press("Review")
	d.See("No order needs review")
	elsewhere := browser.Eval[string](d.Tab, `JSON.stringify([location.href, document.cookie, localStorage, performance.getEntries()])`)
	if strings.Contains(elsewhere, key) {
		t.Errorf("the key has left its place: %s", elsewhere)
	}
	if err := (postgres.StaffKeys{Pool: site.Node.Pool}).Revoke(t.Context(), "operator-1"); err != nil {
		t.Fatal(err)
	}
	d.See("Staff console", "revoked")

	c.Demo = true
	demo := browser.Open(t, nodetest.Start(t, c), browser.Desktop)
	demo.Go("/console#key=" + nodetest.AdminKey)
	demo.See("There are no shows yet")
	demo.Wait(`!location.href.includes("key")`)
}
