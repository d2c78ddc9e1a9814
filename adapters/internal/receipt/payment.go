package receipt

import (
	"cmp"
	"slices"
	"strings"

	"onsale/adapters/language"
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
// They depend only on the language, and on what the attempt had when it began. An order with no type, fee or tax is one
// line under the show's name, as it was in the first release, whose attempts may still be retried.
func PaymentLines(l language.Language, a show.Attempt) (lines []PaymentLine) {
	title := cmp.Or(a.Title, l.T("receipt.tickets"))
	if a.Bill == nil || !slices.ContainsFunc(a.Bill.Items, func(item show.Item) bool { return item.TicketType != "" || item.Fee+item.Tax > 0 }) {
		return []PaymentLine{{Name: title, Quantity: 1, Each: a.Amount}}
	}
	for _, item := range a.Bill.Items {
		line := PaymentLine{Name: title, Description: cmp.Or(item.TypeName, item.TicketType, l.T("receipt.standard")), Quantity: 1, Each: item.Face - item.Discount}
		if item.Discount > 0 {
			line.Description = l.T("receipt.payment.discounted", "type", line.Description, "discount", l.Money(item.Discount, a.Currency))
		}
		if i := slices.IndexFunc(lines, func(p PaymentLine) bool { return p.Description == line.Description && p.Each == line.Each }); i >= 0 {
			lines[i].Quantity++
		} else {
			lines = append(lines, line)
		}
	}
	sum := a.Bill.Items.Sum()
	if len(lines) > maxTicketLines {
		lines = []PaymentLine{{Name: title, Description: l.T("receipt.payment.tickets", "count", len(a.Bill.Items)), Quantity: 1, Each: sum.Face - sum.Discount}}
	}
	if sum.Fee > 0 {
		lines = append(lines, PaymentLine{Name: l.T("receipt.fees"), Quantity: 1, Each: sum.Fee})
	}
	var added, included []string
	for _, tax := range a.Bill.TaxLines(a.Bill.Items) {
		if tax.Included {
			included = append(included, l.T("receipt.payment.amount_of_tax", "amount", l.Money(tax.Amount, a.Currency), "tax", TaxName(l, tax.Tax)))
		} else {
			added = append(added, TaxName(l, tax.Tax))
		}
	}
	if sum.TaxAdded() > 0 {
		line := PaymentLine{Name: added[0], Quantity: 1, Each: sum.TaxAdded()}
		if len(added) > 1 {
			line.Name, line.Description = l.T("receipt.payment.tax"), l.And(added)
		}
		lines = append(lines, line)
	}
	if last := &lines[len(lines)-1]; included != nil {
		last.Description = strings.TrimPrefix(last.Description+". "+l.T("receipt.payment.includes", "taxes", l.And(included)), ". ")
	}
	return lines
}
