package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"onsale/adapters/web"
	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

const twoCategories = "section,row,start,end,category\nC,1,1,60,Gold\nC,2,1,9,Silver\n"

// chargingShow has the ticket type, fee and tax of the example in docs/prices.md.
func chargingShow(site *nodetest.Site) string {
	return site.CreateShow(nodetest.M{
		"plan": twoCategories, "prices": nodetest.M{"Gold": 9500, "Silver": 6000},
		"ticket_types": []nodetest.M{{"id": "child", "name": "Child, under 14", "prices": nodetest.M{"Gold": 4500}}},
		"fee":          nodetest.M{"amount": 150, "percent": 10}, "tax": nodetest.M{"name": "VAT", "percent": 20, "included": true},
		"seller": nodetest.M{"name": hostile, "address": "1 Example Street\n00100 Helsinki"},
	})
}

// checkDevices checks a screen on a phone and on the desktop that the tab was opened as.
// If there is a selector, the screen is scrolled to it.
func (d desk) checkDevices(screen string, selector ...string) {
	for _, device := range []browser.Device{browser.Phone, browser.Desktop} {
		d.Become(device)
		for _, each := range selector {
			d.Wait(`document.querySelector(%s).scrollIntoView() ?? true`, each)
		}
		d.Check("console " + screen)
	}
}

func TestAShowsFormEditsFaceValuesAndShowsTheTotalsThatTheServerGives(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	d := openDesk(t, site, browser.Desktop, domain.Operator, "new/")
	d.Expect("status of 422")
	d.upload(planFile(t, twoCategories))
	for name, value := range map[string]string{
		"Name": "Gala", "Id": "gala", "Currency": "EUR", "Time zone": "UTC", "The show starts": "2094-10-01T20:00", "Sales open": "2020-01-01T10:00",
		"Price of Gold": "95", "Price of Silver": "60", "Fee for each": "1,50", "Fee in percent": "10", "Tax in percent": "120", "Tax's name": "VAT",
		"Seller's name": "Town Hall Ltd", "Seller's address": "1 Example Street\n00100 Helsinki",
	} {
		d.set(name, value)
	}
	d.Press("Add a ticket type")
	d.set("Type's name", "Élève")
	d.set("In Gold", "45")
	d.set("Most in one order", "3")
	d.Reload()
	d.seeValue("In Gold", "45")
	d.Press("Review and create…")
	d.seeBeside("The tax is", "included in the prices or added")
	d.set("The tax is", "Included")
	d.Press("Review and create…")
	d.seeBeside("Tax in percent", "“Tax in percent” is 120")
	d.set("Tax in percent", "20")
	d.See("Gold · Standard €106.00 €95.00 €11.00 €17.67", "Gold · Élève €51.00 €45.00 €6.00 €8.50")
	d.Press("Review and create…")
	d.See("VAT 20%, included", "Face values: Gold €45.00, 3 in one order")
	d.checkDevices("new show with prices")
	d.confirm("announced today", "Gold · €106.00 (face value €95.00)")

	d.Press("Settings")
	d.seeValue("Price of Gold", "95.00")
	d.Press("Review changes…")
	d.See("Nothing has been changed")
	d.set("The tax is", "Added")
	d.set("Tax in percent", "8,875")
	d.See("Gold · Standard €115.41")
	d.checkDevices("ticket types", ".ticket-type-fields")
	d.checkDevices("what fans pay", "[name='tax.percent']")
	d.Press("Review changes…")
	d.confirm("another state", "The show is corrected")
	s := overview(site, "gala").Show
	expect.Equal(t, "the face values", s.Prices, map[string]int64{"Gold": 9500, "Silver": 6000})
	expect.Equal(t, "the tariff", s.Tariff, web.Tariff{
		TicketTypes: []web.TicketType{{ID: "eleve", Name: "Élève", Prices: map[string]int64{"Gold": 4500}, MaxPerOrder: 3}},
		Fee:         web.Fee{Amount: 150, Percent: 10}, Tax: web.Tax{Name: "VAT", Percent: 8.875},
		Seller: web.Seller{Name: "Town Hall Ltd", Address: "1 Example Street\n00100 Helsinki"},
	})

	d.Press("Remove Élève")
	theirs := append(s.TicketTypes, web.TicketType{ID: "senior", Prices: map[string]int64{"Silver": 0}})
	site.Admin.Patch("/admin/events/gala", nodetest.M{"ticket_types": theirs}).Want(200)
	d.Press("Review changes…")
	d.See("Somebody has changed “Ticket types” meanwhile")
	d.Reload()
	d.Press("Review changes…")
	d.confirm("no school this year", "The show is corrected")
	expect.Equal(t, "the types", overview(site, "gala").Show.TotalPrices, map[string]map[string]int64{"standard": {"Gold": 11541, "Silver": 7349}, "senior": {"Silver": 0}})
}

