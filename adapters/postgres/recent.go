package postgres

import (
	"sync"
	"time"

	"onsale/domain"
)

const (
	recentBytes    = 16 << 20
	recentLifetime = 2 * time.Second
)

// recent keeps a node's own appends for a moment, so that its several followers do not each fetch
// records that the node has just written. The store still says what was committed and in which
// order: an append is found only by the hash that is stored for its last record.
type recent struct {
	mu     sync.Mutex
	byLast map[domain.Hash][]domain.Record
	bytes  int
}

func (r *recent) keep(records []domain.Record) {
	last, size := records[len(records)-1].Hash, sizeOf(records)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.bytes+size > recentBytes {
		return
	}
	if r.byLast == nil {
		r.byLast = map[domain.Hash][]domain.Record{}
	}
	r.byLast[last], r.bytes = records, r.bytes+size
	time.AfterFunc(recentLifetime, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.byLast, last)
		r.bytes -= size
	})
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
