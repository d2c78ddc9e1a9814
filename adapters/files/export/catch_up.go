package export

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// maxCatchUps bounds the rounds of catchUp. One or two are enough for a sale at full pace.
const maxCatchUps = 100

var errNoRest = domain.Refuse(domain.Unavailable, "fans are let in faster than the export can follow; try again, or pause the waiting room")

// eventWriter writes streams, and remembers how far.
type eventWriter struct {
	log     Log
	each    func(*domain.Record) error
	written map[string]int64 // the last version of each stream
	// companions are the lines and the door that the show being written may have.
	companions map[string]bool
}

func (w *eventWriter) write(r domain.Record) error {
	w.written[r.Stream] = r.Version
	for _, stream := range show.PresaleLines(&r) {
		w.companions[stream] = true
	}
	return w.each(&r)
}

// writeStream writes a whole stream. A show's must come after its lines and its door.
func (w *eventWriter) writeStream(ctx context.Context, stream string) error {
	showID, isShow := domain.ShowStreams.ShowID(stream)
	w.companions = map[string]bool{domain.LineStreams.Stream(showID): true, domain.DoorStreams.Stream(showID): true}
	if err := w.log.Read(ctx, stream, 0, w.write); err != nil || !isShow {
		return err
	}
	return w.catchUp(ctx, stream)
}

// catchUp ends a show and its other streams at points that fit together. During a sale each refers
// to the other: a hold to a pass, and a call or a scan to the show. No log reads several streams at
// one instant. So each round adds what the lines and the door have gained, and then what the show
// has. It is the last if the show's part needs nothing that is newer still. A quiet sale needs no round.
func (w *eventWriter) catchUp(ctx context.Context, showStream string) error {
	for range maxCatchUps {
		others := slices.Sorted(maps.Keys(w.companions))
		gained, err := w.tails(ctx, others, nil)
		if err != nil || len(gained) == 0 {
			return err
		}
		ofShow, err := w.tails(ctx, []string{showStream}, nil)
		if err != nil {
			return err
		}
		newer, err := w.tails(ctx, others, gained)
		if err != nil {
			return err
		}
		for _, r := range slices.Concat(gained, ofShow) {
			if err := w.write(r); err != nil {
				return err
			}
		}
		if len(w.companions) == len(others) && !mayNeed(ofShow, newer) {
			return nil
		}
	}
	return errNoRest
}

// tails reads what some streams have beyond what is written, and beyond some records.
func (w *eventWriter) tails(ctx context.Context, streams []string, beyond []domain.Record) (records []domain.Record, err error) {
	for _, stream := range streams {
		after := w.written[stream]
		for _, r := range beyond {
			if r.Stream == stream {
				after = r.Version
			}
		}
		if err := w.log.Read(ctx, stream, after, func(r domain.Record) error { records = append(records, r); return nil }); err != nil {
			return nil, err
		}
	}
	return records, nil
}

// mayNeed reports whether some records of a show may rest on some of its lines or its door.
func mayNeed(ofShow, others []domain.Record) bool {
	fanOf := func(r domain.Record) string {
		var e struct {
			FanID string `json:"fan_id"`
		}
		_ = json.Unmarshal(r.Data, &e) // a damaged log must still export
		return e.FanID
	}
	holders := map[string]bool{}
	for _, r := range ofShow {
		switch show.Codec.Name(r.Type) {
		case domain.NameOf[*show.StreamLinked]():
			return true
		case domain.NameOf[*show.SeatsHeld]():
			holders[fanOf(r)] = true
		}
	}
	return len(holders) > 0 && slices.ContainsFunc(others, func(r domain.Record) bool {
		return strings.HasPrefix(r.Type, "Deadlines") || line.Codec.Name(r.Type) == domain.NameOf[*line.PassIssued]() && holders[fanOf(r)]
	})
}
