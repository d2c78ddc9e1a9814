package planfile

import (
	"encoding/json"
	"math"
	"regexp"

	"onsale/domain/seating"
)

// maxAreasBytes is the most of a zone's decoration that is searched for the stage.
const maxAreasBytes = 1 << 20

var stageName = regexp.MustCompile(`^(main )?(stage|screen|bühne|leinwand|scène|écran|escenario|pantalla|palco|podium)$`)

// areas finds where a zone's decoration has the word "Stage". It passes over areas that it
// cannot read, since they hold no seats.
func (r *pretixReader) areas(stage **seating.Point) func() error {
	return func() error {
		var raw json.RawMessage
		if err := r.decoder.Decode(&raw); err != nil || len(raw) > maxAreasBytes {
			return err
		}
		var areas []struct {
			Position seating.Point
			Rotation float64 // degrees clockwise, about the position
			Text     struct {
				Text     string
				Position seating.Point
			}
		}
		_ = json.Unmarshal(raw, &areas) // it fills in what has the right type
		for _, area := range areas {
			if stageName.MatchString(fold(tidy(area.Text.Text))) {
				sin, cos := math.Sincos(area.Rotation * math.Pi / 180)
				at := area.Text.Position
				*stage = &seating.Point{X: math.Round(area.Position.X + at.X*cos - at.Y*sin), Y: math.Round(area.Position.Y + at.X*sin + at.Y*cos)}
				break
			}
		}
		return nil
	}
}

// withDrawnStage moves the stage to where the file draws it, unless it is about there anyway.
func (l *listing) withDrawnStage(plan *seating.Plan) *seating.Plan {
	if l.stage == nil {
		return plan
	}
	size := max(plan.Max.X-plan.Min.X, plan.Max.Y-plan.Min.Y)
	off := math.Hypot(l.stage.X-plan.Stage().X, l.stage.Y-plan.Stage().Y)
	if off > size/4 && max(math.Abs(l.stage.X), math.Abs(l.stage.Y)) <= seating.MaxCoordinate {
		return plan.WithStage(*l.stage)
	}
	return plan
}
