// Package writer turns commands into stored events, a batch at a time, with one goroutine for each
// stream. The business rules are in the stream's state and commands, not here.
package writer

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"onsale/commands/snapshot"
	"onsale/domain"
)

// Log stores streams. domain/testkit/logtest states the contract.
type Log interface {
	domain.Reader
	Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error
}

// State is the fold of one stream.
type State interface {
	Apply(e domain.Event, at time.Time) error
	// Due returns events that follow from the state and the time alone. The writer records them
	// all before it decides a command, unless Writers.Slice lets commands go in between. One call
	// does a bounded amount of work, and changes no state.
	Due(now time.Time) []domain.Event
	// NextDue is when Due will next return something, or zero.
	NextDue(now time.Time) time.Time
}

// outageState is a State whose deadlines lose no time to an outage of the store.
type outageState interface {
	// ExtendForOutages returns the events that give back time lost since the stream's last event.
	ExtendForOutages(lost domain.Outages, now time.Time) []domain.Event
}

// Command is a request to a stream whose state is S, answered with an R.
type Command[S State, R any] interface {
	// Decide returns the events to record, or a refusal. It changes nothing.
	Decide(state S, now time.Time) ([]domain.Event, error)
	// Answer reads the state just after those events. The result leaves the
	// writer's goroutine, so it shares nothing that a later event changes.
	Answer(state S) R
}

// dueFirstCommand is a Command that depends on a small part of what may be due, such as one order's expiry.
// The writer records that part first, so the command need not wait for the whole backlog.
type dueFirstCommand[S State] interface {
	DueFirst(state S, now time.Time) []domain.Event
}

// Limits of a stream's queue. Staff's commands and payment results must not be shed during a rush
// of holds, so they have reserved capacity and go first.
const (
	QueueLimit    = 8192
	reservedLimit = 8192
)

// ErrOverloaded refuses a command because its queue is full.
var ErrOverloaded = domain.Refuse(domain.Overloaded, "too many requests are waiting for this show; try again in a moment")

var (
	errBehind      = domain.Refuse(domain.Overloaded, "this show is busy with seats that have just come free; try again in a moment")
	errUnavailable = domain.Refuse(domain.Unavailable, "the store did not answer, so this request may or may not have taken effect")
	errStopping    = domain.Refuse(domain.Unavailable, "the server is stopping; try again")
)

// Writers runs one writer for each stream of a kind that is in use on this node.
// Set its exported fields before the first command.
type Writers[S State] struct {
	// Idle is how long a stream with nothing due stays in memory after its last command.
	Idle time.Duration
	// Horizon is how soon work must be due to keep a stream in memory. For later work its writer starts again by itself.
	Horizon time.Duration
	// Weigh, unless it is nil, estimates a state's bytes. The streams that have nothing due and have
	// had no command for Grace then stay only while they fit into Budget. So one that is in steady
	// use, as for a sold-out show's mail, is never dropped.
	Weigh  func(S) int
	Budget int
	Grace  time.Duration
	// TurnTime is how long a turn goes on deciding commands. The rest wait for the next.
	TurnTime time.Duration
	// Slice is how long a turn spends on due events before it decides commands. Set it only if
	// commands that depend on the remaining events return domain.ErrAfterDue. At zero, no command
	// is decided while anything is due.
	Slice time.Duration
	// Patience is how long a command is deferred by domain.ErrAfterDue before it is refused.
	Patience time.Duration
	// Snapshots, unless it is nil, saves long streams' states. Package packed must accept an S, and
	// the test of commands/snapshot must name its fold.
	Snapshots *snapshot.Keeper

	log       Log
	kind      domain.Kind
	codec     domain.Codec
	newState  func() S
	committed func(showID string, facts []domain.Fact) // may be nil

	mu      sync.Mutex
	byShow  map[string]*writer[S]
	alarms  map[string]*time.Timer // by show, for writers that have retired with work beyond the horizon
	behind  int                    // writers that are working off a backlog
	closed  bool
	running sync.WaitGroup

	resting      []resting[S] // the longest first
	restingBytes int
}

// New starts nothing: a writer starts with its stream's first command.
// committed, unless it is nil, hears each stream's new events in order, before their commands
// are answered. It runs on the writer's goroutine.
func New[S State](log Log, kind domain.Kind, codec domain.Codec, newState func() S, committed func(showID string, facts []domain.Fact)) *Writers[S] {
	return &Writers[S]{
		Idle: 2 * time.Minute, Horizon: time.Hour, Grace: 3 * time.Second, TurnTime: 200 * time.Millisecond, Patience: 750 * time.Millisecond,
		log: log, kind: kind, codec: codec, newState: newState, committed: committed,
		byShow: map[string]*writer[S]{}, alarms: map[string]*time.Timer{},
	}
}

