package notices

import (
	"cmp"
	"slices"

	"onsale/adapters/internal/calendar"
	"onsale/adapters/mail"
	"onsale/domain/show"
)

// calendarEntry returns the show's entry for a letter that has tickets or is about a cancelled show.
func (l *letter) calendarEntry() []mail.Attachment {
	if !l.listing.Cancelled && !slices.ContainsFunc(l.seats, func(s mail.Seat) bool { return s.Code != "" }) {
		return nil
	}
	entry := calendar.Entry(l.Language, cmp.Or(l.showID, show.Of(l.order.ID)), &l.listing, l.notices.SellerNow(), l.notices.PublicURL, l.notices.Now())
	return []mail.Attachment{{Name: calendar.FileName, MediaType: calendar.MediaType, Data: entry}}
}
