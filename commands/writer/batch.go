package writer

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
)

const (
	batchBytes = 512 << 10 // where a batch closes, between commands
	maxTopUps  = 2         // times that a batch takes in what has arrived during its turn
)

var (
	errUnreadable   = errors.New("the stream cannot be read")
	errUnfoldable   = errors.New("a new event cannot be folded")
	errCommandBroke = errors.New("a command broke the state") // the batch is done again without it
	errBatchFull    = errors.New("the batch has no room")

	systemMeta = []byte(`{"actor":"` + domain.System + `"}`)
)

// fold is a stream's state, and where in the stream it stands.
type fold[S State] struct {
	stream string
	codec  domain.Codec
	state  S
	head   domain.Head
	lastAt time.Time // of the last event
	// unconfirmed is true from reading another node's events until this writer's next commit. A
	// replicated store may show events before they are durable.
	unconfirmed bool
}

// read folds a stored event. It checks the hash chain, because a state built on lost or changed
// records could sell a seat twice.
func (f *fold[S]) read(fact domain.Fact, invalid error) error {
	r := &fact.Record
	if r.Version != f.head.Version+1 || r.Hash != r.Sum(f.head.Hash) {
		return fmt.Errorf("%w: %s version %d does not follow from the events before it; run onsale audit", errUnreadable, f.stream, r.Version)
	}
	if invalid != nil {
		return fmt.Errorf("%w: %w", errUnreadable, invalid)
	}
	if err := f.apply(fact); err != nil {
		return fmt.Errorf("%w: %s version %d: %w", errUnreadable, f.stream, r.Version, err)
	}
	f.unconfirmed = true
	return nil
}

func (f *fold[S]) apply(fact domain.Fact) (err error) {
	defer recoverInto(&err)
	f.head = fact.Head()
	if fact.At.After(f.lastAt) {
		f.lastAt = fact.At
	}
	return f.state.Apply(fact.Event, fact.At)
}

// batch is one turn's work.
type batch[S State] struct {
	*fold[S]
	turnTime, slice time.Duration

	now   time.Time     // the store's, but never before the last event
	ahead time.Duration // how far the last event is in the store's future

	dueTime time.Duration // spent on what is due
	dueSize int
	behind  bool      // more may be due than this turn has recorded
	nextDue time.Time // set when the turn is decided, unless behind is true

	jobs      []*job[S]
	facts     []domain.Fact   // all that the turn folded: others' events, then its own
	records   []domain.Record // its own
	size      int
	deferring bool // some job waits for what is due
	decided   int  // jobs, from the first
	touched   bool // the state has changed, so it must be dropped if the turn fails
}

func (b *batch[S]) decide(t domain.Turn, more func() []*job[S]) (_ domain.Append, err error) {
	defer recoverInto(&err)
	for _, r := range t.Missed {
		b.touched = true
		fact, invalid := b.codec.Decode(r)
		if err := b.read(fact, invalid); err != nil {
			return domain.Append{}, err
		}
		b.facts = append(b.facts, fact)
	}
	b.ahead = max(b.lastAt.Sub(t.Now), 0)
	b.now = t.Now.Add(b.ahead)
	b.facts, b.records = slices.Grow(b.facts, len(b.jobs)), make([]domain.Record, 0, len(b.jobs))

	if err = b.makeUp(t.Outages); err == nil {
		err = b.recordDue()
	}
	began := time.Now()
	for topUps := 0; err == nil && b.size < batchBytes && (b.decided == 0 || time.Since(began) < b.turnTime); {
		// Commands that arrived after the stream was read may join only a batch that appends. Only
		// an append's version check proves that the state was still current.
		if b.decided == len(b.jobs) && len(b.records) > 0 && topUps < maxTopUps {
			b.jobs, topUps = append(b.jobs, more()...), topUps+1
		}
		if b.decided == len(b.jobs) {
			break
		}
		before := len(b.records)
		if err = b.run(b.jobs[b.decided]); err != nil {
			break
		}
		b.decided++
		if len(b.records) > before {
			if t.Prefetch != nil {
				t.Prefetch(b.records)
			}
			err = b.recordDue()
		}
	}
	if err != nil && !errors.Is(err, errBatchFull) {
		return domain.Append{}, err
	}
	if !b.behind {
		b.nextDue = b.state.NextDue(b.now)
	}
	return domain.Append{Records: b.records, Confirm: b.unconfirmed}, nil
}

// run leaves the job's outcome in the job. It fails only if the batch cannot go on.
func (b *batch[S]) run(j *job[S]) error {
	if err := j.ctx.Err(); err != nil {
		j.err = err // the caller has gone, so take no seats for them
		return nil
	}
	if b.deferring && j.deferred() {
		return nil // an older job is still deferred, so skip deciding this one again
	}
	j.err = catchPanic(func() error { return b.execute(j) })
	switch {
	case errors.Is(j.err, errBatchFull) && b.behind:
		j.err = domain.ErrAfterDue // too large to share a batch with due events; let smaller commands go first
	case errors.Is(j.err, errBatchFull):
		return errBatchFull
	case errors.Is(j.err, errUnfoldable):
		return errCommandBroke
	case j.deferred() && !b.behind:
		j.err = errBehind // there is nothing to wait for
	}
	b.deferring = b.deferring || j.deferred()
	return nil
}

func (b *batch[S]) execute(j *job[S]) error {
	if err := b.recordDueFirst(j.dueFirst); err != nil {
		return err
	}
	events, err := j.call.Decide(b.state, b.now)
	if err != nil {
		return err
	}
	if err := b.record(events, j.meta); err != nil {
		return err
	}
	j.call.keepAnswer(b.state, b.head)
	return nil
}

// record adds all of one decision's events to the batch and the state, or none.
func (b *batch[S]) record(events []domain.Event, meta []byte) error {
	start, size := len(b.records), 0
	head := b.head
	for _, e := range events {
		data, err := json.Marshal(e)
		if err != nil {
			b.records = b.records[:start]
			return fmt.Errorf("encode %s: %w", e.EventType(), err)
		}
		r := domain.Record{Stream: b.stream, ID: uuid.New(), Type: e.EventType(), Data: data, Meta: meta, At: b.now}.After(head)
		b.records, head, size = append(b.records, r), r.Head(), size+r.Size()
	}
	if b.size+size > domain.MaxAppendBytes {
		b.records = b.records[:start]
		if size > domain.MaxAppendBytes {
			return domain.Refuse(domain.TooLarge, "this request would store %d bytes at once, and the limit is %d; split it", size, domain.MaxAppendBytes)
		}
		return errBatchFull
	}
	b.size += size
	for i, e := range events {
		b.touched = true
		fact := domain.Fact{Record: b.records[start+i], Event: e}
		if err := b.apply(fact); err != nil {
			return fmt.Errorf("%w: %s: %w", errUnfoldable, e.EventType(), err)
		}
		b.facts = append(b.facts, fact)
	}
	return nil
}

func catchPanic(work func() error) (err error) {
	defer recoverInto(&err)
	return work()
}

// recoverInto turns a panic into an error, so that one bad command or event
// cannot take the node down.
func recoverInto(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}
}
