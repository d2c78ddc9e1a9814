package support

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"onsale/domain"
	"onsale/domain/show"
)

// Buyer is a fan who has bought tickets for a show. Each pace is that of their fastest order.
type Buyer struct {
	FanID    string   `json:"fan_id"`
	Email    string   `json:"email,omitempty" doc:"A guest and an erased fan have none."`
	Domain   string   `json:"domain,omitempty"`
	OrderIDs []string `json:"order_ids" doc:"Those that have tickets, oldest first."`
	Presales []string `json:"presales,omitempty" doc:"Those in which the fan bought."`
	Seats    int      `json:"seats"`
	Amount   int64    `json:"amount"`

	FromOpening *float64 `json:"seconds_from_opening,omitempty" doc:"From the opening of the order's phase to its hold. An offer has none."`
	FromPass    *float64 `json:"seconds_from_pass,omitempty" doc:"From the fan's pass to the hold, if there was a waiting room."`
	ToPay       *float64 `json:"seconds_to_pay,omitempty" doc:"From the hold to the payment."`
}

// MailDomain sums the buyers whose addresses are at one domain.
type MailDomain struct {
	Domain string `json:"domain" doc:"Empty for buyers with no address."`
	Buyers int    `json:"buyers"`
	Orders int    `json:"orders"`
	Seats  int    `json:"seats"`
	Amount int64  `json:"amount"`

	FromOpening *float64 `json:"median_seconds_from_opening,omitempty"`
	FromPass    *float64 `json:"median_seconds_from_pass,omitempty"`
	ToPay       *float64 `json:"median_seconds_to_pay,omitempty"`
}

// DomainOf returns the domain of an address, in the one spelling that its mailbox has, or "".
func DomainOf(address string) string {
	email, _ := domain.ParseEmail(address)
	_, host, _ := strings.Cut(email.Mailbox, "@")
	return host
}

// Domains gives DomainOf for many addresses, and parses only one at each domain.
type Domains map[string]string

// Of returns the domain of an address.
func (d Domains) Of(address string) string {
	_, typed, _ := strings.Cut(address, "@")
	if _, known := d[typed]; !known {
		d[typed] = DomainOf("a@" + typed)
	}
	return d[typed]
}

// Buyers gathers purchases by fan, in the order of their first. passes has the time of the pass behind each
// purchase, or zero, and addresses are by fan.
func Buyers(l *show.Listing, purchases []show.Purchase, passes []time.Time, addresses map[string]string) []Buyer {
	places, domains, buyers := make(map[string]int, len(purchases)), Domains{}, make([]Buyer, 0, len(purchases))
	for n, p := range purchases {
		if _, known := places[p.FanID]; !known {
			address := addresses[p.FanID]
			places[p.FanID], buyers = len(buyers), append(buyers, Buyer{FanID: p.FanID, Email: address, Domain: domains.Of(address)})
		}
		b := &buyers[places[p.FanID]]
		b.OrderIDs, b.Seats, b.Amount = append(b.OrderIDs, p.OrderID), b.Seats+p.Seats, b.Amount+p.Amount
		if p.Presale != "" && !slices.Contains(b.Presales, p.Presale) {
			b.Presales = append(b.Presales, p.Presale)
		}
		b.ToPay = faster(b.ToPay, p.HeldAt, p.PaidAt)
		if p.Origin != "" { // the fan did not choose when an offer was made
			continue
		}
		b.FromPass = faster(b.FromPass, passes[n], p.HeldAt)
		if phase, err := l.In(p.Presale); err == nil {
			b.FromOpening = faster(b.FromOpening, phase.Settings.OnsaleAt, p.HeldAt)
		}
	}
	return buyers
}

// faster ignores a span with no start, and one that runs backwards because an opening was changed later.
func faster(best *float64, from, to time.Time) *float64 {
	seconds := float64(to.Sub(from).Milliseconds()) / 1000
	if from.IsZero() || to.Before(from) || best != nil && *best <= seconds {
		return best
	}
	return &seconds
}

// BuyerQuery picks buyers, and orders them. A zero field matches all.
type BuyerQuery struct {
	Domain                       string
	MinOrders, MinSeats          int
	FromOpening, FromPass, ToPay float64 // at most so many seconds
	Sort                         string
}

// Select returns the buyers who match. It reuses the slice.
func (q BuyerQuery) Select(buyers []Buyer) []Buyer {
	within := func(seconds *float64, most float64) bool { return most == 0 || seconds != nil && *seconds <= most }
	buyers = slices.DeleteFunc(buyers, func(b Buyer) bool {
		paced := within(b.FromOpening, q.FromOpening) && within(b.FromPass, q.FromPass) && within(b.ToPay, q.ToPay)
		return !paced || q.Domain != "" && b.Domain != q.Domain || len(b.OrderIDs) < q.MinOrders || b.Seats < q.MinSeats
	})
	if compare := buyerOrders[q.Sort]; compare != nil {
		slices.SortStableFunc(buyers, compare)
	}
	return buyers
}

var buyerOrders = map[string]func(a, b Buyer) int{
	"from_opening": func(a, b Buyer) int { return fastestFirst(a.FromOpening, b.FromOpening) },
	"from_pass":    func(a, b Buyer) int { return fastestFirst(a.FromPass, b.FromPass) },
	"to_pay":       func(a, b Buyer) int { return fastestFirst(a.ToPay, b.ToPay) },
	"orders":       func(a, b Buyer) int { return len(b.OrderIDs) - len(a.OrderIDs) },
	"seats":        func(a, b Buyer) int { return b.Seats - a.Seats },
}

func fastestFirst(a, b *float64) int {
	switch {
	case a == nil && b == nil:
		return 0
	case a == nil:
		return 1
	case b == nil:
		return -1
	}
	return cmp.Compare(*a, *b)
}

// ByDomain sums buyers by mail domain. Those with the most seats come first.
func ByDomain(buyers []Buyer) []MailDomain {
	groups := map[string][]*Buyer{}
	for n := range buyers {
		groups[buyers[n].Domain] = append(groups[buyers[n].Domain], &buyers[n])
	}
	domains := make([]MailDomain, 0, len(groups))
	for name, group := range groups {
		d := MailDomain{
			Domain: name, Buyers: len(group), FromOpening: median(group, func(b *Buyer) *float64 { return b.FromOpening }),
			FromPass: median(group, func(b *Buyer) *float64 { return b.FromPass }), ToPay: median(group, func(b *Buyer) *float64 { return b.ToPay }),
		}
		for _, b := range group {
			d.Orders, d.Seats, d.Amount = d.Orders+len(b.OrderIDs), d.Seats+b.Seats, d.Amount+b.Amount
		}
		domains = append(domains, d)
	}
	slices.SortFunc(domains, func(a, b MailDomain) int { return cmp.Or(b.Seats-a.Seats, cmp.Compare(a.Domain, b.Domain)) })
	return domains
}

// median takes the lower of two in the middle. It is nil if no buyer has this pace.
func median(buyers []*Buyer, pace func(*Buyer) *float64) *float64 {
	var all []float64
	for _, b := range buyers {
		if seconds := pace(b); seconds != nil {
			all = append(all, *seconds)
		}
	}
	if all == nil {
		return nil
	}
	slices.Sort(all)
	return &all[(len(all)-1)/2]
}
