package rehearsal

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/rehearsal/report"
	"onsale/domain"
	"onsale/readmodels"
)

// compareFunnels sets the server's funnel beside the fans' own count. It first stops each line,
// which would go on calling while the two are counted.
func (p *play) compareFunnels(ctx context.Context, phases []*phase) error {
	var counted []report.Funnel
	for _, ph := range phases {
		if _, err := p.server.operate(http.MethodPost, "/admin/events/"+p.Show.ID+"/room/pause?presale="+ph.presaleID); err != nil {
			return err
		}
		steps, err := ph.crowd.Funnel(ctx)
		if err != nil {
			return err
		}
		counted = append(counted, report.Funnel{Presale: ph.presaleID, Name: ph.name, Crowd: steps})
	}
	var served readmodels.Funnel
	body, err := p.server.operate(http.MethodGet, "/admin/events/"+p.Show.ID+"/funnel")
	if err := cmp.Or(err, json.Unmarshal(body, &served)); err != nil {
		return err
	}
	for _, f := range counted {
		if n := slices.IndexFunc(served.Phases, func(phase readmodels.PhaseFunnel) bool { return phase.Presale == f.Presale }); n >= 0 {
			f.Server = served.Phases[n].FunnelSteps
		}
		if p.report.Funnels = append(p.report.Funnels, f); f.Crowd != f.Server {
			p.problem("%s: the fans counted the funnel %+v, but the server %+v.", f.Name, f.Crowd, f.Server)
		}
	}
	return nil
}

// operate sends a request with the operator's key. A conflict is no error: a room that has closed cannot be paused.
func (s *server) operate(method, path string) ([]byte, error) {
	conn := crowd.Conn{Addr: s.addr}
	status, body, err := conn.Do(crowd.Request{Method: method, Path: path, Token: s.key})
	if err == nil && status != http.StatusOK && status != http.StatusConflict {
		err = fmt.Errorf("%s %s: %d %.200s", method, path, status, body)
	}
	return body, errors.Join(err, conn.Close())
}

// compareDemand sets the stored counts beside the refusals that fans were given, by phase, section
// and cause. The server has stopped, so it has stored them all.
func (p *play) compareDemand(ctx context.Context, log domain.Reader) error {
	received, stored := map[crowd.Refusal]crowd.Asked{}, map[crowd.Refusal]crowd.Asked{}
	for _, ph := range p.phases {
		if ph.crowd != nil {
			maps.Copy(received, ph.crowd.Refusals())
		}
	}
	err := new(readmodels.DemandReader).Read(ctx, log, p.Show.ID, func(r readmodels.DemandRow) error {
		if key := (crowd.Refusal{Presale: r.Presale, Section: r.Section, Cause: r.Cause}); r.Kind == readmodels.RefusedDemand {
			stored[key] = stored[key].Plus(crowd.Asked{Requests: int(r.Requests), Seats: int(r.Seats)})
		}
		return nil
	})
	if err != nil {
		return err
	}
	if !maps.Equal(received, stored) {
		p.problem("The stored demand differs from the refusals that fans were given, by phase, section or cause.")
	}
	fans, server := byCause(received), byCause(stored)
	causes := slices.AppendSeq(slices.Collect(maps.Keys(fans)), maps.Keys(server))
	for _, cause := range slices.Compact(slices.Sorted(slices.Values(causes))) {
		p.report.Refusals = append(p.report.Refusals, report.Refusals{Cause: string(cause), Crowd: fans[cause], Server: server[cause]})
	}
	return nil
}

func byCause(refusals map[crowd.Refusal]crowd.Asked) map[domain.Code]crowd.Asked {
	sums := map[domain.Code]crowd.Asked{}
	for key, asked := range refusals {
		sums[key.Cause] = sums[key.Cause].Plus(asked)
	}
	return sums
}