// Close refuses new commands, and returns when those that wait are answered.
func (ws *Writers[S]) Close() {
	ws.mu.Lock()
	ws.closed = true
	for _, w := range ws.byShow {
		w.wake()
	}
	for _, alarm := range ws.alarms {
		alarm.Stop()
	}
	ws.mu.Unlock()
	ws.running.Wait()
}

// Nudge has every running writer take a turn, so that it learns of an outage at once.
func (ws *Writers[S]) Nudge() {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for _, w := range ws.byShow {
		w.nudged = true
		w.wake()
	}
}

// Confirmed returns where the last turn of a show's writer ended, or the zero Head if no writer runs. That
// head is durable, and no answer that the writer has given rests on a later one.
func (ws *Writers[S]) Confirmed(showID string) domain.Head {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byShow[showID]; w != nil {
		return w.confirmed
	}
	return domain.Head{}
}

// Do has a show's writer decide c, and returns once the result is durable. If ctx
// ends first, the command may still take effect.
func Do[S State, R any](ctx context.Context, ws *Writers[S], showID string, meta domain.Meta, c Command[S, R]) (R, error) {
	result, _, err := do(ctx, ws, showID, meta, c, false)
	return result, err
}

// DoReserved is Do for commands that may use the queue's reserved capacity.
func DoReserved[S State, R any](ctx context.Context, ws *Writers[S], showID string, meta domain.Meta, c Command[S, R]) (R, error) {
	result, _, err := do(ctx, ws, showID, meta, c, true)
	return result, err
}

// DoReservedWithHead is DoReserved that also names the last event of the state that gave the answer.
func DoReservedWithHead[S State, R any](ctx context.Context, ws *Writers[S], showID string, meta domain.Meta, c Command[S, R]) (R, domain.Head, error) {
	return do(ctx, ws, showID, meta, c, true)
}

func do[S State, R any](ctx context.Context, ws *Writers[S], showID string, meta domain.Meta, c Command[S, R], reserved bool) (none R, head domain.Head, err error) {
	call := &call[S, R]{Command: c}
	j := &job[S]{ctx: ctx, call: call, reserved: reserved, done: make(chan struct{})}
	j.dueFirst, _ = c.(dueFirstCommand[S])
	j.meta, err = json.Marshal(meta)
	if err != nil {
		return none, head, err
	}
	if err := ws.enqueue(showID, j); err != nil {
		return none, head, err
	}
	select {
	case <-j.done:
		if j.err != nil {
			return none, head, j.err
		}
		return call.result, call.head, nil
	case <-ctx.Done():
		return none, head, ctx.Err()
	}
}

// job is a command that waits for its answer.
type job[S State] struct {
	ctx  context.Context
	meta []byte
	call interface {
		Decide(S, time.Time) ([]domain.Event, error)
		keepAnswer(S, domain.Head)
	}
	dueFirst   dueFirstCommand[S] // or nil
	reserved   bool
	deferredAt time.Time // when it was first told to wait for what is due

	err  error
	done chan struct{}
}

// call hides a command's type of answer from the writer.
type call[S State, R any] struct {
	Command[S, R]
	result R
	head   domain.Head
}

func (c *call[S, R]) keepAnswer(state S, head domain.Head) { c.result, c.head = c.Answer(state), head }

func (ws *Writers[S]) enqueue(showID string, j *job[S]) error {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.closed {
		return errStopping
	}
	w := ws.writerOf(showID)
	limit := QueueLimit
	if j.reserved {
		limit += reservedLimit
	}
	if len(w.carriedOver)+len(w.queue) >= limit {
		return ErrOverloaded
	}
	w.queue = append(w.queue, j)
	w.wake()
	return nil
}

// writerOf starts a stream's writer if none runs. It needs mu.
func (ws *Writers[S]) writerOf(showID string) *writer[S] {
	w := ws.byShow[showID]
	if w == nil {
		w = &writer[S]{Writers: ws, showID: showID, stream: ws.kind.Stream(showID), woken: make(chan struct{}, 1)}
		ws.byShow[showID] = w
		ws.running.Go(w.run)
	}
	return w
}
