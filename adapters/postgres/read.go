package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"onsale/domain"
)

// A page of a stream ends at whichever of these it reaches first.
const (
	readPageRows  = 1000
	readPageBytes = 1 << 20
)

const recordColumns = `stream, version, id, type, data::text, meta::text, at, hash`

func scanRecord(row pgx.CollectableRow) (domain.Record, error) {
	var r domain.Record
	var id pgtype.UUID
	var hash pgtype.DriverBytes
	err := row.Scan(&r.Stream, &r.Version, &id, &r.Type, &r.Data, &r.Meta, &r.At, &hash)
	r.ID, r.At = id.Bytes, r.At.UTC()
	copy(r.Hash[:], hash)
	return r, err
}

// Read calls each for the stream's records after a version, in order, up to where
// the stream ended at the call. It fetches the next page while each works on one,
// and has no more than those two in memory.
func (l *Log) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) (err error) {
	pages, done := make(chan []domain.Record), make(chan struct{})
	var failed error
	go func() {
		defer close(pages)
		failed = l.readPages(ctx, stream, after, pages, done)
	}()
	defer func() {
		// The fetch under way is waited for, since cancelling it would cost its connection.
		close(done)
		for range pages { //nolint:revive // it only waits
		}
		if err == nil && failed != nil {
			err = fmt.Errorf("read %s: %w", stream, failed)
		}
	}()
	for page := range pages {
		for _, r := range page {
			if err := each(r); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *Log) readPages(ctx context.Context, stream string, after int64, pages chan<- []domain.Record, done <-chan struct{}) error {
	var end int64
	if err := l.pool.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM events WHERE stream = $1`, stream).Scan(&end); err != nil {
		return err
	}
	for limit := readPageRows; after < end; {
		// Bound the versions as well as the rows: until a new stream is analysed, the planner
		// sorts all the rest for each page.
		records, size, err := l.readPage(ctx, stream, after, min(after+int64(limit), end), limit)
		if err == nil && len(records) == 0 { // a gap in the versions; the audit needs the records after it
			records, size, err = l.readPage(ctx, stream, after, end, limit)
		}
		if err == nil && len(records) == 0 {
			err = domain.Refuse(domain.Unavailable, "the store has failed over in mid-read; try again")
		}
		if err != nil {
			return err
		}
		// Rows beyond a full page are sent for nothing, so ask for as many as should fit.
		after, limit = records[len(records)-1].Version, min(max(len(records)*readPageBytes/size, 1), readPageRows)
		select {
		case <-done:
			return nil
		default:
			pages <- records
		}
	}
	return nil
}

func (l *Log) readPage(ctx context.Context, stream string, after, upTo int64, limit int) (records []domain.Record, size int, err error) {
	rows, _ := l.pool.Query(ctx, `SELECT `+recordColumns+` FROM events
		WHERE stream = $1 AND version > $2 AND version <= $3 ORDER BY version LIMIT $4`, stream, after, upTo, limit)
	for err == nil && size < readPageBytes && rows.Next() {
		var r domain.Record
		r, err = scanRecord(rows)
		records, size = append(records, r), size+r.Size()
	}
	rows.Close()
	return records, size, rows.Err() // a failed scan is reported there too
}
