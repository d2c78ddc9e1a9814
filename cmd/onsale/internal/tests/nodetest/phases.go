package nodetest

import (
	"net/http"
	"strings"

	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

// In returns a client whose requests about a show name a presale, or with "" none.
func (c *Client) In(presaleID string) *Client {
	next := *c
	next.presale = presaleID
	return &next
}

func (c *Client) inPresale(path string) string {
	switch {
	case c.presale == "" || !strings.Contains(path, "/events/"):
		return path
	case strings.Contains(path, "?"):
		return path + "&presale=" + c.presale
	}
	return path + "?presale=" + c.presale
}

// PresaleFans signs n new fans in and invites them. Their clients name the presale.
func (s *Site) PresaleFans(showID, presaleID string, n int) []*Client {
	s.tb.Helper()
	fans, emails := s.Fans(n), make([]string, n)
	for i, fan := range fans {
		fans[i], emails[i] = fan.In(presaleID), fan.Email
	}
	s.Admin.Post("/admin/events/"+showID+"/presales/"+presaleID+"/invitations", M{"emails": emails}).Want(http.StatusCreated)
	return fans
}

// AwaitPhase returns the first status of a presale, or with "" of the general sale, that meets a condition.
func (s *Site) AwaitPhase(showID, presaleID, what string, holds func(readmodels.Status) bool) (status readmodels.Status) {
	s.tb.Helper()
	expect.Eventually(s.tb, what, func() bool {
		status = As[readmodels.Status](s.Public.In(presaleID).Get("/events/" + showID + "/queue/status").Want(http.StatusOK))
		return holds(status)
	})
	return status
}
