package domain

import (
	"context"
	"errors"
)

// Reader reads the records of a stream that follow a version. It ends at the first error of each, and returns that.
type Reader interface {
	Read(ctx context.Context, stream string, after int64, each func(Record) error) error
}

// ErrEnough is for ending a read early.
var ErrEnough = errors.New("enough has been read")

// RecordAfter returns the record that follows a version, or the zero Record at the end of the stream.
func RecordAfter(ctx context.Context, log Reader, stream string, version int64) (found Record, err error) {
	err = log.Read(ctx, stream, version, func(r Record) error {
		found = r
		return ErrEnough
	})
	if errors.Is(err, ErrEnough) {
		err = nil
	}
	return found, err
}
