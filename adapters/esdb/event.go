package esdb

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	client "github.com/EventStore/EventStore-Client-Go/v4/esdb"
	"github.com/google/uuid"

	"onsale/domain"
)

// prefixes distinguish our streams from those of the server and of other applications.
var prefixes = []string{string(domain.ShowStreams), string(domain.LineStreams), string(domain.DoorStreams), string(domain.DemandStreams)}

func isOurs(stream string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(stream, prefix) })
}

// An event's metadata is {"at":"…","hash":"…","meta":…}. It is joined and cut as
// text, because encoding/json would change the bytes of meta, which are hashed.
const (
	beforeAt   = `{"at":"`
	beforeHash = `","hash":"`
	beforeMeta = `","meta":`
	afterMeta  = `}`
	timeLayout = "2006-01-02T15:04:05.000000Z"
)

// encode refuses a batch that the server would refuse with an unclear error, or that could not be
// resent or read back.
func encode(records []domain.Record) ([]client.EventData, error) {
	events, size := make([]client.EventData, len(records)), 0
	for i := range records {
		r := &records[i]
		switch {
		case r.ID == uuid.Nil: // the client would generate a new id for each resend
			return nil, fmt.Errorf("version %d has no id", r.Version)
		case !json.Valid(r.Data) || !json.Valid(r.Meta):
			return nil, fmt.Errorf("the data or meta of version %d is not JSON", r.Version)
		}
		size += r.Size()
		front := beforeAt + r.At.UTC().Format(timeLayout) + beforeHash + r.Hash.String() + beforeMeta
		events[i] = client.EventData{
			EventID: r.ID, EventType: r.Type, ContentType: client.ContentTypeJson,
			Data: r.Data, Metadata: slices.Concat([]byte(front), r.Meta, []byte(afterMeta)),
		}
	}
	if size > domain.MaxAppendBytes {
		return nil, fmt.Errorf("an append of %d bytes is over the limit of %d", size, domain.MaxAppendBytes)
	}
	return events, nil
}

var errForeign = errors.New("was not written by onsale")

// decode does not check the hash, so that the audit can read damaged records and report them.
func decode(e *client.RecordedEvent) (domain.Record, error) {
	r := domain.Record{Stream: e.StreamID, Version: int64(e.EventNumber) + 1, ID: e.EventID, Type: e.EventType, Data: e.Data}
	err := decodeMetadata(&r, e.UserMetadata)
	if err == nil && !json.Valid(r.Data) {
		err = errors.New("its data is not JSON")
	}
	if err != nil {
		return r, fmt.Errorf("event %d@%s, of type %q, %w: %w", e.EventNumber, e.StreamID, e.EventType, errForeign, err)
	}
	return r, nil
}

func decodeMetadata(r *domain.Record, metadata []byte) (err error) {
	rest, opened := bytes.CutPrefix(metadata, []byte(beforeAt))
	at, rest, _ := bytes.Cut(rest, []byte(beforeHash))
	hash, rest, _ := bytes.Cut(rest, []byte(beforeMeta))
	meta, closed := bytes.CutSuffix(rest, []byte(afterMeta))
	if !opened || !closed || !json.Valid(meta) {
		return errors.New("its metadata is not at, hash and meta")
	}
	r.At, err = time.Parse(timeLayout, string(at))
	if err != nil {
		return errors.New("its at is not a time in microseconds of UTC")
	}
	if sum, err := hex.AppendDecode(r.Hash[:0], hash); err != nil || len(sum) != len(r.Hash) {
		return errors.New("its hash is not 64 hexadecimal digits")
	}
	r.Meta = meta
	return nil
}
