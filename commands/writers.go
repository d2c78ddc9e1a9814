// Package commands is the write side: the batching writer that turns commands
// into stored events, and the flows that span more than one step of I/O.
package commands

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"onsale/domain"
)

// Log stores streams. adapters/logtest states the contract.
type Log interface {
	Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error
	Write(ctx context.Context, stream string, head domain.Head, decide domain.Decide) error
}

// State is the fold of one stream.
type State interface {
	Apply(e domain.Event, at time.Time) error
	// Due returns events that follow from the state and the time alone. They are
	// recorded, until there are none, before any command is decided.
	Due(now time.Time) []domain.Event
	// NextDue is when Due will next return something, or zero.
	NextDue() time.Time
}

// Command is a request to a stream whose state is S, answered with an R.
type Command[S State, R any] interface {
	// Decide returns the events to record, or a refusal. It changes nothing.
	Decide(state S, now time.Time) ([]domain.Event, error)
	// Answer reads the state just after those events. The result leaves the
	// writer's goroutine, so it shares nothing that a later event changes.
	Answer(state S) R
}

// Limits of a stream's queue. Recording what a processor did must not be shed
// along with a stampede of holds, so it has room of its own.
const (
	QueueLimit   = 8192
	reservedRoom = 8192
)

var (
	errOverloaded  = domain.Refuse(domain.Overloaded, "too many requests are waiting for this show; try again in a moment")
	errUnavailable = domain.Refuse(domain.Unavailable, "the store did not answer, so this request may or may not have taken effect; it is safe to send it again")
	errStopping    = domain.Refuse(domain.Unavailable, "the server is stopping; try again")
)

// Writers runs one writer for each stream of a kind that is in use on this node.
// Set its exported fields before the first command.
type Writers[S State] struct {
	// Committed hears each stream's new events, in order, before their commands are
	// answered. It runs on the writer's goroutine.
	Committed func(showID string, facts []domain.Fact)
	// Idle is how long a stream with nothing due stays in memory after its last command.
	Idle time.Duration

	log      Log
	kind     domain.Kind
	codec    domain.Codec
	newState func() S

	mu      sync.Mutex
	byShow  map[string]*writer[S]
	closed  bool
	running sync.WaitGroup
}

// NewWriters starts nothing: a writer starts with its stream's first command.
func NewWriters[S State](log Log, kind domain.Kind, codec domain.Codec, newState func() S) *Writers[S] {
	return &Writers[S]{
		Committed: func(string, []domain.Fact) {}, Idle: 2 * time.Minute,
		log: log, kind: kind, codec: codec, newState: newState, byShow: map[string]*writer[S]{},
	}
}

// Close refuses new commands, and returns when those that wait are answered.
func (ws *Writers[S]) Close() {
	ws.mu.Lock()
	ws.closed = true
	for _, w := range ws.byShow {
		w.wake()
	}
	ws.mu.Unlock()
	ws.running.Wait()
}

// Do has a show's writer decide c, and returns once the result is durable. If ctx
// ends first, the command may still take effect.
func Do[S State, R any](ctx context.Context, ws *Writers[S], showID string, meta domain.Meta, c Command[S, R]) (R, error) {
	return do(ctx, ws, showID, meta, c, QueueLimit)
}

// doReserved is Do for commands that may use the queue's reserved room.
func doReserved[S State, R any](ctx context.Context, ws *Writers[S], showID string, meta domain.Meta, c Command[S, R]) (R, error) {
	return do(ctx, ws, showID, meta, c, QueueLimit+reservedRoom)
}

func do[S State, R any](ctx context.Context, ws *Writers[S], showID string, meta domain.Meta, c Command[S, R], limit int) (none R, err error) {
	call := &call[S, R]{Command: c}
	j := &job[S]{ctx: ctx, call: call, done: make(chan struct{})}
	if j.meta, err = json.Marshal(meta); err != nil {
		return none, err
	}
	if err := ws.enqueue(showID, j, limit); err != nil {
		return none, err
	}
	select {
	case <-j.done:
		if j.err != nil {
			return none, j.err
		}
		return call.result, nil
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// job is a command that waits for its answer.
type job[S State] struct {
	ctx  context.Context
	meta []byte
	call interface {
		Decide(S, time.Time) ([]domain.Event, error)
		keepAnswer(S)
	}
	err  error
	done chan struct{}
}

// call hides a command's type of answer from the writer.
type call[S State, R any] struct {
	Command[S, R]
	result R
}

func (c *call[S, R]) keepAnswer(state S) { c.result = c.Answer(state) }

func (ws *Writers[S]) enqueue(showID string, j *job[S], limit int) error {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.closed {
		return errStopping
	}
	w := ws.byShow[showID]
	if w == nil {
		w = &writer[S]{Writers: ws, showID: showID, stream: ws.kind.Stream(showID), woken: make(chan struct{}, 1)}
		ws.byShow[showID] = w
		ws.running.Go(w.run)
	}
	if len(w.queue) >= limit {
		return errOverloaded
	}
	w.queue = append(w.queue, j)
	w.wake()
	return nil
}
