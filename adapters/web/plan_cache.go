package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/maypok86/otter/v2"

	"onsale/adapters/internal/gzipped"
	"onsale/domain"
	"onsale/domain/seating"
	"onsale/projections"
)

// planBudget is for encoded plans, of which a stadium's takes about 140 KiB.
const planBudget = 4 << 20

// Plans encodes a plan once for all who ask, and keeps the most wanted, whether or not their shows stay in memory.
type Plans struct {
	live    *projections.Live
	encoded *otter.Cache[string, *EncodedPlan]
}

// NewPlans starts with none in memory.
func NewPlans(live *projections.Live) *Plans {
	return &Plans{live: live, encoded: otter.Must(&otter.Options[string, *EncodedPlan]{
		MaximumWeight: planBudget,
		Weigher:       func(_ string, plan *EncodedPlan) uint32 { return uint32(min(cap(plan.gzipped), planBudget)) },
	})}
}

// Latest returns a show's current plan, after waiting a moment for a wanted version. Only the log makes
// a kept plan stale, so asking for a version that does not exist costs no work.
func (ps *Plans) Latest(ctx context.Context, showID string, wanted int) (*EncodedPlan, error) {
	latest, err := ps.live.PlanVersion(showID, wanted)
	if err != nil {
		return nil, err
	}
	return ps.get(ctx, showID, latest, func(ctx context.Context, _ string) (encoded *EncodedPlan, err error) {
		err = ps.live.UsePlan(ctx, showID, func(plan *seating.Plan, version int) (err error) {
			encoded, err = encodePlan(plan, version)
			return err
		})
		return encoded, err
	})
}

// Version returns one version of a show's plan, or with zero the current one. It loads the show's map
// and keeps it, so it is for staff.
func (ps *Plans) Version(ctx context.Context, showID string, version int) (*EncodedPlan, error) {
	if _, err := ps.live.PlanVersion(showID, version); err != nil {
		return nil, err
	}
	m, err := ps.live.SeatMap(ctx, showID)
	if err != nil {
		return nil, err
	}
	if version == 0 {
		version = m.Listing().PlanVersion
	}
	load := func(context.Context, string) (*EncodedPlan, error) {
		plan, err := m.PlanAt(version)
		if err != nil {
			return nil, err
		}
		return encodePlan(plan, version)
	}
	encoded, err := ps.get(ctx, showID, version, load)
	if err == nil && encoded.Version != version { // it shared a call of Latest, during which the plan changed
		return load(ctx, "")
	}
	return encoded, err
}

func (ps *Plans) get(ctx context.Context, showID string, version int, load otter.LoaderFunc[string, *EncodedPlan]) (*EncodedPlan, error) {
	key := showID + " " + strconv.Itoa(version)
	encoded, err := ps.encoded.Get(context.WithoutCancel(ctx), key, load)
	if err == nil && encoded.Version != version { // the show's map was a moment behind or ahead
		ps.encoded.Invalidate(key)
	}
	return encoded, err
}

// EncodedPlan is a Geometry, ready to be sent.
type EncodedPlan struct {
	Version int
	ETag    string
	gzipped []byte
}

func encodePlan(plan *seating.Plan, version int) (*EncodedPlan, error) {
	var buf bytes.Buffer
	zip := gzip.NewWriter(&buf)
	err := errors.Join(WriteJSON(zip, GeometryOf(plan, version)), zip.Close())
	return &EncodedPlan{Version: version, ETag: `W/"` + domain.Digest(buf.Bytes()) + `"`, gzipped: buf.Bytes()}, err
}

// ServeHTTP leaves the headers about caching to its caller.
func (p *EncodedPlan) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	if gzipped.Accepted(r) {
		w.Header().Set("Content-Encoding", "gzip")
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(p.gzipped))
	} else if plain, err := gzip.NewReader(bytes.NewReader(p.gzipped)); err == nil {
		_, _ = io.Copy(w, plain) // it fails only if the client has gone
	}
}
