package readmodels

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"onsale/domain"
	"onsale/domain/line"
)

// maxPassLines bounds the lines whose passes a node remembers.
const maxPassLines = 32

// Passes says when fans got their passes. It reads a line's stream when it is first asked, and after
// that only what is new, so a sale that nobody asks about costs nothing.
type Passes struct {
	log domain.Reader

	mu    sync.Mutex
	lines []*linePasses // the latest to be asked for is last
}

type linePasses struct {
	phaseID string
	version int64
	issued  map[uuid.UUID][]int64 // Unix microseconds, oldest first
}

// NewPasses reads nothing yet.
func NewPasses(log domain.Reader) *Passes { return &Passes{log: log} }

// Before returns, for each fan, when they last got a pass to a phase by the given time, or zero.
func (p *Passes) Before(ctx context.Context, phaseID string, fanIDs []string, times []time.Time) ([]time.Time, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	l := p.line(phaseID)
	err := p.log.Read(ctx, domain.LineStreams.Stream(phaseID), l.version, func(r domain.Record) error {
		if line.Codec.Name(r.Type) == domain.NameOf[*line.PassIssued]() {
			fact, err := line.Codec.Decode(r)
			if err != nil {
				return err
			}
			if e, ok := fact.Event.(*line.PassIssued); ok {
				l.issued[e.FanID] = append(l.issued[e.FanID], r.At.UnixMicro())
			}
		}
		l.version = r.Version
		return nil
	})
	found := make([]time.Time, len(fanIDs))
	for n, fanID := range fanIDs {
		id, _ := uuid.Parse(fanID) // any other id has no pass
		for _, at := range l.issued[id] {
			if at <= times[n].UnixMicro() {
				found[n] = time.UnixMicro(at)
			}
		}
	}
	return found, err
}

func (p *Passes) line(phaseID string) *linePasses {
	fresh := &linePasses{phaseID: phaseID, issued: map[uuid.UUID][]int64{}}
	return useRecent(&p.lines, maxPassLines, func(l *linePasses) bool { return l.phaseID == phaseID }, fresh)
}
