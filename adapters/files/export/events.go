package export

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"onsale/domain"
)

// eventColumns serve every format but JSON Lines, where data and meta are JSON and not text.
var eventColumns = []column[*domain.Record]{
	text("stream", func(r *domain.Record) string { return r.Stream }),
	integer("version", func(r *domain.Record) int64 { return r.Version }),
	text("id", func(r *domain.Record) string { return r.ID.String() }),
	text("type", func(r *domain.Record) string { return r.Type }),
	instant("at", func(r *domain.Record) time.Time { return r.At }),
	label("data", func(r *domain.Record) string { return string(r.Data) }),
	label("meta", func(r *domain.Record) string { return string(r.Meta) }),
	text("hash", func(r *domain.Record) string { return r.Hash.String() }),
}

// events exports the streams of demand, doors and lines first, because they refer to show events. During a sale, a
// show's stream that was read earlier could lack those events.
func (s Store) events(ctx context.Context, showID string, each func(*domain.Record) error) error {
	streams, err := s.streamsOf(ctx, showID)
	if err != nil {
		return fmt.Errorf("list the streams: %w", err)
	}
	w := eventWriter{log: s.Log, each: each, written: map[string]int64{}}
	for _, stream := range streams {
		if err := w.writeStream(ctx, stream); err != nil {
			return err
		}
	}
	return nil
}

// streamsOf returns a show's streams, or with an empty showID all, in byte order.
func (s Store) streamsOf(ctx context.Context, showID string) ([]string, error) {
	heads, err := s.Log.Heads(ctx, showID)
	return slices.Sorted(maps.Keys(heads)), err
}

// writeLine writes data and meta as raw text, since encoding/json would change the bytes that are hashed.
func writeLine(w io.Writer, r *domain.Record) error {
	hasBreak := func(b []byte) bool { return bytes.IndexByte(b, '\n') >= 0 || bytes.IndexByte(b, '\r') >= 0 } // far faster than ContainsAny
	if hasBreak(r.Data) || hasBreak(r.Meta) {
		return fmt.Errorf("%s version %d holds a line break, which onsale never stores: run onsale audit", r.Stream, r.Version)
	}
	_, err := fmt.Fprintf(w, `{"stream":%s,"version":%d,"id":"%s","type":%s,"at":"%s","data":%s,"meta":%s,"hash":"%s"}`+"\n",
		quoted(r.Stream), r.Version, r.ID, quoted(r.Type), r.At.Format(timeLayout), r.Data, r.Meta, r.Hash)
	return err
}

func quoted(text string) []byte {
	b, _ := json.Marshal(text) // a string always encodes
	return b
}
