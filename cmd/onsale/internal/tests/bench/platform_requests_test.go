package bench

import (
	"fmt"
	random "math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

// A platformPick is a show, and one of its paid orders if it has any.
type platformPick struct {
	ID, Name, Venue           string
	OrderID, FanID, SeatID    string
	Email                     string
	buyerToken, newcomerToken string
}

// pick chooses n shows at random among those that meet a condition. They are spread evenly over the sizes of halls, so that
// every store's choice has as many large ones.
func (p *platform) pick(b *testing.B, n int, condition string) []platformPick {
	b.Helper()
	rows, _ := p.Pool.Query(b.Context(), `
		WITH ranked AS (
			SELECT id, row_number() OVER (ORDER BY capacity, random()) AS rank, count(*) OVER () AS among
			FROM views.shows WHERE `+condition+`)
		SELECT s.id, name, venue, coalesce(o.id, ''), coalesce(fan_id, ''), coalesce(seat_ids[1], ''), coalesce(email, '')
		FROM generate_series(1, $1) AS n JOIN ranked ON rank = ceil((n - 0.5) * (SELECT among FROM ranked LIMIT 1) / $1)::bigint JOIN views.shows s USING (id)
		LEFT JOIN LATERAL (
			SELECT * FROM views.orders WHERE id > s.id || '.' AND id < s.id || '/' AND status = 'paid' ORDER BY random() LIMIT 1) o ON true
		LEFT JOIN personal.fans f ON f.id = o.fan_id::uuid ORDER BY random()`, n)
	picks, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (s platformPick, err error) {
		err = row.Scan(&s.ID, &s.Name, &s.Venue, &s.OrderID, &s.FanID, &s.SeatID, &s.Email)
		other, _ := platformFan(random.IntN(p.shows * platformFansPerShow))
		s.buyerToken, s.newcomerToken = p.signer.Fan(s.FanID, false), p.signer.Fan(other.String(), false)
		return s, err
	})
	if err != nil || len(picks) != n {
		b.Fatalf("picked %d of %d shows: %v", len(picks), n, err)
	}
	return picks
}

// Conditions on views.shows.
const (
	anyShow       = `true`
	announcedShow = `phases::text <> '{}'`
	showWithSales = `phases::text = '{}'`
	showOnSale    = showWithSales + ` AND starts_at > now() + interval '1 hour'`
)

// A platformRequest is sent once for each of some shows.
type platformRequest struct {
	name, shows string
	send        func(conn *crowd.Conn, s *platformPick) error
}

func sendWantingOK(conn *crowd.Conn, r crowd.Request) error {
	status, answer, err := conn.Do(r)
	if err == nil && status != 200 {
		err = fmt.Errorf("%s %s: %d %s", r.Method, r.Path, status, answer)
	}
	return err
}

// platformCall fills a pick into "METHOD PATH [BODY]". A path under /admin is sent with the operator's key, and any other as the buyer.
func platformCall(name, shows, template string) platformRequest {
	return platformRequest{name, shows, func(conn *crowd.Conn, s *platformPick) error {
		act, _, _ := strings.Cut(s.Name, ":")
		filled := strings.NewReplacer(
			"SHOW", s.ID, "ORDER", s.OrderID, "SEAT", s.SeatID, "EMAIL", s.Email, "ACT", act, "VENUE", url.QueryEscape(s.Venue), "MADEUP", uuid.NewString(),
			"SHORT", strings.TrimPrefix(s.OrderID+"......", s.ID+".")[:6], "GENRE", platformGenres[random.IntN(len(platformGenres))],
			"TODAY", time.Now().UTC().Format(time.DateOnly), "SOMEDAY", time.Now().Add(random.N(90*24*time.Hour)).UTC().Format(time.RFC3339),
		).Replace(template)
		method, rest, _ := strings.Cut(filled, " ")
		path, body, _ := strings.Cut(rest, " ")
		r := crowd.Request{Method: method, Path: path, Token: s.buyerToken, Body: []byte(body)}
		if s.FanID == "" {
			r.Token = s.newcomerToken
		}
		if strings.HasPrefix(path, "/admin/") {
			r.Token = nodetest.AdminKey
		}
		return sendWantingOK(conn, r)
	}}
}

