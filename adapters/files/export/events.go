package export

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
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
	slices.Sort(streams) // by bytes, whatever the database's collation
	w := eventWriter{log: s.Log, each: each, written: map[string]int64{}}
	for _, stream := range slices.Compact(streams) {
		if err := w.writeStream(ctx, stream); err != nil {
			return err
		}
	}
	return nil
}

// streamsOf returns a show's streams, some more than once, or with an empty showID all. It looks for presales in the
// show's stream, which also names those that were removed. Listing EventStoreDB's streams would read the whole log.
func (s Store) streamsOf(ctx context.Context, showID string) ([]string, error) {
	if showID == "" {
		return s.Log.Streams(ctx)
	}
	streams := []string{domain.DemandStreams.Stream(showID), domain.DoorStreams.Stream(showID), domain.LineStreams.Stream(showID), domain.ShowStreams.Stream(showID)}
	err := s.Log.Read(ctx, domain.ShowStreams.Stream(showID), 0, func(r domain.Record) error {
		streams = append(streams, presaleLines(showID, &r)...)
		return nil
	})
	return streams, err
}

// writeLine writes data and meta as raw text, since encoding/json would change the bytes that are hashed.
func writeLine(w io.Writer, r *domain.Record) error {
	if bytes.ContainsAny(r.Data, "\r\n") || bytes.ContainsAny(r.Meta, "\r\n") {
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
