package postgres

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"onsale/domain"
)

// appendAndCommit stores records and commits, in one round trip. COPY takes the
// server about half as long as an INSERT of arrays, and a show's every command
// waits for it. Only a plain query can go on after a COPY, and it takes no
// parameters, so the stream's name goes in as hexadecimal.
func appendAndCommit(ctx context.Context, conn *pgx.Conn, records []domain.Record) error {
	first, last, size := &records[0], &records[len(records)-1], sizeOf(records)
	return outcome(conn, func() error {
		_, err := conn.PgConn().CopyFrom(ctx, bytes.NewReader(copyData(records, size)), fmt.Sprintf(`
			COPY events (stream, version, id, type, data, meta, at, hash) FROM STDIN (FORMAT binary);
			INSERT INTO appends (stream, first, last, bytes) VALUES (convert_from(decode('%x', 'hex'), 'UTF8'), %d, %d, %d);
			COMMIT`, first.Stream, first.Version, last.Version, size))
		return err
	})
}

var postgresEpoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC).UnixMicro()

// copyData is records in COPY's binary format.
func copyData(records []domain.Record, size int) []byte {
	const columns = 8
	b := append(make([]byte, 0, size), "PGCOPY\n\xff\r\n\x00"+"\x00\x00\x00\x00"+"\x00\x00\x00\x00"...) // no flags, no extension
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
