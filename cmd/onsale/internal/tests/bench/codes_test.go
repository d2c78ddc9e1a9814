package bench

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/commands"
)

// stadiumWithClub puts a stadium on sale, with an open presale "club" over the same seats. It returns
// the show's id and the presale's path.
func stadiumWithClub(b *testing.B, site *nodetest.Site) (id, club string) {
	b.Helper()
	id = stadiumAt(b, site)
	site.Admin.Patch("/admin/events/"+id, nodetest.M{"onsale_at": time.Now().Add(2 * time.Hour), "presales": []nodetest.M{{
		"id": "club", "name": "Fan club", "opens_at": time.Now().Add(-time.Minute), "closes_at": time.Now().Add(time.Hour), "allocations": []string{"general"},
	}}}).Want(http.StatusOK)
	return id, "/events/" + id + "/presales/club"
}

func generateCodes(site *nodetest.Site, club string, n int) []string {
	return nodetest.As[staffapi.AddedCodes](site.Admin.Post("/admin"+club+"/codes", nodetest.M{"generate": n}).Want(http.StatusCreated)).Codes
}

func unlockAll(b *testing.B, site *nodetest.Site, club string, fans []*nodetest.Client, codes []string, workers int) float64 {
	return overHTTP(b, site.URL, len(fans), workers, func(conn *crowd.Conn, i int) error {
		_, err := post(conn, club+"/unlock", fans[i].Token, `{"code":"`+codes[i]+`"}`, http.StatusOK)
		return err
	})
}

func BenchmarkCodes(b *testing.B) {
	const unlocks = 50_000
	fmt.Println("\nA presale with millions of codes")
	c := nodetest.Config(b)
	site := nodetest.Start(b, c)
	_, club := stadiumWithClub(b, site)
	given := commands.GenerateCodes([32]byte{1}, commands.MaxCodesInBatch)
	var codes []string
	for _, load := range []struct {
		what string
		body nodetest.M
	}{
		{"uploading 1,000,000 codes, until the last one unlocks", nodetest.M{"codes": given}},
		{"  as a CSV file", nodetest.M{"file_base64": []byte("code\nA" + strings.Join(given, "\nA"))}},
		{"  generating as many", nodetest.M{"generate": len(given)}},
	} {
		began := time.Now()
		codes = nodetest.As[staffapi.AddedCodes](site.Admin.Post("/admin"+club+"/codes", load.body).Want(http.StatusCreated)).Codes
		site.Fan().Post(club+"/unlock", nodetest.M{"code": codes[len(given)-1]}).Want(http.StatusOK)
		under(load.what, time.Since(began).Seconds(), 20, "s")
	}
	atLeast("unlocks over HTTP", unlockAll(b, site, club, withTokens(site, unlocks), codes, clients), 5000, "a second")

	// Each answer now waits 0.2 s for the other node to learn of it, so the rate takes more fans at once.
	nodetest.Start(b, c)
	atLeast("  beside a second node, from 2,048 fans at once", unlockAll(b, site, club, withTokens(site, unlocks), codes[unlocks:], 8*clients), 5000, "a second")
}
