package receipt

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"onsale/domain/money"
	"onsale/domain/show"
)

// PaymentLine is one line on a payment processor's page.
type PaymentLine struct {
	Name, Description string
	Quantity, Each    int64
}

// maxTicketLines keeps a page readable, and well within Stripe's limit of 100 lines.
const maxTicketLines = 25

// PaymentLines lists what an attempt pays for: tickets by type and price, after any discount, then the fees and
// the tax that was added. The lines add up to its amount. Too many kinds of ticket become one line.
//
// They depend only on what the attempt had when it began. An order with no type, fee or tax is one
// line under the show's name, as it was in the first release, whose attempts may still be retried.
func PaymentLines(a show.Attempt) (lines []PaymentLine) {
	title := cmp.Or(a.Title, "Tickets")
	if a.Bill == nil || !slices.ContainsFunc(a.Bill.Items, func(item show.Item) bool { return item.TicketType != "" || item.Fee+item.Tax > 0 }) {
		return []PaymentLine{{Name: title, Quantity: 1, Each: a.Amount}}
	}
	for _, item := range a.Bill.Items {
		line := PaymentLine{Name: title, Description: cmp.Or(item.TypeName, item.TicketType, "Standard"), Quantity: 1, Each: item.Face - item.Discount}
		if item.Discount > 0 {
			line.Description += ", after a discount of " + money.Format(item.Discount, a.Currency)
		}
		if i := slices.IndexFunc(lines, func(l PaymentLine) bool { return l.Description == line.Description && l.Each == line.Each }); i >= 0 {
			lines[i].Quantity++
		} else {
			lines = append(lines, line)
		}
	}
	sum := a.Bill.Items.Sum()
	if len(lines) > maxTicketLines {
		lines = []PaymentLine{{Name: title, Description: strconv.Itoa(len(a.Bill.Items)) + " tickets", Quantity: 1, Each: sum.Face - sum.Discount}}
	}
	if sum.Fee > 0 {
		lines = append(lines, PaymentLine{Name: "Fees", Quantity: 1, Each: sum.Fee})
	}
	var added, included []string
	for _, tax := range a.Bill.TaxLines(a.Bill.Items) {
		if tax.Included {
			included = append(included, money.Format(tax.Amount, a.Currency)+" of "+TaxName(tax.Tax))
		} else {
			added = append(added, TaxName(tax.Tax))
		}
	}
	if sum.TaxAdded() > 0 {
		line := PaymentLine{Name: added[0], Quantity: 1, Each: sum.TaxAdded()}
		if len(added) > 1 {
			line.Name, line.Description = "Tax", strings.Join(added, " and ")
		}
		lines = append(lines, line)
	}
	if last := &lines[len(lines)-1]; included != nil {
		last.Description = strings.TrimPrefix(last.Description+". The total includes "+strings.Join(included, " and "), ". ")
	}
	return lines
}
