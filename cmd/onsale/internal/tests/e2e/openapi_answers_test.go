package e2e

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/messaging/webhook/webhooktest"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

// readEverything calls every documented GET, so a new route is checked without being named here. What is empty
// matters most, since that is where a nil could show.
func readEverything(site *nodetest.Site, d *nodetest.Description, fan *nodetest.Client, showID, orderID, ticketID string) {
	site.CatchUp()
	fill := strings.NewReplacer(
		"/events/{id}", "/events/"+showID, "/orders/{id}", "/orders/"+orderID, "/tickets/{id}", "/tickets/"+ticketID,
		"{seat}", "C-1-1", "{presale}", "club", "{kind}", "orders", "{code}", "EUR", "/admin/exports/buyers", "/admin/exports/buyers?show="+showID)
	for _, route := range d.Routes() {
		path, isGet := strings.CutPrefix(route, "GET ")
		if !isGet {
			continue
		}
		caller := fan
		if strings.HasPrefix(path, "/admin") {
			caller = site.Admin
		}
		caller.Get(regexp.MustCompile(`\{\w+\}`).ReplaceAllString(fill.Replace(path), "none"))
	}
}

func TestTheAnswersFramesAndDeliveriesOfAWholeSaleAreWhatTheDocumentSays(t *testing.T) {
	t.Parallel()
	site, receiver := nodetest.Start(t, nodetest.Config(t)), webhooktest.Start(t)
	d := site.Conform()
	first, second, why := site.Fan(), site.Fan(), nodetest.M{"reason": "a test"}
	with := func(fields nodetest.M) nodetest.M { maps.Copy(fields, why); return fields }
	readEverything(site, d, first, "none", "none", "none")
	addWebhook(t, site, receiver.URL)
	site.Admin.Post("/admin/webhooks/1/test", nil).Want(200)

	id := site.CreateShow(nodetest.M{
		"room": nodetest.M{}, "refunds_until": time.Now().Add(time.Hour), "allocations": nodetest.M{"club": nodetest.M{"seat_ids": []string{"C-5-1"}}},
		"presales": []nodetest.M{{"id": "club", "name": "The club", "opens_at": time.Now().Add(-3 * time.Hour), "closes_at": time.Now().Add(-2 * time.Hour), "allocations": []string{"club"}}},
	})
	admin := "/admin/events/" + id
	readEverything(site, d, first, id, "none", "none")

	first, second = first.Enter(id), second.Enter(id)
	socket, frames := second.Watch(id, "C"), map[string]bool{}
	awaitFrame := func(frameType string) {
		for !frames[frameType] {
			expect.OK(t, socket.SetReadDeadline(time.Now().Add(time.Minute)))
			_, frame, err := socket.ReadMessage()
			expect.OK(t, err)
			expect.OK(t, d.Check("LiveFrame", frame))
			var read nodetest.Frame
			expect.OK(t, json.Unmarshal(frame, &read))
			frames[read.Type] = true
		}
	}
	awaitFrame("snapshot")
	order := first.MustHold(id, "C-1-1", "C-1-2", "C-1-3")
	second.Hold(id, "C-1-1").Refused(409, "seats_taken")
	first.Post("/orders/"+order.ID+"/extend", nil).Want(200)
	first.Pay(order.ID, "sandbox_declined").Refused(402, "declined")
	readEverything(site, d, first, id, order.ID, "none")
	order = first.Pay(order.ID, "sandbox_ok").Want(200).Order()
	other := second.MustHold(id, "C-2-1")
	second.Pay(other.ID, "sandbox_redirect").Want(202)
	second.Delete("/orders/" + other.ID + "/payment").Want(200)
	second.Delete("/orders/" + other.ID).Want(204)
	awaitFrame("delta")
	site.Admin.Post(admin+"/seats", with(nodetest.M{"plan": "section,row,start,end,category\nD,1,1,2,Gold\n"})).Want(200)
	awaitFrame("plan")
	awaitFrame("summary")
	expect.OK(t, socket.WriteJSON("no request"))
	awaitFrame("error")

	offer := nodetest.As[nodetest.M](first.Post("/tickets/"+order.Tickets[1].ID+"/transfer", nodetest.M{"email": second.Email}).Want(201))
	second.Post("/transfers/"+offer["transfer_id"].(string)+"/accept", nil).Want(200)
	site.Admin.Scan(id, order.Tickets[0].Code, "North").Want(200)
	site.Admin.Post("/admin/tickets/check", nodetest.M{"code": order.Tickets[0].Code}).Want(200)
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", with(nodetest.M{"amount": 100})).Want(201)
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", with(nodetest.M{"seat_ids": []string{"C-1-3"}})).Want(201)
	site.Admin.Post(admin+"/seats/block", with(nodetest.M{"seat_ids": []string{"C-3-1"}})).Want(200)
	site.Admin.Post(admin+"/presales/club/codes", nodetest.M{"generate": 2})
	site.Admin.Post("/admin/bans", with(nodetest.M{"domains": []string{"touts.example"}})).Want(201)
	site.CatchUp()
	for _, query := range []string{first.Email, order.ID, "nobody@example.com", "C-1-1"} {
		site.Admin.Post("/admin/search", nodetest.M{"query": query})
	}
	readEverything(site, d, first, id, order.ID, order.Tickets[0].ID)
	site.Admin.Post(admin+"/cancel", why)
	readEverything(site, d, second, id, other.ID, order.Tickets[1].ID)

	// The feed has been checked as a route. Each delivery is checked too.
	awaitTaken(t, receiver, len(nodetest.As[staffapi.Feed](site.Admin.Get("/admin/feed").Want(200)).Events))
	for _, delivery := range receiver.Deliveries() {
		expect.OK(t, d.Check("WebhookEvent", delivery.Body))
	}
	if d.Check("Tickets", []byte(`{"tickets": null}`)) == nil || d.Check("Event", receiver.Deliveries()[0].Body) == nil {
		t.Error("the check lets null for a list pass, or takes a test delivery for an event of the log")
	}
	if checked := slices.DeleteFunc(d.Routes(), func(route string) bool { return !d.Answered(route) }); len(checked) < 70 {
		t.Errorf("only %d routes gave a success: %v", len(checked), checked)
	}
}
