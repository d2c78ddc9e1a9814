package show

import (
	"encoding/json"

	"onsale/domain"
)

// PresaleLines returns the line streams of the presales that a show's record names. A record of another
// type names none, and neither does one that cannot be read.
func PresaleLines(r *domain.Record) (streams []string) {
	showID, isShow := domain.ShowStreams.ShowID(r.Stream)
	if !isShow || Codec.Name(r.Type) != domain.NameOf[*PhasesSet]() {
		return nil
	}
	var phases Phases
	_ = json.Unmarshal(r.Data, &phases) // a damaged log must still be listed and exported
	for _, p := range phases.Presales {
		streams = append(streams, domain.LineStreams.Stream(PhaseID(showID, p.ID)))
	}
	return streams
}
