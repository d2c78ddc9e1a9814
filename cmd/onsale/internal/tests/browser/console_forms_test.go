package browser_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"onsale/cmd/onsale/internal/tests/browser"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/testkit/expect"
)

func TestTheNewShowFormKeepsWhatWasEnteredAndRefusesBesideItsFields(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	taken := site.CreateShow(nil)
	d := openDesk(t, site, browser.Desktop, domain.Operator, "support/"+taken)
	d.Expect("status of 4")
	d.Press("New show")
	d.upload(planFile(t, "section,row,start,end,category\nC,1,1,9,Gold\nD,1,1,2,Crew\n"))
	d.Press("Block Crew")
	for name, value := range map[string]string{
		"Name": "Autumn", "Id": taken, "Currency": "EUR", "Time zone": "Europe/Helsinki", "Price of Gold": "20",
		"The show starts": "2020-10-01T19:00", "Sales open": "2094-11-01T10:00",
	} {
		d.set(name, value)
	}
	d.Press("Fans wait in line")
	d.set("Fans inside", "0")
	d.Press("Fans wait in line") // which hides the invalid field
	d.Press("Standing areas")
	d.set("Area", "Pit")
	d.set("Its category", "Gold")
	d.set("Places", "30")
	d.Press("Add the area")
	stillThere := func() {
		d.See("41 seats in 3 sections")
		d.Wait(`probe.named("Block Crew")[0].checked && probe.named("Plan file")[0].files[0].name === "plan.csv"`)
		d.seeValue("Price of Gold", "20")
		d.seeValue("Sales open", "2094-11-01T10:00")
	}
	stillThere()
	d.Wait(`history.back() ?? true`)
	d.See("E-mail, order")
	d.Press("New show")
	stillThere()
	d.Reload()
	stillThere()

	d.Press("Review and create…")
	d.seeBeside("The show starts", "cannot start in the past")
	d.checkSizes("new show refused")
	d.set("The show starts", "2094-10-01T19:00")
	create := func() {
		d.Press("Review and create…")
		d.See("Blocked: Crew")
		d.set("Reason", "announced today")
		d.Type(kb.Enter)
	}
	create()
	d.seeBeside("Sales open", "“Sales open” must come before")
	d.SeeNo("_at")
	d.set("Sales open", "2094-06-01T10:00")
	create()
	d.seeBeside("Id", "exists already")
	d.set("Id", "autumn")
	create()
	d.See("39 available", "2 blocked")
	d.Press("New show")
	d.seeValue("Name", "")
}

func TestTheConsoleShowsWhenTheLineOpensAndWhatANewDateSetsOff(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{
		"starts_at": "2094-06-10T20:00:00+03:00", "sales_close_at": "2094-06-10T18:00:00+03:00",
		"room": nodetest.M{"opens_at": "2094-06-01T09:30:00+03:00"},
	})
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.See("Not on sale yet", "The line opens Tue, 1 Jun 2094 · 09:30", "Gold · €95.00")
	d.checkSizes("before the line opens")

	d.Press("Settings")
	d.seeValue("The line opens", "2094-06-01T09:30")
	d.set("The line opens", "")
	d.set("The show starts", "2094-06-12T20:00")
	d.Press("Support")
	d.See("E-mail, order")
	d.Press("Settings")
	d.See("earlier changes")
	d.Press("Review changes…")
	d.See("Every ticket holder is mailed the new date", "moves with the start, to 12 Jun 2094, 18:00:00", "At once")
	d.checkSizes("new date")
	d.confirm("the singer is ill", "The show is corrected")
	d.SeeNo("earlier changes")
	now := overview(site, id).Show
	expect.Equal(t, "the close, and the line", []any{now.SalesCloseAt.Format(time.RFC3339), now.Room.OpensAt.IsZero()}, []any{"2094-06-12T18:00:00+03:00", true})
}

// schema is the part of an OpenAPI schema that leads to fields.
type schema struct {
	Ref        string             `json:"$ref"`
	Items      *schema            `json:"items"`
	Properties map[string]*schema `json:"properties"`
}

