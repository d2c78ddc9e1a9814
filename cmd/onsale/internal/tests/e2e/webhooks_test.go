package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"onsale/adapters/messaging/cloudevent"
	"onsale/adapters/messaging/webhook"
	"onsale/adapters/messaging/webhook/webhooktest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

const verifyScript = `
	import { json } from "node:stream/consumers";
	import { Webhook } from "standardwebhooks";
	const { secret, deliveries } = await json(process.stdin);
	for (const { body, headers } of deliveries) new Webhook(secret).verify(body, headers);`

// verifyInNode checks signatures with a library that shares no code with the one that signs.
func verifyInNode(t *testing.T, secret string, deliveries []webhooktest.Delivery) error {
	t.Helper()
	var sent []nodetest.M
	for _, d := range deliveries {
		headers := map[string]string{}
		for name := range d.Header {
			headers[name] = d.Header.Get(name)
		}
		sent = append(sent, nodetest.M{"body": string(d.Body), "headers": headers})
	}
	input, err := json.Marshal(nodetest.M{"secret": secret, "deliveries": sent})
	expect.OK(t, err)
	verifier := exec.CommandContext(t.Context(), "node", "--input-type=module", "--eval", verifyScript)
	verifier.Dir, verifier.Stdin = pagesDir, bytes.NewReader(input)
	if out, err := verifier.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
}

func addWebhook(t *testing.T, site *nodetest.Site, url string, types ...string) webhook.Endpoint {
	t.Helper()
	e, _, err := site.Node.Webhooks().Add(t.Context(), url, types)
	expect.OK(t, err)
	return e
}

func awaitTaken(t *testing.T, r *webhooktest.Receiver, n int) {
	t.Helper()
	expect.Eventually(t, fmt.Sprint(n, " events are delivered"), func() bool { return len(r.Taken()) >= n })
}

func awaitWebhook(t *testing.T, site *nodetest.Site, what string, holds func(staffapi.Webhook) bool) {
	t.Helper()
	expect.Eventually(t, what, func() bool {
		return holds(nodetest.As[staffapi.Webhooks](site.Admin.Get("/admin/webhooks").Want(200)).Webhooks[0])
	})
}

// holdEach has n fans hold a seat each, in a show of their own.
func holdEach(t *testing.T, site *nodetest.Site, n int) {
	t.Helper()
	id, fans := site.CreateShow(nodetest.M{"plan": nodetest.Plan(1, n)}), site.Fans(n)
	answers := atOnce(n, func(i int) nodetest.Answer { return fans[i].Hold(id, fmt.Sprint("C-1-", i+1)) })
	expect.Equal(t, "the holds", countStatuses(answers), map[int]int{201: n})
}

