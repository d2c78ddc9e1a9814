package esdbtest

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/EventStore/EventStore-Client-Go/v4/protos/shared"
	"github.com/EventStore/EventStore-Client-Go/v4/protos/streams"
	"github.com/google/uuid"
	"google.golang.org/protobuf/proto"
)

type (
	event    = streams.ReadResp_ReadEvent_RecordedEvent
	proposal = streams.AppendReq_ProposedMessage
)

// store holds the events. None changes once stored, so a slice of them can be sent
// without the lock.
type store struct {
	all       []*event
	streams   map[string][]*event
	positions []uint64 // every position that has held an event
	next      uint64   // position
}

func (s *store) add(stream string, p *proposal) {
	system := maps.Clone(p.GetMetadata())
	system["created"] = strconv.FormatInt(time.Now().UnixNano()/100, 10)
	e := &event{
		Id: p.GetId(), StreamIdentifier: &shared.StreamIdentifier{StreamName: []byte(stream)},
		StreamRevision: uint64(len(s.streams[stream])), CommitPosition: s.next, PreparePosition: s.next,
		Metadata: system, CustomMetadata: p.GetCustomMetadata(), Data: p.GetData(),
	}
	if last := len(s.streams[stream]) - 1; last >= 0 {
		e.StreamRevision = s.streams[stream][last].GetStreamRevision() + 1
	}
	s.all, s.streams[stream], s.positions = append(s.all, e), append(s.streams[stream], e), append(s.positions, s.next)
	s.next += uint64(100 + sizeOf(p))
}

func sizeOf(p *proposal) int {
	return len(p.GetData()) + len(p.GetCustomMetadata()) + len(p.GetMetadata()["type"])
}

// commit reports false for a conflict. A repeated batch, whose ids are already at the expected
// revisions, succeeds and stores nothing.
func (s *store) commit(options *streams.AppendReq_Options, batch []*proposal) bool {
	stream := string(options.GetStreamIdentifier().GetStreamName())
	stored := s.streams[stream]
	rest := stored // what follows the expected revision
	switch expected := options.GetExpectedStreamRevision().(type) {
	case *streams.AppendReq_Options_NoStream:
	case *streams.AppendReq_Options_Revision:
		i, found := search(stored, (*event).GetStreamRevision, expected.Revision)
		if !found {
			return false
		}
		rest = stored[i+1:]
	default:
		rest = nil
	}
	if len(rest) > 0 {
		return slices.EqualFunc(rest[:min(len(rest), len(batch))], batch, func(e *event, p *proposal) bool {
			return proto.Equal(e.GetId(), p.GetId())
		})
	}
	for _, p := range batch {
		s.add(stream, p)
	}
	if len(stored) == 0 { // a real $all also holds the server's own events
		s.add("$$"+stream, propose("$metadata", `{}`, ""))
	}
	return true
}

func search(events []*event, key func(*event) uint64, target uint64) (int, bool) {
	return slices.BinarySearchFunc(events, target, func(e *event, target uint64) int { return cmp.Compare(key(e), target) })
}

// since returns the events at or after a position.
func since(events []*event, position uint64) []*event {
	i, _ := search(events, (*event).GetCommitPosition, position)
	return events[i:]
}

func propose(eventType, data, metadata string) *proposal {
	return &proposal{
		Id:       &shared.UUID{Value: &shared.UUID_String_{String_: uuid.NewString()}},
		Metadata: map[string]string{"type": eventType, "content-type": "application/json"},
		Data:     []byte(data), CustomMetadata: []byte(metadata),
	}
}

// Put appends an event as another application would.
func (s *Server) Put(stream, eventType, data, metadata string) {
	s.update(func() { s.add(stream, propose(eventType, data, metadata)) })
}

// Scavenge removes a stream's first n events, as a retention rule would.
func (s *Server) Scavenge(stream string, n int) {
	s.update(func() {
		gone := s.streams[stream][:n]
		s.streams[stream] = s.streams[stream][n:]
		s.all = slices.DeleteFunc(slices.Clone(s.all), func(e *event) bool { return slices.Contains(gone, e) })
		s.add("$scavenges", propose("$scavengeCompleted", `{}`, ""))
	})
}

// Backup returns a function that puts the store back as it is now.
func (s *Server) Backup() (restore func()) {
	var saved store
	s.update(func() {
		saved = store{all: slices.Clone(s.all), streams: map[string][]*event{}, positions: slices.Clone(s.positions), next: s.next}
		for name, events := range s.streams {
			saved.streams[name] = slices.Clone(events)
		}
	})
	return func() { s.update(func() { s.store = saved }) }
}
