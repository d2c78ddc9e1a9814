// Package calendar writes a show as an iCalendar file (RFC 5545).
package calendar

import (
	"fmt"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/google/uuid"

	"onsale/adapters/language"
	"onsale/domain/shop"
	"onsale/domain/show"
	"onsale/readmodels"
)

// What the file is called, and its media type.
const (
	FileName  = "calendar.ics"
	MediaType = "text/calendar; charset=utf-8"
)

// Entry returns a calendar with one event. It is the same for every fan of one language. publicURL may be empty.
//
// It has no METHOD, so that a mail that carries it is not an invitation. It has no end, since a show has none.
func Entry(words language.Language, showID string, l *show.Listing, seller shop.Seller, publicURL string, now time.Time) []byte {
	name, status, sequence := l.Settings.Name, ics.ObjectStatusConfirmed, l.Reschedules
	if l.Cancelled { // which is final, so the sequence never comes down
		name, status, sequence = words.Labelled(words.T("mail.cancelled.subject"), name), ics.ObjectStatusCancelled, sequence+1
	}
	c := ics.NewCalendarFor("onsale")
	c.SetRefreshInterval("PT1H")
	c.SetXPublishedTTL("PT1H") // the older name for the same

	e := c.AddEvent(uid(showID, l))
	e.SetDtStampTime(now)
	e.SetSequence(sequence)
	e.SetStatus(status)
	e.SetStartAt(l.Settings.StartsAt)
	e.SetSummary(oneLine(name))
	if l.Settings.Venue != "" {
		e.SetLocation(oneLine(l.Settings.Venue))
	}
	page := ""
	if publicURL != "" {
		page = publicURL + "/shows/" + showID
		e.SetURL(page)
	}
	if text := description(words, l, seller, page); text != "" {
		e.SetDescription(text)
	}
	return []byte(c.Serialize(ics.WithNewLineWindows))
}

// description has the page too, since not every calendar shows a URL. The seller is named here and not as
// ORGANIZER, which needs an address and makes some calendars send replies to it.
func description(words language.Language, l *show.Listing, seller shop.Seller, page string) string {
	lines := []string{words.Doors(l.Presentation().DoorsAt, l.Settings.StartsAt.In(readmodels.Zone(l.Settings.TimeZone))), page, seller.Name}
	if seller.HelpURL != "" {
		lines = append(lines, words.Labelled(words.T("shop.help"), seller.HelpURL))
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// uid depends only on what never changes. The id alone would not do: two installations may each have a "gala".
func uid(showID string, l *show.Listing) string {
	return uuid.NewSHA1(uuid.Nil, fmt.Append(nil, showID, " ", l.FirstOnsaleAt.UnixMicro())).String()
}

// oneLine removes line breaks, since iCalendar has no escape for a carriage return.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
