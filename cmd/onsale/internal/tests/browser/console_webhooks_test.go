package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/messaging/webhook/webhooktest"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestTheConsoleShowsTestsAndRetriesAWebhook(t *testing.T) {
	t.Parallel()
	site, receiver := nodetest.Start(t, nodetest.Config(t)), webhooktest.Start(t)
	receiver.Answer(500)
	_, _, err := site.Node.Webhooks().Add(t.Context(), receiver.URL+"?token=hush", []string{"TicketsIssued"})
	expect.OK(t, err)
	id := site.CreateShow(nil)
	site.Fan().Buy(id, "C-1-1")
	expect.Eventually(t, "the delivery has failed, and waits for staff", func() bool {
		tag, err := site.Node.Pool.Exec(t.Context(), `UPDATE parked_jobs SET retry_at = NULL WHERE retry_at > now()`)
		return err == nil && tag.RowsAffected() == 1
	})

	d := openDesk(t, site, browser.Desktop, domain.Operator, "webhooks/"+id)
	d.See("1 event not delivered")
	d.See("the endpoint answered 500")
	expect.Equal(t, "the query is shown", browser.Eval[bool](d.Tab, `document.body.innerHTML.includes("hush")`), false)
	d.checkSizes("webhooks")

	d.Press("Send a test…")
	d.set("Reason", "Is it mended?")
	d.Type(kb.Enter)
	d.See("not delivered: the endpoint answered 500")
	receiver.Answer(200)
	d.confirm("Is it mended now?", "The endpoint answered 200")

	d.Press("Retry all…")
	d.confirm("It is mended", "1 job will be tried again")
	d.See("It is up to date.")
	expect.Equal(t, "events taken, with the test", len(receiver.Taken()), 2)
}
