package embedded

import (
	"context"
	"time"

	"onsale/commands/wait"
)

const pollInterval = 10 * time.Millisecond

// poll calls done until it reports true or fails. There is no cancellable way to wait for a file
// lock, or for a process that is not our child.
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
