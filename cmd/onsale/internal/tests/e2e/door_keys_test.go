package e2e

import (
	"net/url"
	"strings"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestAnOperatorSetsAScannerUpByALinkAndRevokesOnlyThatShowsDoorKeys(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, other := site.CreateShow(nil), site.CreateShow(nil)
	keys := "/admin/events/" + id + "/door/keys"
	setup := nodetest.As[staffapi.DoorSetup](site.Admin.Post(keys, nodetest.M{"name": "north-1", "gate": "North & East"}).Want(201))
	page, fragment, _ := strings.Cut(setup.SetupURL, "#")
	carried, err := url.ParseQuery(fragment)
	expect.OK(t, err)
	expect.Equal(t, "the page", page, site.URL+"/door")
	expect.Equal(t, "the fragment", carried, url.Values{"key": {setup.Key}, "show": {id}, "gate": {"North & East"}})
	wantText(t, setup.QR, "data:image/png;base64,iVBOR")
	site.Admin.Post(keys, nodetest.M{"name": "NORTH-1"}).Refused(422, "invalid_request")
	site.Admin.Post(keys, nodetest.M{"role": "operator"}).Refused(422, "invalid_request")
	site.Admin.Post("/admin/events/none/door/keys", nodetest.M{}).Refused(404, "not_found")

	scanner := site.Public.As(setup.Key)
	shows := nodetest.As[staffapi.Scanner](scanner.Get("/admin/door").Want(200)).Shows
	expect.Equal(t, "its shows", []any{len(shows), shows[0].ID, shows[0].Name}, []any{1, id, "The Tour"})
	keyed(t, site, domain.Support)
	site.Admin.Delete(keys+"/support").Refused(404, "not_found")
	site.Admin.Delete("/admin/events/"+other+"/door/keys/north-1").Refused(404, "not_found")
	site.Admin.Delete(keys + "/north-1").Want(204)
	expect.Eventually(t, "the key is refused", func() bool { return scanner.Get("/admin/door").Status == 403 })
	listed := nodetest.As[staffapi.DoorKeys](site.Admin.Get(keys).Want(200)).Keys
	expect.Equal(t, "the list", []any{len(listed), listed[0].Name, listed[0].RevokedAt != nil}, []any{1, "north-1", true})
	record := string(site.Admin.Get("/admin/actions?show=" + id).Body)
	wantText(t, record, "createDoorKey", "revokeDoorKey")
	expect.Equal(t, "the record has the key", strings.Contains(record, setup.Key), false)
}

func TestADoorKeyFromTheCommandLineSeesNoFanAndNoOrder(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	id, fan := site.CreateShow(nil), site.Fan()
	wantText(t, nodetest.Run(t, c, "keys", "create", "a", "--role", "support", "--show", id).Stderr, "only with --role door")
	wantText(t, nodetest.Run(t, c, "keys", "create", "a", "--role", "door", "--show", "none").Stderr, "none: ")
	scanner := site.Public.As(strings.TrimSpace(nodetest.MustRun(t, c, "keys", "create", "a", "--role", "door", "--show", id)))
	wantText(t, nodetest.MustRun(t, c, "keys", "list"), id)

	order, called := fan.Buy(id, "C-1-1"), 0
	for pattern, rule := range staffRules {
		method, path, _ := strings.Cut(strings.Replace(pattern, "{id}", id, 1), " ")
		for round := 0; rule.door && round < 2; round++ {
			var body any
			scan := nodetest.M{"code": order.Tickets[0].Code, "scan_id": strings.Repeat(path, round+1)}
			if strings.HasSuffix(path, "/uploads") {
				body = nodetest.M{"scans": []nodetest.M{scan}}
			} else if method == "POST" {
				body = scan
			}
			answer := string(scanner.Do(method, path, body).Want(200).Body)
			if called++; strings.Contains(answer, "@") || strings.Contains(answer, fan.FanID) || strings.Contains(answer, order.ID) {
				t.Errorf("%s tells of the fan: %s", pattern, answer)
			}
		}
	}
	expect.Equal(t, "calls", called, 10)
	scanner.Get("/orders/"+order.ID).Refused(403, "forbidden")
}
