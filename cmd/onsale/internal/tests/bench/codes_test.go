package bench

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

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

func BenchmarkLockedCrowd(b *testing.B) {
	const (
		outsiders = 2_000_000
		quiet     = 20 * time.Second
		holdEvery = 10 * time.Millisecond
	)
	fmt.Println("\nHolds in a presale, while two million other fans try it with no code or a wrong one")
	c := nodetest.Config(b)
	queries := nodetest.CountQueries(b, &c)
	site := nodetest.Start(b, c)
	id, club := stadiumWithClub(b, site)
	members, holds := withTokens(site, orders), "/events/"+id+"/holds?presale=club"
	unlockAll(b, site, club, members, generateCodes(site, club, orders), clients)

	// The server gets a process of its own, so that the crowd's garbage is not collected at its cost.
	site.CatchUp()
	site.Stop()
	signer, server := site.Node.Signer, nodetest.Serve(b, c)
	held := 0
	holdWhile := func(work func()) (p99 float64, statements map[string]int) {
		var waits []time.Duration
		done, conn := make(chan struct{}), &crowd.Conn{Addr: strings.TrimPrefix(server.URL, "http://")}
		defer func() { _ = conn.Close() }()
		statements = queries.During(func() {
			go func() { defer close(done); work() }()
			for ; held < orders; held++ {
				select {
				case <-done:
					return
				case <-time.After(holdEvery):
				}
				began := time.Now()
				if _, err := post(conn, holds, members[held].Token, holdBody(pairs()[held]), http.StatusCreated); err != nil {
					b.Error(err)
				}
				waits = append(waits, time.Since(began))
			}
			<-done
		})
		slices.Sort(waits)
		return waits[len(waits)*99/100].Seconds() * 1000, statements
	}
	holdWhile(func() { time.Sleep(time.Second) }) // the first holds fold the show
	alone, usual := holdWhile(func() { time.Sleep(quiet) })
	var refusals float64
	beside, all := holdWhile(func() {
		refusals = overHTTP(b, server.URL, outsiders, 1, func(conn *crowd.Conn, i int) error {
			token := signer.Fan(uuid.NewString(), false)
			if i%2 == 0 {
				_, err := post(conn, holds, token, holdBody(pairs()[0]), http.StatusForbidden)
				return err
			}
			// The crowd has one address, so most get 429. The code is looked up before the limit is.
			status, answer, err := conn.Do(crowd.Request{Method: "POST", Path: club + "/unlock", Token: token, Body: fmt.Appendf(nil, `{"code":"wrong-%d"}`, i)})
			if err == nil && status != http.StatusUnprocessableEntity && status != http.StatusTooManyRequests {
				err = fmt.Errorf("a wrong code got %d %s", status, answer)
			}
			return err
		})
	})
	figure("the crowd's refusals, on one connection", refusals, "a second")
	figure("holds' p99 without the crowd", alone, "ms")
	figure("  with it", beside, "ms")
	under("  the ratio", beside/alone, 1.5, "times")
	caused, timers := 0, 1+int(outsiders/refusals/quiet.Seconds())
	for statement, n := range all {
		if usual[statement] == 0 && n > timers {
			caused += n
		}
	}
	under("statements that only the crowd caused", float64(caused), 1, "")
}
