package live

import (
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"onsale/domain"
)

const (
	firstRequestWait = 10 * time.Second
	// recheckInterval is for a socket that needs no pass, since a waiting room can open again.
	recheckInterval = 3 * time.Second
)

// admission keeps a socket open for as long as its latest pass is good. It asks again at
// the deadline, which may have moved meanwhile.
type admission struct {
	admit func(pass string) (until time.Time, err error)
	now   func() time.Time
	end   func(code int, reason string)

	mu    sync.Mutex
	pass  *string     // nil until the first request
	timer *time.Timer // nil once the socket has ended
}

func newAdmission(s Session, now func() time.Time, w *watcher) *admission {
	a := &admission{admit: s.Admit, now: now, end: w.end}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.timer = time.AfterFunc(firstRequestWait, a.recheck)
	return a
}

// present checks the pass in a request, which takes the place of the one before.
func (a *admission) present(pass string) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pass = &pass
	return a.check()
}

func (a *admission) check() error {
	until, err := a.admit(*a.pass)
	if until.IsZero() || err != nil {
		a.timer.Reset(recheckInterval)
	} else {
		a.timer.Reset(until.Sub(a.now()))
	}
	return err
}

func (a *admission) recheck() {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case a.timer == nil:
	case a.pass == nil:
		a.end(websocket.ClosePolicyViolation, "pass_lapsed")
	default:
		if code := domain.CodeOf(a.check()); code != "" && code != domain.Unavailable {
			a.end(websocket.ClosePolicyViolation, string(code))
		}
	}
}

func (a *admission) stop() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.timer.Stop()
	a.timer = nil
}
