package mail

import (
	"strings"

	"onsale/adapters/internal/receipt"
	"onsale/adapters/language"
	"onsale/domain/show"
	"onsale/readmodels"
)

// Block is a part of a Letter. Each kind has a template of one name in letter.txt and in letter.html.
// All its strings are plain text, in the letter's language.
type Block interface{ template() string }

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

// Around returns the sentence before and after the code.
func (c Code) Around() [2]string {
	before, after, _ := strings.Cut(c.Sentence, c.Code)
	return [2]string{before, after}
}

// Seats lists seats, or tickets.
type Seats []Seat

// Seat is a seat and, on a ticket, what admits to it.
type Seat struct {
	Place, Type, Price string
	Code, Image        string // Image is the Name of the mail's picture of the code
	Test               bool
}

// Link is a link on a line of its own.
type Link struct {
	Text, URL string
	Below     bool // in the text part, the URL stands alone on the next line
}

// Paper is a receipt or a credit note.
type Paper struct{ *receipt.Document }

// Note is small print.
type Note string

// Verbatim is small print whose lines must stay as they are.
type Verbatim string

func (Verbatim) template() string  { return "verbatim" }
func (Heading) template() string   { return "heading" }
func (Paragraph) template() string { return "paragraph" }
func (Quote) template() string     { return "quote" }
func (Code) template() string      { return "code" }
func (Seats) template() string     { return "seats" }
func (Link) template() string      { return "link" }
func (Paper) template() string     { return "paper" }
func (Note) template() string      { return "note" }
