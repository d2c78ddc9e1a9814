package e2e

import (
	"regexp"
	"strings"
	"testing"

	"onsale/cmd/onsale/internal/node"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
)

var calendarStamp = regexp.MustCompile(`DTSTAMP:\d{8}T\d{6}Z\r\n`)

// unfolded is an iCalendar file with its long lines joined, and without the time of its making.
func unfolded(file string) string {
	return calendarStamp.ReplaceAllString(strings.ReplaceAll(file, "\r\n ", ""), "")
}

func TestTheCalendarEntryFollowsANewDateAndACancellationInMailAndOnEveryNode(t *testing.T) {
	nodetest.OnBothLogs(t, func(t *testing.T, c node.Config) {
		c, post := withMail(t, c)
		site, other := nodetest.Start(t, c), nodetest.Start(t, c)
		id := site.CreateShow(M{"name": "Rock, Roll; \\\r\nEND:VEVENT", "venue": "Old Hall", "starts_at": "2100-06-01T17:00:00Z", "plan": nodetest.Plan(1, 1)})
		path, fan, waiting := "/events/"+id+"/calendar.ics", site.Fan(), site.Fan()
		first := site.Public.Get(path).Want(200)
		wantText(t, first.Header.Get("Content-Type")+first.Header.Get("Cache-Control"), "text/calendar", "public")
		uid := regexp.MustCompile(`\r\nUID:\S+\r\n`).FindString(string(first.Body))
		expect.Equal(t, "it has a UID", uid != "", true)
		site.Public.Get("/events/none/calendar.ics").Refused(404, "not_found")

		servedAsMailed := func(mailed string, lines ...string) {
			t.Helper()
			wantText(t, unfolded(mailed), uid)
			for _, line := range lines {
				wantText(t, unfolded(mailed), "\r\n"+line+"\r\n")
			}
			for _, s := range []*nodetest.Site{site, other} {
				expect.Eventually(t, "the route gives what was mailed", func() bool { return unfolded(string(s.Public.Get(path).Body)) == unfolded(mailed) })
			}
		}
		fan.Buy(id, "C-1-1")
		waiting.Post("/events/"+id+"/waitlist", M{"quantity": 1}).Want(201)
		servedAsMailed(post.Wait(fan.Email, 1).Calendar,
			"SEQUENCE:0", "STATUS:CONFIRMED", "DTSTART:21000601T170000Z", `SUMMARY:Rock\, Roll\; \\ END:VEVENT`, "LOCATION:Old Hall", "URL:https://tickets.example.com/shows/"+id)

		site.Admin.Patch("/admin/events/"+id, M{"name": "Tour", "onsale_at": "2020-02-02T00:00:00Z"}).Want(200)
		site.Admin.Patch("/admin/events/"+id, M{"starts_at": "2100-07-02T17:00:00Z"}).Want(200)
		servedAsMailed(post.Wait(fan.Email, 2).Calendar, "SEQUENCE:1", "DTSTART:21000702T170000Z")
		site.Admin.Patch("/admin/events/"+id, M{"venue": "New Hall"}).Want(200)
		servedAsMailed(post.Wait(fan.Email, 3).Calendar, "SEQUENCE:2", "LOCATION:New Hall")

		site.Admin.Post("/admin/events/"+id+"/cancel", M{"reason": "illness"}).Want(202)
		servedAsMailed(post.Wait(fan.Email, 4).Calendar, "SEQUENCE:3", "STATUS:CANCELLED", "SUMMARY:Cancelled: Tour")
		site.CatchUp()
		other = nodetest.Start(t, c) // which has folded nothing
		servedAsMailed(post.Wait(waiting.Email, 1).Calendar, "SEQUENCE:3")
	})
}
