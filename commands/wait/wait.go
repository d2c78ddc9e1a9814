// Package wait has a sleep that a context can cancel.
package wait

import (
	"context"
	"time"
)

// For returns after d, or with the cause as soon as ctx ends.
func For(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(d):
		}
	}
	return context.Cause(ctx)
}
