package postgres

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// COPY takes the server about half as long as an INSERT of arrays. Every command of a show waits
// for this statement.
const copyEvents = `COPY events (stream, version, id, type, data, meta, at, hash) FROM STDIN (FORMAT binary)`

// minPrefetch is the fewest records that are worth a separate COPY.
const minPrefetch = 64

// appender stores one turn's records in its transaction. It sends a large batch in
// parts, so that the server stores one while the writer decides the next.
type appender struct {
	conn    *pgx.Conn
	sent    int        // records, from the first
	sending chan error // nil unless a part is under way or its outcome is unread
	err     error
}

// prefetch starts sending the unsent records, unless an earlier part is still being sent.
func (a *appender) prefetch(ctx context.Context, records []domain.Record) {
	part := records[a.sent:]
	if busy := a.sending != nil && len(a.sending) == 0; busy || len(part) < minPrefetch || a.wait() != nil {
		return
	}
	sending := make(chan error, 1)
	a.sent, a.sending = len(records), sending
	go func() { sending <- a.send(ctx, part, copyEvents) }()
}

// wait returns once the part being sent is done. Nothing is committed yet, so after an error the
// records are certainly not stored.
func (a *appender) wait() error {
	if a.sending != nil {
		a.err, a.sending = <-a.sending, nil
	}
	if hasCode(a.err, uniqueViolation) {
		return domain.ErrConflict
	}
	return a.err
}

// commit sends the rest of the records and the COMMIT in one round trip. Only a plain
// query can go on after a COPY, and it takes no parameters, so the stream's name goes
// in as hexadecimal.
func (a *appender) commit(ctx context.Context, records []domain.Record) error {
	first, last := &records[0], &records[len(records)-1]
	return outcome(a.send(ctx, records[a.sent:], fmt.Sprintf(copyEvents+`;
		INSERT INTO appends (stream, first, last, size) VALUES (convert_from(decode('%x', 'hex'), 'UTF8'), %d, %d, %d);
		COMMIT`, first.Stream, first.Version, last.Version, sizeOf(records))))
}

func (a *appender) send(ctx context.Context, records []domain.Record, statements string) error {
	data := copyBuffers.Get().(*[]byte)
	*data = appendCopyData((*data)[:0], records)
	_, err := a.conn.PgConn().CopyFrom(ctx, bytes.NewReader(*data), statements)
	if err == nil { // otherwise the driver may still be reading it
		copyBuffers.Put(data)
	}
	return err
}

var copyBuffers = sync.Pool{New: func() any { return new([]byte) }}

var postgresEpoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC).UnixMicro()

// appendCopyData adds records in COPY's binary format.
func appendCopyData(b []byte, records []domain.Record) []byte {
	const columns = 8
	b = append(slices.Grow(b, sizeOf(records)), "PGCOPY\n\xff\r\n\x00"+"\x00\x00\x00\x00"+"\x00\x00\x00\x00"...) // no flags, no extension
	for i := range records {
		r := &records[i]
		b = binary.BigEndian.AppendUint16(b, columns)
		b = appendInt64(appendField(b, r.Stream), r.Version)
		b = appendField(appendField(b, r.ID[:]), r.Type)
		b = appendField(appendField(b, r.Data), r.Meta)
		b = appendField(appendInt64(b, r.At.UnixMicro()-postgresEpoch), r.Hash[:])
	}
	return append(b, 0xff, 0xff)
}

func appendField[T string | []byte](b []byte, field T) []byte {
	return append(binary.BigEndian.AppendUint32(b, uint32(len(field))), field...)
}

func appendInt64(b []byte, n int64) []byte {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(b, 8), uint64(n))
}
