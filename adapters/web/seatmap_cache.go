package web

import (
	"encoding/json"
	"slices"
	"sync"
	"time"
	"weak"

	"github.com/maypok86/otter/v2"

	"onsale/adapters/internal/gzipped"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

const (
	seatsPerPiece = 256
	// pieceBudget has room for three maps of a stadium.
	pieceBudget = 24 << 20
	// pieceIdleTime is how long a node keeps its pieces after the last request for any map.
	pieceIdleTime = time.Minute
)

// SeatMaps answers with seat maps. It keeps their JSON in pieces, and encodes a seat again only when that
// has changed. Each piece is compared with the map before it is sent, so none is ever stale.
type SeatMaps struct {
	pieces *otter.Cache[pieceKey, *piece]
	idle   *time.Timer
}

// NewSeatMaps starts with none in memory.
func NewSeatMaps() *SeatMaps {
	pieces := otter.Must(&otter.Options[pieceKey, *piece]{
		MaximumWeight: pieceBudget,
		Weigher:       func(_ pieceKey, p *piece) uint32 { return uint32(p.weight()) },
	})
	return &SeatMaps{pieces: pieces, idle: time.AfterFunc(pieceIdleTime, pieces.InvalidateAll)}
}

// An audience is those who see the same map. Each has its own pieces, so that they do not replace each other's.
type audience struct {
	presaleID   string
	staff, past bool
}

type pieceKey struct {
	plan weak.Pointer[seating.Plan] // a plan never changes
	audience
	first int
}

// A piece is some seats of one section: how they stand, and their JSON. It never changes.
type piece struct {
	totals      []int64 // for each of the plan's categories
	statuses    []show.Status
	allocations []show.Allocation // nil for fans

	text    []byte // a comma comes before each seat but the plan's first
	ends    []int32
	gzipped func() gzipped.Part
}

func (p *piece) weight() int { return 400 + cap(p.text)*9/8 + 5*len(p.ends) + 16*len(p.allocations) }

// piecesOf returns a span's pieces in order.
func (ms *SeatMaps) piecesOf(span *readmodels.Span, to audience) (pieces []*piece) {
	ms.idle.Reset(pieceIdleTime)
	totals := make([]int64, len(span.Plan.Categories))
	for n, category := range span.Plan.Categories {
		totals[n], _ = span.TotalFor(category)
	}
	key, offset := pieceKey{plan: weak.Make(span.Plan), audience: to}, span.Sections[0].First
	var allocations []show.Allocation
	for _, section := range span.Sections {
		for key.first = section.First; key.first < section.End; key.first += seatsPerPiece {
			from, end := key.first-offset, min(key.first+seatsPerPiece, section.End)-offset
			if to.staff {
				allocations = span.Allocations.Slice(from, end).AppendTo(allocations[:0])
			}
			wanted := piece{totals: totals, statuses: span.Seats[from:end], allocations: allocations}
			kept, _ := ms.pieces.GetIfPresent(key)
			if kept == nil || !slices.Equal(kept.totals, totals) {
				kept = &piece{}
			}
			if !slices.Equal(kept.statuses, wanted.statuses) || !slices.Equal(kept.allocations, allocations) {
				kept = encodePiece(&span.Listing, key.first, wanted, kept)
				ms.pieces.Set(key, kept)
			}
			pieces = append(pieces, kept)
		}
	}
	return pieces
}

// encodePiece gives a piece its JSON. It copies that of the seats which stand as they do in old.
func encodePiece(l *show.Listing, first int, p piece, old *piece) *piece {
	p.statuses, p.allocations = slices.Clone(p.statuses), slices.Clone(p.allocations)
	p.text, p.ends = make([]byte, 0, len(old.text)+256), make([]int32, len(p.statuses))
	for n, status := range p.statuses {
		if old.text != nil && old.statuses[n] == status && old.allocationOf(n) == p.allocationOf(n) {
			p.text = append(p.text, old.textOf(n)...)
		} else {
			if first+n > 0 {
				p.text = append(p.text, ',')
			}
			seat, _ := json.Marshal(seatViewOf(l, first+n, status, p.allocationOf(n))) // plain data
			p.text = append(p.text, seat...)
		}
		p.ends[n] = int32(len(p.text))
	}
	p.gzipped = sync.OnceValue(func() gzipped.Part { return gzipped.Compress(p.text) })
	return &p
}

// allocationOf is the general one where allocations are not shown.
func (p *piece) allocationOf(n int) show.Allocation {
	if p.allocations == nil {
		return show.GeneralAllocation
	}
	return p.allocations[n]
}

func (p *piece) textOf(n int) []byte {
	if n == 0 {
		return p.text[:p.ends[0]]
	}
	return p.text[p.ends[n-1]:p.ends[n]]
}
