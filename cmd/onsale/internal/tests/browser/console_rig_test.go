package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/mail/mailtest"
	"onsale/adapters/postgres"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
)

// desk is the console in a tab.
type desk struct {
	*browser.Tab
	site *nodetest.Site
}

// staffKey makes a key that is named after its role.
func staffKey(tb testing.TB, site *nodetest.Site, role domain.Role) string {
	tb.Helper()
	key, err := postgres.StaffKeys{Pool: site.Node.Pool}.Create(tb.Context(), domain.Staff{Name: string(role) + "-1", Role: role})
	if err != nil {
		tb.Fatal(err)
	}
	return key
}

// mailingSite starts a node that sends its mail to a server of the test's.
func mailingSite(t *testing.T) (*nodetest.Site, *mailtest.Server) {
	t.Helper()
	c, post := nodetest.Config(t), mailtest.Start(t, mailtest.Options{})
	c.SMTPURL, c.MailFrom, c.PublicURL = post.URL, "tickets@example.com", "https://tickets.example.com"
	return nodetest.Start(t, c), post
}

// openDesk signs in with a new key, at an address such as "sale/SHOW".
func openDesk(tb testing.TB, site *nodetest.Site, device browser.Device, role domain.Role, address string) desk {
	tb.Helper()
	site.CatchUp()
	d := desk{browser.Open(tb, site, device), site}
	d.Go("/console#/" + address)
	d.set("Staff key", staffKey(tb, site, role))
	d.Type(kb.Enter)
	d.See("Sign out")
	return d
}

// field is a script for the first field in reach whose name starts with %s.
const field = `[...(document.querySelector(":modal") ?? document).querySelectorAll("input, select, textarea")]
	.find((each) => each.checkVisibility() && probe.nameOf(each).startsWith(%s))`

// set puts the focus in a field and gives it a value, as pasting or choosing would.
func (d desk) set(name, value string) {
	d.Wait(`((field, value) => {
		if (!field) return false;
		field.focus();
		field.value = field.options ? [...field.options].find((option) => option.text.startsWith(value)).value : value;
		return ["input", "change"].map((kind) => field.dispatchEvent(new Event(kind, {bubbles: true})));
	})(`+field+`, %s)`, name, value)
}

// confirm answers the open question, and waits for it to go and for what is then said.
func (d desk) confirm(reason, said string) {
	d.set("Reason", reason)
	d.Type(kb.Enter)
	d.See(said)
	d.Wait(`!document.querySelector("dialog")`)
}

// seeBeside waits until a field is marked as wrong, with this text as its description.
func (d desk) seeBeside(name, text string) {
	d.Wait(`((field) => field?.ariaInvalid && field.ariaDescribedByElements[0].innerText.includes(%s))(`+field+`)`, text, name)
}

// seeValue waits until a field holds a value.
func (d desk) seeValue(name, value string) {
	d.Wait(field+`?.value === %s`, name, value)
}

// checkSizes is Check with the usual text and with large text.
func (d desk) checkSizes(screen string) {
	d.Check("console " + screen)
	d.CheckLargeText("console " + screen)
}

// search asks support's box.
func (d desk) search(query string) {
	d.set("E-mail", query)
	d.Type(kb.Enter)
}

// checkInert is Check, and fails the test if hostile text has become markup.
func (d desk) checkInert(tb testing.TB, screen string) {
	tb.Helper()
	d.Check("console " + screen)
	if browser.Eval[bool](d.Tab, `Boolean(document.querySelector("#evil, main script, img[src=x]"))`) {
		tb.Errorf("%s has markup that came from text", screen)
	}
}

const hostile = `<i id=evil><img src=x onerror=alert(1)>'&amp;`
