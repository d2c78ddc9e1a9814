// Package messaging runs reactions: what must happen outside the log because of an
// event, such as a mail. Each is a Watermill handler, fed from the log behind a
// durable checkpoint, and run by one node at a time.
package messaging

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"onsale/domain"
)

// DefaultInFlight is enough for a batching writer to make large batches of what
// a reaction asks of it.
const DefaultInFlight = 256

// ErrLater is how a handler says that other work came first. The job is tried again,
// and has not failed.
var ErrLater = errors.New("the job has to wait")

// Reaction is something to do for each event of some types.
type Reaction struct {
	// Name keys the checkpoint. Under a new name a reaction starts afresh.
	Name  string
	Kind  domain.Kind
	Types []string // empty for every type
	// Handle is called at least once for each event, and again for recent ones
	// after a crash. It must return when ctx ends, which is within a minute. Its
	// errors are logged and stored, so they must hold nothing personal.
	Handle func(ctx context.Context, r domain.Record) error

	// InFlight bounds the calls of Handle at one time; 0 means DefaultInFlight.
	InFlight int
	// InOrder starts an event only once the one before it in its stream is done.
	InOrder bool
	// FromEnd skips events from while the reaction was switched off. Those are the events before
	// any node had the reaction, and those of a period of over an hour in which nodes ran without
	// it. Time in which no node ran at all is an outage, and skips nothing.
	FromEnd bool
	// Park sets a failed event aside, retries it for two days, and then leaves it to staff.
	// Without Park a failed event is retried for ever, and blocks the checkpoint and one InFlight
	// slot. That suits only failures that affect all streams alike.
	Park bool
	// Hopeless, if set, picks the errors that Park leaves to staff at once.
	Hopeless func(error) bool
	// Backoff, if set, replaces Park's two days. It says how long an event waits after it has
	// failed this many times, or that it is left to staff.
	Backoff func(r domain.Record, failures int) (wait time.Duration, again bool)
	// Queued takes jobs from a Queue alone, and follows no log. It needs Park.
	Queued bool
	// Behind names reactions whose work goes before this one's parked and queued jobs.
	Behind []string
}

// IsRetry reports, within Handle, whether the event has been parked before.
func IsRetry(ctx context.Context) bool { return jobOf(ctx).failures > 0 }

func (r *Reaction) check() error {
	switch {
	case r.Name == "":
		return errors.New("a reaction has no name")
	case r.Handle == nil:
		return fmt.Errorf("reaction %s has no handler", r.Name)
	case r.InFlight < 0:
		return fmt.Errorf("reaction %s has a negative InFlight", r.Name)
	case r.InOrder && r.Park:
		return fmt.Errorf("reaction %s cannot both keep order and park what fails", r.Name)
	case r.Queued && !r.Park:
		return fmt.Errorf("reaction %s takes queued jobs, so it must park what fails", r.Name)
	}
	return nil
}

func (r *Reaction) wants(eventType string) bool {
	return len(r.Types) == 0 || slices.Contains(r.Types, eventType)
}
