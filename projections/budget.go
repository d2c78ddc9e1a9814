package projections

import (
	"cmp"
	"slices"
	"sync/atomic"
	"time"
)

// The memory that a node allows for views that no sale is using, and the estimated size of a
// view, in bytes.
const (
	seatMapBudget = 48 << 20 // four stadiums
	lineBudget    = 32 << 20
	bytesPerSeat  = 220
	bytesPerPlace = 64
	bytesPerView  = 16 << 10
)

const (
	inUseFor  = 3 * time.Second // a WebSocket's sender and a room's admission read a view more often than this
	activeFor = 5 * time.Minute // after a fan's last order or the line's last move
	idleAfter = 10 * time.Minute
)

// atomicTime is a time to the second, which many goroutines may set at little cost.
type atomicTime struct{ unix atomic.Int64 }

func (m *atomicTime) set(t time.Time) {
	if m.unix.Load() < t.Unix() {
		m.unix.Store(t.Unix())
	}
}

func (m *atomicTime) within(d time.Duration, now time.Time) bool {
	return now.Unix()-m.unix.Load() <= int64(d.Seconds())
}

// usage is what decides how long a view stays in memory.
type usage struct {
	asked   atomicTime // by a fan who is signed in, by staff, or by the node's own work
	visited atomicTime // by anyone, such as a crawler
	moved   atomicTime // by fans, on any node
}

func (u *usage) everAsked() bool { return u.asked.unix.Load() != 0 }

func (u *usage) inSale(now time.Time) bool {
	return u.asked.within(inUseFor, now) || u.asked.within(activeFor, now) && u.moved.within(activeFor, now)
}

func (u *usage) idle(now time.Time) bool {
	wanted := u.asked.within(idleAfter, now) || u.everAsked() && u.visited.within(idleAfter, now)
	return !wanted && !u.moved.within(activeFor, now)
}

// trim drops the idle views, and then the least recently used ones until the rest fit the
// budget. It keeps every view in a sale, and also the most recently used view, which may exceed
// the budget by itself.
func (m *Memory[V]) trim(now time.Time) {
	type candidate struct {
		showID string
		*cached[V]
		askedAt int64
	}
	var spare []candidate
	for showID, h := range m.loaded() {
		switch {
		case h.inSale(now):
		case h.idle(now):
			m.drop(showID, h)
		default:
			spare = append(spare, candidate{showID, h, h.asked.unix.Load()})
		}
	}
	slices.SortFunc(spare, func(a, b candidate) int { return cmp.Compare(b.askedAt, a.askedAt) })
	room := m.budget
	for rank, c := range spare {
		if room -= bytesPerView + m.weigh(c.view); room < 0 && (rank > 0 || c.askedAt == 0) {
			m.drop(c.showID, c.cached)
		}
	}
}