func buyOnPlatform(conn *crowd.Conn, s *platformPick) error {
	answer, err := post(conn, "/events/"+s.ID+"/holds", s.newcomerToken, `{"best_available":{"quantity":1}}`, 201)
	if err != nil {
		return err
	}
	_, rest, _ := strings.Cut(string(answer), `"order_id":"`)
	orderID, _, _ := strings.Cut(rest, `"`)
	_, err = post(conn, "/orders/"+orderID+"/pay", s.newcomerToken, `{"payment_method":"sandbox_ok"}`, 200)
	return err
}

// platformRequests asks for pages of the catalogue of ten shows, which a search fills on both stores.
var platformRequests = []platformRequest{
	platformCall("the catalogue: from some day", anyShow, "GET /events?from=SOMEDAY&limit=10"),
	platformCall("  after some show", anyShow, "GET /events?after=SHOW&limit=10"),
	platformCall("  an act", anyShow, "GET /events?q=ACT&from=TODAY"),
	platformCall("  a venue", anyShow, "GET /events?venue=VENUE&from=SOMEDAY&limit=10"),
	platformCall("  a common word", anyShow, "GET /events?q=GENRE&from=SOMEDAY&limit=10"),
	platformCall("  words that no show has", anyShow, "GET /events?q=MADEUP"),
	platformCall("a show's page", anyShow, "GET /shows/SHOW"),
	platformCall("  its details", anyShow, "GET /events/SHOW"),
	platformCall("  its status", anyShow, "GET /events/SHOW/queue/status"),
	platformCall("  its checkpoint", anyShow, "GET /events/SHOW/checkpoint"),
	platformCall("  its plan", anyShow, "GET /events/SHOW/plan"),
	platformCall("  its seats", showOnSale, "GET /events/SHOW/seats"),
	platformCall("  its presales", announcedShow, "GET /events/SHOW/presales"),
	platformCall("  a made-up one", anyShow, "GET /shows/MADEUP"),
	{"holding and paying", showOnSale, buyOnPlatform},
	platformCall("a fan's orders", showWithSales, "GET /orders"),
	platformCall("  in a show", showWithSales, "GET /orders?show=SHOW"),
	platformCall("  in a show with a room", announcedShow, "GET /orders?show=SHOW"),
	platformCall("  one order", showWithSales, "GET /orders/ORDER"),
	platformCall("  its receipt", showWithSales, "GET /orders/ORDER/receipt"),
	platformCall("  tickets", showWithSales, "GET /tickets"),
	platformCall("staff: a show's overview", anyShow, "GET /admin/events/SHOW/overview"),
	platformCall("  its sales curve", showWithSales, "GET /admin/events/SHOW/sales"),
	platformCall("  its settlement", showWithSales, "GET /admin/events/SHOW/settlement"),
	platformCall("  its buyers", showWithSales, "GET /admin/events/SHOW/buyers"),
	platformCall("  its orders", showWithSales, "POST /admin/events/SHOW/orders/search {}"),
	platformCall("  its orders, exported", showWithSales, "GET /admin/exports/orders?show=SHOW"),
	platformCall("  its door's list", showWithSales, "GET /admin/events/SHOW/door/list"),
	platformCall("  a seat's history", showWithSales, "GET /admin/events/SHOW/seats/SEAT/history"),
	platformCall("  an order", showWithSales, "GET /admin/orders/ORDER"),
	platformCall("  a search by address", showWithSales, `POST /admin/search {"query":"EMAIL"}`),
	platformCall("  by the start of an order's id", showWithSales, `POST /admin/search {"query":"SHORT"}`),
	platformCall("  a correction", showOnSale, `PATCH /admin/events/SHOW {"hold_seconds":590}`),
	platformCall("  actions in a show", anyShow, "GET /admin/actions?show=SHOW"),
	platformCall("  what waits for review", anyShow, "GET /admin/reviews"),
	platformCall("  a scanner's shows", anyShow, "GET /admin/door"),
	platformCall("  the feed", anyShow, "GET /admin/feed?limit=10"),
	platformCall("readiness", anyShow, "GET /readyz"),
}
