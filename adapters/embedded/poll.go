package embedded

import (
	"context"
	"time"
)

const pollInterval = 10 * time.Millisecond

// poll calls done until it reports true or fails. Locks and other people's processes offer nothing to wait on that a
// context could interrupt.
func poll(ctx context.Context, done func() (bool, error)) error {
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		if err := sleep(ctx, pollInterval); err != nil {
			return err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
