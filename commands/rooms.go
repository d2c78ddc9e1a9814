package commands

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"onsale/commands/writer"
	"onsale/domain"
	"onsale/domain/line"
	"onsale/domain/show"
)

// Rooms runs the waiting rooms. It answers from this node's memory where it can, so a waiting fan
// reaches the store only to join. Each phase of a sale has its own room, named by its show.PhaseID.
type Rooms struct {
	Lines  *writer.Writers[*line.Line]
	Shows  *writer.Writers[*show.Show]
	Memory RoomMemory
	Seeds  Seeds
	Now    func() time.Time

	checkoutRate func() float64
	beacon       Beacon

	mu      sync.RWMutex
	active  map[string]*room
	closed  bool
	running sync.WaitGroup
}

// RoomMemory is this node's copy of shows and lines. It may lag. It is used to answer fans and to
// skip needless commands, but never to decide who is called.
type RoomMemory interface {
	// Phase returns a show as one of its phases sees it.
	Phase(ctx context.Context, phaseID string) (show.Listing, error)
	Stock(ctx context.Context, phaseID string, now time.Time) (show.Stock, error)
	// OtherBusyRooms returns the rates of the rooms of the same show that are calling fans too.
	OtherBusyRooms(phaseID string, now time.Time) []float64
	// ReadLine calls read, which must change nothing.
	ReadLine(ctx context.Context, phaseID string, read func(*line.Line)) error
}

// Seeds keeps each line's seed secret until its shuffle.
type Seeds interface {
	// Seed returns a line's seed, and generates it at the first call.
	Seed(ctx context.Context, phaseID string) (line.Seed, error)
}

// RoomsConfig is what Rooms works with.
type RoomsConfig struct {
	Log writer.Log
	// Committed, if set, hears each line's new events before their commands are answered.
	Committed func(phaseID string, facts []domain.Fact)
	Shows     *writer.Writers[*show.Show]
	Memory    RoomMemory
	Seeds     Seeds
	Beacon    Beacon // nil if the node has none
	Now       func() time.Time
	// CheckoutRate, if set, is how many checkouts a second the processor can start. Zero is any number.
	CheckoutRate func() float64
}

// NewRooms starts nothing: a room starts with the first request about it.
func NewRooms(c RoomsConfig) *Rooms {
	return &Rooms{
		Lines: writer.New(c.Log, domain.LineStreams, line.Codec, line.New, c.Committed),
		Shows: c.Shows, Memory: c.Memory, Seeds: c.Seeds, Now: c.Now, checkoutRate: c.CheckoutRate, beacon: c.Beacon, active: map[string]*room{},
	}
}

// room is one phase's waiting room while fans are using it on this node.
type room struct {
	*Rooms
	phaseID     string
	requested   atomic.Bool // since admission last looked
	stop        context.CancelFunc
	joins       joinQueue
	drawing     sync.Mutex // guards beaconAsked
	beaconAsked time.Time
}

// KeepActive keeps a room's admission running on this node. Every request about the line calls it. So a line
// moves while fans are waiting in it, and a starting node loads no show until a request names it.
func (rs *Rooms) KeepActive(phaseID string) { rs.keepActive(phaseID) }

func (rs *Rooms) keepActive(phaseID string) *room {
	rs.mu.RLock()
	r := rs.active[phaseID]
	rs.mu.RUnlock()
	if r == nil {
		r = rs.activate(phaseID)
	}
	if !r.requested.Load() {
		r.requested.Store(true)
	}
	return r
}

func (rs *Rooms) activate(phaseID string) *room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r := rs.active[phaseID]; r != nil {
		return r
	}
	r := &room{Rooms: rs, phaseID: phaseID}
	if rs.closed {
		return r
	}
	ctx, stop := context.WithCancel(context.Background())
	r.stop, rs.active[phaseID] = stop, r
	rs.running.Go(func() {
		defer stop()
		r.runAdmission(ctx)
		rs.mu.Lock()
		defer rs.mu.Unlock()
		delete(rs.active, phaseID)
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
func (rs *Rooms) Pause(ctx context.Context, meta domain.Meta, phaseID string, c line.Pause) error {
	return operate(ctx, rs, meta, phaseID, c)
}

// SetMessage replaces what everyone in line is told.
func (rs *Rooms) SetMessage(ctx context.Context, meta domain.Meta, phaseID string, c line.SetMessage) error {
	return operate(ctx, rs, meta, phaseID, c)
}

func operate(ctx context.Context, rs *Rooms, meta domain.Meta, phaseID string, c writer.Command[*line.Line, struct{}]) error {
	listing, err := rs.Memory.Phase(ctx, phaseID)
	if err != nil {
		return err
	}
	if listing.Settings.Room == nil {
		return show.ErrNoRoom
	}
	_, err = writer.DoReserved(ctx, rs.Lines, phaseID, meta, c)
	return err
}

// MostCalls is the rate that a room may not exceed, or zero if there is none. The busy rooms of one
// show share the processor's rate equally, and what a slower room cannot use goes to the others.
func (rs *Rooms) MostCalls(phaseID string, now time.Time) float64 {
	if rs.checkoutRate == nil {
		return 0
	}
	left := rs.checkoutRate()
	if left == 0 {
		return 0
	}
	others := rs.Memory.OtherBusyRooms(phaseID, now)
	slices.Sort(others)
	for len(others) > 0 && others[0] < left/float64(len(others)+1) {
		left, others = left-others[0], others[1:]
	}
	return left / float64(len(others)+1)
}

// CloseRoom lets everyone in. The general sale's room is closed for good, and a presale's is removed.
func (rs *Rooms) CloseRoom(ctx context.Context, meta domain.Meta, phaseID string) error {
	if _, err := rs.Memory.Phase(ctx, phaseID); err != nil {
		return err
	}
	var c writer.Command[*show.Show, show.Listing] = show.CloseRoom{}
	if presaleID := show.PresaleOf(phaseID); presaleID != "" {
		c = show.ChangePresaleRoom{Presale: presaleID}
	}
	_, err := writer.DoReserved(ctx, rs.Shows, show.Of(phaseID), meta, c)
	return err
}
