package messaging

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/ThreeDotsLabs/watermill"
	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/ThreeDotsLabs/watermill/message/router/middleware"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"onsale/commands/wait"
)

const attemptTimeout = time.Minute

// serve runs a reaction until ctx ends, the feed fails or the lease is lost. Only a lost lease
// cancels running calls at once. Otherwise they get time to finish, because a cancelled call is
// repeated together with every event after it.
func (r *Router) serve(ctx context.Context, reaction Reaction, l *lease) error {
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	feeding, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s := &subscriber{
		log: r.log, reaction: reaction, lease: l, window: &window{read: l.start}, work: work, stop: stop,
		due: make(chan struct{}, 1), slots: semaphore.NewWeighted(int64(cmp.Or(reaction.InFlight, DefaultInFlight))),
	}

	var keepers sync.WaitGroup
	keepers.Go(func() {
		stop(l.keep(work, s.window, func() {
			select {
			case s.due <- struct{}{}:
			default:
			}
		}))
		abandon()
	})
	keepers.Go(func() {
		<-feeding.Done()
		_ = wait.For(work, r.timing.drain)
		abandon()
	})

	router := message.NewDefaultRouter(watermill.NopLogger{})
	router.AddMiddleware(retryForever, logFailures(reaction.Name))
	if reaction.Park {
		router.AddMiddleware(l.parkFailures(reaction))
	}
	router.AddMiddleware(middleware.Recoverer)
	router.AddConsumerHandler(reaction.Name, string(reaction.Kind), s, func(msg *message.Message) error {
		if l.lapsed() { // a node that wakes from a freeze may get here before keep notices
			stop(errLeaseLost)
			abandon()
			return errLeaseLost
		}
		ctx, cancel := context.WithTimeout(msg.Context(), attemptTimeout)
		defer cancel()
		return reaction.Handle(ctx, jobOf(ctx).Record)
	})
	stop(router.Run(feeding))
	abandon()
	keepers.Wait()

	if err := l.release(ctx, s.window.checkpoint()); err != nil && !errors.Is(err, errLeaseLost) {
		slog.WarnContext(ctx, "a reaction could not hand over, so its latest events will be repeated", "reaction", reaction.Name, "error", err)
	}
	return context.Cause(feeding)
}

// retryForever retries until the message's context ends.
var retryForever = middleware.Retry{
	MaxRetries:      -1, // no limit
	InitialInterval: 50 * time.Millisecond, MaxInterval: 5 * time.Second, Multiplier: 2, RandomizationFactor: 0.2,
}.Middleware

// logFailures logs one failure a second, since an outage fails every job in flight.
func logFailures(reaction string) message.HandlerMiddleware {
	sometimes := rate.Sometimes{Interval: time.Second}
	return func(next message.HandlerFunc) message.HandlerFunc {
		return func(msg *message.Message) ([]*message.Message, error) {
			out, err := next(msg)
			if ctx := msg.Context(); err != nil && ctx.Err() == nil && !errors.Is(err, ErrLater) {
				sometimes.Do(func() {
					j := jobOf(ctx)
					slog.ErrorContext(ctx, "a reaction failed, and will try again", "reaction", reaction, "stream", j.Stream, "version", j.Version, "error", err)
				})
			}
			return out, err
		}
	}
}
