package e2e

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"net/url"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/door"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// offlineList is a scanner's copy, read as the manual says.
type offlineList struct {
	version string
	seats   map[string]string // by hash: the labels, and whether someone is inside
}

func hashOfCode(code string) string {
	sum := sha256.Sum256([]byte(code))
	return base64.RawURLEncoding.EncodeToString(sum[:])[:14]
}

func (l *offlineList) refresh(scanner *nodetest.Client, showID string) readmodels.DoorList {
	list := nodetest.As[readmodels.DoorList](scanner.Get("/admin/events/" + showID + "/door/list?since=" + url.QueryEscape(l.version)).Want(200))
	if l.version = list.Version; list.Full {
		l.seats = map[string]string{}
	}
	size := list.HashLength
	for removed := list.Removed; removed != ""; removed = removed[size:] {
		delete(l.seats, removed[:size])
	}
	for _, g := range list.Groups {
		for _, hashes := range g.Hashes {
			for n, number := range g.Numbers {
				l.seats[hashes[n*size:(n+1)*size]] = fmt.Sprintf("%s-%s-%s %c", g.Section, g.Row, number, g.Inside[n])
			}
		}
	}
	return list
}

func TestAnOfflineListFollowsTheTicketsAndYieldsNoneOfThem(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	id, fan := site.CreateShow(nil), site.Fan()
	scanner, order := site.Scanner(id), fan.Buy(id, "C-1-1", "C-1-2", "C-1-3", "C-1-4")
	var list offlineList
	list.refresh(scanner, id)
	expect.Equal(t, "a listed ticket", list.seats[hashOfCode(order.Tickets[1].Code)], "C-1-2 0")
	text := string(scanner.Get("/admin/events/" + id + "/door/list").Body)
	for _, secret := range []string{order.ID, fan.FanID, fan.Email, order.Tickets[0].Code[len(order.Tickets[0].Code)-16:]} {
		expect.Equal(t, "the list has "+secret, strings.Contains(text, secret), false)
	}
	for hash := range list.seats {
		for _, made := range []string{hash, "TEST:" + order.Tickets[0].ID + ":" + hash} {
			expect.Equal(t, "a code made of a hash", scanner.Scan(id, made, "North").Scanned().Result, door.Unknown)
		}
	}
	same := list.refresh(scanner, id)
	expect.Equal(t, "asking again", []any{same.Full, len(same.Groups)}, []any{false, 0})

	scanner.Scan(id, order.Tickets[0].Code, "North").Scanned()
	site.Admin.Post("/admin/orders/"+order.ID+"/move", nodetest.M{"from": []string{"C-1-1"}, "to": []string{"C-2-1"}, "reason": "a pillar"}).Want(200)
	site.Admin.Post("/admin/orders/"+order.ID+"/refunds", nodetest.M{"seat_ids": []string{"C-1-2"}, "reason": "ill"}).Want(201)
	scanner.Scan(id, order.Tickets[2].Code, "North").Scanned()
	want := map[string]string{hashOfCode(site.Fan().Buy(id, "C-1-1").Tickets[0].Code): "C-1-1 0"}
	for _, ticket := range fan.Order(order.ID).Tickets {
		want[hashOfCode(ticket.Code)] = ticket.SeatID + map[bool]string{true: " 0", false: " 1"}[ticket.SeatID == "C-1-4"]
	}
	expect.Equal(t, "the changes come alone", list.refresh(scanner, id).Full, false)
	expect.Equal(t, "the amended list", list.seats, want)

	site.Stop()
	nodetest.MustRun(t, c, "signing-keys", "add", "tickets")
	nodetest.MustRun(t, c, "signing-keys", "use", "tickets")
	site = nodetest.Start(t, c)
	for _, ticket := range fan.On(site).Order(order.ID).Tickets {
		want[hashOfCode(ticket.Code)] = ticket.SeatID + map[bool]string{true: " 0", false: " 1"}[ticket.SeatID == "C-1-4"]
	}
	expect.Equal(t, "a new key gives a full list", list.refresh(scanner.On(site), id).Full, true)
	expect.Equal(t, "its hashes", len(list.seats), 8)
	maps.DeleteFunc(list.seats, func(hash, _ string) bool { return want[hash] == "" })
	expect.Equal(t, "the codes of both keys", list.seats, want)
}

func TestATestTicketNeitherAdmitsNorIsListedWhereMoneyIsReal(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	rehearsal := nodetest.Start(t, c)
	id := rehearsal.CreateShow(nil)
	code := rehearsal.Fan().Buy(id, "C-1-1").Tickets[0].Code
	live := newStripeShop(t, c)
	expect.Equal(t, "the result", live.Admin.Scan(id, code, "North").Scanned().Result, door.TestTicket)
	expect.Equal(t, "the list", len(new(offlineList).refresh(live.Admin, id).Groups), 0)
}

func TestUploadsRecordDoubleEntriesAndVoidTicketsOnceHoweverOftenTheyAreSent(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		site := nodetest.Start(t, c)
		id := site.CreateShow(nil)
		scanner, order := site.Scanner(id), site.Fan().Buy(id, "C-1-1", "C-1-2", "C-1-3")
		site.Admin.Post("/admin/orders/"+order.ID+"/refunds", nodetest.M{"seat_ids": []string{"C-1-2"}, "reason": "ill"}).Want(201)
		wrongClock := time.Date(1999, 1, 1, 0, 0, 0, 0, time.UTC)
		upload := func(gate string, scans ...nodetest.M) (results []door.Result) {
			for n, scan := range scans {
				scan["scan_id"], scan["gate"], scan["scanned_at"] = fmt.Sprint(gate, n), gate, wrongClock
			}
			for _, r := range nodetest.As[staffapi.ScanResults](scanner.Post("/admin/events/"+id+"/door/uploads", nodetest.M{"scans": scans}).Want(200)).Results {
				results = append(results, r.Result)
			}
			return results
		}
		in := func(n int) nodetest.M { return nodetest.M{"code": order.Tickets[n].Code} }
		out := func(n int) nodetest.M { return nodetest.M{"code": order.Tickets[n].Code, "direction": "out"} }
		for range 2 {
			expect.Equal(t, "North's", upload("North", in(0), out(2), in(2), out(2), in(2), nodetest.M{"code": "junk"}),
				[]door.Result{door.Admitted, door.NotInside, door.Admitted, door.Left, door.Admitted, door.Unknown})
			expect.Equal(t, "South's", upload("South", in(0)), []door.Result{door.AlreadyUsed})
			expect.Equal(t, "West's", upload("West", in(1)), []door.Result{door.Void})
		}
		counted := attendance(site, id)
		expect.Equal(t, "events, seats inside and irregular entries", []int{int(counted.Version), counted.Inside, counted.IrregularCount}, []int{7, 3, 2})
		void, double := counted.Irregular[0], counted.Irregular[1]
		expect.Equal(t, "the void one", []any{void.Kind, void.SeatID}, []any{door.VoidEntry, "C-1-2"})
		expect.Equal(t, "the double one", []any{double.Kind, double.Gate, double.First.Gate, double.OrderID, double.ScannedAt}, []any{door.DoubleEntry, "South", "North", order.ID, wrongClock})
		if time.Since(double.At).Abs() > time.Hour {
			t.Errorf("the entry is dated %s", double.At)
		}
	})
}
