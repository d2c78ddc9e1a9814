package audit

import (
	"regexp"
	"time"
	"unicode/utf8"
)

// Limits of a presentation.
const (
	maxDescription = 4000
	maxDoorsLead   = 18 * time.Hour
)

var pictureDigest = regexp.MustCompile(`^([0-9a-f]{64})?$`)

type presentation struct {
	Description string    `json:"description"`
	Picture     string    `json:"picture"`
	DoorsAt     time.Time `json:"doors_at"`
}

func (c *showChecker) presentationSet(e *presentation) {
	c.presentation = *e
	if length := utf8.RuneCountInString(e.Description); length > maxDescription {
		c.flag(Settings, "the description has %d characters; the limit is %d", length, maxDescription)
	}
	if !pictureDigest.MatchString(e.Picture) {
		c.flag(Settings, "the picture is named %.80q, which is no digest", e.Picture)
	}
	c.checkDoors()
}

// checkDoors also runs when the stream ends, since a correction may have moved the start and not the doors.
func (c *showChecker) checkDoors() {
	doors, start := c.presentation.DoorsAt, c.settings.StartsAt
	if !doors.IsZero() && (doors.After(start) || start.Sub(doors) > maxDoorsLead) {
		c.flag(Settings, "doors open at %s, but the show starts at %s", instant(doors), instant(start))
	}
}
