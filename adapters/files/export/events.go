package export

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"onsale/domain"
)

// events exports the streams of lines first, because they refer to show events. During a sale, a
// show's stream that was read earlier could lack those events.
func (s Store) events(ctx context.Context, w io.Writer, showID string) (err error) {
	streams := []string{domain.LineStreams.Stream(showID), domain.ShowStreams.Stream(showID)}
	if showID == "" {
		if streams, err = s.Log.Streams(ctx); err != nil {
			return fmt.Errorf("list the streams: %w", err)
		}
		slices.Sort(streams) // by bytes, whatever the database's collation
	}
	for _, stream := range streams {
		if err := s.Log.Read(ctx, stream, 0, func(r domain.Record) error { return writeLine(w, &r) }); err != nil {
			return err
		}
	}
	return nil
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
