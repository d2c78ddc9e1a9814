package nodetest

import (
	"net/http"

	"onsale/adapters/web"
	"onsale/adapters/web/fanapi"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// Join asks for a place in a show's line.
func (c *Client) Join(showID string) Answer { return c.Post("/events/"+showID+"/queue", nil) }

// MustJoin gets a place, or fails the test.
func (c *Client) MustJoin(showID string) fanapi.Place {
	c.tb.Helper()
	return c.Join(showID).Want(http.StatusOK).Place()
}

// Place decodes the answer as a place in line. Like Order, it leaves out the proof.
func (a Answer) Place() fanapi.Place {
	a.tb.Helper()
	place := As[fanapi.Place](a)
	place.Proof = ""
	return place
}

// Claim asks for the pass that goes with a ticket.
func (c *Client) Claim(showID, ticket string) Answer {
	return c.Post("/events/"+showID+"/queue/pass", M{"ticket": ticket})
}

// Enter joins a show's line, waits for the fan's turn, and returns a client that
// sends their pass.
func (c *Client) Enter(showID string) *Client {
	c.tb.Helper()
	ticket := c.MustJoin(showID).Ticket
	var a Answer
	expect.Eventually(c.tb, "the fan is let in", func() bool {
		a = c.Claim(showID, ticket)
		return a.Status != http.StatusForbidden || As[web.Problem](a).Code != "not_your_turn"
	})
	return c.With("X-Pass", As[fanapi.Pass](a.Want(http.StatusOK)).Pass)
}

// LineStatus reads the document that a show's line polls.
func (s *Site) LineStatus(showID string) readmodels.Status {
	s.tb.Helper()
	return As[readmodels.Status](s.Public.Get("/events/" + showID + "/queue/status").Want(http.StatusOK))
}

// AwaitLine returns the first status of a show's line that meets a condition.
func (s *Site) AwaitLine(showID, what string, holds func(readmodels.Status) bool) (status readmodels.Status) {
	s.tb.Helper()
	expect.Eventually(s.tb, what, func() bool {
		status = s.LineStatus(showID)
		return holds(status)
	})
	return status
}
