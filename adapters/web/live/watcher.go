package live

import (
	"context"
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

// watcher is one socket. Its reader has a goroutine, and its writer has one while there is something to write.
type watcher struct {
	conn     *websocket.Conn
	language language.Language
	pings    *time.Timer
	closed   chan struct{}

	mu      sync.Mutex
	backlog []*frame
	bytes   int
	goodbye []byte // a close frame's payload, once the socket is to end
	writing bool   // stays set once the socket is closed
}

func newWatcher(conn *websocket.Conn, l language.Language) *watcher {
	w := &watcher{conn: conn, language: l, closed: make(chan struct{})}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pings = time.AfterFunc(pingInterval, w.ping)
	return w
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

// wake needs w.mu.
func (w *watcher) wake() {
	if !w.writing {
		w.writing = true
		go w.write()
	}
}

func (w *watcher) serve(h *Hub, ch *channel, s Session) {
	defer context.AfterFunc(h.ctx, func() { w.end(websocket.CloseServiceRestart, "reconnect") })()
	defer w.pings.Stop()
	admitted := newAdmission(s, h.now, w)
	if err := w.read(h, ch, s.FanID, admitted); domain.CodeOf(err) != "" {
		w.refuse(err)
	}
	w.end(websocket.CloseNormalClosure, "")
	ch.unwatch(w)
	admitted.stop()
	<-w.closed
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

func (w *watcher) ping() {
	if w.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout)) != nil {
		_ = w.conn.Close() // which ends the reader
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.goodbye == nil {
		w.pings.Reset(pingInterval)
	}
}

// write sends the backlog until none is left. It closes the socket after a goodbye or a failure.
func (w *watcher) write() {
	for {
		frames, goodbye := w.takeBacklog()
		if len(frames) == 0 && goodbye == nil {
			return
		}
		err := w.writeFrames(frames)
		if err == nil && goodbye == nil {
			continue
		}
		if err == nil {
			_ = w.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
		}
		_ = w.conn.Close() // which ends the reader too
		close(w.closed)
		return
	}
}

func (w *watcher) takeBacklog() (frames []*frame, goodbye []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	frames, w.backlog, w.bytes = w.backlog, nil, 0
	w.writing = len(frames) > 0 || w.goodbye != nil
	return frames, w.goodbye
}

func (w *watcher) writeFrames(frames []*frame) error {
	_ = w.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) // it only stores the time
	for _, f := range frames {
		if err := w.conn.WritePreparedMessage(f.message); err != nil {
			return err
		}
	}
	return nil
}
