package show

// PlanSketched says that the plan came without positions, and that those which were
// stored are made up. It directly follows Created.
type PlanSketched struct{}

// EventType is the stored name.
func (*PlanSketched) EventType() string { return "PlanSketched.v1" }