func TestSupportSeesAnOrdersPartsAndTheMoneyBeforeEachKindOfRefund(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := chargingShow(site), site.Fan()
	order := fan.Buy(id, "C-1-1", "C-1-2", "C-1-3")
	d := openDesk(t, site, browser.Desktop, domain.Support, "support/"+id+"?order="+order.ID)
	d.Expect("status of 409")
	d.See("Face value €95.00 Fee €11.00 Tax €17.67, included €106.00")

	d.Press("Change type…")
	d.set("Type for Seat 2", "Child")
	d.See("new ticket €51.00", "€55.00 will be paid back")
	d.checkDevices("change of type")
	d.confirm("she is twelve", "Seat 2 (C, row 1) · Child, under 14 Face value €45.00")

	d.Press("Move…")
	d.Press("Seat 1 (C, row 1) ·")
	d.Press("Seat 3 (C, row 1) ·")
	d.set("New seats", "C-2-1")
	d.set("Type for Seat 2", "Standard")
	d.See("allow a free upgrade")
	d.Press("Allow a free upgrade")
	d.See("given at no charge")
	d.checkDevices("move with a type", ".ask .preview")
	d.Press("Go back")

	d.Press("Refund…")
	d.Press("Seat 1 (C, row 1)")
	d.Press("Seat 2 (C, row 1)")
	d.See("€106.00 will be paid back")
	d.Press("Keep the fees")
	d.See("€95.00 will be paid back", "€11.00 in fees is kept")
	d.checkDevices("refund without the fee")
	d.confirm("taken ill", "€95.00 has been paid back")

	d.Press("Goodwill…")
	d.set("Amount", "1000")
	d.Wait(`document.querySelector(".preview .warning")`)
	d.set("Amount", "7,50")
	d.See("€7.50 will be paid back")
	d.confirm("a cold hall", id+"-C000003")
	expect.Equal(t, "refunded", fan.Order(order.ID).Refunded, 5500+9500+750)
	d.checkDevices("order in parts", ".results")
	d.Press("Refund…")
	d.See("€149.50 will be paid back", "€7.50 is taken off")
	d.Press("Go back")

	d.Press("Receipt and credit notes")
	d.See(id+"-R000001", id+"-C000003", hostile, "€318.00")
	d.checkInert(t, "receipt")
	d.checkDevices("receipt")
	d.AsPrinted("console receipt", func() {
		d.SeeNo("Sign out")
		d.See("€318.00")
	})
}

func TestCompsNameTypesAndACouponHasLimitsAndCanBeStopped(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := chargingShow(site)
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.Press("Pick by section")
	pick := func(seats string) {
		d.set("Or seat ids", seats)
		d.Press("Add to the pick")
	}
	pick("C-1-1 C-1-2")
	d.Press("Offer to a fan…")
	d.set("The fan's e-mail", "parent@example.com")
	d.set("Child, under 14", "1")
	d.checkDevices("offer with types")
	d.set("Reason", "a phone order")
	d.Type(kb.Enter)
	d.See("for €157.00")
	d.Press("Done")
	pick("C-1-3")
	d.Press("Give as comps…")
	d.set("The guest's", "guest@example.com")
	d.set("Child, under 14", "1")
	d.confirm("the mascot", "The guest has their tickets")
	site.CatchUp()
	guest := nodetest.As[staffapi.Found](site.Admin.Post("/admin/search", nodetest.M{"query": "guest@example.com"}).Want(200))
	expect.Equal(t, "the comp's type", guest.Case.Orders[0].Items[0].TicketType, "child")

	d.Press("New coupon…")
	for name, value := range map[string]string{"Code": "EARLY", "Discount": "10", "Most seats": "1", "Ends": "2094-01-01T10:00"} {
		d.set(name, value)
	}
	d.Press("Silver")
	d.checkDevices("new coupon")
	d.confirm("a promotion", "Only Gold For 1 seat of an order Ends Fri, 1 Jan 2094, 10:00")
	d.checkDevices("coupons", ".coupons")
	hold := func() nodetest.Answer {
		return site.Fan().Post("/events/"+id+"/holds", nodetest.M{"seat_ids": []string{"C-1-8", "C-1-9"}, "coupon": "EARLY"})
	}
	d.Press("Stop EARLY")
	d.confirm("it has leaked", "10% off ended")
	hold().Refused(409, "coupon_ended")
	d.Press("Set end EARLY")
	d.confirm("it had not", "The coupon's end is set")
	expect.Equal(t, "the discount", hold().Want(201).Order().Discount, 950)
}
