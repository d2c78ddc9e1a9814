package mail

import (
	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Block is a part of a Letter. All its strings are plain text, in the letter's language.
type Block interface {
	text(*textPage)
	html(*htmlPage)
}

// Heading names the show that a letter is about.
type Heading struct{ Show, Venue, When, Doors string }

// HeadingOf gives a show's times as the venue's clock reads them. A cancelled show opens no doors.
func HeadingOf(l language.Language, listing *show.Listing) Heading {
	settings := &listing.Settings
	start := settings.StartsAt.In(readmodels.Zone(settings.TimeZone))
	heading := Heading{Show: settings.Name, Venue: settings.Venue, When: l.DayAndTime(start)}
	if !listing.Cancelled {
		heading.Doors = l.Doors(listing.Presentation().DoorsAt, start)
	}
	return heading
}

// Paragraph is one or more whole sentences.
type Paragraph string

// Quote is text that the operator wrote, line by line.
type Quote []string

// Code is a sentence with a code in it that the reader must type.
type Code struct {
	Sentence, Code string
	Large          bool
}

// Seats lists seats, or tickets.
type Seats []Seat

// Seat is a seat and, on a ticket, what admits to it.
type Seat struct {
	Place, Type, Price string
	Code, Image        string // Image is the Name of the mail's picture of the code
	Test               bool
}

// inBrackets is what follows the seat's place in a list: its type and its price, as far as it has them.
func (s Seat) inBrackets(l language.Language) string {
	switch {
	case s.Type != "" && s.Price != "":
		return " (" + l.Labelled(s.Type, s.Price) + ")"
	case s.Type != "" || s.Price != "":
		return " (" + s.Type + s.Price + ")"
	}
	return ""
}

// Link is a link on a line of its own.
type Link struct {
	Text, URL string
	Below     bool // in the text part, the URL stands alone on the next line
}

// Paper is a receipt or a credit note.
type Paper struct{ *receipt.Document }

func labelled(l language.Language, entries []receipt.Entry) []string {
	texts := make([]string, len(entries))
	for i, e := range entries {
		texts[i] = l.Labelled(e.Label, e.Value)
	}
	return texts
}

// Note is small print.
type Note string

// Verbatim is small print whose lines must stay as they are.
type Verbatim string