// staffFields names every field, at any depth, in the body of a route for staff.
func staffFields(site *nodetest.Site) []string {
	api := nodetest.As[struct {
		Paths map[string]map[string]struct {
			Parameters  []struct{ Name string }
			RequestBody struct {
				Content map[string]struct{ Schema *schema }
			}
		}
		Components struct{ Schemas map[string]*schema }
	}](site.Public.Get("/openapi.json").Want(200))
	names := map[string]bool{}
	var walk func(*schema)
	walk = func(s *schema) {
		if s == nil {
			return
		}
		walk(api.Components.Schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")])
		walk(s.Items)
		for name, property := range s.Properties {
			names[name] = true
			walk(property)
		}
	}
	for _, methods := range api.Paths {
		for _, op := range methods {
			if slices.ContainsFunc(op.Parameters, func(p struct{ Name string }) bool { return p.Name == "X-Reason" }) {
				walk(op.RequestBody.Content["application/json"].Schema)
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func TestTheConsoleHasItsOwnWordForEveryFieldThatStaffSendAndNamesATakenSeat(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id := site.CreateShow(nodetest.M{"plan": nodetest.Plan(4, 10)})
	d := openDesk(t, site, browser.Desktop, domain.Operator, "sale/"+id)
	d.Expect("status of 4")
	fields := staffFields(site)
	if !slices.Contains(fields, "rate_per_second") {
		t.Fatalf("the API's fields are not all found: %v", fields)
	}
	for _, said := range browser.Eval[[]string](d.Tab, `import(new URL("words.js", document.querySelector("script[src*=console]").src)).then(({inOwnWords}) =>
		%s.map((name) => inOwnWords({code: "invalid_request", message: "Give body." + name + " or " + name + "."}).message))`, fields) {
		if strings.Contains(said, "_") {
			t.Errorf("staff would read: %s", said)
		}
	}

	d.Pick("C-2-3")
	d.Press("Give as comps…")
	site.Fan().MustHold(id, "C-2-3")
	d.set("The guest's", "nobody_at_all")
	d.set("Reason", "the press")
	d.Type(kb.Enter)
	d.seeBeside("The guest's", `"nobody_at_all" is not an e-mail address`)
	d.set("The guest's", "guest@example.com")
	d.Type(kb.Enter)
	d.See("Not free, so nothing was changed: Section C, Row 2, Seat 3")
	d.Press("Go back")

	d.Press("New coupon…")
	d.set("Code", "EARLY")
	d.set("Discount", "0")
	d.set("Uses in all", "9999999999")
	d.set("Reason", "a promotion")
	d.Type(kb.Enter)
	d.seeBeside("Discount", "must be over 0")
	d.set("Discount", "10")
	d.Type(kb.Enter)
	d.seeBeside("Uses in all", "“Uses in all” is 9999999999")
	d.checkSizes("coupon refused")
}

func TestADoubleTapDoesNotReachTheQuestionThatItOpensAndEachConfirmationCountsOnce(t *testing.T) {
	t.Parallel()
	site := nodetest.Start(t, nodetest.Config(t))
	id, fan := site.CreateShow(nil), site.Fan()
	held := fan.MustHold(id, "C-1-1")
	d := openDesk(t, site, browser.Phone, domain.Operator, "sale/"+id)
	// The second tap is aimed in the page, where no load on the machine can make it late.
	d.Wait(`addEventListener("click", ({clientX, clientY}) => setTimeout(() => {
		window.secondTap = document.elementFromPoint(clientX, clientY).className;
	}), {once: true}) ?? true`)
	d.Press("Extend all holds…")
	d.Wait(`window.secondTap === "tap-shield"`)

	// Each try goes through, and the answer to the first is lost for good.
	d.Wait(`window.fetch = ((real) => async (...args) => {
		const answer = await real(...args);
		if (!args[0].endsWith("/extend")) return answer;
		window.fetch = real;
		return Response.json({status: 500, code: "internal", detail: "the answer was lost"}, {status: 500});
	})(fetch)`)
	d.set("Reason", "a slow bank")
	d.Type(kb.Enter)
	d.See("The answer was lost")
	d.confirm("a slow bank, as I said", "1 order got more time")
	d.Press("Extend all holds…")
	d.confirm("a slow bank, as I said", "1 order got more time")
	expect.Equal(t, "the time given by two confirmations", fan.Order(held.ID).HeldUntil.Sub(held.HeldUntil), 10*time.Minute)
}
