package esdb

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"sync"
	"time"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"
	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"onsale/commands/wait"
)

const (
	maxCalls       = 32              // at once, each on its own connection; subscriptions come on top
	defaultTimeout = 5 * time.Second // of one attempt; the URL's defaultDeadline replaces it
	patienceFactor = 6               // a call keeps trying for this many time-outs
	minPause       = 10 * time.Millisecond
	maxPause       = time.Second
)

// ErrClosed is what calls return once the log is closed.
var ErrClosed = errors.New("the EventStoreDB log is closed")

// pool lends each client to one call at a time, and closes it at its first
// failure. A client that is shared, or used again after a failure, leaks
// connections, strands its queued callers and panics when it is closed.
type pool struct {
	config            client.Configuration
	timeout, patience time.Duration
	slots             *semaphore.Weighted
	idle              chan *client.Client

	mu     sync.Mutex // keeps busy.Add from racing with close
	closed context.Context
	stop   context.CancelFunc
	busy   sync.WaitGroup
}

func newPool(config client.Configuration) *pool {
	p := &pool{timeout: defaultTimeout, slots: semaphore.NewWeighted(maxCalls), idle: make(chan *client.Client, maxCalls)}
	if config.DefaultDeadline != nil && *config.DefaultDeadline > 0 {
		p.timeout = *config.DefaultDeadline
	}
	p.patience = patienceFactor * p.timeout
	p.closed, p.stop = context.WithCancel(context.Background())

	// Discovery cannot be cancelled, so it gets one short try and the pool does the retries.
	config.MaxDiscoverAttempts, config.DiscoveryInterval = 1, 0
	config.GossipTimeout = max(1, int(p.timeout/time.Second/2))
	config.NodePreference, config.Logger = client.NodePreferenceLeader, client.NoopLogging()
	p.config = config
	return p
}

func (p *pool) close() {
	p.mu.Lock()
	p.stop()
	p.mu.Unlock()
	p.busy.Wait()
	p.dropIdle()
}

// enter returns the context for talking to the server: it asks for the leader,
// and ends when the pool closes. Closing waits for leave.
func (p *pool) enter(ctx context.Context) (_ context.Context, leave func(), _ error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed.Err() != nil {
		return nil, nil, ErrClosed
	}
	p.busy.Add(1)
	// The client's own RequiresLeader option never reaches the wire.
	ctx, cancel := context.WithCancelCause(metadata.AppendToOutgoingContext(ctx, "requires-leader", "true"))
	detach := context.AfterFunc(p.closed, func() { cancel(ErrClosed) })
	return ctx, func() {
		detach()
		cancel(nil)
		p.busy.Done()
	}, nil
}

// call is one attempt at an operation. If it returns an error, the pool closes the client.
type call func(context.Context, *client.Client) error

// do repeats a call until it succeeds, is refused for good, or ctx or the pool's
// patience ends.
func (p *pool) do(ctx context.Context, try call) error {
	ctx, leave, err := p.enter(ctx)
	if err != nil {
		return err
	}
	defer leave()
	var pause backoff
	for start := time.Now(); ; {
		err := p.attempt(ctx, try)
		switch {
		case err == nil || isFinal(err):
			return err
		case ctx.Err() == nil:
			p.dropIdle() // the idle clients are connected to the same failing node
		}
		if time.Since(start) >= p.patience {
			return fmt.Errorf("no answer from EventStoreDB for %v: %w", p.patience, err)
		}
		if ended := pause.wait(ctx); ended != nil {
			return fmt.Errorf("%w (the last attempt: %w)", ended, err)
		}
	}
}

func (p *pool) attempt(ctx context.Context, try call) (err error) {
	ctx, cancel := context.WithTimeout(ctx, p.timeout)
	defer cancel()
	if p.slots.Acquire(ctx, 1) != nil {
		return fmt.Errorf("all %d connections are busy", maxCalls)
	}
	defer p.slots.Release(1)
	var c *client.Client
	select {
	case c = <-p.idle:
	default:
		if c, err = p.dial(ctx); err != nil {
			return err
		}
	}
	if err := try(ctx, c); err != nil {
		_ = c.Close()
		return err
	}
	p.idle <- c
	return nil
}

func (p *pool) dropIdle() {
	for {
		select {
		case c := <-p.idle:
			_ = c.Close()
		default:
			return
		}
	}
}

// dial returns a client that the leader has answered. ctx must come from enter.
func (p *pool) dial(ctx context.Context) (*client.Client, error) {
	ctx, cancel := context.WithTimeout(ctx, p.timeout)
	defer cancel()
	c, err := client.NewClient(&p.config)
	if err != nil {
		return nil, err
	}
	found := make(chan error)
	p.busy.Go(func() {
		err := findLeader(ctx, c)
		select {
		case found <- err:
			if err == nil {
				return
			}
		case <-ctx.Done():
		}
		_ = c.Close()
	})
	select {
	case err := <-found:
		return c, err
	case <-ctx.Done():
		return nil, errors.New("the server has not answered a new connection")
	}
}

// findLeader uses a read, because an append that a follower rejects fails with a bare EOF. When a
// follower rejects a read, the client moves to the leader that the follower names.
func findLeader(ctx context.Context, c *client.Client) error {
	_, _, err := receive(ctx, c, 1, fromRevision(identityStream, 0))
	if hasCode(err, client.ErrorCodeNotLeader) {
		_, _, err = receive(ctx, c, 1, fromRevision(identityStream, 0))
	}
	return err
}

func hasCode(err error, code client.ErrorCode) bool {
	failure, ok := errors.AsType[*client.Error](err)
	return ok && failure.Code() == code
}

// isFinal reports whether asking again would bring the same refusal.
func isFinal(err error) bool {
	switch status.Code(err) {
	case codes.InvalidArgument, codes.Unauthenticated, codes.PermissionDenied, codes.Unimplemented:
		return true
	default:
		return hasCode(err, client.ErrorCodeStreamDeleted) || isInvalidPosition(err)
	}
}

// isInvalidPosition matches the error's text, since the server refuses a read of $all from the
// middle of a record with the status Unknown.
func isInvalidPosition(err error) bool {
	return err != nil && invalidPosition.MatchString(err.Error())
}

var invalidPosition = regexp.MustCompile(`(?i)invalid ?position`)

// backoff spaces out attempts. The zero value starts with the shortest pause.
type backoff time.Duration

func (b *backoff) wait(ctx context.Context) error {
	pause := min(max(2*time.Duration(*b), minPause), maxPause)
	*b = backoff(pause)
	return wait.For(ctx, pause/2+rand.N(pause/2))
}
