package web

import (
	"encoding/json"
	"strings"
	"time"

	"onsale/domain"
)

// Parameters that many routes share. They are exported so that huma can fill them.
type (
	// ShowPath is the show in a route's path.
	ShowPath struct {
		ShowID string `path:"id" doc:"The show's id."`
	}
	// OrderPath is the order in a route's path.
	OrderPath struct {
		OrderID string `path:"id" doc:"The order's id."`
	}
	// SectionQuery picks part of a map.
	SectionQuery struct {
		ShowPath
		Section string `query:"section" doc:"Default: the whole show."`
	}
	// ShowFilter narrows a list to one show.
	ShowFilter struct {
		ShowID string `query:"show" doc:"Only this show's."`
	}
	// Idempotent is a request that may be sent again under the same key.
	Idempotent struct {
		Key string `header:"Idempotency-Key" maxLength:"255" doc:"Repeating a request under its key gives the first one's result."`
	}
)

// KeyOf digests a body that may hold times. JSON lets in some that it cannot write
// again, such as one with the offset +24:00.
func (i Idempotent) KeyOf(scope string, body any) (domain.IdempotencyKey, error) {
	if _, err := json.Marshal(body); err != nil {
		return domain.IdempotencyKey{}, domain.Refuse(domain.Invalid, "a time in the body has an offset from UTC that no place has")
	}
	return domain.NewIdempotencyKey(scope, i.Key, body), nil
}

// Instant reads a query parameter, and gives the zero time for an empty one.
func Instant(name, text string) (time.Time, error) {
	// A "+" that the client did not escape arrives as a space.
	t, err := time.Parse(time.RFC3339Nano, strings.ReplaceAll(text, " ", "+"))
	if err != nil && text != "" {
		return t, domain.Refuse(domain.Invalid, "%s is %.40q; write an instant such as 2027-06-01T20:00:00+03:00", name, text)
	}
	return t, nil
}
