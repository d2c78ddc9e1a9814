package audit

import (
	"context"
	"maps"
	"strings"

	"github.com/go-json-experiment/json"

	"onsale/domain"
)

// checker holds the rules of one kind of stream.
type checker interface {
	// check takes the next record, and reports whether it could be read. If not,
	// the checker is dropped: every verdict and total after that would be a guess.
	check(r *domain.Record) bool
	// finish checks what must hold at the end of any append, and adds the totals.
	finish(s *Stream)
}

// showDependent is a checker whose stream refers to its show's.
type showDependent interface {
	checkAgainstShow(ctx context.Context, log Log) error
}

func checkerFor(stream string, found *findings) checker {
	if strings.HasPrefix(stream, string(domain.ShowStreams)) {
		return newShowChecker(found)
	}
	if strings.HasPrefix(stream, string(domain.LineStreams)) {
		return newLineChecker(found)
	}
	if strings.HasPrefix(stream, string(domain.DoorStreams)) {
		return newDoorChecker(found)
	}
	if strings.HasPrefix(stream, string(domain.DemandStreams)) {
		return newDemandChecker(found)
	}
	return unknownStream{found}
}

// unknownStream is the checker for a kind of stream that has no rules here.
type unknownStream struct{ *findings }

func (s unknownStream) check(*domain.Record) bool {
	s.flag(UnknownStream, "this release has no rules for such a stream, so only its chain was checked; audit with the release that wrote it")
	return false
}

func (unknownStream) finish(*Stream) {}

// eventTypes maps each stored type name to the method of C that checks it.
type eventTypes[C any] map[string]func(c C, data []byte) error

func allOf[C any](tables ...eventTypes[C]) eventTypes[C] {
	all := eventTypes[C]{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

// on makes an entry of eventTypes from a method that takes the decoded event.
func on[C, E any](check func(C, *E)) func(C, []byte) error {
	return func(c C, data []byte) error {
		var e E
		if err := json.Unmarshal(data, &e); err != nil {
			return err
		}
		check(c, &e)
		return nil
	}
}

func (types eventTypes[C]) dispatch(c C, r *domain.Record, found *findings) bool {
	const consequence = "only the chain was checked from here on"
	check, known := types[r.Type]
	if !known {
		found.flag(UnknownType, "the event type %.80q is unknown, so %s; audit with the release that wrote it", r.Type, consequence)
		return false
	}
	if err := check(c, r.Data); err != nil {
		found.flag(Malformed, "the data is not a valid %s, so %s: %v", r.Type, consequence, err)
		return false
	}
	return true
}
