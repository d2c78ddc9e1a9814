package crowd

import (
	"cmp"
	"context"
	"time"

	"onsale/commands/wait"
)

// Trickle keeps about this many fans waiting in a line that is on sale, and sends
// them in as they are called, until ctx ends. Once no more than spare seats are
// free, no more come, so that a person can still buy.
func (c *Crowd) Trickle(ctx context.Context, waiting, spare int) error {
	const interval = 250 * time.Millisecond
	for joined := 0; ; {
		status, err := c.Status(ctx, time.Now())
		if err == nil {
			err = c.SendIn(ctx, status)
		}
		free := 0
		for _, left := range status.Left {
			free += left.Available
		}
		if more := waiting - (status.Joined - status.AdmittedUpTo); err == nil && more > 0 && free > spare && status.PassRequired && status.State == "admitting" {
			err = c.Join(ctx, joined, joined+more, float64(waiting)/interval.Seconds())
			joined += more
		}
		if err = cmp.Or(err, wait.For(ctx, interval)); err != nil {
			return err
		}
	}
}
