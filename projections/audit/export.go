package audit

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"onsale/domain"
)

// Export is the Log in a file of JSON Lines, as docs/audit.md describes it. Streams
// may be interleaved and the file may be a pipe, so its records are copied to a temporary
// file, in a form that needs no parsing. Only the place of each stays in memory.
type Export struct {
	copied *os.File
	lines  map[string][]extent // by stream
	heads  map[string]domain.Head
	end    time.Time
	// readAfter has, for each stream, the latest time in the file up to its last line. The export
	// read that stream then or later.
	readAfter map[string]time.Time
}

type extent struct {
	offset, version int64
	size            int
}

const exportAgain = "audit the file exactly as onsale export events wrote it"

// OpenExport reads a whole export. The caller closes the result.
func OpenExport(ctx context.Context, file io.Reader) (*Export, error) {
	copied, err := os.CreateTemp("", "onsale-audit-")
	if err != nil {
		return nil, err
	}
	x := &Export{copied: copied, lines: map[string][]extent{}, heads: map[string]domain.Head{}, readAfter: map[string]time.Time{}}
	if err := x.load(ctx, file); err != nil {
		return nil, errors.Join(err, x.Close())
	}
	return x, nil
}

func (x *Export) load(ctx context.Context, file io.Reader) error {
	w, offset := bufio.NewWriter(x.copied), int64(0)
	var packed []byte
	err := eachLine(file, func(line []byte) error {
		r, err := parseRecord(line)
		if err != nil {
			return err
		}
		if head := x.heads[r.Stream]; r.Version == head.Version+1 && r.Hash != hashOf(head.Hash, &r) && reformatted(line) {
			return errors.New("it does not match its hash, and its JSON has been re-formatted (other spacing or order of keys), which changes the bytes that are hashed; " + exportAgain)
		}
		packed = pack(packed[:0], &r)
		x.heads[r.Stream], x.lines[r.Stream] = r.Head(), append(x.lines[r.Stream], extent{offset, r.Version, len(packed)})
		offset += int64(len(packed))
		if r.At.After(x.end) {
			x.end = r.At
		}
		x.readAfter[r.Stream] = x.end
		_, err = w.Write(packed)
		return cmp.Or(err, ctx.Err())
	})
	if err == nil && offset == 0 {
		err = errors.New("it holds no events")
	}
	return cmp.Or(err, w.Flush())
}

// reformatted reports whether a line was written by a program other than the export.
func reformatted(line []byte) bool {
	var compact bytes.Buffer
	return json.Compact(&compact, line) == nil && compact.Len() != len(line) || !bytes.HasPrefix(line, []byte(`{"stream":`))
}

// parseRecord refuses a repeated key at any depth, since tools differ in which of its values they read.
func parseRecord(line []byte) (r domain.Record, err error) {
	var fields map[string]jsontext.Value
	if err := jsonv2.Unmarshal(line, &fields, jsontext.AllowInvalidUTF8(true)); errors.Is(err, jsontext.ErrDuplicateName) {
		return r, fmt.Errorf("it has a key twice (%w), so other tools may read a value that the audit does not; %s", err, exportAgain)
	} else if err != nil {
		return r, fmt.Errorf("it is not one whole JSON object (%w): the file was cut short, or re-formatted from one event a line; %s", err, exportAgain)
	}
	var hash string
	for _, field := range [...]struct {
		key  string
		into any
	}{{"stream", &r.Stream}, {"version", &r.Version}, {"id", &r.ID}, {"type", &r.Type}, {"at", &r.At}, {"hash", &hash}, {"data", nil}, {"meta", nil}} {
		value, given := fields[field.key]
		if !given || string(value) == "null" {
			return r, fmt.Errorf("it has no %q; %s", field.key, exportAgain)
		}
		if field.into != nil {
			if err := json.Unmarshal(value, field.into); err != nil {
				return r, fmt.Errorf("its %q is %.80q, which cannot be read; %s", field.key, value, exportAgain)
			}
		}
	}
	if len(fields) > 8 {
		return r, fmt.Errorf("it has the keys %.40q, but the hash covers only stream, version, id, type, at, data and meta", slices.Sorted(maps.Keys(fields))[:9])
	}
	r.Data, r.Meta = fields["data"], fields["meta"]
	r.Hash, err = parseHash(hash)
	return r, err
}

// Heads returns the last line of each stream of a show, or with an empty showID of every stream.
func (x *Export) Heads(_ context.Context, showID string) (map[string]domain.Head, error) {
	heads := maps.Clone(x.heads)
	maps.DeleteFunc(heads, func(stream string, _ domain.Head) bool { return !isOfShow(stream, showID) })
	return heads, nil
}

// End is the time of the latest record. The export was made then or later.
func (x *Export) End() time.Time { return x.end }

// HasShow reports whether a show's own stream has a line.
func (x *Export) HasShow(showID string) bool {
	return x.lines[domain.ShowStreams.Stream(showID)] != nil
}

// Read visits a stream's records in the order of the file.
func (x *Export) Read(_ context.Context, stream string, after int64, each func(domain.Record) error) error {
	for _, at := range x.lines[stream] {
		if after != 0 && at.version <= after {
			continue
		}
		packed := make([]byte, at.size)
		if _, err := x.copied.ReadAt(packed, at.offset); err != nil {
			return err
		}
		if err := each(unpack(stream, at.version, packed)); err != nil {
			return err
		}
	}
	return nil
}

func pack(b []byte, r *domain.Record) []byte {
	b = appendText(appendText(appendText(b, r.ID[:]), r.Hash[:]), r.Type)
	b = binary.AppendVarint(binary.AppendVarint(b, r.At.Unix()), int64(r.At.Nanosecond()))
	return appendText(appendText(b, r.Data), r.Meta)
}

func unpack(stream string, version int64, b packedFields) domain.Record {
	return domain.Record{
		Stream: stream, Version: version, ID: uuid.UUID(b.text()), Hash: domain.Hash(b.text()), Type: string(b.text()),
		At: time.Unix(b.number(), b.number()).UTC(), Data: b.text(), Meta: b.text(),
	}
}

// Close removes the copy.
func (x *Export) Close() error { return errors.Join(x.copied.Close(), os.Remove(x.copied.Name())) }
