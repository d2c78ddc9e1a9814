package pages

import (
	"net/http"
	"time"

	"onsale/domain/money"
	"onsale/domain/shop"
	"onsale/readmodels"
)

// preview is what a show's page tells search engines and messengers, which run no script. All of it
// is in the public catalogue too. It is comparable, so that it can be part of a rendered page's key.
type preview struct {
	Name, Venue, Summary     string
	URL, PictureURL, SiteURL string
	Organiser                string

	start, doors, previousStart string // with the venue's offset
	cancelled                   bool
	offer                       offer
}

// offer is a schema.org Offer. It is zero once nothing will be sold any more.
type offer struct {
	Type         string `json:"@type"`
	URL          string `json:"url"`
	Price        string `json:"price,omitempty"`
	Currency     string `json:"priceCurrency,omitempty"`
	Availability string `json:"availability,omitempty"`
	ValidFrom    string `json:"validFrom"`
}

const schemaOrg = "https://schema.org/"

// availabilities has no phase before the on-sale, where validFrom says all.
var availabilities = map[readmodels.Phase]string{
	readmodels.Selling:   schemaOrg + "InStock",
	readmodels.Paused:    schemaOrg + "InStock",
	readmodels.AllHeld:   schemaOrg + "LimitedAvailability",
	readmodels.SoldOut:   schemaOrg + "SoldOut",
	readmodels.Suspended: schemaOrg + "OutOfStock",
}

// previewOf is zero unless the request's path names a show that this node knows.
func (c Config) previewOf(r *http.Request, seller shop.Seller) preview {
	show, found := c.Show(r.PathValue("id"))
	if !found {
		return preview{}
	}
	origin, s := c.Origin(r), &show.Settings
	local := func(t time.Time) string {
		if t.IsZero() {
			return ""
		}
		return t.In(readmodels.Zone(s.TimeZone)).Format(time.RFC3339)
	}
	p := preview{
		Name: s.Name, Venue: s.Venue, Summary: show.Poster.Summary, URL: origin + "/shows/" + show.ID, SiteURL: origin + "/", Organiser: seller.Name,
		start: local(s.StartsAt), doors: local(show.Poster.DoorsAt), previousStart: local(show.PreviousStart), cancelled: show.Cancelled,
	}
	if show.Poster.Picture != "" {
		p.PictureURL = origin + shop.PicturePath(show.Poster.Picture)
	}
	if sale := show.Sale; sale != nil && sale.Joining != readmodels.JoinClosed {
		p.offer = offer{Type: "Offer", URL: p.URL, Availability: availabilities[sale.Phase], ValidFrom: local(s.OnsaleAt)}
		if sale.FromPrice != nil {
			p.offer.Price, p.offer.Currency = money.Decimal(*sale.FromPrice, s.Currency), s.Currency
		}
	}
	return p
}

// thing is a schema.org Place or Organization.
type thing struct {
	Type string `json:"@type"`
	Name string `json:"name"`
	URL  string `json:"url,omitempty"`
}

// event is a schema.org Event.
type event struct {
	Context           string `json:"@context"`
	Type              string `json:"@type"`
	Name              string `json:"name"`
	URL               string `json:"url"`
	Description       string `json:"description,omitempty"`
	Image             string `json:"image,omitempty"`
	Status            string `json:"eventStatus"`
	StartDate         string `json:"startDate"`
	PreviousStartDate string `json:"previousStartDate,omitempty"`
	DoorTime          string `json:"doorTime,omitempty"`
	Location          thing  `json:"location,omitzero"`
	Organizer         thing  `json:"organizer,omitzero"`
	Offers            offer  `json:"offers,omitzero"`
}

// Event is for a script element, in which html/template writes it as JSON that cannot end the element.
func (p preview) Event() event {
	e := event{
		Context: "https://schema.org", Type: "Event", Name: p.Name, URL: p.URL, Description: p.Summary, Image: p.PictureURL,
		Status: schemaOrg + "EventScheduled", StartDate: p.start, DoorTime: p.doors, Offers: p.offer,
	}
	switch {
	case p.cancelled:
		e.Status = schemaOrg + "EventCancelled"
	case p.previousStart != "": // EventPostponed is for a show with no new date, which cannot happen here
		e.Status, e.PreviousStartDate = schemaOrg+"EventRescheduled", p.previousStart
	}
	if p.Venue != "" {
		e.Location = thing{Type: "Place", Name: p.Venue}
	}
	if p.Organiser != "" {
		e.Organizer = thing{Type: "Organization", Name: p.Organiser, URL: p.SiteURL}
	}
	return e
}
