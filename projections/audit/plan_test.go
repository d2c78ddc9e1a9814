package audit_test

import (
	"testing"

	"onsale/domain/show"
	"onsale/projections/audit"
)

func TestAPlanIsCalledASketchOnlyAsItsShowIsCreated(t *testing.T) {
	d := draft(t, smallHall)
	d.Plan = d.Plan.AsSketch()
	s, create := importDraft(t, d)
	s.do(create)
	if report := run(t, s.log()); !report.OK() || !s.state.Plan.Sketch {
		t.Errorf("an honest sketch: %+v", report.Findings)
	}
	checkForgeries(t, map[string]forgery{
		"after seats were sold": {breaks(audit.Creation), func(s *sale) { s.forge(&show.PlanSketched{}) }},
	})
}
