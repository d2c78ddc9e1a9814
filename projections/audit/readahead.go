package audit

import (
	"context"

	"onsale/domain"
)

// batchBytes is how much the reader hands over at a time.
const batchBytes = 512 << 10

// hashed is a record, and the hash that it should carry after the one before it.
type hashed struct {
	domain.Record
	sum domain.Hash
}

// readAhead visits a whole stream, which another goroutine reads and hashes meanwhile.
func readAhead(ctx context.Context, log Log, stream string, visit func(*hashed) error) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	batches := make(chan []hashed, 4)
	var readErr error
	go func() {
		defer close(batches)
		var batch []hashed
		var previous domain.Hash
		size := 0
		readErr = log.Read(ctx, stream, 0, func(r domain.Record) error {
			batch, previous = append(batch, hashed{r, hashOf(previous, &r)}), r.Hash
			if size += r.Size(); size >= batchBytes {
				batches <- batch
				batch, size = make([]hashed, 0, len(batch)), 0
			}
			return ctx.Err()
		})
		batches <- batch
	}()
	for batch := range batches { // drain the channel even after an error, so that the reader has stopped
		for i := 0; i < len(batch) && err == nil; i++ {
			if err = visit(&batch[i]); err != nil {
				stop()
			}
		}
	}
	if err != nil {
		return err
	}
	return readErr
}
