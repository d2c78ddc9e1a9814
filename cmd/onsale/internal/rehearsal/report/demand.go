package report

import (
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/readmodels"
)

// Funnel is how far a phase's fans got, as they counted it and as the server did.
type Funnel struct {
	Presale, Name string
	Crowd, Server readmodels.FunnelSteps
}

// Refusals is the holds that were refused for one cause, as the fans counted them and as the server did.
type Refusals struct {
	Cause         string
	Crowd, Server crowd.Asked
}

// FunnelTable has headings, and two rows for each phase.
func (r *Report) FunnelTable() [][]string {
	rows := [][]string{{"Funnel", "Counted by", "Joined", "Called", "Let in", "Held", "Began to pay", "Paid"}}
	row := func(name, by string, s readmodels.FunnelSteps) []string {
		return []string{name, by, Count(s.Joined), Count(s.Called), Count(s.LetIn), Count(s.Held), Count(s.BeganToPay), Count(s.Paid)}
	}
	for _, f := range r.Funnels {
		rows = append(rows, row(f.Name, "the fans", f.Crowd), row(f.Name, "the server", f.Server))
	}
	return rows
}

// RefusalTable has headings, a row for each cause, and the sum.
func (r *Report) RefusalTable() [][]string {
	rows, all := [][]string{{"Refused holds", "Fans were told", "Demand has", "Seats they asked for", "Demand has"}}, Refusals{Cause: "In all"}
	row := func(of Refusals) []string {
		return []string{of.Cause, Count(of.Crowd.Requests), Count(of.Server.Requests), Count(of.Crowd.Seats), Count(of.Server.Seats)}
	}
	for _, of := range r.Refusals {
		rows, all.Crowd, all.Server = append(rows, row(of)), all.Crowd.Plus(of.Crowd), all.Server.Plus(of.Server)
	}
	return append(rows, row(all))
}