func TestAWebhookGetsItsTypesSignedFromWhenItIsAddedUntilItIsRemoved(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site, other, receiver, witness := nodetest.Start(t, c), nodetest.Start(t, c), webhooktest.Start(t), webhooktest.Start(t)
		id, fan := site.CreateShow(nil), site.Fan()
		site.Fan().Buy(id, "C-1-1")

		secretURL := strings.Replace(receiver.URL, "://", "://venue:hush@", 1) + "?token=hush"
		added := nodetest.Run(t, c, "webhooks", "add", secretURL, "--types", "TicketsIssued, RefundOrdered")
		secret := strings.TrimSuffix(added.Stdout, "\n")
		order := fan.On(other).Buy(id, "C-1-2")
		awaitTaken(t, receiver, 1)

		got := receiver.Deliveries()[0]
		feed := nodetest.As[struct{ Events []json.RawMessage }](site.Admin.Get("/admin/feed?type=TicketsIssued").Want(200)).Events
		expect.Equal(t, "the body", string(got.Body), string(feed[1]))
		expect.Equal(t, "the headers", []string{got.Header.Get("Content-Type"), got.Header.Get("webhook-id")}, []string{cloudevent.ContentType, got.ID})
		wantText(t, string(got.Data), `"fan_id":"`+fan.FanID+`"`, order.ID)

		trial := nodetest.As[staffapi.WebhookTrial](site.Admin.Post("/admin/webhooks/1/test", nil).Want(200))
		expect.Equal(t, "the test delivery", []any{trial.Delivered, trial.Status, receiver.Taken()[trial.EventID].Type}, []any{true, 204, webhook.TestType})
		wantText(t, nodetest.MustRun(t, c, "webhooks", "test", "1"), "answered 204")
		expect.OK(t, verifyInNode(t, secret, receiver.Deliveries()))
		got.Body = bytes.Replace(got.Body, []byte("C-1-2"), []byte("C-1-3"), 1)
		wantText(t, fmt.Sprint(verifyInNode(t, secret, []webhooktest.Delivery{got})), "No matching signature")

		listed := nodetest.MustRun(t, c, "webhooks", "list")
		wantText(t, listed, receiver.URL, "RefundOrdered,TicketsIssued")
		shown := added.Stderr + listed + string(site.Admin.Get("/admin/webhooks").Want(200).Body) + nodetest.MustRun(t, c, "webhooks", "remove", secretURL)
		shown += string(site.Admin.Get("/admin/actions").Want(200).Body)
		wantText(t, shown, "addWebhook", "testWebhook", "removeWebhook")
		if strings.Contains(shown, "hush") || strings.Contains(shown, strings.TrimPrefix(secret, "whsec_")) {
			t.Errorf("a secret is shown:\n%s", shown)
		}

		// Once the next webhook has an event, its node has read the list again.
		addWebhook(t, site, witness.URL, "TicketsIssued")
		site.Fan().Buy(id, "C-1-3")
		awaitTaken(t, witness, 1)
		time.Sleep(2 * time.Second) // which the command promises for every node
		before := len(receiver.Deliveries())
		site.Fan().Buy(id, "C-1-4")
		awaitTaken(t, witness, 2)
		expect.Equal(t, "deliveries since the removal", len(receiver.Deliveries()), before)
		expect.Equal(t, "deliveries of two sales, on two nodes", len(witness.Deliveries()), 2)
		site.Admin.Post("/admin/webhooks/1/test", nil).Refused(404, "not_found")
	})
}

func TestTheWebhooksCommandNamesWhatItRefuses(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	store, err := node.OpenStore(t.Context(), c.StoreConfig)
	expect.OK(t, err)
	defer func() { expect.OK(t, store.Close()) }()
	url := webhooktest.Start(t).URL
	for range webhook.MaxEndpoints {
		_, _, err := store.Webhooks().Add(t.Context(), url, nil)
		expect.OK(t, err)
	}
	for refusal, args := range map[string][]string{
		`no event type "TicketsSold"`: {"add", url, "--types", "SeatsHeld,TicketsSold"},
		`no event type ""`:            {"add", url, "--types", ""},
		"which is the limit":          {"add", url},
		"no such webhook":             {"remove", "99"},
		"name one by its id":          {"remove", url},
	} {
		out := nodetest.Run(t, c, append([]string{"webhooks"}, args...)...)
		expect.Equal(t, "the status and the output", []any{out.Status, out.Stdout}, []any{1, ""})
		wantText(t, out.Stderr, refusal)
	}
}

