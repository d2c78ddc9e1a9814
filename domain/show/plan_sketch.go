package show

// PlanSketched says that the plan came without positions, and that those which were
// stored are made up. It directly follows Created.
type PlanSketched struct{}

// EventType is the stored name.
func (*PlanSketched) EventType() string { return "PlanSketched.v1" }

// AsSketch returns the plan marked as a sketch. The two share their seats.
func (p *Plan) AsSketch() *Plan {
	sketch := *p
	sketch.Sketch = true
	sketch.stage = box{p.Min, p.Max}.stageAbove()
	return &sketch
}
