package e2e

import (
	"strings"
	"testing"
	"time"

	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain/testkit/expect"
	"onsale/readmodels"
)

func TestACrawlerLoadsNoShowStartsNoAdmissionAndIsServedWithoutTheDatabase(t *testing.T) {
	t.Parallel()
	c := nodetest.Config(t)
	site := nodetest.Start(t, c)
	plain, empty, early := site.CreateShow(nil), roomShow(site, nil, nil), roomShow(site, nil, M{"onsale_at": time.Now().Add(48 * time.Hour)})
	site.Fan().Buy(plain, "C-1-1")
	site.Fan().MustJoin(early)
	site.AwaitLine(empty, "an empty line has its commitment", func(s readmodels.Status) bool { return s.Commitment != "" })
	crawl := func(site *nodetest.Site) (answers []string) {
		for _, id := range []string{plain, empty, early} {
			for _, path := range []string{"/events", "/events/" + id, "/events/" + id + "/queue/status", "/events/" + id + "/checkpoint", "/log-key"} {
				answers = append(answers, string(site.Public.Get(path).Want(200).Body))
			}
		}
		return answers
	}
	expect.Eventually(t, "every stream's summary is stored", func() (stored bool) {
		expect.OK(t, site.Node.Pool.QueryRow(t.Context(), `
			SELECT NOT EXISTS (SELECT stream, max(version) FROM events GROUP BY 1 EXCEPT SELECT stream, version FROM views.summaries)`).Scan(&stored))
		return stored
	})
	before := crawl(site)
	site.CatchUp()
	site.Stop()

	queries := nodetest.CountQueries(t, &c)
	var after []string
	for statement := range queries.During(func() {
		site = nodetest.Start(t, c)
		after = crawl(site)
	}) {
		if strings.Contains(statement, "INSERT INTO views.summaries") || strings.Contains(statement, "line_seeds") {
			t.Errorf("a stream was folded, or a line prepared: %s", statement)
		}
	}
	expect.Equal(t, "the answers after a restart", after, before)

	plan := site.Public.Get("/events/" + plain + "/plan").Want(200).Body
	queries.Without(func() {
		expect.Equal(t, "the answers without the database", crawl(site), before)
		expect.Equal(t, "the plan", site.Public.Get("/events/"+plain+"/plan").Want(200).Body, plan)
	})
	expect.Equal(t, "the empty line's shuffle, which only admission makes", site.LineStatus(empty).Shuffle, nil)
}
