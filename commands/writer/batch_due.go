package writer

import (
	"errors"
	"time"

	"onsale/domain"
)

// sliceBytes leaves half of a batch to commands.
const sliceBytes = batchBytes / 2

// makeUp extends deadlines by the time lost to outages, before anything can expire. Only outages since the
// stream's last event count. The extension then becomes the last event, so no other node repeats it.
func (b *batch[S]) makeUp(outages domain.Outages) error {
	state, ok := any(b.state).(outageState)
	lost := outages.Within(b.lastAt, b.now)
	if !ok || len(lost) == 0 {
		return nil
	}
	return b.record(state.ExtendForOutages(lost, b.now), systemMeta)
}

// recordDue records all due events, or sets behind if some remain. It returns errBatchFull if no
// command may be decided now.
func (b *batch[S]) recordDue() error {
	began := time.Now()
	defer func() { b.dueTime += time.Since(began) }()
	for !b.behind {
		events := b.state.Due(b.now)
		if len(events) == 0 {
			return nil
		}
		size := b.size
		err := b.record(events, systemMeta)
		if err != nil && !errors.Is(err, errBatchFull) {
			return err
		}
		b.dueSize += b.size - size
		sliceSpent := b.slice > 0 && (b.dueSize >= sliceBytes || b.dueTime+time.Since(began) >= b.slice)
		b.behind = err != nil || b.size >= batchBytes || sliceSpent
	}
	if b.slice == 0 {
		return errBatchFull
	}
	return nil
}

// recordDueFirst records the part of a backlog that a command depends on.
func (b *batch[S]) recordDueFirst(c dueFirstCommand[S]) error {
	for c != nil && b.behind {
		events := c.DueFirst(b.state, b.now)
		if len(events) == 0 {
			break
		}
		if err := b.record(events, systemMeta); err != nil {
			return err
		}
	}
	return nil
}
