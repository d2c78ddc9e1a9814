package readmodels

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
)

// PlaceReport is a place in a line. A call or a pass counts until its lapse is recorded.
type PlaceReport struct {
	line.Place
	Status string
	Calls  int
	// CalledAt is of the first call. EndedAt is when it last lost its slot, unless it has one or is back for one.
	JoinedAt, CalledAt, LetInAt, EndedAt time.Time
}

type placeStatus uint8

const (
	placeWaiting placeStatus = iota
	placeCalled
	placeMissed
	placeLatecomer
	placeInside
	placeLapsed
	placeGivenUp
	placePaid
)

var placeStatuses = [...]string{"waiting", "called", "missed", "latecomer", "inside", "lapsed", "gave_up", "paid"}

// calledPlace takes 16 bytes. Its times are indexes into calledPlaces.times.
type calledPlace struct {
	calledAt, letInAt, endedAt uint32
	status                     placeStatus
	calls                      uint8
	changed                    bool
}

// calledPlaces is all of a line but its fans' ids.
type calledPlaces struct {
	after, end int64
	rest       *line.Line // folds the events that are about no place, which give the shuffle
	shuffledAt int64      // a version
	byPosition []calledPlace
	times      []int64 // Unix microseconds; the first stands for never
}

// ReportPlaces calls each, in the order of joining, for the places that events after a version have made or changed.
//
// It reads the stream twice: first what became of each position, and then who joined. So it keeps
// no fan's id, and needs 4 bytes for a shuffled place and 16 for a called one.
func ReportPlaces(ctx context.Context, log domain.Reader, phaseID string, after int64, each func(PlaceReport) error) error {
	stream, p := domain.LineStreams.Stream(phaseID), &calledPlaces{after: after, rest: line.New(), times: []int64{0}}
	isJoin := func(r domain.Record) bool { return line.Codec.Name(r.Type) == domain.NameOf[*line.FansJoined]() }
	others := filteredLog{log, func(r domain.Record) bool {
		p.end = r.Version
		return !isJoin(r)
	}}
	if err := replayStream(ctx, others, line.Codec, stream, 0, nil, p.apply); err != nil {
		return err
	}
	shuffle := p.rest.Summary(time.Time{}).Shuffle
	positions := p.positionsIn(shuffle)
	return replayStream(ctx, filteredLog{log, isJoin}, line.Codec, stream, 0, Moment{Version: p.end}.includes, func(f domain.Fact) error {
		joined, ok := f.Event.(*line.FansJoined)
		if !ok {
			return domain.Unhandled(f.Event)
		}
		for n, fan := range joined.FanIDs {
			number, position := joined.FirstNumber+n, 0
			if number <= len(positions) {
				position = int(positions[number-1])
			} else if shuffle != nil {
				position = number
			}
			if r, changed := p.report(fan, number, position, f.At); changed || f.Version > after {
				if err := each(r); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (p *calledPlaces) apply(f domain.Fact) (err error) {
	if at := f.At.UnixMicro(); at != p.times[len(p.times)-1] {
		p.times = append(p.times, at)
	}
	now := uint32(len(p.times) - 1)
	set := func(status placeStatus, positions ...int) {
		for _, position := range positions {
			if position < 1 || position > len(p.byPosition) {
				err = fmt.Errorf("%s version %d names position %d, which has not been called: run onsale audit", f.Stream, f.Version, position)
				return
			}
			p.byPosition[position-1].become(status, now, f.Version > p.after)
		}
	}
	switch e := f.Event.(type) {
	case *line.FansCalled:
		set(placeCalled, e.Latecomers...)
		for len(p.byPosition) < min(e.UpTo, line.MaxPlaces) {
			p.byPosition = append(p.byPosition, calledPlace{calledAt: now})
			set(placeCalled, len(p.byPosition))
		}
	case *line.CallsLapsed:
		set(placeMissed, e.Positions...)
	case *line.LatecomerQueued:
		set(placeLatecomer, e.Position)
	case *line.PassIssued:
		set(placeInside, e.Position)
	case *line.PassesLapsed:
		set(placeLapsed, e.Positions...)
	case *line.PlaceGivenUp:
		set(placeGivenUp, e.Position)
	case *line.SlotFreed:
		set(placePaid, e.Position)
	case *line.Shuffled:
		p.shuffledAt = f.Version
		return p.rest.Apply(e, f.At)
	default:
		return p.rest.Apply(e, f.At)
	}
	return err
}

func (c *calledPlace) become(status placeStatus, now uint32, changed bool) {
	c.status, c.endedAt, c.changed = status, 0, changed
	switch status {
	case placeCalled:
		c.calls++
	case placeInside:
		c.letInAt = now
	case placeMissed, placeLapsed, placeGivenUp, placePaid:
		c.endedAt = now
	}
}

// positionsIn returns the position of each shuffled number, or zero where the place has not changed.
// A position costs 90 hashes, so a small increment works out only its own.
func (p *calledPlaces) positionsIn(shuffle *line.Shuffle) []int32 {
	switch {
	case shuffle == nil:
		return nil
	case p.shuffledAt > p.after:
		return shuffle.Positions()
	}
	positions := make([]int32, shuffle.Size)
	for n, c := range p.byPosition[:min(len(p.byPosition), shuffle.Size)] {
		if c.changed {
			positions[shuffle.Number(n+1)-1] = int32(n + 1)
		}
	}
	return positions
}

func (p *calledPlaces) report(fan uuid.UUID, number, position int, joinedAt time.Time) (_ PlaceReport, changed bool) {
	var c calledPlace
	if position > 0 && position <= len(p.byPosition) {
		c = p.byPosition[position-1]
	}
	return PlaceReport{
		Place: line.Place{FanID: fan, Number: number, Position: position}, Status: placeStatuses[c.status], Calls: int(c.calls),
		JoinedAt: joinedAt, CalledAt: p.time(c.calledAt), LetInAt: p.time(c.letInAt), EndedAt: p.time(c.endedAt),
	}, c.changed || p.shuffledAt > p.after
}

func (p *calledPlaces) time(index uint32) time.Time {
	if index == 0 {
		return time.Time{}
	}
	return time.UnixMicro(p.times[index])
}

// filteredLog passes on only some records, so that the rest are never decoded.
type filteredLog struct {
	domain.Reader
	passes func(domain.Record) bool
}

func (l filteredLog) Read(ctx context.Context, stream string, after int64, each func(domain.Record) error) error {
	return l.Reader.Read(ctx, stream, after, func(r domain.Record) error {
		if !l.passes(r) {
			return nil
		}
		return each(r)
	})
}
