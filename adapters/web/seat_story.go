package web

import (
	"context"

	"onsale/readmodels"
	"onsale/readmodels/support"
)

// SeatStory is a seat's past in plain words.
type SeatStory struct {
	Seat  SeatView            `json:"seat" doc:"As it stands now."`
	Lines []support.StoryLine `json:"timeline" doc:"Oldest first."`
	Then  *support.SeatThen   `json:"then,omitempty" doc:"Given with 'at'."`
}

type seatStoryInput struct {
	ShowPath
	SeatID string `path:"seat"`
	At     string `query:"at" doc:"An instant to ask about."`
}

func (c console) seatStory(ctx context.Context, _ caller, in *seatStoryInput) (*body[SeatStory], error) {
	at, err := instant("at", in.At)
	if err != nil {
		return nil, err
	}
	m, history, err := c.seatHistory(ctx, in.ShowID, in.SeatID)
	if err != nil {
		return nil, err
	}
	now := m.Snapshot(c.Now(), nil)
	i, _ := now.Plan.Index(in.SeatID) // it has a history
	story := SeatStory{Seat: seatViewOf(&now.Listing, i, now.Seats[i]), Lines: support.SeatLines(in.ShowID, history)}
	if in.At != "" {
		then, err := c.mapAt(ctx, in.ShowID, m, readmodels.Moment{Time: at})
		if err != nil {
			return nil, err
		}
		story.Then = new(support.SeatAt(readmodels.Zone(now.Settings.TimeZone), history, then.Seats[i], then.Version, at))
	}
	return &body[SeatStory]{story}, nil
}
