package postgres

import (
	"sync"
	"time"

	"onsale/domain"
)

const (
	recentBytes    = 8 << 20
	recentLifetime = 2 * time.Second
)

// recent keeps a node's own appends for a moment, so that its several followers do not each fetch
// records that the node has just written. The store still says what was committed and in which
// order: an append is found only by the hash that is stored for its last record.
type recent struct {
	mu     sync.Mutex
	byLast map[domain.Hash][]domain.Record
	order  []domain.Hash // oldest first; it may name appends that have gone
	bytes  int
}

// keep makes room by forgetting the oldest appends, which the followers have most likely read.
func (r *recent) keep(records []domain.Record) {
	last := records[len(records)-1].Hash
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byLast == nil {
		r.byLast = map[domain.Hash][]domain.Record{}
	}
	r.forget(last)
	r.byLast[last], r.order, r.bytes = records, append(r.order, last), r.bytes+sizeOf(records)
	for len(r.order) > 0 && (r.bytes > recentBytes || r.byLast[r.order[0]] == nil) {
		r.forget(r.order[0])
		r.order = r.order[1:]
	}
	time.AfterFunc(recentLifetime, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.forget(last)
	})
}

func (r *recent) forget(last domain.Hash) {
	r.bytes -= sizeOf(r.byLast[last])
	delete(r.byLast, last)
}

// find returns a span's records, or nil.
func (r *recent) find(s span) []domain.Record {
	if len(s.LastHash) != len(domain.Hash{}) {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	records := r.byLast[domain.Hash(s.LastHash)]
	if records == nil || s.First < records[0].Version || s.Last > records[len(records)-1].Version {
		return nil
	}
	return records[s.First-records[0].Version : s.Last-records[0].Version+1]
}

func sizeOf(records []domain.Record) (size int) {
	for i := range records {
		size += records[i].Size()
	}
	return size
}
