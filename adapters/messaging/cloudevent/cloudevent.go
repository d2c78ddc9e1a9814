// Package cloudevent writes a stored record as a CloudEvent 1.0 in structured
// JSON. The feed and the broker both send exactly this.
package cloudevent

import (
	"encoding/json"
	"slices"
	"time"

	"onsale/domain"
)

// ContentType is the media type of one encoded event.
const ContentType = "application/cloudevents+json"

// Attributes are all of an event but its data.
type Attributes struct {
	SpecVersion     string       `json:"specversion"`
	ID              string       `json:"id" doc:"The same wherever and however often the event is delivered."`
	Source          string       `json:"source"`
	Type            string       `json:"type" doc:"/events.schema.json describes each."`
	Subject         string       `json:"subject" doc:"The stream."`
	Time            time.Time    `json:"time"`
	DataContentType string       `json:"datacontenttype"`
	StreamVersion   int64        `json:"streamversion" doc:"Counts the stream's events from 1, with no gaps."`
	Hash            string       `json:"hash" doc:"The record's link in its stream's hash chain."`
	Actor           domain.Actor `json:"actor" doc:"fan:ID, staff:KEY-NAME or system."`
	RequestID       string       `json:"requestid,omitempty"`
}

// Event is the shape of what Encode writes.
type Event struct {
	Attributes
	Data json.RawMessage `json:"data" doc:"Byte for byte as stored."`
}

// Encode appends the data as raw text, since encoding/json would change its bytes.
func Encode(r *domain.Record) ([]byte, error) {
	// A damaged meta leaves the actor empty, and is for the audit to report. Refusing
	// the event would stop the feed and the broker for every show.
	meta, _ := r.DecodeMeta()
	attributes, err := json.Marshal(Attributes{
		SpecVersion: "1.0", ID: r.ID.String(), Source: "onsale", Type: r.Type, Subject: r.Stream, Time: r.At,
		DataContentType: "application/json", StreamVersion: r.Version, Hash: r.Hash.String(), Actor: meta.Actor, RequestID: meta.Request,
	})
	if err != nil {
		return nil, err
	}
	return slices.Concat(attributes[:len(attributes)-1], []byte(`,"data":`), r.Data, []byte(`}`)), nil
}
