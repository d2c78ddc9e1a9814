package audit

import (
	"context"
	"fmt"
	"time"

	"onsale/domain"
)

// Rules that tie a show's streams to each other.
const (
	MissingStream Rule = "missing-stream" // a show comes with the lines and the door that it used, and they with their show
	StreamLink    Rule = "stream-link"    // a line or a door has the record that its show names
	HoldPass      Rule = "hold-pass"      // a fan holds seats only with a pass, while the phase's room is open
	CallSeats     Rule = "call-seats"     // no call leaves more fans looking than there are free seats
)

const exportWhole = "a show must be audited with all of its streams, as onsale export events writes them"

// streamLinked is a show's note of a record in another of its streams.
type streamLinked struct {
	Stream  string `json:"linked_stream"`
	Version int64  `json:"version"`
	Hash    string `json:"hash"`

	at int64 // the show's version
}

func (c *showChecker) streamLinked(e *streamLinked) {
	if kind, showID, _ := domain.SplitStream(e.Stream); !isLineOrDoor(kind) || domain.ShowStreams.Stream(showID) != c.stream || e.Version < 1 {
		c.flag(Malformed, "version %d of %.80q is no record of this show's lines or door", e.Version, e.Stream)
		return
	}
	e.at, c.links = c.version, append(c.links, e)
}

// checkAgainstOthers ends the rules that tie a show to its lines and its door.
func (c *showChecker) checkAgainstOthers(ctx context.Context, log Log) error {
	c.checkCalls(c.version, time.Time{})
	if err := c.checkUntied(ctx, log); err != nil {
		return err
	}
	for _, link := range c.links {
		if err := c.checkLink(ctx, log, link); err != nil {
			return err
		}
	}
	return nil
}

// checkLink reads the record again, since it may be newer than the audit of its own stream.
func (c *showChecker) checkLink(ctx context.Context, log Log, link *streamLinked) error {
	r, err := domain.RecordAfter(ctx, log, link.Stream, link.Version-1)
	if err != nil || r.Version == link.Version && r.Hash.String() == link.Hash {
		return err
	}
	first, err := domain.RecordAfter(ctx, log, link.Stream, 0)
	if first.Version == 0 {
		c.flagMissing(link.at, link.Stream, "the show says that it reached version %d", link.Version)
	} else {
		c.flagAt(link.at, StreamLink, "version %d of %q had the hash %.80q, and now has not: that stream was cut short or rewritten", link.Version, link.Stream, link.Hash)
	}
	return err
}

// flagMissing reports each stream once.
func (c *showChecker) flagMissing(version int64, stream, format string, args ...any) {
	if !c.missing[stream] {
		c.missing[stream] = true
		c.flagAt(version, MissingStream, "the stream %q is missing, but %s; %s", stream, fmt.Sprintf(format, args...), exportWhole)
	}
}

func isLineOrDoor(kind string) bool { return kind == "line" || kind == "door" }

// checkOrphans flags the lines and doors whose show is not there.
func (s *showAudit) checkOrphans() {
	for name, r := range s.byStream {
		kind, showID, _ := domain.SplitStream(name)
		stream := domain.ShowStreams.Stream(showID)
		if show := s.byStream[stream]; isLineOrDoor(kind) && r.Version != 0 && (show == nil || show.Version == 0) {
			r.found.flagAt(1, MissingStream, "the stream %q is missing, but this one belongs to it; %s", stream, exportWhole)
		}
	}
}
