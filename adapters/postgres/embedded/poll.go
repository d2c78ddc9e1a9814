package embedded

import (
	"context"
	"time"

	"onsale/commands/wait"
)

const pollInterval = 10 * time.Millisecond

// poll calls done until it reports true or fails. Locks and other people's processes offer nothing to wait on that a
// context could interrupt.
func poll(ctx context.Context, done func() (bool, error)) error {
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		if err := wait.For(ctx, pollInterval); err != nil {
			return err
		}
	}
}
