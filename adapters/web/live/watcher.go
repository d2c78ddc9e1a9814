package live

import (
	"errors"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"onsale/adapters/language"
	"onsale/domain"
)

// Limits of one socket.
const (
	maxBacklogBytes = 4 << 20 // unsent, before the client counts as too slow
	writeTimeout    = 10 * time.Second
	pingInterval    = 25 * time.Second // under a proxy's usual idle time-out
	silenceLimit    = 3 * pingInterval
)

// watcher is one socket. Its reader and its writer have a goroutine each.
type watcher struct {
	conn     *websocket.Conn
	language language.Language
	woken    chan struct{}

	mu      sync.Mutex
	backlog []*frame
	bytes   int
	goodbye []byte // a close frame's payload, once the socket is to end
}

func newWatcher(conn *websocket.Conn, l language.Language) *watcher {
	return &watcher{conn: conn, language: l, woken: make(chan struct{}, 1)}
}

// send never waits. A client that is too far behind loses its socket, and takes a
// snapshot when it connects again.
func (w *watcher) send(f *frame) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.goodbye != nil:
		return
	case w.bytes > maxBacklogBytes:
		w.backlog, w.goodbye = nil, websocket.FormatCloseMessage(websocket.CloseTryAgainLater, "too_slow")
		_ = w.conn.NetConn().SetWriteDeadline(time.Now()) // frees a write that is stuck
	default:
		w.backlog, w.bytes = append(w.backlog, f), w.bytes+f.size
	}
	w.wake()
}

// end closes the socket once its backlog is sent.
func (w *watcher) end(code int, reason string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.goodbye == nil {
		w.goodbye = websocket.FormatCloseMessage(code, reason)
	}
	w.wake()
}

// refuse tells the client why, and ends the socket.
func (w *watcher) refuse(err error) {
	detail := err.Error()
	if r, ok := errors.AsType[*domain.Refusal](err); ok {
		detail, _ = w.language.Say(r.Message)
	}
	w.send(newFrame(refusal{Type: "error", Code: domain.CodeOf(err), Detail: detail}))
	w.end(websocket.ClosePolicyViolation, string(domain.CodeOf(err)))
}

func (w *watcher) wake() {
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

func (w *watcher) serve(h *Hub, ch *channel, s Session) {
	written := make(chan struct{})
	go func() {
		defer close(written)
		w.write(h.closing)
		_ = w.conn.Close() // which ends the reader too
	}()
	admitted := newAdmission(s, h.now, w)
	if err := w.read(h, ch, s.FanID, admitted); domain.CodeOf(err) != "" {
		w.refuse(err)
	}
	w.end(websocket.CloseNormalClosure, "")
	ch.unwatch(w)
	admitted.stop()
	<-written
}

func (w *watcher) read(h *Hub, ch *channel, fanID string, admitted *admission) error {
	heard := func(string) error { return w.conn.SetReadDeadline(time.Now().Add(silenceLimit)) }
	w.conn.SetPongHandler(heard)
	for {
		if err := heard(""); err != nil {
			return err
		}
		_, message, err := w.conn.NextReader()
		if err != nil {
			return err
		}
		r, err := readRequest(message, int(ch.maxRequestBytes.Load()))
		if err != nil {
			return err
		}
		if err := admitted.present(r.Pass); err != nil {
			return err
		}
		seats, err := ch.countSeats(r.Sections)
		if err == nil {
			err = h.requests.Wait(ch.ctx, fanID, 1+seats/seatsPerRequest)
		}
		if err != nil {
			return err
		}
		ch.watch(w, r.Sections)
	}
}

func (w *watcher) write(closing <-chan struct{}) {
	ping := time.NewTicker(pingInterval)
	defer ping.Stop()
	for {
		select {
		case <-w.woken:
		case <-closing:
			w.end(websocket.CloseServiceRestart, "reconnect")
		case <-ping.C:
			if w.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout)) != nil {
				return
			}
		}
		w.mu.Lock()
		frames, goodbye := w.backlog, w.goodbye
		w.backlog, w.bytes = nil, 0
		w.mu.Unlock()

		_ = w.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) // it only stores the time
		for _, f := range frames {
			if w.conn.WritePreparedMessage(f.message) != nil {
				return
			}
		}
		if goodbye != nil {
			_ = w.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
			return
		}
	}
}
