package bench

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// A sale is a show in mid-sale, on a server in a process of its own. That sends no mail.
type sale struct {
	*nodetest.Site
	server *nodetest.Process
	meter  *meter

	id, public, admin string // the show's id, and its two paths
	sections          []string
	category          string
	fans              []*nodetest.Client
	orders            []web.Order // paid, one for each of fans
	free              [][]string  // pairs of neighbours
	spare             []string    // a free seat of each section, which no order will take
}

// openHall has 1,200 seats in four sections, and 120 paid orders.
func openHall(b *testing.B) *sale {
	c, plan := nodetest.Config(b), "section,row,start,end,category\n"
	for i := range 4 * 15 {
		plan += fmt.Sprintf("%c,%d,1,20,%s\n", 'A'+i/15, 1+i%15, []string{"Gold", "Silver"}[i/30])
	}
	server := nodetest.Serve(b, c)
	return openSale(b, c, server, server.CreateShow(object{"plan": plan, "prices": object{"Gold": 9500, "Silver": 6500}}), 120)
}

// openStadium has 6,000 paid orders.
func openStadium(b *testing.B) *sale {
	c := nodetest.Config(b)
	server := nodetest.Serve(b, c)
	return openSale(b, c, server, stadiumOn(b, c, server), 6000)
}

// openSale sells pairs from all over the plan. A tenth of the buyers then offer a ticket to another, and half come in at the door.
func openSale(b *testing.B, c node.Config, server *nodetest.Process, id string, paid int) *sale {
	s := &sale{Site: server.Site, server: server, id: id, public: "/events/" + id, admin: "/admin/events/" + id, fans: server.Fans(paid), orders: make([]web.Order, paid)}
	s.Admin.Patch(s.admin, object{
		"fee": object{"amount": 150}, "tax": object{"percent": 20, "included": true}, "refunds_until": time.Now().Add(time.Hour),
	}).Want(http.StatusOK)
	s.findSeats()
	sold := make([][]string, paid)
	for i, step := 0, len(s.free)/paid; i < paid; i++ {
		sold[i], s.free[i*step] = s.free[i*step], nil
	}
	s.free = slices.DeleteFunc(s.free, func(pair []string) bool { return pair == nil })
	overHTTP(b, s.URL, paid, clients, func(conn *crowd.Conn, i int) error {
		order, token := &s.orders[i], s.fans[i].Token
		answer, err := post(conn, s.public+"/holds", token, holdBody(sold[i]), http.StatusCreated)
		if err == nil && json.Unmarshal(answer, order) == nil {
			answer, err = post(conn, "/orders/"+order.ID+"/pay", token, `{"payment_method":"sandbox_ok"}`, http.StatusOK)
		}
		if err != nil || json.Unmarshal(answer, order) != nil || len(order.Tickets) != 2 {
			return fmt.Errorf("buying gave %s (error: %w)", answer, err)
		}
		switch {
		case i%10 == 1:
			_, err = post(conn, "/tickets/"+order.Tickets[0].ID+"/transfer", token, `{"email":"`+s.fans[i-1].Email+`"}`, http.StatusCreated)
		case i%2 == 0:
			err = scan(conn, s.admin+"/entries", nodetest.AdminKey, order.Tickets[0].Code, "admitted")
		}
		return err
	})
	withStore(b, c, vacuum)
	s.meter = newMeter(b, c, server)
	return s
}

func (s *sale) findSeats() {
	seats := nodetest.As[web.SeatMap](s.Admin.Get(s.admin + "/seats").Want(http.StatusOK)).Seats
	s.category = seats[0].Category
	for pair := range slices.Chunk(seats, 2) {
		switch first := pair[0]; {
		case first.Access != "" || pair[1].Access != "":
		case !slices.Contains(s.sections, first.Section):
			s.sections, s.spare = append(s.sections, first.Section), append(s.spare, first.ID)
		default:
			s.free = append(s.free, []string{first.ID, pair[1].ID})
		}
	}
}

func (s *sale) takePair() (pair []string) {
	pair, s.free = s.free[0], s.free[1:]
	return pair
}

// held returns a new fan, and their unpaid order.
func (s *sale) held() (*nodetest.Client, web.Order) {
	fan := s.Fan()
	return fan, fan.MustHold(s.id, s.takePair()...)
}

// bought returns a new fan, and their paid order.
func (s *sale) bought() (*nodetest.Client, web.Order) {
	fan := s.Fan()
	return fan, fan.Buy(s.id, s.takePair()...)
}

// offered returns a new fan, and the path of the transfer that is on offer to them.
func (s *sale) offered() (*nodetest.Client, string) {
	from, order := s.bought()
	to := s.Fan()
	return to, "/transfers/" + memberOf(from.Post("/tickets/"+order.Tickets[0].ID+"/transfer", object{"email": to.Email}).Want(http.StatusCreated), "transfer_id")
}

// toggleSeats returns a change that blocks or frees one seat in each of n sections.
func (s *sale) toggleSeats(n int) func() {
	seats := s.spare[:min(n, len(s.spare))]
	return func() {
		action := "/seats/block"
		if first := nodetest.As[staffapi.Found](s.Admin.Post("/admin/search", object{"query": seats[0], "show_id": s.id})); first.Seats[0].Status == "blocked" {
			action = "/seats/unblock"
		}
		s.Admin.Post(s.admin+action, because(object{"seat_ids": seats})).Want(http.StatusOK)
	}
}

func (s *sale) version() int {
	return int(nodetest.As[staffapi.Overview](s.Admin.Get(s.admin + "/overview").Want(http.StatusOK)).Version)
}

// shortName is an order's name in the console.
func shortName(orderID string) string {
	_, rest, _ := strings.Cut(orderID, ".")
	return "Order " + rest[:6]
}

// vacuum does what autovacuum would within a minute.
func vacuum(ctx context.Context, store *node.Store) error {
	err := store.Runner().CatchUp(ctx)
	if err == nil {
		_, err = store.Pool.Exec(ctx, `VACUUM ANALYZE`)
	}
	return err
}
