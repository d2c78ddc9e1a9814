package web

import (
	"bufio"
	"bytes"
	"fmt"
	"net/http"
	"strconv"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"onsale/adapters/internal/gzipped"
	"onsale/domain/seating"
	"onsale/domain/show"
	"onsale/readmodels"
)

// SeatMap is seats in plan order.
type SeatMap struct {
	Version     int64      `json:"version" doc:"Of the show's stream."`
	PlanVersion int        `json:"plan_version" doc:"Of the plan that the seats are in."`
	Seats       []SeatView `json:"seats"`
}

// SeatView is a seat and how it stands.
type SeatView struct {
	ID       string         `json:"id"`
	Section  string         `json:"section"`
	Row      string         `json:"row"`
	Number   string         `json:"number"`
	Category string         `json:"category"`
	Price    int64          `json:"price"`
	Status   string         `json:"status" enum:"available,held,paying,sold,blocked" doc:"Fans see paying as held."`
	Standing bool           `json:"standing,omitempty" doc:"One of a standing section's places."`
	Access   seating.Access `json:"access,omitempty" enum:"wheelchair,companion"`

	Allocation show.Allocation `json:"allocation,omitempty" doc:"Only for staff, and left out for general."`
}

// StaffSeatViewOf describes the seat with this index in the plan.
func StaffSeatViewOf(m *readmodels.Snapshot, i int) SeatView {
	return seatViewOf(&m.Listing, i, m.Seats[i], m.Allocations.Of(i))
}

func seatViewOf(l *show.Listing, i int, status show.Status, allocation show.Allocation) SeatView {
	seat := &l.Plan.Seats[i]
	price, _ := l.TotalFor(seat.Category)
	view := SeatView{
		ID: seat.ID, Section: seat.Section, Row: seat.Row, Number: seat.Number, Category: seat.Category,
		Price: price, Status: status.String(), Access: seat.Access, Standing: seat.Standing,
	}
	if allocation != show.GeneralAllocation {
		view.Allocation = allocation
	}
	return view
}

// ForFans answers with a SeatMap as the fans of a presale see it, or with "" those of the general sale.
func (ms *SeatMaps) ForFans(span readmodels.Span, presaleID string) (*huma.StreamResponse, error) {
	span, err := span.ForFans(presaleID)
	if err != nil {
		return nil, err
	}
	return ms.send(&span, audience{presaleID: presaleID}), nil
}

// ForStaff answers with a SeatMap that has every status as it is, and each seat's allocation. past says that it is not the current map.
func (ms *SeatMaps) ForStaff(span readmodels.Span, past bool) *huma.StreamResponse {
	return ms.send(&span, audience{staff: true, past: past})
}

const seatMapEnd = "]}\n"

var gzippedSeatMapEnd = sync.OnceValue(func() gzipped.Part { return gzipped.Compress([]byte(seatMapEnd)) })

// send compresses only a whole map. A section that has just changed is quicker to send as it is.
func (ms *SeatMaps) send(span *readmodels.Span, to audience) *huma.StreamResponse {
	return Raw(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		start, pieces := fmt.Appendf(nil, `{"version":%d,"plan_version":%d,"seats":[`, span.Version, span.PlanVersion), ms.piecesOf(span, to)
		if len(span.Sections) == len(span.Plan.Sections) && gzipped.Accepted(r) {
			parts := []gzipped.Part{gzipped.Compress(start)}
			for _, p := range pieces {
				parts = append(parts, p.gzipped())
			}
			w.Header().Set("Content-Encoding", "gzip")
			writeAll(w, gzipped.Join(append(parts, gzippedSeatMapEnd())))
			return
		}
		body := [][]byte{start, bytes.TrimPrefix(pieces[0].text, []byte(","))}
		for _, p := range pieces[1:] {
			body = append(body, p.text)
		}
		writeAll(w, append(body, []byte(seatMapEnd)))
	})
}

var largeBuffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 128<<10) }}

// writeAll sends a body in few system calls. net/http's own buffer has 4 KiB.
func writeAll(w http.ResponseWriter, body [][]byte) {
	size := 0
	for _, part := range body {
		size += len(part)
	}
	w.Header().Set("Content-Length", strconv.Itoa(size))
	out, _ := largeBuffers.Get().(*bufio.Writer)
	out.Reset(w)
	for _, part := range body {
		_, _ = out.Write(part) // it fails only if the client has gone, and then stays failed
	}
	_ = out.Flush()
	out.Reset(nil)
	largeBuffers.Put(out)
}
