package chaos

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"onsale/adapters/web/staffapi"
	"onsale/cmd/onsale/internal/tests/nodetest"
	"onsale/domain"
	"onsale/domain/demand"
	"onsale/domain/door"
	"onsale/domain/line"
	"onsale/domain/show"
	"onsale/domain/testkit/expect"
	"onsale/domain/testkit/foldtest"
	"onsale/domain/testkit/logtest"
	"onsale/readmodels"
)

// fixturePath is where `make fixture` writes a sale in a format that is not released yet.
const fixturePath = "testdata/sale-next.sql"

// releasedDumps never change. The oldest comes first.
var releasedDumps = []string{"testdata/sale.sql", "testdata/sale-34.sql"}

func TestStoredSaleWithEveryEventTypeOpensPassesItsAuditAndSellsOn(t *testing.T) {
	t.Parallel()
	next, err := filepath.Glob(fixturePath)
	expect.OK(t, err)
	dumps := slices.Concat(releasedDumps, next)
	for n, path := range dumps {
		t.Run(filepath.Base(path), func(t *testing.T) { sellOn(t, path, n == len(dumps)-1) })
	}
}

func restore(t *testing.T, path string) *database {
	dump, err := os.ReadFile(path)
	expect.OK(t, err)
	expect.Equal(t, "secrets and personal data", regexp.MustCompile(`(?m)^INSERT INTO (secrets|personal)\.\w+|\w@\w`).FindAllString(string(dump), 3), nil)
	db := newDatabase(t)
	db.exec(string(dump))
	db.pool.Reset() // a dump changes its session's settings
	return db
}

func sellOn(t *testing.T, path string, newest bool) {
	db := restore(t, path)
	stored := ask[[]string](db, `array_agg(DISTINCT type) FROM events`)
	for _, e := range slices.Concat(show.Codec.Events(), line.Codec.Events(), door.Codec.Events(), demand.Codec.Events()) {
		if newest && !slices.Contains(stored, e.EventType()) {
			t.Errorf("the fixture has no %s: have recordSale cause one, and run make fixture", e.EventType())
		}
	}

	c := configOf(db.url)
	nodetest.CheckBooks(t, c.StoreConfig) // which migrates first
	site := nodetest.Start(t, c)
	records := logtest.ReadAll(t, site.Node.Log, domain.ShowStreams.Stream(fixtureShow), 0)
	foldtest.SurvivesSnapshots(t, show.Codec, records, 1, show.New, func(s *show.Show, f domain.Fact) error { return s.Apply(f.Event, f.At) })
	foldtest.SurvivesSnapshots(t, show.Codec, records, 1, readmodels.NewSeatMap, func(m *readmodels.SeatMap, f domain.Fact) error { return m.Apply(f) })
	fan := site.Fan().Enter(fixtureShow)
	fan.Hold(fixtureShow, "C-1-1").Refused(409, "seats_taken")
	past := nodetest.As[staffapi.History](site.Admin.Get("/admin/events/" + fixtureShow + "/seats/C-1-1/history").Want(200)).History
	site.Admin.Post("/admin/orders/"+past[len(past)-1].OrderID+"/refunds", M{"reason": "asked"}).Want(201)
	fan.Buy(fixtureShow, "C-1-1")
	expect.OK(t, site.Node.Runner().Rebuild(t.Context(), func(int) {}))
}
