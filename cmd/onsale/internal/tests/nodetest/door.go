package nodetest

import (
	"crypto/rand"
	"net/http"

	"onsale/adapters/web/staffapi"
)

// Scanner returns a client with a new door key for one show.
func (s *Site) Scanner(showID string) *Client {
	s.tb.Helper()
	return s.Public.As(As[staffapi.DoorSetup](s.Admin.Post("/admin/events/"+showID+"/door/keys", M{}).Want(http.StatusCreated)).Key)
}

// Scan shows a code at a gate, with a new scan_id.
func (c *Client) Scan(showID, code, gate string) Answer {
	return c.Post("/admin/events/"+showID+"/entries", M{"code": code, "scan_id": rand.Text(), "gate": gate})
}

// ScanOut is Scan for a fan who leaves.
func (c *Client) ScanOut(showID, code, gate string) Answer {
	return c.Post("/admin/events/"+showID+"/exits", M{"code": code, "scan_id": rand.Text(), "gate": gate})
}

// Scanned decodes the answer to a scan, or fails the test.
func (a Answer) Scanned() staffapi.ScanResult {
	a.tb.Helper()
	return As[staffapi.ScanResult](a.Want(http.StatusOK))
}
