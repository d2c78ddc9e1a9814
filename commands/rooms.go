package commands

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Rooms runs the waiting rooms. It answers from this node's memory where it can, so a waiting fan
// reaches the store only to join.
type Rooms struct {
	Lines  *writer.Writers[*line.Line]
	Shows  *writer.Writers[*show.Show]
	Memory RoomMemory
	Seeds  Seeds
	Now    func() time.Time

	checkoutRate func() float64

	mu      sync.RWMutex
	active  map[string]*room
	closed  bool
	running sync.WaitGroup
}

// RoomMemory is this node's copy of shows and lines. It may lag. It is used to answer fans and to
// skip needless commands, but never to decide who is called.
type RoomMemory interface {
	Listing(ctx context.Context, showID string) (show.Listing, error)
	Stock(ctx context.Context, showID string, now time.Time) (show.Stock, error)
	// ReadLine calls read, which must change nothing.
	ReadLine(ctx context.Context, showID string, read func(*line.Line)) error
}

// Seeds keeps each line's seed secret until its shuffle.
type Seeds interface {
	// Seed returns a show's seed, and generates it at the first call.
	Seed(ctx context.Context, showID string) (line.Seed, error)
}

// RoomsConfig is what Rooms works with.
type RoomsConfig struct {
	Log writer.Log
	// Committed, if set, hears each line's new events before their commands are answered.
	Committed func(showID string, facts []domain.Fact)
	Shows     *writer.Writers[*show.Show]
	Memory    RoomMemory
	Seeds     Seeds
	Now       func() time.Time
	// CheckoutRate, if set, is how many checkouts a second the processor can start. Zero is any number.
	CheckoutRate func() float64
}

// NewRooms starts nothing: a room starts with the first request about it.
func NewRooms(c RoomsConfig) *Rooms {
	return &Rooms{
		Lines: writer.New(c.Log, domain.LineStreams, line.Codec, line.New, c.Committed),
		Shows: c.Shows, Memory: c.Memory, Seeds: c.Seeds, Now: c.Now, checkoutRate: c.CheckoutRate, active: map[string]*room{},
	}
}

// room is one show's waiting room while fans are using it on this node.
type room struct {
	*Rooms
	showID    string
	requested atomic.Bool // since admission last looked
	stop      context.CancelFunc
	joins     joinQueue
}

// KeepActive keeps a show's admission running on this node. Every request about the line calls it. So a line
// moves while fans are waiting in it, and a starting node loads no show until a request names it.
func (rs *Rooms) KeepActive(showID string) { rs.keepActive(showID) }

func (rs *Rooms) keepActive(showID string) *room {
	rs.mu.RLock()
	r := rs.active[showID]
	rs.mu.RUnlock()
	if r == nil {
		r = rs.activate(showID)
	}
	if !r.requested.Load() {
		r.requested.Store(true)
	}
	return r
}

func (rs *Rooms) activate(showID string) *room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r := rs.active[showID]; r != nil {
		return r
	}
	r := &room{Rooms: rs, showID: showID}
	if rs.closed {
		return r
	}
	ctx, stop := context.WithCancel(context.Background())
	r.stop, rs.active[showID] = stop, r
	rs.running.Go(func() {
		defer stop()
		r.runAdmission(ctx)
		rs.mu.Lock()
		defer rs.mu.Unlock()
		delete(rs.active, showID)
	})
	return r
}

// Close stops admission, and then the lines' writers.
func (rs *Rooms) Close() {
	rs.mu.Lock()
	rs.closed = true
	for _, r := range rs.active {
		r.stop()
	}
	rs.mu.Unlock()
	rs.running.Wait()
	rs.Lines.Close()
}

// Pause stops or resumes admission.
func (rs *Rooms) Pause(ctx context.Context, meta domain.Meta, showID string, c line.Pause) error {
	return operate(ctx, rs, meta, showID, c)
}

// SetMessage replaces what everyone in line is told.
func (rs *Rooms) SetMessage(ctx context.Context, meta domain.Meta, showID string, c line.SetMessage) error {
	return operate(ctx, rs, meta, showID, c)
}

func operate(ctx context.Context, rs *Rooms, meta domain.Meta, showID string, c writer.Command[*line.Line, struct{}]) error {
	listing, err := rs.Memory.Listing(ctx, showID)
	if err != nil {
		return err
	}
	if listing.Settings.Room == nil {
		return show.ErrNoRoom
	}
	_, err = writer.DoReserved(ctx, rs.Lines, showID, meta, c)
	return err
}

// MostCalls is the rate that no room may exceed, or zero if there is none.
func (rs *Rooms) MostCalls() float64 {
	if rs.checkoutRate == nil {
		return 0
	}
	return rs.checkoutRate()
}

// CloseRoom lets everyone in, for good.
func (rs *Rooms) CloseRoom(ctx context.Context, meta domain.Meta, showID string) error {
	if _, err := rs.Memory.Listing(ctx, showID); err != nil {
		return err
	}
	_, err := writer.DoReserved(ctx, rs.Shows, showID, meta, show.CloseRoom{})
	return err
}
