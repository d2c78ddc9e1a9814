// Package live pushes the seat map to fans over WebSockets. A change is encoded
// once for all who watch its section, and a slow client is dropped: nobody waits
// for it.
package live

import (
	"context"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"onsale/adapters/internal/ratelimit"
	"onsale/adapters/language"
	"onsale/domain"
	"onsale/domain/show"
	"onsale/readmodels"
)

// MaxSocketsPerFan is how many sockets one fan may have open on a node.
const MaxSocketsPerFan = 4

// How often one fan may connect to a node, and ask for sections over all their sockets: a
// burst, and then one at each interval. A page asks at most seven times a second.
const (
	connectBurst, connectInterval = 150, time.Second
	requestBurst, requestInterval = 60, time.Second / 10
	seatsPerRequest               = 25_000 // a request counts once more for each so many seats
)

// SeatMaps finds a show's map.
type SeatMaps interface {
	SeatMap(ctx context.Context, showID string) (*readmodels.SeatMap, error)
}

// Hub holds a node's sockets.
type Hub struct {
	maps SeatMaps
	now  func() time.Time

	connects, requests *ratelimit.Limiter

	ctx  context.Context // ends with Close
	stop context.CancelFunc

	mu       sync.Mutex
	channels map[string]*channel // by phase, while anyone is connected
	sockets  map[string]int      // by fan
	open     int
	running  sync.WaitGroup
}

// NewHub takes the clock that decides when a hold or a pass has lapsed.
func NewHub(maps SeatMaps, now func() time.Time) *Hub {
	ctx, stop := context.WithCancel(context.Background())
	return &Hub{
		maps: maps, now: now, channels: map[string]*channel{}, sockets: map[string]int{}, ctx: ctx, stop: stop,
		connects: ratelimit.New(connectBurst, connectInterval), requests: ratelimit.New(requestBurst, requestInterval),
	}
}

// Session is one fan's connection to one phase of a show.
type Session struct {
	PhaseID, FanID string
	Language       language.Language // of an error frame
	// Upgrade makes the socket. If it fails, it has answered the client itself.
	Upgrade func() (*websocket.Conn, error)
	// Admit checks the pass in each of the client's messages, and says until when
	// it holds. The zero time means that none is needed.
	Admit func(pass string) (until time.Time, err error)
}

// Open upgrades the connection and serves it in the background, so that the
// request's memory is not held for as long as the socket. It returns a refusal
// only if it has not called Upgrade.
func (h *Hub) Open(ctx context.Context, s Session) error {
	if !h.connects.Allow(s.FanID) {
		return domain.RefuseFor(connectInterval, "you are connecting too often; keep one socket open, and send it the sections that you want")
	}
	m, err := h.maps.SeatMap(ctx, show.Of(s.PhaseID))
	if err == nil {
		err = checkNotOver(m, show.PresaleOf(s.PhaseID), h.now())
	}
	if err != nil {
		return err
	}
	ch, err := h.enter(s, m)
	if err != nil {
		return err
	}
	conn, err := s.Upgrade()
	if err != nil {
		h.leave(s, ch)
		return nil //nolint:nilerr // Upgrade has answered the client
	}
	s.Upgrade = nil
	go func() {
		defer h.leave(s, ch)
		newWatcher(conn, s.Language).serve(h, ch, s)
	}()
	return nil
}

func (h *Hub) enter(s Session, m *readmodels.SeatMap) (*channel, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() != nil {
		return nil, domain.Refuse(domain.Unavailable, "the server is stopping; connect again")
	}
	if h.sockets[s.FanID] >= MaxSocketsPerFan {
		return nil, domain.Refuse(domain.RateLimited, "you have %d live maps open already; close one first", MaxSocketsPerFan)
	}
	ch := h.channels[s.PhaseID]
	if ch == nil {
		ch = newChannel(s.PhaseID, m, h.now)
		h.channels[s.PhaseID] = ch
		h.running.Go(func() { ch.run(h.maps) })
	}
	h.sockets[s.FanID]++
	h.open++
	ch.connected++
	h.running.Add(1)
	return ch, nil
}

func (h *Hub) leave(s Session, ch *channel) {
	defer h.running.Done()
	h.mu.Lock()
	defer h.mu.Unlock()
	h.open--
	if h.sockets[s.FanID]--; h.sockets[s.FanID] == 0 {
		delete(h.sockets, s.FanID)
	}
	if ch.connected--; ch.connected == 0 {
		delete(h.channels, s.PhaseID)
		ch.stop()
	}
}

// Sockets counts the open sockets.
func (h *Hub) Sockets() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.open
}

// Close asks every client to connect again, and returns when all are gone.
func (h *Hub) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.running.Wait()
}