func TestAnEventThatIsAlwaysRefusedIsRetriedAndShownAndHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	site, receiver := nodetest.Start(t, nodetest.Config(t)), webhooktest.Start(t)
	receiver.AnswerBy(func(e cloudevent.Event) int {
		return map[bool]int{true: 500, false: 200}[bytes.Contains(e.Data, []byte(`"C-1-1"`))]
	})
	e := addWebhook(t, site, receiver.URL, "SeatsHeld")
	holdEach(t, site, 50)
	awaitTaken(t, receiver, 49)

	var failures []staffapi.Job
	expect.Eventually(t, "it has failed twice", func() bool {
		failures = nodetest.As[staffapi.Jobs](site.Admin.Get("/admin/jobs?reaction=" + e.Reaction()).Want(200)).Jobs
		return len(failures) == 1 && failures[0].Attempts >= 2
	})
	var tries []webhooktest.Delivery
	for _, d := range receiver.Deliveries() {
		if d.Header.Get("webhook-id") == failures[0].EventID {
			tries = append(tries, d)
		}
	}
	if gap := tries[1].At.Sub(tries[0].At); gap > 10*time.Second || !bytes.Equal(tries[0].Body, tries[1].Body) {
		t.Errorf("the retry came after %v, with\n%s for\n%s", gap, tries[1].Body, tries[0].Body)
	}
	expect.Equal(t, "the cause", failures[0].Error, "the endpoint answered 500")
	for _, query := range []string{"skip_webhooks=true", "reaction=free-slots"} {
		expect.Equal(t, "jobs with "+query, len(nodetest.As[staffapi.Jobs](site.Admin.Get("/admin/jobs?"+query).Want(200)).Jobs), 0)
	}

	execute(t, site, `UPDATE parked_jobs SET retry_at = NULL`) // as after three days
	receiver.Answer(200)
	site.Admin.Post("/admin/jobs/retry", nodetest.M{"reaction": e.Reaction()}).Want(202)
	awaitTaken(t, receiver, 50)
	awaitWebhook(t, site, "nothing is left", func(w staffapi.Webhook) bool { return w.Failed == 0 })
}

func TestADeadEndpointIsSparedDelaysNoOtherAndCatchesUp(t *testing.T) {
	t.Parallel()
	const holds = 300
	c := nodetest.Config(t)
	c.Telemetry.MetricsListen = "127.0.0.1:0"
	site, dead, healthy := nodetest.Start(t, c), webhooktest.Start(t), webhooktest.Start(t)
	dead.Answer(503)
	var hanging atomic.Int64
	release := make(chan struct{})
	silent := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { hanging.Add(1); <-release }))
	defer silent.Close()
	defer close(release)
	for _, url := range []string{dead.URL, silent.URL, healthy.URL} {
		addWebhook(t, site, url, "SeatsHeld")
	}
	holdEach(t, site, holds)
	awaitTaken(t, healthy, holds)
	expect.Eventually(t, "the silent one is tried", func() bool { return hanging.Load() >= webhook.InFlight })
	awaitWebhook(t, site, "the dead one is behind", func(w staffapi.Webhook) bool { return w.Failed >= 32 && w.LagSeconds > 2 })
	if tried := len(dead.Deliveries()); tried > holds/2 {
		t.Errorf("the dead endpoint got %d requests", tried)
	}
	wantText(t, string(site.Public.Get(site.Node.MetricsURL+"/metrics").Want(200).Body),
		`onsale_parked_jobs{reaction="webhook-3"} 0`, `onsale_reaction_lag_seconds{reaction="webhook-1"}`,
		fmt.Sprintf(`onsale_webhook_attempts_total{result="succeeded"} %d`, holds))
	trial := nodetest.As[staffapi.WebhookTrial](site.Admin.Post("/admin/webhooks/1/test", nil).Want(200))
	expect.Equal(t, "a test delivery", []any{trial.Delivered, trial.Error}, []any{false, "the endpoint answered 503"})

	execute(t, site, `UPDATE parked_jobs SET retry_at = now() + interval '1 hour'`) // as after a long outage
	dead.Answer(200)
	awaitTaken(t, dead, holds)
}

func TestWebhooksLoseNoEventWhenTheirNodeIsKilled(t *testing.T) {
	t.Parallel()
	const holds = 100
	c, receiver := nodetest.Config(t), webhooktest.Start(t)
	receiver.Answer(503)
	nodetest.MustRun(t, c, "webhooks", "add", receiver.URL+"?token=hush", "--types", "SeatsHeld")
	first := nodetest.Serve(t, c)
	holdEach(t, first.Site, holds)
	expect.Eventually(t, "some have failed, and the rest wait", func() bool { return strings.Contains(first.Output(), "a webhook is down") })
	first.Kill()
	if strings.Contains(first.Output(), "hush") {
		t.Errorf("the log has the URL's query:\n%s", first.Output())
	}

	receiver.Answer(200)
	second := nodetest.Start(t, c)
	execute(t, second, `UPDATE reactions SET lease_until = now()`) // as it is within 5 s
	awaitTaken(t, receiver, holds)
}
