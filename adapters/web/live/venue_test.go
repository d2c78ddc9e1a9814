package live_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"onsale/adapters/web/live"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const patience = 30 * time.Second

// venue serves a map of the sections A and B over real sockets. Its clock stands
// still until a test moves it. A pass is the time that it has left, or empty, unless
// the venue refuses all.
type venue struct {
	t       *testing.T
	hub     *live.Hub
	close   func()
	seatMap *readmodels.SeatMap
	plan    *seating.Plan
	url     string
	seconds atomic.Int64
	refusal atomic.Value // a domain.Code
	admits  atomic.Int64
}

func newVenue(t *testing.T, seatsPerSection int, row string) *venue {
	t.Parallel()
	v := &venue{t: t, seatMap: readmodels.NewSeatMap()}
	seats := make([]seating.Seat, 2*seatsPerSection)
	for i := range seats {
		seats[i] = seating.Seat{Section: "AB"[i/seatsPerSection:][:1], Row: row, Number: fmt.Sprint(i), Category: "Gold", Blocked: i == 0}
	}
	v.apply(&show.PlanPartStored{Seats: seats})
	v.apply(&show.Created{})
	v.plan, v.hub = v.seatMap.Listing().Plan, live.NewHub(v, v.now)
	server := httptest.NewServer(v)
	v.url, v.close = "ws"+strings.TrimPrefix(server.URL, "http"), sync.OnceFunc(v.hub.Close)
	t.Cleanup(func() { server.Close(); v.close() })
	return v
}

func (v *venue) now() time.Time { return time.Unix(1e9+v.seconds.Load(), 0) }

func (v *venue) SeatMap(context.Context, string) (*readmodels.SeatMap, error) { return v.seatMap, nil }

func (v *venue) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := v.hub.Open(r.Context(), live.Session{
		PhaseID: "s", FanID: r.URL.Path,
		Upgrade: func() (*websocket.Conn, error) {
			conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
			if err == nil {
				v.shrinkBuffers(conn)
			}
			return conn, err
		},
		Admit: func(pass string) (time.Time, error) {
			v.admits.Add(1)
			if code, refusing := v.refusal.Load().(domain.Code); refusing {
				return time.Time{}, domain.Refuse(code, "no")
			}
			if pass == "" {
				return time.Time{}, nil
			}
			left, err := time.ParseDuration(pass)
			if err != nil {
				return time.Time{}, domain.Refuse("bad_pass", "this is no pass")
			}
			return v.now().Add(left), nil
		},
	})
	if err != nil {
		w.Header().Set("Refusal", string(domain.CodeOf(err)))
		w.WriteHeader(http.StatusConflict)
	}
}

// shrinkBuffers lets a test fill the kernel's buffers, whatever the machine's defaults.
func (v *venue) shrinkBuffers(conn *websocket.Conn) {
	tcp, _ := conn.NetConn().(*net.TCPConn)
	if err := errors.Join(tcp.SetReadBuffer(128<<10), tcp.SetWriteBuffer(128<<10)); err != nil {
		v.t.Error(err)
	}
}

func (v *venue) apply(e domain.Event) { expect.OK(v.t, v.seatMap.Apply(domain.Fact{Event: e})) }

// move puts the seats from first up to end into a status. A hold lasts a second.
func (v *venue) move(to show.Status, first, end int) {
	var seats show.OrderSeats
	for _, seat := range v.plan.Seats[first:end] {
		seats.SeatIDs = append(seats.SeatIDs, seat.ID)
	}
	v.apply(map[show.Status]domain.Event{
		show.Available: &show.HoldReleased{OrderSeats: seats},
		show.Held:      &show.SeatsHeld{OrderSeats: seats, HeldUntil: v.now().Add(time.Second)},
		show.Paying:    &show.PaymentStarted{OrderSeats: seats},
		show.Sold:      &show.TicketsIssued{OrderSeats: seats},
	}[to])
}

// letters is a section as fans should see it now.
func (v *venue) letters(section string) string {
	n, _ := v.plan.SectionIndex(section)
	var letters []byte
	for _, status := range v.seatMap.Snapshot(v.now(), nil).Seats[v.plan.Sections[n].First:v.plan.Sections[n].End] {
		letters = append(letters, "ahhsb"[status])
	}
	return string(letters)
}

// client keeps a map as a page would.
type client struct {
	*venue
	conn      *websocket.Conn
	sections  map[string][]byte
	available map[string]int
	received  int // bytes
}

func (v *venue) dial(fan string) (*client, domain.Code) {
	conn, response, err := websocket.DefaultDialer.Dial(v.url+"/"+fan, nil)
	if errors.Is(err, websocket.ErrBadHandshake) {
		return nil, domain.Code(response.Header.Get("Refusal"))
	}
	expect.OK(v.t, err)
	expect.OK(v.t, response.Body.Close())
	v.t.Cleanup(func() { _ = conn.Close() })
	v.shrinkBuffers(conn)
	return &client{venue: v, conn: conn, sections: map[string][]byte{}, available: map[string]int{}}, ""
}

func (v *venue) watch(fan string, sections ...string) *client {
	v.t.Helper()
	c, refusal := v.dial(fan)
	expect.Equal(v.t, "refusal", refusal, "")
	c.ask("", sections...)
	return c
}

func (c *client) ask(pass string, sections ...string) {
	expect.OK(c.t, c.conn.WriteJSON(map[string]any{"pass": pass, "sections": sections}))
}

type message struct {
	Type, Section, Code string
	Seats               json.RawMessage
	Available           map[string]int
}

func (c *client) read() (m message, err error) {
	c.t.Helper()
	expect.OK(c.t, c.conn.SetReadDeadline(time.Now().Add(patience)))
	_, data, err := c.conn.ReadMessage()
	if err != nil {
		return m, err
	}
	c.received += len(data)
	expect.OK(c.t, json.Unmarshal(data, &m))
	maps.Copy(c.available, m.Available)
	switch m.Type {
	case "snapshot":
		c.sections[m.Section] = []byte(strings.Trim(string(m.Seats), `"`))
	case "delta":
		var changed map[string]string
		expect.OK(c.t, json.Unmarshal(m.Seats, &changed))
		n, _ := c.plan.SectionIndex(m.Section)
		for id, status := range changed {
			i, _ := c.plan.Index(id)
			letter := &c.sections[m.Section][i-c.plan.Sections[n].First]
			if *letter == status[0] {
				c.t.Fatalf("a delta makes seat %s %s, which it was already", id, status)
			}
			*letter = status[0]
		}
	}
	return m, nil
}

// next returns the next message of a type.
func (c *client) next(messageType string) message {
	c.t.Helper()
	for {
		m, err := c.read()
		if expect.OK(c.t, err); m.Type == messageType {
			return m
		}
	}
}

// catchUp reads until the client has the sections as the server does.
func (c *client) catchUp(sections ...string) {
	c.t.Helper()
	for _, section := range sections {
		for want := c.letters(section); string(c.sections[section]) != want; {
			if _, err := c.read(); err != nil {
				c.t.Fatalf("section %s is %.99s, want %.99s: %v", section, c.sections[section], want, err)
			}
		}
	}
}

func (c *client) wantClosed(code int, reason string) {
	c.t.Helper()
	var err error
	for err == nil {
		_, err = c.read()
	}
	expect.Equal(c.t, "the socket's end", err.Error(), (&websocket.CloseError{Code: code, Text: reason}).Error())
}
