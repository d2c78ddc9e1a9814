package web

import (
	"bytes"
	"context"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"onsale/adapters/proofs"
	"onsale/commands"
	"onsale/domain"
	"onsale/projections"
	"onsale/readmodels"
)

// statusLifetime is how long a node serves the same status before it looks again.
const statusLifetime = 50 * time.Millisecond

// Statuses has the status of each phase's line, by its show.PhaseID, which a whole crowd polls. Asking for one also
// keeps that line's admission running.
type Statuses struct {
	live    *projections.Live
	rooms   *commands.Rooms
	prover  *proofs.Prover
	now     func() time.Time
	byPhase sync.Map // of *statusCache
}

// NewStatuses starts with none in memory.
func NewStatuses(live *projections.Live, rooms *commands.Rooms, prover *proofs.Prover, now func() time.Time) *Statuses {
	return &Statuses{live: live, rooms: rooms, prover: prover, now: now}
}

// EncodedStatus is a status, encoded once for all who ask within its lifetime. Nobody may change it.
type EncodedStatus struct {
	Body         []byte
	ETag, Length []string // as values of headers

	status readmodels.Status
	made   time.Time
}

type statusCache struct {
	making sync.Mutex
	opened time.Time // when this node last tried to open the line
	doc    atomic.Pointer[EncodedStatus]
}

func (c *statusCache) fresh() *EncodedStatus {
	if doc := c.doc.Load(); doc != nil && time.Since(doc.made) < statusLifetime {
		return doc
	}
	return nil
}

// Of returns a phase's status as it stood within statusLifetime.
func (s *Statuses) Of(ctx context.Context, phaseID string) (readmodels.Status, error) {
	doc, err := s.Encoded(ctx, phaseID)
	if err != nil {
		return readmodels.Status{}, err
	}
	return doc.status, nil
}

// Forget makes the next status of a phase a fresh one.
func (s *Statuses) Forget(phaseID string) { s.byPhase.Delete(phaseID) }

// warmUp is how long before the on-sale a line with fans in it is kept ready.
const warmUp = time.Hour

// tendLine keeps admission running for fans who only poll. A crawler polls too, so it
// starts none for a line in which nobody could be waiting for a turn.
func (s *Statuses) tendLine(phaseID string, cache *statusCache, status *readmodels.Status, now time.Time) {
	switch joining := status.Sale.Joining; {
	case !status.PassRequired, joining == readmodels.JoinClosed:
	case status.Inside > 0, status.AwaitsBeacon(), status.AnyWaiting() && status.OnsaleAt.Sub(now) < warmUp:
		s.rooms.KeepActive(phaseID)
	case status.Commitment == "" && joining != readmodels.JoinNotYet && time.Since(cache.opened) > 5*time.Second:
		cache.opened = time.Now()
		s.rooms.Open(phaseID)
	}
}

// Encoded is Of, ready to be sent.
func (s *Statuses) Encoded(ctx context.Context, phaseID string) (*EncodedStatus, error) {
	cached, ok := s.byPhase.Load(phaseID)
	if !ok {
		if err := s.live.CheckPhaseExists(phaseID); err != nil { // a made-up id must not take memory
			return nil, err
		}
		if cached, ok = s.byPhase.LoadOrStore(phaseID, &statusCache{}); !ok {
			time.AfterFunc(time.Minute, func() { s.byPhase.CompareAndDelete(phaseID, cached) }) // nor must every show, for good
		}
	}
	cache := cached.(*statusCache)
	if doc := cache.fresh(); doc != nil {
		return doc, nil
	}
	cache.making.Lock()
	defer cache.making.Unlock()
	if doc := cache.fresh(); doc != nil {
		return doc, nil
	}
	now := s.now()
	status, err := s.live.Status(ctx, phaseID, now)
	if err != nil {
		return nil, err
	}
	status = status.AtRate(s.rooms.MostCalls(phaseID, now))
	s.tendLine(phaseID, cache, &status, now)
	if status.AwaitsBeacon() { // so that the whole crowd sees the size signed before the round exists
		if status.Beacon.Checkpoint, err = s.prover.OfPlace(ctx, phaseID, status.Beacon.Size); err != nil {
			return nil, err
		}
	}
	var encoded bytes.Buffer
	if err := WriteJSON(&encoded, status); err != nil {
		return nil, err
	}
	body := bytes.TrimSpace(encoded.Bytes())
	doc := &EncodedStatus{status: status, Body: body, ETag: []string{`"` + domain.Digest(body) + `"`}, Length: []string{strconv.Itoa(len(body))}, made: time.Now()}
	cache.doc.Store(doc)
	return doc, nil
}
