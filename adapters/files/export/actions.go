package export

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"onsale/readmodels/support"
)

// Actions is the record of what staff have done, without the text that an erasure can take from it.
// A copy that has been handed on could not be erased.
const Actions Kind = "actions"

const actionsPerQuery = 1000

var actionColumns = []column[*support.Action]{
	integer("number", func(a *support.Action) int64 { return a.Number }),
	instant("at", func(a *support.Action) time.Time { return a.At }),
	text("request_id", func(a *support.Action) string { return a.RequestID }),
	label("actor", func(a *support.Action) string { return string(a.Actor) }),
	text("action", func(a *support.Action) string { return a.Action }),
	label("subject", func(a *support.Action) string {
		if strings.Contains(a.Subject, "@") { // an address that was typed in place of an id
			return ""
		}
		return a.Subject
	}),
	text("outcome", func(a *support.Action) string { return a.Outcome }),
	boolean("reason_given", func(a *support.Action) bool { return a.Reason != "" || a.ReasonErased }),
	label("detail", func(a *support.Action) string {
		if len(a.Detail) == 0 {
			return ""
		}
		detail, _ := json.Marshal(a.Detail) // it was read from JSON
		return string(detail)
	}),
}

// actions gives the newest first, as the API's list does.
func (s Store) actions(ctx context.Context, showID string, put func(*support.Action) error) error {
	for q := (support.ActionQuery{ShowID: showID, Limit: actionsPerQuery}); ; {
		page, err := s.Actions(ctx, q)
		for n := 0; err == nil && n < len(page); n++ {
			q.Before, err = page[n].Number, put(&page[n])
		}
		if err != nil || len(page) < q.Limit {
			return err
		}
	}
}
