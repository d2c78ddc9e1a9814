package e2e

import (
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

func TestBadInputIsRefusedClearlyAndChangesNothing(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan, other := site.CreateShow(nil), site.Fan(), site.Fan()
	paid, held := fan.Buy(id, "C-1-1"), fan.MustHold(id, "C-1-2")
	admin, holds, refunds := site.Admin, "/events/"+id+"/holds", "/admin/orders/"+paid.ID+"/refunds"
	create := func(changes M) nodetest.Answer { return admin.Post("/admin/events", nodetest.ShowBody(changes)) }
	keyed, dayAhead := admin.With("Idempotency-Key", "k"), "2100-01-01T00:00:00+24:00"
	before, err := site.Node.Log.End(t.Context())
	if err != nil {
		t.Fatal(err)
	}

	for name, c := range map[string]struct {
		answer       nodetest.Answer
		status       int
		code, detail string
	}{
		"broken JSON":               {other.Post(holds, `{"seat_ids": [`), 400, "malformed_request", "JSON"},
		"no body":                   {other.Post(holds, nil), 400, "malformed_request", "body"},
		"deep nesting":              {other.Post(holds, strings.Repeat("[", 30_000)), 422, "invalid_request", "expected object"},
		"a misspelt field":          {other.Post(holds, M{"seat_ids": []string{"C-2-1"}, "seats": 1}), 422, "invalid_request", "seats"},
		"a number for a seat":       {other.Post(holds, M{"seat_ids": []int{1}}), 422, "invalid_request", "seat_ids[0]"},
		"no seat":                   {other.Hold(id), 422, "invalid_request", "seat"},
		"an unknown seat":           {other.Hold(id, "C-2-1", "Z-9-9"), 422, "unknown_seat", "Z-9-9"},
		"a seat twice":              {other.Hold(id, "C-2-1", "C-2-1"), 422, "repeated_seat", "C-2-1"},
		"a huge body":               {other.Hold(id, strings.Repeat("x", 600<<10)), 413, "too_large", "too large"},
		"an unknown show":           {other.Hold("nothing", "C-2-1"), 404, "not_found", "show"},
		"a NUL for a show":          {other.Get("/events/%00"), 404, "not_found", "show"},
		"an unknown section":        {other.Get("/events/" + id + "/seats?section=Z"), 404, "not_found", "Z"},
		"another fan's order":       {other.Get("/orders/" + held.ID), 404, "not_found", "order"},
		"paying another's order":    {other.Pay(held.ID, "sandbox_ok"), 404, "not_found", "order"},
		"releasing another's order": {other.Delete("/orders/" + held.ID), 404, "not_found", "order"},
		"another fan's ticket":      {other.Get(paid.Tickets[0].QR), 404, "not_found", "ticket"},
		"an unknown payment method": {fan.Pay(held.ID, "cash"), 422, "invalid_request", "sandbox_ok"},
		"no token":                  {site.Public.Hold(id, "C-2-1"), 401, "unauthenticated", "Bearer"},
		"a forged token":            {site.Public.As(other.Token+"x").Hold(id, "C-2-1"), 403, "forbidden", "token"},
		"a staff key for a token":   {admin.Hold(id, "C-2-1"), 403, "forbidden", "token"},
		"a token for a staff key":   {fan.Post(refunds, M{"reason": "x"}), 403, "forbidden", "staff key"},
		"a write from another site": {fan.With("Origin", "https://elsewhere.example").Hold(id, "C-2-1"), 403, "cross_site", "another site"},
		"an unknown route":          {fan.Get("/nothing"), 404, "not_found", "route"},
		"a wrong method":            {fan.Delete(holds), 405, "method_not_allowed", "POST"},
		"a NUL in a search":         {site.Public.Get("/events?name=%00"), 422, "invalid_request", "name"},
		"a word for a date":         {site.Public.Get("/events?from=soon"), 422, "invalid_request", "from"},

		"an id in use":              {create(M{"id": id}), 409, "show_exists", "id"},
		"an id with a slash":        {create(M{"id": "a/b"}), 422, "invalid_request", "id"},
		"a NUL in a name":           {create(M{"name": "a\x00b"}), 422, "invalid_request", "name"},
		"an unknown currency":       {create(M{"currency": "EURO"}), 422, "invalid_request", "EURO"},
		"an unknown zone":           {create(M{"time_zone": "Mars/Olympus"}), 422, "invalid_request", "Mars"},
		"a time with no offset":     {create(M{"starts_at": "2100-10-31T03:30:00"}), 422, "invalid_request", "starts_at"},
		"a price with decimals":     {create(M{"prices": M{"Gold": 95.5}}), 422, "invalid_request", "prices"},
		"a negative price":          {create(M{"prices": M{"Gold": -1}}), 422, "invalid_request", "Gold"},
		"an unpriced category":      {create(M{"prices": M{}}), 422, "invalid_request", "Gold"},
		"blocking an unknown seat":  {create(M{"blocked": M{"seat_ids": []string{"Z-1-1"}}}), 422, "invalid_request", "Z-1-1"},
		"a plan over 500,000 seats": {create(M{"plan": nodetest.Plan(501, 1000)}), 422, "invalid_request", "500"},
		"a seat twice in a plan":    {create(M{"plan": "section,row,seat,category\nC,1,1,Gold\nC,1,1,Gold\n"}), 422, "invalid_request", "line 3"},
		"a hold of no seconds":      {admin.Patch("/admin/events/"+id, M{"hold_seconds": 0}), 422, "invalid_request", "hold_seconds"},
		"another currency":          {admin.Patch("/admin/events/"+id, M{"currency": "USD"}), 422, "invalid_request", "currency"},
		"a day's offset, corrected": {keyed.Patch("/admin/events/"+id, M{"starts_at": dayAhead}), 422, "invalid_request", "offset"},
		"a day's offset for a room": {keyed.Patch("/admin/events/"+id+"/room", M{"opens_at": dayAhead}), 422, "invalid_request", "offset"},
		"a time past the year 9999": {keyed.Post("/admin/events", nodetest.ShowBody(M{"starts_at": "9999-12-31T23:59:59-24:00"})), 422, "invalid_request", "starts_at"},
		"correcting no show":        {admin.Patch("/admin/events/nothing", M{"name": "x"}), 404, "not_found", "show"},

		"a refund of no seats":      {admin.Post(refunds, M{"seat_ids": []string{}, "reason": "x"}), 422, "invalid_request", "seat"},
		"a refund of another seat":  {admin.Post(refunds, M{"seat_ids": []string{"C-5-5"}, "reason": "x"}), 422, "unknown_seat", "row 5, seat 5"},
		"a refund with no reason":   {admin.Post(refunds, M{"reason": " "}), 422, "invalid_request", "reason"},
		"a refund of a hold":        {admin.Post("/admin/orders/"+held.ID+"/refunds", M{"reason": "x"}), 409, "not_paid", "held"},
		"a refund of no order":      {admin.Post("/admin/orders/"+id+".%00/refunds", M{"reason": "x"}), 404, "not_found", "order"},
		"the history of no seat":    {admin.Get("/admin/events/" + id + "/seats/Z/history"), 404, "not_found", "C-1-1"},
		"a map beyond the stream":   {admin.Get("/admin/events/" + id + "/seats?at_version=99999"), 422, "invalid_request", "ends at"},
		"an address with no domain": {admin.Post("/admin/fans/tokens", M{"emails": []string{"a@example.com", "b"}}), 422, "invalid_request", "emails[1]"},
	} {
		t.Log(name)
		wantText(t, c.answer.Refused(c.status, c.code).Detail, c.detail)
	}
	if after, err := site.Node.Log.End(t.Context()); err != nil || after != before {
		t.Errorf("the log moved from %q to %q (error: %v)", before, after, err)
	}
}

func TestOnlyOurOwnOriginsOpenTheLiveMap(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	c.PublicURL = "https://tickets.example.com"
	site := nodetest.Start(t, c)
	id, fan := site.CreateShow(nil), site.Fan()
	// The Host header is the node's own address, as a proxy that rewrites it would send.
	fan.With("Origin", c.PublicURL).Watch(id, "C").Next("snapshot")
	_, foreign := fan.With("Origin", "https://elsewhere.example").Dial(id)
	foreign.Refused(403, "cross_site")
	_, stranger := site.Public.Dial(id)
	stranger.Refused(401, "unauthenticated")
}

func TestOpenAPIDescribesTheContractsRoutes(t *testing.T) {
	t.Parallel()
	spec := nodetest.As[struct {
		OpenAPI string
		Paths   map[string]M
	}](nodetest.Start(t, nodetest.Config(t)).Public.Get("/openapi.json").Want(200))
	expect.Equal(t, "version", spec.OpenAPI, "3.1.0")
	for _, route := range []string{
		"get /events", "get /events/{id}", "get /events/{id}/seats", "post /events/{id}/holds", "get /events/{id}/live",
		"get /orders/{id}", "post /orders/{id}/pay", "delete /orders/{id}", "get /healthz", "get /readyz",
		"post /admin/events", "patch /admin/events/{id}", "post /admin/tickets/check", "post /admin/fans/tokens",
		"get /admin/events/{id}/seats/{seat}/history", "get /admin/events/{id}/seats", "post /admin/orders/{id}/refunds",
	} {
		if method, path, _ := strings.Cut(route, " "); spec.Paths[path][method] == nil {
			t.Errorf("%s is not described", route)
		}
	}
}
